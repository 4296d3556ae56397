//! Pictures with infinitely many twigs at a vertex. To cut one is to pass, so play can go on for
//! ever, which is a draw. `docs/theory/loopy.md` has the proofs.

mod passes;

use hackenbush_values::{ByPlayer, Ordinal, Outcome, Player, Refusal, Unsolved};
use passes::{Passes, Trunks, is_own};

use super::mixed::{Recurse, cut, cut_wins_anywhere, settle_mountain_cuts, wins_second};
use super::numbers::{self, leader};
use super::skeleton::{Skeleton, ground_parts, sub_position};
use super::skipped::Skipped;
use crate::graph::Graph;
use crate::solve::mixed::Split;
use crate::solve::{Findings, Goal, LoopyValue, Reason, Work};
use crate::{Colour, Position};

pub fn solve(
    position: &Position,
    goal: Goal,
    work: &Work,
    found: &mut Findings,
    recurse: Recurse,
) -> Result<(), Unsolved> {
    work.budget.check()?;
    let (passes, work) = (Passes::new(position), &work.on_a_piece());
    let loopy = Loopy { position, goal, work, recurse };
    let safe = ByPlayer::from_fn(|player| passes.are_safe(player));
    let (winner, value) = match (safe.blue, safe.red) {
        (false, false) => {
            return loopy.by_mountain(&passes.trunks().ok_or(Refusal::OtherTwigs)?, found);
        }
        (true, true) => (None, LoopyValue::Dud),
        (true, false) => (Some(Player::Blue), LoopyValue::On),
        (false, true) => (Some(Player::Red), LoopyValue::Off),
    };
    let path = winner.map(|winner| passes.clear_path(winner).ok_or(Refusal::OtherTwigs));
    let mut path = path.transpose()?.unwrap_or_default();
    path.sort_unstable();
    found.reason = Some(Reason::SafeTwigs(safe));
    settle_winner(winner, found);
    settle_value(value, found);
    let Some(winner) = winner else { return Ok(()) };
    loopy.settle_cuts(winner, |edge| Some(path.binary_search(&edge).is_err()), found)
}

/// Nobody wins a draw. Otherwise the winner is the same whoever starts.
fn settle_winner(winner: Option<Player>, found: &mut Findings) {
    let starts = ByPlayer::from_fn(|player| winner == Some(player));
    (found.outcome, found.is_drawn) =
        (winner.map(|_| Outcome::from_starts(starts)), winner.is_none());
    Player::BOTH.into_iter().filter(|&it| !starts[it]).for_each(|it| found.other_cuts_lose(it));
}

fn settle_value(value: LoopyValue, found: &mut Findings) {
    (found.loopy_value, found.why_no_value) = (Some(value), Some(Refusal::Loopy));
}

struct Loopy<'a> {
    position: &'a Position,
    goal: Goal,
    work: &'a Work,
    recurse: Recurse,
}

