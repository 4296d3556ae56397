//! What one person sees of a class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hackenbush_api::sets::Question;
use serde::Serialize;

use super::{Class, Progress, Pupil, Status};
use crate::Time;
use crate::access::TokenHash;

const MAX_COMMON_ANSWERS: usize = 3;

/// A class. Someone who has not joined sees only its title and its status.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassView<'a> {
    version: u32,
    title: &'a str,
    status: Status,
    /// Left out if they were sent by the `known` version.
    #[cfg_attr(test, ts(type = "Question[] | null"))]
    questions: Option<Vec<&'a Question>>,
    /// For a pupil.
    own: Option<Row<'a>>,
    /// For the teacher.
    table: Option<Table<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row<'a> {
    number: u32,
    nickname: &'a str,
    #[cfg_attr(test, ts(type = "Progress[]"))]
    progress: &'a [Progress],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Table<'a> {
    /// When the class is deleted, in milliseconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    expires: Time,
    rows: Vec<Row<'a>>,
    /// One for each question.
    tallies: Vec<Tally<'a>>,
}

/// How many pupils have tried a question, and how many have it right.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally<'a> {
    tried: usize,
    right: usize,
    /// Whether each pupil has another version, so that their answers cannot be compared.
    varies: bool,
    /// The commonest wrong answers, each with how many pupils gave it.
    wrong: Vec<(&'a str, usize)>,
}

impl Class {
    pub fn view(&self, who: &TokenHash, known: u32) -> ClassView<'_> {
        let (paper, pupil, is_teacher) = (&self.paper, self.pupil(who), *who == self.state.teacher);
        let places = 0..paper.questions.len();
        let questions = match pupil {
            // A pupil's number is the version at which they joined.
            Some((number, pupil)) if number > known => {
                Some(places.clone().filter_map(|index| paper.question(pupil, index)).collect())
            }
            _ => (is_teacher && known == 0).then(|| paper.questions.iter().collect()),
        };
        let table = is_teacher.then(|| Table {
            expires: self.state.expires,
            rows: self.pupils.iter().map(|(&number, pupil)| row(number, pupil)).collect(),
            tallies: places.map(|index| self.tally(index)).collect(),
        });
        let own = pupil.map(|(number, pupil)| row(number, pupil));
        let (version, status) = (self.state.version, self.state.status);
        ClassView { version, title: &paper.title, status, questions, own, table }
    }

    fn tally(&self, question: usize) -> Tally<'_> {
        let all = self.pupils.values().map(|pupil| &pupil.progress[question]);
        let (varies, mut counts) = (self.paper.own_place(question).is_some(), BTreeMap::new());
        for answer in all.clone().filter(|_| !varies).flat_map(|progress| &progress.wrong) {
            *counts.entry(answer.as_str()).or_insert(0) += 1;
        }
        let mut wrong: Vec<_> = counts.into_iter().collect();
        wrong.sort_by_key(|&(_, count)| Reverse(count));
        wrong.truncate(MAX_COMMON_ANSWERS);
        let tried = all.clone().filter(|progress| progress.attempts > 0).count();
        Tally { tried, right: all.filter(|progress| progress.right).count(), varies, wrong }
    }
}

fn row(number: u32, pupil: &Pupil) -> Row<'_> {
    Row { number, nickname: pupil.nickname.as_str(), progress: &pupil.progress }
}
