//! What each event does to a class.

use std::collections::BTreeMap;
use std::sync::Arc;

use hackenbush_api::Failure;
use hackenbush_api::sets::{Judgement, Question};
use serde::Deserialize;

use super::{Class, Nickname, Paper, Progress, Pupil, State, Status};
use crate::access::TokenHash;
use crate::{DAY, Time, require};

/// How long a class is kept after it is made, or after its teacher asks.
const KEPT: Time = 180 * DAY;
const MAX_PUPILS: usize = 400;
const MAX_WRONG_KEPT: usize = 5;

pub enum Event {
    /// With the pupil's own versions of the questions that vary.
    Join(Nickname, Vec<Question>),
    Answer {
        question: usize,
        attempt: u32,
        judgement: Judgement,
    },
    Order(Order),
}

/// What only the teacher may do: set the `status`, `remove` a pupil, or `keep` the class longer.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Status(Status),
    Remove(u32),
    Keep,
}

impl Class {
    pub fn new(teacher: TokenHash, paper: Paper, now: Time) -> Self {
        let state =
            State { version: 1, announced: 1, teacher, status: Status::Open, expires: now + KEPT };
        Self { state, paper: Arc::new(paper), pupils: BTreeMap::new() }
    }

    /// The class after what `who` did. Its version is the same if nothing has changed.
    pub fn after(&self, who: &TokenHash, event: Event, now: Time) -> Result<Self, Failure> {
        let (mut next, version) = (self.clone(), self.state.version + 1);
        next.state.version = version;
        match event {
            Event::Join(..) if self.pupil(who).is_some() => return Ok(self.clone()),
            Event::Join(nickname, questions) => {
                self.admit(who, &nickname)?;
                let progress = vec![Progress::default(); self.paper.questions.len()];
                let pupil =
                    Pupil { token: who.clone(), nickname, progress, questions: questions.into() };
                next.pupils.insert(version, Arc::new(pupil));
            }
            Event::Answer { question, attempt, judgement } => {
                self.question_to_answer(who, question)?;
                let (number, mut pupil) =
                    self.pupil(who).map(|(n, it)| (n, it.clone())).ok_or_else(no_pupil)?;
                let progress = &mut pupil.progress[question];
                if progress.right || progress.last == Some(attempt) {
                    return Ok(self.clone());
                }
                progress.count(attempt, judgement);
                next.pupils.insert(number, Arc::new(pupil));
            }
            Event::Order(order) => {
                self.require_teacher(who)?;
                next.state.announced = version;
                match order {
                    Order::Status(status) => next.state.status = status,
                    Order::Remove(number) => drop(next.pupils.remove(&number)),
                    Order::Keep => next.state.expires = self.state.expires.max(now + KEPT),
                }
            }
        }
        Ok(next)
    }

    /// Fails unless `who` has joined, or could under this nickname.
    pub fn admit(&self, who: &TokenHash, nickname: &Nickname) -> Result<(), Failure> {
        if self.pupil(who).is_some() {
            return Ok(());
        }
        require(self.state.status == Status::Open, "this class takes no more pupils")?;
        require(
            self.pupils.len() < MAX_PUPILS,
            &format!("a class has at most {MAX_PUPILS} pupils"),
        )?;
        let is_taken = self.pupils.values().any(|pupil| pupil.nickname.is_like(nickname));
        require(!is_taken, "someone in the class has that nickname already")
    }

    /// The pupil's own version, if it may be answered now.
    pub fn question_to_answer(&self, who: &TokenHash, index: usize) -> Result<&Question, Failure> {
        let (_, pupil) = self.pupil(who).ok_or_else(no_pupil)?;
        require(self.state.status != Status::Closed, "the teacher has closed this class")?;
        self.paper.question(pupil, index).ok_or_else(|| Failure::input("there is no such question"))
    }

    pub fn require_teacher(&self, who: &TokenHash) -> Result<(), Failure> {
        require(*who == self.state.teacher, "only the teacher may do that")
    }
}

impl Progress {
    fn count(&mut self, attempt: u32, Judgement { right, given, .. }: Judgement) {
        (self.attempts, self.right, self.last) = (self.attempts + 1, right, Some(attempt));
        if !right && self.wrong.len() < MAX_WRONG_KEPT && !self.wrong.contains(&given) {
            self.wrong.push(given);
        }
    }
}

fn no_pupil() -> Failure {
    Failure::input("you are not in this class")
}
