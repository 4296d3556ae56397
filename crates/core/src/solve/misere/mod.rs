//! Misère rules: whoever makes the last cut loses. Positions have winners, but no values.

mod count;
mod nim;
mod search_rules;

use hackenbush_values::{Refusal, Unsolved};

use self::count::Count;
use self::nim::Nim;
use self::search_rules::Misere;
use super::variant::{solve_by_letters, spell_out, winner_search};
use super::{CutValues, Findings, Goal, Work};
use crate::{Palette, Position};

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    if goal == Goal::Value {
        Err(Refusal::NoMisereValue.into())
    } else if has_no_green(position) {
        Count::new(position).solve(goal, found);
        Ok(())
    } else if let Some(nim) = Nim::of(position, work)? {
        Ok(nim.solve(goal, work, found)?)
    } else if position.has_stalks() {
        let method = |letters: &_, found: &mut _| solve(letters, goal, work, found);
        solve_by_letters(position, goal, &work.budget, found, method)
    } else {
        Ok(winner_search::<Misere>(position.graph(), work)?.decide(work, found)?)
    }
}

/// Who wins after each cut.
pub fn judge_cuts(position: &Position, work: &Work, left: &mut CutValues) -> Result<(), Unsolved> {
    let edges = 0..position.graph().edge_count() as u32;
    if has_no_green(position) {
        let count = Count::new(position);
        *left = CutValues::Outcomes(edges.map(|edge| Some(count.after(edge))).collect());
    } else if let Some(nim) = Nim::of(position, work)? {
        *left = CutValues::Outcomes(nim.after_cuts(work)?.into_iter().map(Some).collect());
    } else if position.has_stalks() {
        let method = |letters: &_, left: &mut _| judge_cuts(letters, work, left);
        return spell_out(position, &work.budget)?.value_cuts(left, method);
    } else {
        let mut search = winner_search::<Misere>(position.graph(), work)?;
        let mut outcomes = vec![None; edges.len()];
        let finished = edges.zip(&mut outcomes).try_for_each(|(edge, outcome)| {
            search.outcome(Some(edge), work).map(|found| *outcome = Some(found))
        });
        *left = CutValues::Outcomes(outcomes);
        finished?;
    }
    Ok(())
}

fn has_no_green(position: &Position) -> bool {
    position.palette() == Palette::BlueRed || position.graph().edge_count() == 0
}
