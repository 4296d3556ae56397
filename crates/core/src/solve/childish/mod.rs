//! Childish rules: a blue or red cut may not drop another edge. Values add, and can be hot.

mod branches;
mod forest;
mod forms;
mod parts;
mod search_rules;
mod sum;

use hackenbush_values::{Game, Games, Limit, Player, Unsolved};

use self::parts::{Kind, Part};
use self::search_rules::Childish;
use self::sum::Sum;
use super::scheduler::Scheduler;
use super::search::{MAX_SEARCHED_EDGES, NodeLimit};
use super::variant::{decide, solve_by_letters, spell_out, winner_search};
use super::{CutValues, Findings, Goal, Work};
use crate::Position;
use crate::graph::Graph;

/// The positions that each search gets in the first round of a race.
const FIRST_ROUND: u64 = 1 << 14;

/// What splitting into parts and valuing a forest take, for each edge and vertex.
const BYTES_PER_ITEM: usize = 48;

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<(), Unsolved> {
    if position.has_stalks() {
        let method = |letters: &_, found: &mut _| solve(letters, goal, work, found);
        return solve_by_letters(position, goal, &work.budget, found, method);
    }
    let graph = position.graph();
    let _reservation = work.budget.reserve(bytes(graph))?;
    let barred = position.barred_edges();
    for player in Player::BOTH {
        let wins = found.cut_wins[player].iter_mut().zip(&barred);
        wins.filter(|&(_, &barred)| barred).for_each(|(wins, _)| *wins = Some(false));
    }
    let parts = parts::split(graph);
    let mut sum = Sum::new(&parts, &work.budget);
    if goal != Goal::Value && is_worth_a_race(graph, &parts) {
        match race(graph, &mut sum, goal, work, found) {
            Err(Limit::Memory) => {
                drop(sum);
                let search = &mut *winner_search::<Childish>(graph, work)?;
                decide(search, &Scheduler::new(work), goal, found)?;
                return if goal.wants_value() { Err(Limit::Memory.into()) } else { Ok(()) };
            }
            Ok(true) if !goal.wants_value() => return Ok(()),
            raced => _ = raced?,
        }
    }
    found.settle_value(sum.value(work)?);
    if !goal.wants_cuts() {
        return Ok(());
    }
    sum.value_cuts(&barred, work, |edge, left, games| {
        for player in Player::BOTH {
            let wins = games.outcome(left).winner(!player) == player;
            found.cut_wins[player][edge as usize].get_or_insert(wins);
        }
        Ok(())
    })?;
    Ok(())
}

pub fn value_cuts(
    position: &Position,
    work: &Work,
    values: &mut CutValues,
) -> Result<(), Unsolved> {
    if position.has_stalks() {
        let method = |letters: &_, values: &mut _| value_cuts(letters, work, values);
        return spell_out(position, &work.budget)?.value_cuts(values, method);
    }
    let graph = position.graph();
    let _reservation = work.budget.reserve(bytes(graph).saturating_mul(2))?;
    let (parts, mut left) = (parts::split(graph), vec![None; graph.edge_count()]);
    let record = |edge: u32, game: Game, games: &Games| {
        games.export(game).map(|value| left[edge as usize] = Some(value))
    };
    let finished =
        Sum::new(&parts, &work.budget).value_cuts(&position.barred_edges(), work, record);
    *values = CutValues::Values(left);
    Ok(finished?)
}

fn bytes(graph: &Graph) -> usize {
    (graph.edge_count() + graph.vertex_count()).saturating_mul(BYTES_PER_ITEM)
}

fn is_worth_a_race(graph: &Graph, parts: &[Part]) -> bool {
    let is_large = |part: &Part| part.kind == Kind::Searched && part.edges.len() > 12;
    graph.edge_count() <= MAX_SEARCHED_EDGES && parts.iter().any(is_large)
}

/// Takes turns at the value and at the winning cuts, and says whether the cuts came first. Values
/// cope with sums of many parts, and the search for a winner goes further into one large part.
fn race(
    graph: &Graph,
    sum: &mut Sum,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
) -> Result<bool, Limit> {
    let mut search = winner_search::<Childish>(graph, work)?;
    let mut positions = FIRST_ROUND;
    while NodeLimit::positions(work, positions, |work| sum.value(work))?.is_none() {
        let cuts = |work: &Work| decide(&mut *search, &Scheduler::new(work), goal, found);
        if NodeLimit::positions(work, 2 * positions, cuts)?.is_some() {
            return Ok(true);
        }
        positions += positions / 2;
    }
    Ok(false)
}
