//! A class: a teacher's questions, the pupils who have joined, and how each has done.

mod csv;
mod nickname;
mod rules;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use hackenbush_api::Failure;
use hackenbush_api::sets::{Question, Set};
use serde::{Deserialize, Serialize};

pub use self::nickname::Nickname;
pub use self::rules::{Event, Order};
#[cfg(test)]
pub use self::view::{ClassView, Row, Table, Tally};
use crate::Time;
use crate::access::TokenHash;
use crate::record::{self, Parts, Record, Write};

#[derive(Clone)]
pub struct Class {
    state: State,
    paper: Arc<Paper>,
    /// By their numbers: the versions at which they joined.
    pupils: BTreeMap<u32, Arc<Pupil>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct State {
    version: u32,
    /// The version of the last change that concerned every pupil.
    announced: u32,
    teacher: TokenHash,
    status: Status,
    expires: Time,
}

/// What is asked. It never changes.
#[derive(Serialize, Deserialize)]
pub struct Paper {
    title: String,
    /// The teacher's version.
    questions: Vec<Question>,
    /// The exercises of which each pupil has a version, and their places among the questions.
    varied: Option<(Set, Vec<usize>)>,
}

/// A `locked` class takes no more pupils, and a `closed` one no more answers either.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Open,
    Locked,
    Closed,
}

#[derive(Clone, Serialize, Deserialize)]
struct Pupil {
    token: TokenHash,
    nickname: Nickname,
    /// One for each question.
    progress: Vec<Progress>,
    /// The pupil's own versions. They are saved apart from the rest, which changes far more often.
    #[serde(skip)]
    questions: Arc<Vec<Question>>,
}

/// How one pupil has done on one question. Nothing counts after the right answer.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    attempts: u32,
    right: bool,
    /// The first few different wrong answers.
    wrong: Vec<String>,
    /// The number that the page gave its last attempt, by which a repeat is known.
    last: Option<u32>,
}

impl Paper {
    /// With `varies`, each pupil gets another version of the generated exercises.
    pub fn new(set: &Set, questions: Vec<Question>, varies: bool) -> Self {
        let exercises = set.exercises.iter().cloned().enumerate();
        let (places, exercises): (Vec<_>, _) =
            exercises.filter(|(_, it)| varies && it.varies()).unzip();
        let mut generated = set.clone();
        generated.exercises = exercises;
        let varied = (!places.is_empty()).then_some((generated, places));
        Self { title: set.title.clone(), questions, varied }
    }

    /// The set from which a pupil's own versions are made.
    pub fn varied(&self) -> Option<&Set> {
        self.varied.as_ref().map(|(set, _)| set)
    }

    /// Where among a pupil's own versions a question is, if it is one.
    fn own_place(&self, question: usize) -> Option<usize> {
        self.varied.as_ref()?.1.iter().position(|&place| place == question)
    }

    fn question<'a>(&'a self, pupil: &'a Pupil, index: usize) -> Option<&'a Question> {
        self.own_place(index).map_or(self.questions.get(index), |own| pupil.questions.get(own))
    }
}

impl Class {
    pub fn paper(&self) -> &Paper {
        &self.paper
    }

    /// Whether someone who has seen version `known` would now see something else.
    pub fn has_news(&self, who: &TokenHash, known: u32) -> bool {
        let State { version, announced, ref teacher, .. } = self.state;
        known < if who == teacher { version } else { announced }
    }

    fn pupil(&self, who: &TokenHash) -> Option<(u32, &Pupil)> {
        let found = self.pupils.iter().find(|(_, pupil)| pupil.token == *who);
        found.map(|(&number, pupil)| (number, &**pupil))
    }
}

impl Record for Class {
    const KIND: &str = "class";
    const MAX_COUNT: u32 = 10_000;

    fn version(&self) -> u32 {
        self.state.version
    }

    fn expires(&self) -> Time {
        self.state.expires
    }

    fn is_member(&self, who: &TokenHash) -> bool {
        self.state.teacher == *who || self.pupil(who).is_some()
    }

    fn writes(&self, before: Option<&Self>) -> Vec<Write> {
        let mut writes = vec![record::write("state", &self.state)];
        let Some(before) = before else {
            writes.push(record::write("paper", &*self.paper));
            return writes;
        };
        for (number, pupil) in &self.pupils {
            let old = before.pupils.get(number);
            if old.is_none() {
                writes.push(record::write(format!("questions/{number}"), &*pupil.questions));
            }
            if !old.is_some_and(|old| Arc::ptr_eq(old, pupil)) {
                writes.push(record::write(format!("pupil/{number}"), &**pupil));
            }
        }
        for number in before.pupils.keys().filter(|number| !self.pupils.contains_key(number)) {
            writes.extend(["pupil", "questions"].map(|part| (format!("{part}/{number}"), None)));
        }
        writes
    }

    fn restore(parts: &Parts, _: Time) -> Result<Self, Failure> {
        let numbers = parts.keys().filter_map(|name| name.strip_prefix("pupil/")?.parse().ok());
        let pupil = |number: u32| {
            let questions = Arc::new(record::read(parts, &format!("questions/{number}"))?);
            let pupil = Pupil { questions, ..record::read(parts, &format!("pupil/{number}"))? };
            Ok((number, Arc::new(pupil)))
        };
        Ok(Self {
            state: record::read(parts, "state")?,
            paper: Arc::new(record::read(parts, "paper")?),
            pupils: numbers.map(pupil).collect::<Result<_, Failure>>()?,
        })
    }
}
