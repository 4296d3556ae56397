//! Sets of exercises: trying one out, answering it, printing it and passing it on.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hackenbush_figures::{self as figures, Theme};
use hackenbush_teach::{self as teach, Key, Worksheet};
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::sets::{Exercise, Judgement, Question, Set, Submission, defence};
use crate::terms::{Move, numbers, spelling};
use crate::{Host, link};

/// An exercise that takes longer would keep every pupil waiting at every answer.
const VETTING_TIME: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskVet {
    exercise: Exercise,
    seed: u32,
}

/// One version of an exercise, for its teacher.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Vetted {
    /// If the task is to draw, this is one answer.
    picture: Picture,
    prompt: String,
    answer: String,
    /// The edges whose cuts win, if one is asked for.
    winning: Vec<u32>,
}

impl Ask for AskVet {
    type Answer = Vetted;

    fn answer(self, host: &Host) -> Result<Vetted, Failure> {
        let problem = self.exercise.problem(self.seed, &host.budget_for(VETTING_TIME))?;
        let (picture, prompt) =
            (Picture::shared(problem.drawing())?, Question::of(&problem)?.prompt);
        let winning = match problem.key() {
            Key::Cuts { edges, .. } => numbers(edges.iter().copied()),
            _ => Vec::new(),
        };
        Ok(Vetted { picture, prompt, answer: problem.answer(), winning })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskQuestions {
    set: Set,
    seed: u32,
}

impl Ask for AskQuestions {
    type Answer = Vec<Question>;

    fn answer(self, host: &Host) -> Result<Vec<Question>, Failure> {
        self.set.questions(self.seed, host.budget())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskMark {
    question: Question,
    submission: Submission,
}

impl Ask for AskMark {
    type Answer = Judgement;

    fn answer(self, host: &Host) -> Result<Judgement, Failure> {
        self.question.check(&self.submission, host.budget())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskDefend {
    picture: Picture,
}

impl Ask for AskDefend {
    type Answer = Move;

    fn answer(self, host: &Host) -> Result<Move, Failure> {
        Ok(Move::from(&defence(&self.picture.position()?, self.picture.turn(), host.budget())?))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskWorksheet {
    set: Set,
    seed: u32,
    versions: u8,
    paper: Paper,
    answers: Answers,
}

spelling!(Paper = figures::Paper: A4, Letter);
spelling!(Answers = teach::Answers: None, Key, Working);

impl Ask for AskWorksheet {
    /// The PDF, in Base64.
    type Answer = String;

    fn answer(self, host: &Host) -> Result<String, Failure> {
        let Self { set, seed, versions, paper, answers } = self;
        if !(1..=Worksheet::MAX_VERSIONS).contains(&versions) {
            let most = Worksheet::MAX_VERSIONS;
            return Err(Failure::input(format!("a worksheet has from 1 to {most} versions")));
        }
        let (exercises, solver) = (set.resolved(host.budget())?, host.solver());
        let sheet = Worksheet::of_set(&set.title, &exercises, seed.into(), versions, &solver)?;
        let document = sheet.document_by(&solver, paper.into(), Theme::default(), answers.into());
        Ok(STANDARD.encode(document.to_pdf()))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskLinkSet {
    set: Set,
}

impl Ask for AskLinkSet {
    type Answer = String;

    fn answer(self, _: &Host) -> Result<String, Failure> {
        self.set.check_shape()?;
        link::pack(&self.set)
    }
}

/// What `linkSet` gave, or the text of a set file.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum AskOpenSet {
    Link(String),
    File(String),
}

impl Ask for AskOpenSet {
    type Answer = Set;

    fn answer(self, _: &Host) -> Result<Set, Failure> {
        let set = Set::read(&match self {
            Self::Link(text) => link::unpack(&text)?,
            Self::File(text) => text.into_bytes(),
        })?;
        set.check_pictures()?;
        Ok(set)
    }
}
