//! Judging the answer to an exercise.

use serde::Deserialize;

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::judge::{self, Judgement};
use crate::picture::Picture;
use crate::terms::{Move, Outcome};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskCheck {
    picture: Picture,
    answer: Answer,
}

/// A claim about a picture: that it has this `value`, or this `outcome`; that this `cut` wins for
/// the player to move; or that it has been `drawn` to have this value.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Value(String),
    Outcome(Outcome),
    Cut(Move),
    Drawn(String),
}

impl Ask for AskCheck {
    type Answer = Judgement;

    fn answer(self, host: &Host) -> Result<Judgement, Failure> {
        let (position, solver) = (&self.picture.position()?, &host.solver());
        match self.answer {
            Answer::Value(typed) => judge::value(position, &typed, solver),
            Answer::Outcome(guess) => judge::winner(position, guess.into(), solver),
            Answer::Cut(cut) => judge::cut(&self.picture, &cut, solver),
            Answer::Drawn(target) => judge::drawing(position, &target, solver),
        }
    }
}
