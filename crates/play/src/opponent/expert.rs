//! The top level: a proof if there is time for one, and a good guess ready in case there is not.

use std::ops::Bound;

use hackenbush_core::{Bounds, Cut};
use hackenbush_values::{Budget, Dyadic, Player};

use super::view::View;
use super::{playouts, trap};
use crate::judge::Judge;

/// The best cut that could be found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// A legal cut.
    pub cut: Cut,
    /// What is proved about it.
    pub prospect: Prospect,
}

/// What is proved about a [`Hint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The cut wins.
    Wins,
    /// Every cut loses against best play, and this one is hard to answer.
    Loses,
    /// Nothing was proved in time, and the cut is a guess.
    Unknown,
}

/// The work for a first try at a proof, before any guessing.
const FIRST_TRY: usize = 4_000;

/// The work for bounding the value that one cut leaves, and how many cuts get it.
const BOUNDING: usize = 100;
const CUTS_TO_BOUND: usize = 8;

/// Up to this many edges, trying cuts one by one is quicker than a full solution, since it stops
/// at the first that wins and needs no value.
const MAX_EDGES_ONE_BY_ONE: usize = 64;

enum Proof {
    Win(Cut),
    Loss,
}

pub fn choose(mut view: View<'_>, budget: &Budget) -> Hint {
    // Among cuts that look alike, the one that leaves the most keeps the game difficult.
    view.rank(|idea, _| (i64::from(idea.appeal) << 32) - i64::from(idea.gone));
    let first_try = Judge::rationed(budget, FIRST_TRY + view.sketch.len());
    let proof = prove(&mut view, &first_try).or_else(|| {
        playouts::rank(&mut view, budget);
        rule_out_by_bounds(&mut view, budget);
        prove(&mut view, &Judge::new(budget))
    });
    match proof {
        Some(Proof::Win(cut)) => Hint { cut, prospect: Prospect::Wins },
        Some(Proof::Loss) => Hint { cut: trap::choose(&view, budget), prospect: Prospect::Loses },
        None => Hint { cut: view.favourite(), prospect: Prospect::Unknown },
    }
}

/// Where it finds no proof, it rules out the cuts that it has seen to lose.
fn prove(view: &mut View<'_>, judge: &Judge) -> Option<Proof> {
    let (position, player) = (view.position, view.player);
    if judge.is_spent() {
        return None;
    }
    if position.has_stalks() || position.standing_count() > MAX_EDGES_ONE_BY_ONE {
        let solution = judge.solver().solve(position);
        if let Some(cut) = solution.winning_cut(player) {
            return Some(Proof::Win(cut));
        }
        if solution.outcome().is_some_and(|outcome| outcome.winner(player) != player) {
            return Some(Proof::Loss);
        }
        let losing = solution.cuts_known_to_lose(player);
        view.rule_out(|_, cut| losing.binary_search(&cut.edge).is_ok());
    } else if judge.wins(position, player) == Some(false) {
        return Some(Proof::Loss);
    }
    // A picture that the solver refuses may still have a cut that leaves one it can solve.
    let mut losing = Vec::new();
    for idea in view.ideas.iter().take_while(|_| !judge.is_spent()) {
        let cut = view.sketch.cut(idea);
        match judge.cut_wins(position, player, cut) {
            Some(true) => return Some(Proof::Win(cut.clone())),
            Some(false) => losing.push(idea.line),
            None => {}
        }
    }
    losing.sort_unstable();
    view.rule_out(|idea, _| losing.binary_search(&idea.line).is_ok());
    None
}

/// Rules out the favourites that are proved to leave a worse value than another one does. If such
/// a cut wins, so does the other.
fn rule_out_by_bounds(view: &mut View<'_>, budget: &Budget) {
    let mut known = Vec::new();
    for idea in view.ideas.iter().take(CUTS_TO_BOUND).take_while(|_| budget.check().is_ok()) {
        let Ok(after) = view.position.play(view.sketch.cut(idea)) else { continue };
        let ends = match Judge::rationed(budget, BOUNDING).solver().value(&after) {
            Ok(value) => [value.as_number().cloned(), value.as_number().cloned()],
            Err(unfinished) => unfinished.proved().bounds().map(ends).unwrap_or_default(),
        };
        let [worst, best] = match (view.player, ends) {
            (Player::Blue, ends) => ends,
            (Player::Red, [low, high]) => [high, low].map(|end| end.map(|end| -end)),
        };
        known.push((idea.line, worst, best));
    }
    let Some(assured) = known.iter().filter_map(|(_, worst, _)| worst.clone()).max() else {
        return;
    };
    known.retain(|(_, _, best)| best.as_ref().is_some_and(|best| *best < assured));
    view.rule_out(|idea, _| known.iter().any(|(line, ..)| *line == idea.line));
}

fn ends(Bounds { low, high }: &Bounds) -> [Option<Dyadic>; 2] {
    [low, high].map(|end| match end {
        Bound::Included(end) | Bound::Excluded(end) => Some(end.clone()),
        Bound::Unbounded => None,
    })
}
