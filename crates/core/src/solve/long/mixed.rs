//! Pictures with long edges in which green meets blue or red: a mountain plus a jungle.
//! Each word here is without green, or begins with it.

use hackenbush_values::{Limit, Ordinal, Player, Refusal, Surreal, Unsolved, Value};

use super::flowers::{self, Garden};
use super::numbers::{self, leader};
use super::remote::Remote;
use super::skeleton::{Skeleton, sub_position};
use super::skipped::Skipped;
use super::subdivision::Subdivision;
use super::thresholds::{Threshold, judge};
use super::valuation::Valuation;
use super::verdict::{self, Verdict};
use crate::solve::mixed::Split;
use crate::solve::{CutValues, Findings, Goal, Reason, Work};
use crate::{Cut, Position};

/// Solves a smaller position of any colours.
pub type Recurse = fn(&Position, Goal, &Work, &mut Findings) -> Result<(), Unsolved>;

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
    recurse: Recurse,
) -> Result<(), Unsolved> {
    let split = Split::new(position.graph());
    if split.mountain_edges.is_empty() {
        return solve_jungle(position, goal, work, found, recurse);
    }
    let (work, mut skipped) = (&work.on_a_piece(), Skipped::default());
    let mountain = sub_position(position, &split.mountain, &split.mountain_edges);
    let skeleton = Skeleton::new(&mountain, &work.budget)?;
    let mut mountain_found = Findings::new(&split.mountain, Goal::Value);
    let valuation = numbers::evaluate(&skeleton, goal, work, &mut mountain_found);
    let winner = leader(mountain_found.outcome);
    found.outcome = winner.and(mountain_found.outcome);
    found.reason =
        Some(Reason::MountainAndJungle { mountain: mountain_found.value.clone(), jungle: None });
    if goal == Goal::Everything && mountain_found.outcome.is_some() {
        settle_by_the_mountain(position, &split, winner, found);
    }
    let valuation = valuation?;
    if goal == Goal::Outcome && winner.is_some() {
        return Ok(());
    }
    if let Some((player, valuation)) = winner.zip(valuation) {
        skipped.pass(settle_mountain_cuts(position, &split, &valuation, player, found, recurse))?;
    }

    let jungle = sub_position(position, &split.jungle, &split.jungle_edges);
    let jungle_goal = if winner.is_some() { Goal::Value } else { goal };
    let mut jungle_found = Findings::about(&jungle, jungle_goal);
    let searched = recurse(&jungle, jungle_goal, work, &mut jungle_found);
    if winner.is_none() {
        adopt(&jungle_found, &split.jungle_edges, found);
    }
    if let (Some(height), Some(growth)) = (mountain_found.value, jungle_found.value) {
        found.settle_value(height.checked_add(&growth, &work.budget)?);
        let (mountain, jungle) = (Some(height), Some(growth));
        found.reason = Some(Reason::MountainAndJungle { mountain, jungle });
    }
    searched.and(skipped.finish())
}

/// Where long edges meet blue or red, the value needs them spelled out. In a garden the rest does not.
fn solve_jungle(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
    recurse: Recurse,
) -> Result<(), Unsolved> {
    if let Some(remote) = Remote::of(position) {
        return remote.solve(goal, work, found);
    }
    let is_finite = position.long_edges().iter().all(|long| long.word().len().is_finite());
    let by_letters = |goal, found: &mut Findings| -> Result<(), Unsolved> {
        if !is_finite {
            return Err(Refusal::InfiniteJungle.into());
        }
        let method = |letters: &_, found: &mut _| recurse(letters, goal, work, found);
        Subdivision::complete(position, &work.budget)?.solve(goal, found, method)
    };
    let Some(garden) = Garden::of(position) else { return by_letters(goal, found) };
    match flowers::solve(&garden, goal, work, found) {
        // Too many flowers for that search may still yield to the one for finite pictures.
        Err(Unsolved::Limit(Limit::Size)) if is_finite && found.outcome.is_none() => {
            return by_letters(goal, found);
        }
        solved => solved?,
    }
    if goal == Goal::Outcome {
        return Ok(());
    }
    if found.value.is_none() {
        let mut valued = Findings::about(position, Goal::Value);
        by_letters(Goal::Value, &mut valued)?;
        found.settle_value(valued.value.expect("the goal was reached"));
    }
    let (mountain, jungle) = (Some(Value::from(0)), found.value.clone());
    found.reason = Some(Reason::MountainAndJungle { mountain, jungle });
    Ok(())
}

/// A cut in the mountain costs its maker more than any jungle is worth, and one in the jungle
/// leaves the mountain as it is.
fn settle_by_the_mountain(
    position: &Position,
    split: &Split,
    winner: Option<Player>,
    found: &mut Findings,
) {
    let Some(winner) = winner else {
        for (player, &edge) in
            Player::BOTH.iter().flat_map(|&p| split.mountain_edges.iter().map(move |e| (p, e)))
        {
            found.cut_wins[player][edge as usize] = Some(false);
        }
        return;
    };
    found.other_cuts_lose(!winner);
    for &edge in &split.jungle_edges {
        cut_wins_anywhere(position, edge, winner, found);
    }
}