impl Loopy<'_> {
    /// The mountain without the trunks decides. If it is 0, the trunks on it do.
    fn by_mountain(&self, trunks: &Trunks, found: &mut Findings) -> Result<(), Unsolved> {
        let (&Self { position, goal, work, recurse }, graph) = (self, self.position.graph());
        let mut edges: Vec<_> = graph.edges().iter().collect();
        trunks.all.iter().for_each(|&(edge, ..)| edges[edge as usize].1 = Colour::Green);
        let split = Split::new(&Graph::new(edges));
        let is_grounded = ByPlayer::from_fn(|player| {
            let mut own = trunks.all.iter().filter(|trunk| trunk.2 == player);
            own.any(|&(_, foot, _)| split.on_mountain[foot as usize])
        });
        let mountain = sub_position(position, &split.mountain, &split.mountain_edges);
        let skeleton = Skeleton::new(&mountain, &work.budget)?;
        let mut height = Findings::new(&split.mountain, Goal::Value);
        let valuation = numbers::evaluate(&skeleton, goal, work, &mut height);
        let ahead = leader(height.outcome);
        let winner = match (height.outcome, is_grounded.blue, is_grounded.red) {
            (None, ..) => return valuation.map(|_| ()),
            _ if ahead.is_some() => ahead,
            (_, false, false) => return Err(Refusal::OtherTwigs.into()),
            (_, true, true) => None,
            (_, true, false) => Some(Player::Blue),
            (_, false, true) => Some(Player::Red),
        };
        settle_winner(winner, found);
        found.reason = Some(Reason::Trunks { mountain: height.value.clone(), has: is_grounded });
        if goal == Goal::Outcome {
            return Ok(());
        }

        let mut skipped = Skipped::default();
        match height.value.and_then(|height| height.as_surreal()) {
            Some(number) if has_value(graph, trunks, is_grounded) => {
                settle_value(LoopyValue::Near { number, has: is_grounded }, found);
            }
            Some(_) => drop(skipped.pass::<()>(Err(Refusal::OtherTwigs.into()))),
            None => {}
        }
        let valuation = skipped.pass(valuation)?.flatten();
        let Some(winner) = winner.filter(|_| goal == Goal::Everything) else {
            return skipped.finish();
        };
        let mut is_sure = vec![None; graph.edge_count()];
        for &edge in &split.jungle_edges {
            let is_feeding = trunks.beneath[graph.ends(edge)[0] as usize] == Some(!winner);
            is_sure[edge as usize] = Some(!(is_feeding && is_own(position, edge, winner)));
        }
        if ahead.is_none() {
            trunks.all.iter().for_each(|&(edge, ..)| is_sure[edge as usize] = Some(false));
            let wins = &mut found.cut_wins[winner];
            split.mountain_edges.iter().for_each(|&edge| wins[edge as usize] = Some(false));
        }
        skipped.pass(self.settle_cuts(winner, |edge| is_sure[edge as usize], found))?;
        if let Some(valuation) = valuation.filter(|_| ahead.is_some()) {
            let cuts = settle_mountain_cuts(position, &split, &valuation, winner, found, recurse);
            skipped.pass(cuts)?;
        }
        skipped.finish()
    }

    /// Records the cuts that are sure to win, and plays out those that are not. An edge of which
    /// `is_sure` says nothing is left alone.
    fn settle_cuts(
        &self,
        winner: Player,
        is_sure: impl Fn(u32) -> Option<bool>,
        found: &mut Findings,
    ) -> Result<(), Unsolved> {
        let (position, mut skipped) = (self.position, Skipped::default());
        let edges = (0..).zip(&found.cut_wins[winner]).filter(|(_, wins)| wins.is_none());
        let edges = edges.filter_map(|(edge, _)| Some((edge, is_sure(edge)?)));
        let (sure, unsure): (Vec<_>, Vec<_>) = edges.partition(|&(_, is_sure)| is_sure);
        sure.into_iter().for_each(|(edge, _)| cut_wins_anywhere(position, edge, winner, found));
        for (edge, _) in unsure {
            let wins = match position.long_edge(edge) {
                Some(_) => Err(Refusal::UndecidedCuts.into()),
                None => {
                    let left = cut(position, edge, &Ordinal::ZERO);
                    wins_second(&left, winner, self.work, self.recurse)
                }
            };
            found.cut_wins[winner][edge as usize] = skipped.pass(wins)?;
        }
        skipped.finish()
    }
}

/// Whether each kind of trunk that there is has one on the mountain, and no part has both kinds.
fn has_value(graph: &Graph, trunks: &Trunks, is_grounded: ByPlayer<bool>) -> bool {
    let holds = |part: &[u32], owner| {
        let mut ends = part.iter().flat_map(|&edge| graph.ends(edge));
        ends.any(|end| trunks.beneath[end as usize] == Some(owner))
    };
    trunks.all.iter().all(|&(.., owner)| is_grounded[owner])
        && !ground_parts(graph).iter().any(|part| Player::BOTH.iter().all(|&it| holds(part, it)))
}
