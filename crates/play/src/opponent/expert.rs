//! The top level: a proof if there is time for one, and a good guess ready in case there is not.

use std::ops::Bound;

use hackenbush_core::{Bounds, Cut, Goal};
use hackenbush_values::{Budget, Dyadic, Player};

use super::choice::Choice;
use super::{playouts, trap};
use crate::analyser::Analyser;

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
    /// Nobody can force a win, and the cut keeps it so.
    Draws,
    /// Nothing was proved in time, and the cut is a guess.
    Unknown,
}

/// The work for a first try at a proof, before any guessing.
const FIRST_TRY: usize = 4_000;

/// The work for bounding the value that one cut leaves, and how many cuts get it.
const BOUNDING: usize = 100;
const CUTS_TO_BOUND: usize = 8;

/// Up to this many edges the first try takes the cuts one by one, to find the best-looking that wins.
const MAX_EDGES_ONE_BY_ONE: usize = 64;

enum Proof {
    Win(Cut),
    Draw(Cut),
    Loss,
}

pub fn choose(mut choice: Choice<'_>, budget: &Budget) -> Hint {
    // Among cuts that look alike, the one that leaves the most keeps the game difficult.
    choice.rank(|candidate, _| (i64::from(candidate.score) << 32) - i64::from(candidate.gone));
    let first_try = Analyser::with_work_limit(budget, FIRST_TRY + choice.cut_graph.len());
    let is_small = choice.position.standing_count() <= MAX_EDGES_ONE_BY_ONE;
    let proof = prove(&mut choice, &first_try, is_small).or_else(|| {
        playouts::rank(&mut choice, budget);
        rule_out_by_bounds(&mut choice, budget);
        prove(&mut choice, &Analyser::new(budget), false)
    });
    match proof {
        Some(Proof::Win(cut)) => Hint { cut, prospect: Prospect::Wins },
        Some(Proof::Draw(cut)) => Hint { cut, prospect: Prospect::Draws },
        Some(Proof::Loss) => Hint { cut: trap::choose(&choice, budget), prospect: Prospect::Loses },
        None => Hint { cut: choice.favourite(), prospect: Prospect::Unknown },
    }
}

/// Where it finds no proof, it rules out the cuts that it has seen to lose.
fn prove(choice: &mut Choice<'_>, analyser: &Analyser, one_by_one: bool) -> Option<Proof> {
    let (position, player) = (choice.position, choice.player);
    if analyser.is_spent() {
        return None;
    }
    if position.has_stalks() || !one_by_one {
        let solution = analyser.solver().find(position, Goal::WinningCut(player));
        if let Some(cut) = solution.winning_cut(player) {
            return Some(Proof::Win(cut));
        }
        // A draw is one whoever starts, so a pass keeps it.
        let pass =
            || position.legal_edges(player).into_iter().find(|&edge| position.is_twigs(edge));
        if let Some(edge) = solution.is_drawn().then(pass).flatten() {
            return Some(Proof::Draw(edge.into()));
        }
        if solution.outcome().is_some_and(|outcome| outcome.winner(player) != player) {
            return Some(Proof::Loss);
        }
        let losing = solution.cuts_known_to_lose(player);
        choice.rule_out(|_, cut| losing.binary_search(&cut.edge).is_ok());
    } else if analyser.wins(position, player) == Some(false) {
        return Some(Proof::Loss);
    }
    // A picture that the solver refuses may still have a cut that leaves one it can solve.
    let mut losing = Vec::new();
    for candidate in choice.candidates.iter().take_while(|_| !analyser.is_spent()) {
        let cut = choice.cut_graph.cut(candidate);
        match analyser.cut_wins(position, player, cut) {
            Some(true) => return Some(Proof::Win(cut.clone())),
            Some(false) => losing.push(candidate.edge),
            None => {}
        }
    }
    losing.sort_unstable();
    choice.rule_out(|candidate, _| losing.binary_search(&candidate.edge).is_ok());
    None
}

/// Rules out the favourites that are proved to leave a worse value than another one does. If such
/// a cut wins, so does the other.
fn rule_out_by_bounds(choice: &mut Choice<'_>, budget: &Budget) {
    let mut known = Vec::new();
    for candidate in
        choice.candidates.iter().take(CUTS_TO_BOUND).take_while(|_| budget.check().is_ok())
    {
        let Ok(after) = choice.position.play(choice.cut_graph.cut(candidate)) else { continue };
        let ends = match Analyser::with_work_limit(budget, BOUNDING).solver().value(&after) {
            Ok(value) => [value.as_number().cloned(), value.as_number().cloned()],
            Err(unfinished) => unfinished.proved().bounds().map(ends).unwrap_or_default(),
        };
        let [worst, best] = match (choice.player, ends) {
            (Player::Blue, ends) => ends,
            (Player::Red, [low, high]) => [high, low].map(|end| end.map(|end| -end)),
        };
        known.push((candidate.edge, worst, best));
    }
    let Some(assured) = known.iter().filter_map(|(_, worst, _)| worst.clone()).max() else {
        return;
    };
    known.retain(|(_, _, best)| best.as_ref().is_some_and(|best| *best < assured));
    choice.rule_out(|candidate, _| known.iter().any(|(line, ..)| *line == candidate.edge));
}

fn ends(Bounds { low, high }: &Bounds) -> [Option<Dyadic>; 2] {
    [low, high].map(|end| match end {
        Bound::Included(end) | Bound::Excluded(end) => Some(end.clone()),
        Bound::Unbounded => None,
    })
}
