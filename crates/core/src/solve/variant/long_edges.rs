//! Long edges under rules that have no formula for them: they are played letter by letter.

use hackenbush_values::{Budget, Limit, Refusal, Unsolved};

use crate::Position;
use crate::solve::long::{Subdivision, lift_heights};
use crate::solve::{Findings, Goal};

/// The same game, with no long edge.
pub fn spell_out<'a>(position: &'a Position, budget: &Budget) -> Result<Subdivision<'a>, Unsolved> {
    Subdivision::complete(position, budget).map_err(|limit| match limit {
        Limit::Size => Unsolved::Unsupported(Refusal::StalkTooLongForRules),
        other => other.into(),
    })
}

/// Runs `method` on the letters, and records what it proves in terms of the long edges.
pub fn solve_by_letters(
    position: &Position,
    goal: Goal,
    budget: &Budget,
    found: &mut Findings,
    method: impl FnOnce(&Position, &mut Findings) -> Result<(), Unsolved>,
) -> Result<(), Unsolved> {
    let finished = spell_out(position, budget)?.solve(goal, found, method);
    lift_heights(position, found);
    finished
}
