//! Normal play on ordinary edges. Branches cancel their negatives, and the colours pick the method.

use hackenbush_values::{Limit, Outcome, Player};

use super::search::NodeLimit;
use super::symmetry::Symmetry;
use super::{CutValues, Findings, Goal, Reason, Work, blue_red, green, mixed};
use crate::Palette;
use crate::graph::Graph;

/// Below this a search is quicker than looking for symmetry, and above it only formulas finish.
const EDGES_FOR_SYMMETRY: std::ops::RangeInclusive<usize> = 24..=50_000;

/// The checks of the budget that the reduced picture gets before the cuts of the whole are tried.
const REDUCED_CHECKS: usize = 1 << 10;

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    let needs_search = match graph.palette() {
        Palette::Green => false,
        Palette::BlueRed => !graph.chords().is_empty(),
        Palette::Mixed => true,
    };
    if !needs_search || !EDGES_FOR_SYMMETRY.contains(&graph.edge_count()) {
        return by_colours(graph, goal, work, found);
    }
    let symmetry = match Symmetry::of(graph, &work.budget) {
        Err(Limit::Memory) => return by_colours(graph, goal, work, found),
        symmetry => symmetry?,
    };
    if !goal.wants_cuts() {
        return solve_reduced(&symmetry.reduced, goal, work, found);
    }
    // A few twigs that cancel make the search no easier.
    if 4 * symmetry.reduced.edge_count() < 3 * graph.edge_count() {
        let limit = NodeLimit::new(work);
        let goal = if goal.wants_value() { Goal::Value } else { Goal::Outcome };
        let reduced = || solve_reduced(&symmetry.reduced, goal, &limit.work, found);
        if let Err(limit @ (Limit::Time | Limit::Interrupted)) =
            limit.allow(REDUCED_CHECKS, reduced)
        {
            return Err(limit);
        }
        found.losers_cuts_lose();
        if found.outcome == Some(Outcome::Second) {
            return Ok(());
        }
    }
    solve_representatives(graph, &symmetry.representatives, goal, work, found)
}

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    match graph.palette() {
        Palette::Green => green::value_cuts(graph, work, values),
        Palette::BlueRed => blue_red::value_cuts(graph, work, values),
        Palette::Mixed => mixed::value_cuts(graph, work, values),
    }
}

/// Solves the graph as it is.
pub fn by_colours(
    graph: &Graph,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Limit> {
    match graph.palette() {
        Palette::Green => green::solve(graph, goal, work, found),
        Palette::BlueRed => blue_red::solve(graph, goal, work, found),
        Palette::Mixed => mixed::solve(graph, goal, work, found),
    }
}

/// Records the winner or the value of a graph that has the same value.
fn solve_reduced(
    graph: &Graph,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Limit> {
    let mut reduced = Findings::new(graph, goal);
    let solved = by_colours(graph, goal, work, &mut reduced);
    (found.value, found.bounds, found.outcome) = (reduced.value, reduced.bounds, reduced.outcome);
    // Other reasons list parts, some of which have cancelled.
    found.reason =
        reduced.reason.filter(|reason| matches!(reason, Reason::MountainAndJungle { .. }));
    solved
}

/// Judges one cut of each orbit, and gives the others its verdict.
fn solve_representatives(
    graph: &Graph,
    representatives: &[u32],
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Limit> {
    let copies = || (0..).zip(representatives).filter(|&(edge, &first)| edge != first as usize);
    for player in Player::BOTH {
        copies().for_each(|(edge, _)| found.cut_wins[player][edge] = Some(false));
    }
    let solved = by_colours(graph, goal, work, found);
    for player in Player::BOTH {
        let wins = &mut found.cut_wins[player];
        copies().for_each(|(edge, &first)| wins[edge] = wins[first as usize]);
    }
    if found.value.is_some() {
        found.bounds = None;
    }
    solved
}
