//! Judging an answer, in a lesson, a puzzle or a set.

use hackenbush_core::{Cut, Position, Solver};
use hackenbush_values::{Outcome, Value};
use serde::Serialize;

use crate::course::help;
use crate::course::spelling::{self, Typed};
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::{Move, pretty};

/// Whether an answer is right. The remark on a wrong one helps, without giving the right one away.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judgement {
    /// Whether it is right.
    pub right: bool,
    /// Values in it are in backticks.
    pub remark: String,
    /// The answer in at most 100 characters of the engine's own, which are the same however it was
    /// spelt or drawn.
    pub given: String,
}

impl Judgement {
    pub(crate) fn new(right: bool, remark: impl Into<String>, given: impl AsRef<str>) -> Self {
        Self { right, remark: remark.into(), given: given.as_ref().chars().take(100).collect() }
    }
}

pub fn value(position: &Position, typed: &str, solver: &Solver) -> Result<Judgement, Failure> {
    let value = value_of(position, solver)?;
    let guess = match spelling::read(typed, solver.budget())? {
        Typed::Value(guess) => guess,
        Typed::Unfinished => {
            let remark = "That is still to be worked out. What single value does it come to?";
            return Ok(Judgement::new(false, remark, "not worked out"));
        }
    };
    let remark = if guess == value {
        format!("Yes, it is worth `{}`.", pretty(&value))
    } else {
        help::with_value(&solver.solve(position), &value, &guess)
    };
    Ok(Judgement::new(guess == value, remark, pretty(&guess)))
}

pub fn winner(position: &Position, guess: Outcome, solver: &Solver) -> Result<Judgement, Failure> {
    let outcome = solver.outcome(position)?;
    let right = outcome == guess;
    let remark =
        if right { "Yes, that is right.".into() } else { help::with_winner(outcome, guess) };
    Ok(Judgement::new(right, remark, hackenbush_teach::winner(guess)))
}

/// Judges a cut by the player to move.
pub fn cut(picture: &Picture, cut: &Move, solver: &Solver) -> Result<Judgement, Failure> {
    let (mover, mut after) = (picture.turn(), picture.clone());
    after.moves.push(cut.clone());
    let left = after.position()?;
    let right = solver.outcome(&left)?.winner(!mover) == mover;
    let value = value_of(&left, solver).ok();
    let leaves = value.map(|value| format!(" It leaves `{}`.", pretty(&value))).unwrap_or_default();
    let verdict = if right { "That cut wins." } else { "That cut loses against best play." };
    Ok(Judgement::new(right, format!("{verdict}{leaves}"), cut_name(&cut.cut()?)))
}

/// Judges a picture that was drawn to have the value `target`.
pub fn drawing(position: &Position, target: &str, solver: &Solver) -> Result<Judgement, Failure> {
    if position.standing_count() == 0 {
        return Ok(Judgement::new(false, "Nothing stands on the ground yet.", "no picture"));
    }
    let value = value_of(position, solver)?;
    let (right, worth) = (value == spelling::value(target, solver.budget())?, pretty(&value));
    let opening = if right { "Yes" } else { "Not yet" };
    let remark = format!("{opening}: your picture is worth `{worth}`.");
    Ok(Judgement::new(right, remark, format!("a picture worth {worth}")))
}

pub fn cut_name(cut: &Cut) -> String {
    let Move { edge, height } = cut.into();
    format!("edge {edge}{}", height.map(|at| format!(" at height {at}")).unwrap_or_default())
}

fn value_of(position: &Position, solver: &Solver) -> Result<Value, Failure> {
    if !position.rules().has_values() {
        return Err(Failure::input(format!("{} play has no values", position.rules().adjective())));
    }
    Ok(solver.value(position)?)
}
