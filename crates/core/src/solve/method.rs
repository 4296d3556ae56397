//! The one place where the rules of play pick the method that solves them.

use hackenbush_values::{Refusal, Unsolved};

use super::{CutValues, Findings, Goal, Work, childish, finite, long, misere};
use crate::{Palette, Position, Rules};

/// The two entry points of a method. Each records what it proves, even if it then fails.
pub struct Method {
    pub solve: fn(&Position, Goal, &Work, &mut Findings) -> Result<(), Unsolved>,
    pub value_cuts: fn(&Position, &Work, &mut CutValues) -> Result<(), Unsolved>,
}

impl Method {
    pub fn of(position: &Position) -> Self {
        match position.rules() {
            Rules::Normal => Self::normal(position),
            _ if position.has_twigs() => Self {
                solve: |_, _, _, _| Err(Refusal::TwigsUnderRules.into()),
                value_cuts: |_, _, _| Err(Refusal::TwigsUnderRules.into()),
            },
            Rules::Misere => Self { solve: misere::solve, value_cuts: misere::judge_cuts },
            // These rules forbid nothing in a green picture.
            Rules::Childish if position.palette() == Palette::Green => Self::normal(position),
            Rules::Childish => Self { solve: childish::solve, value_cuts: childish::value_cuts },
        }
    }

    fn normal(position: &Position) -> Self {
        if position.has_stalks() {
            return Self { solve: long::solve, value_cuts: long::value_cuts };
        }
        Self {
            solve: |position, goal, work, found| {
                Ok(finite::solve(position.graph(), goal, work, found)?)
            },
            value_cuts: |position, work, values| {
                Ok(finite::value_cuts(position.graph(), work, values)?)
            },
        }
    }
}
