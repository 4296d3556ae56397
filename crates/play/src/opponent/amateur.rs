//! The lower levels, which go by looks until the picture is small enough to think through.

use hackenbush_core::Cut;
use hackenbush_values::Budget;

use super::level::Level;
use super::view::View;
use crate::judge::Judge;

/// More work than any finite picture within a horizon takes.
const PATIENCE: usize = 20_000;

/// The ways in which a player goes wrong.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    /// It knows who wins after a cut that leaves at most this many edges.
    pub horizon: usize,
    /// The most by which it misjudges a cut's appeal, in quarters of an edge.
    pub blur: u32,
    /// The appeal of each edge that falls, whatever its colour, in the same quarters.
    pub love_of_crashes: i64,
}

impl Habits {
    /// The expert has none.
    pub fn of(level: Level) -> Option<Self> {
        match level {
            Level::Beginner => Some(Self { horizon: 1, blur: 40, love_of_crashes: 6 }),
            Level::Casual => Some(Self { horizon: 6, blur: 14, love_of_crashes: 0 }),
            Level::Skilled => Some(Self { horizon: 13, blur: 3, love_of_crashes: 0 }),
            Level::Expert => None,
        }
    }
}

/// A cut that the player sees to win, or else the best-looking one that it does not see to lose.
pub fn choose(mut view: View<'_>, habits: Habits, budget: &Budget) -> Cut {
    view.rank(|idea, random| {
        let crash = habits.love_of_crashes * i64::from(idea.gone);
        i64::from(idea.appeal) + crash + i64::from(random.below(habits.blur + 1))
    });
    let judge = Judge::rationed(budget, PATIENCE);
    let mut unrefuted = None;
    for idea in &view.ideas {
        let cut = view.sketch.cut(idea);
        let is_in_sight = view.sketch.len() - idea.gone as usize <= habits.horizon;
        match is_in_sight.then(|| judge.cut_wins(view.position, view.player, cut)).flatten() {
            Some(true) => return cut.clone(),
            Some(false) => {}
            None => unrefuted = unrefuted.or(Some(cut)),
        }
    }
    unrefuted.cloned().unwrap_or_else(|| view.favourite())
}