/// Records that each cut which the player has in this edge wins.
pub fn cut_wins_anywhere(position: &Position, edge: u32, player: Player, found: &mut Findings) {
    found.cut_wins[player][edge as usize].get_or_insert(true);
    if let Some(word) = position.long_edge(edge).map(|long| long.word()).filter(|it| !it.is_twigs())
    {
        let heights = verdict::cuts_between(word, player, &Ordinal::ZERO, word.len());
        found.heights[player].extend(heights.map(|heights| (edge, heights)));
    }
}

/// A cut that leaves a lead wins, and one that leaves the mountain level turns on the jungle.
pub fn settle_mountain_cuts(
    position: &Position,
    split: &Split,
    valuation: &Valuation<'_, Surreal>,
    player: Player,
    found: &mut Findings,
    recurse: Recurse,
) -> Result<(), Unsolved> {
    let (skeleton, mut skipped) = (valuation.skeleton, Skipped::default());
    let mut judged = |strict| {
        let mut verdicts = vec![Verdict::Unknown; split.mountain_edges.len()];
        skipped
            .pass(judge(valuation, Threshold { player, strict }, &Surreal::ZERO, &mut verdicts))
            .map(|_| verdicts)
    };
    let (mut verdicts, leading) = (judged(false)?, judged(true)?);
    for (edge, (verdict, leading)) in (0..).zip(verdicts.iter_mut().zip(leading)) {
        match &*verdict {
            Verdict::From(_) if leading == Verdict::Unknown => *verdict = leading,
            Verdict::From(height) if leading != *verdict => {
                let place = verdict::place(skeleton, edge, height);
                let level = cut(position, split.mountain_edges[edge as usize], &place);
                match skipped.pass(wins_second(&level, player, valuation.work, recurse))? {
                    Some(true) => {}
                    Some(false) => *verdict = leading,
                    None => *verdict = Verdict::Unknown,
                }
            }
            _ => {}
        }
    }
    let rename = |edge: u32| split.mountain_edges[edge as usize];
    verdict::record(skeleton, (player, &verdicts), rename, found);
    found.heights[player].sort_by_key(|(edge, _)| *edge);
    skipped.finish()
}

/// Takes over the winner and the winning cuts of a jungle on a level mountain.
fn adopt(jungle: &Findings, edges: &[u32], found: &mut Findings) {
    found.outcome = jungle.outcome;
    for player in Player::BOTH {
        for (&edge, &wins) in edges.iter().zip(&jungle.cut_wins[player]) {
            found.cut_wins[player][edge as usize] = wins;
        }
        let heights = jungle.heights[player].iter();
        found.heights[player] =
            heights.map(|(edge, at)| (edges[*edge as usize], at.clone())).collect();
    }
}

pub fn value_cuts(
    position: &Position,
    work: &Work,
    values: &mut CutValues,
    recurse: Recurse,
) -> Result<(), Unsolved> {
    let mut results: Vec<Option<Value>> = vec![None; position.graph().edge_count()];
    let mut skipped = Skipped::default();
    let mut ordinary =
        (0..).zip(&mut results).filter(|(edge, _)| position.long_edge(*edge).is_none());
    let valued = ordinary.try_for_each(|(edge, result)| {
        let after = pursue(&cut(position, edge, &Ordinal::ZERO), Goal::Value, work, recurse);
        let value = after.and_then(|after| Ok(after.value.ok_or(Refusal::Loopy)?));
        *result = skipped.pass(value)?;
        Ok(())
    });
    *values = CutValues::Values(results);
    valued.and(skipped.finish())
}

/// What is left when the graph's edge is cut: at `place` in its stretch, if it is long.
pub fn cut(position: &Position, edge: u32, place: &Ordinal) -> Position {
    let height = position.long_edge(edge).map(|long| &long.start + place);
    position.play(&Cut { edge: position.id_of(edge), height }).expect("the cut is legal")
}

/// Whether `player` wins when the other starts. A draw is no win.
pub fn wins_second(
    position: &Position,
    player: Player,
    work: &Work,
    recurse: Recurse,
) -> Result<bool, Unsolved> {
    let outcome = pursue(position, Goal::Outcome, work, recurse)?.outcome;
    Ok(outcome.is_some_and(|outcome| outcome.winner(!player) == player))
}

fn pursue(
    position: &Position,
    goal: Goal,
    work: &Work,
    recurse: Recurse,
) -> Result<Findings, Unsolved> {
    work.budget.check()?;
    let mut found = Findings::about(position, goal);
    recurse(position, goal, work, &mut found).map(|()| found)
}
