//! Judging the answer to an exercise.

use hackenbush_calc::evaluate;
use hackenbush_core::Position;
use hackenbush_values::{self as values, Value};
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::course::help;
use crate::course::spelling::{self, Typed};
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::{Move, Outcome, pretty};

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

/// Whether an answer is right. The remark on a wrong one helps, without giving the right one away.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judgement {
    right: bool,
    /// Values in it are in backticks.
    remark: String,
}

impl Ask for AskCheck {
    type Answer = Judgement;

    fn answer(mut self, host: &Host) -> Result<Judgement, Failure> {
        let (position, mover) = (self.picture.position()?, self.picture.turn());
        let (right, remark) = match self.answer {
            Answer::Value(text) => judge_value(&position, &text, host)?,
            Answer::Outcome(guess) => match host.solver().outcome(&position)? {
                outcome if outcome == guess.into() => (true, "Yes, that is right.".to_owned()),
                outcome => (false, help::with_winner(outcome, guess.into())),
            },
            Answer::Cut(cut) => {
                self.picture.moves.push(cut);
                judge_cut(&self.picture.position()?, mover, host)?
            }
            Answer::Drawn(_) if position.standing_count() == 0 => {
                (false, "Nothing stands on the ground yet.".to_owned())
            }
            Answer::Drawn(text) => {
                let value = value_of(&position, host)?;
                let right = value == read(&text, host)?;
                let opening = if right { "Yes" } else { "Not yet" };
                (right, format!("{opening}: your picture is worth `{}`.", pretty(&value)))
            }
        };
        Ok(Judgement { right, remark })
    }
}

fn value_of(position: &Position, host: &Host) -> Result<Value, Failure> {
    if !position.rules().has_values() {
        return Err(Failure::input(format!("{} play has no values", position.rules().adjective())));
    }
    Ok(host.solver().value(position)?)
}

fn read(text: &str, host: &Host) -> Result<Value, Failure> {
    evaluate(text, host.budget())
        .map_err(|error| Failure::in_text(&error, Some(&error.place(text)), error.help()))
}

fn judge_value(position: &Position, typed: &str, host: &Host) -> Result<(bool, String), Failure> {
    let value = value_of(position, host)?;
    Ok(match spelling::read(typed, host.budget()) {
        Typed::Value(guess) if guess == value => {
            (true, format!("Yes, it is worth `{}`.", pretty(&value)))
        }
        Typed::Value(guess) => {
            (false, help::with_value(&host.solver().solve(position), &value, &guess))
        }
        Typed::Unfinished => {
            (false, "That is still to be worked out. What single value does it come to?".to_owned())
        }
        Typed::Unreadable => {
            let help = "type a number such as 5/16 or -1.5, a nimber such as *9, or w for ω";
            return Err(Failure::input("that is not a value").help(help));
        }
    })
}

fn judge_cut(
    left: &Position,
    mover: values::Player,
    host: &Host,
) -> Result<(bool, String), Failure> {
    let right = host.solver().outcome(left)?.winner(!mover) == mover;
    let value = value_of(left, host).ok();
    let leaves = value.map(|value| format!(" It leaves `{}`.", pretty(&value))).unwrap_or_default();
    let verdict = if right { "That cut wins." } else { "That cut loses against best play." };
    Ok((right, format!("{verdict}{leaves}")))
}
