//! Misère rules: whoever makes the last cut loses. Positions have winners, but no values.

mod count;
mod green;
mod nim;
mod part;
mod rings;
mod search_rules;
mod sprigs;
mod tame;

use hackenbush_values::{Limit, Refusal, Unsolved};

use self::count::Count;
use self::green::GreenSearch;
use self::nim::Nim;
use self::search_rules::Misere;
use super::scheduler::Scheduler;
use super::variant::{WinnerSearch, decide, solve_by_letters, spell_out, winner_search};
use super::{CutValues, Findings, Goal, Work};
use crate::graph::Graph;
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
    } else if sprigs::are_all(position.graph()) {
        Ok(sprigs::solve(position.graph(), goal, work, found)?)
    } else {
        let scheduler = Scheduler::new(work);
        let mut search = open_search(position.graph(), scheduler.work())?;
        Ok(decide(&mut *search, &scheduler, goal, found)?)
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
        let (graph, scheduler) = (position.graph(), Scheduler::new(work));
        let (mut outcomes, work) = (vec![None; edges.len()], scheduler.work());
        let mut search = (!sprigs::are_all(graph)).then(|| open_search(graph, work)).transpose()?;
        let finished = scheduler.in_rounds(edges.collect(), |edge| {
            outcomes[edge as usize] = Some(match &mut search {
                Some(search) => search.outcome(Some(edge), work)?,
                None => sprigs::outcome(&graph.without(edge).0, work)?,
            });
            Ok(())
        });
        *left = CutValues::Outcomes(outcomes);
        finished?;
    }
    Ok(())
}

fn open_search<'a>(graph: &'a Graph, work: &Work) -> Result<Box<dyn WinnerSearch + 'a>, Limit> {
    match (graph.palette() == Palette::Green).then(|| GreenSearch::of(graph, work)).flatten() {
        Some(search) => Ok(Box::new(search)),
        None => winner_search::<Misere>(graph, work),
    }
}

fn has_no_green(position: &Position) -> bool {
    position.palette() == Palette::BlueRed || position.graph().edge_count() == 0
}
