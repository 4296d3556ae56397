//! The lower levels, which go by looks until the picture is small enough to think through.

use hackenbush_core::Cut;
use hackenbush_values::Budget;

use super::choice::Choice;
use super::level::Level;
use crate::analyser::Analyser;

/// More work than any finite picture within a horizon takes.
const MAX_WORK: usize = 20_000;

/// The ways in which a player goes wrong.
#[derive(Clone, Copy, Debug)]
pub struct Handicap {
    /// It knows who wins after a cut that leaves at most this many edges.
    pub horizon: usize,
    /// The most by which it misjudges a cut's score, in quarters of an edge.
    pub noise: u32,
    /// The score of each edge that falls, whatever its colour, in the same quarters.
    pub drop_bonus: i64,
}

impl Handicap {
    /// The expert has none.
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Beginner => Some(Self { horizon: 1, noise: 40, drop_bonus: 6 }),
            Level::Casual => Some(Self { horizon: 6, noise: 14, drop_bonus: 0 }),
            Level::Skilled => Some(Self { horizon: 13, noise: 3, drop_bonus: 0 }),
            Level::Expert => None,
        }
    }
}

/// A cut that the player sees to win, or else the best-looking one that it does not see to lose.
pub fn choose(mut choice: Choice<'_>, handicap: Handicap, budget: &Budget) -> Cut {
    choice.rank(|candidate, random| {
        let crash = handicap.drop_bonus * i64::from(candidate.gone);
        i64::from(candidate.score) + crash + i64::from(random.below(handicap.noise + 1))
    });
    let analyser = Analyser::with_work_limit(budget, MAX_WORK);
    let mut unrefuted = None;
    for candidate in &choice.candidates {
        let cut = choice.cut_graph.cut(candidate);
        let is_in_sight = choice.cut_graph.len() - candidate.gone as usize <= handicap.horizon;
        match is_in_sight.then(|| analyser.cut_wins(choice.position, choice.player, cut)).flatten()
        {
            Some(true) => return cut.clone(),
            Some(false) => {}
            None => unrefuted = unrefuted.or(Some(cut)),
        }
    }
    unrefuted.cloned().unwrap_or_else(|| choice.favourite())
}
