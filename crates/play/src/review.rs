//! Looking back over a game: where it was lost, and what would have won.

use std::collections::VecDeque;

use hackenbush_core::Cut;
use hackenbush_values::Budget;

use crate::analyser::Analyser;
use crate::{Game, Prospect, hint};

/// The most edges in all the positions that are held at once. Earlier moves go unjudged.
const MAX_EDGES_HELD: usize = 1 << 22;

/// What best play says of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The player could win, and still could after it.
    KeptTheWin,
    /// The player could win, and after it could not.
    Mistake {
        /// A cut that would have won, if one was found in time.
        better: Option<Cut>,
    },
    /// No cut would have won.
    AlreadyLost,
    /// The budget ran out, or the solver refuses the picture.
    Unknown,
}

/// A verdict on each move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    verdicts: Vec<Verdict>,
}

impl Review {
    /// The verdicts, in the order of [`Game::moves`].
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The index of the move at which the game was lost: the last mistake. There is none if the
    /// loser never had a win, or if a later move is [unknown](Verdict::Unknown).
    pub fn turning_point(&self) -> Option<usize> {
        let is_quiet = |verdict: &_| matches!(verdict, Verdict::KeptTheWin | Verdict::AlreadyLost);
        let last = self.verdicts.iter().rposition(|verdict| !is_quiet(verdict))?;
        (self.verdicts[last] != Verdict::Unknown).then_some(last)
    }
}

impl Game {
    /// Judges the moves so far. It works back from the last, where the picture is smallest, so a
    /// short budget leaves only the opening unknown.
    pub fn review(&self, budget: &Budget) -> Review {
        let mut verdicts = vec![Verdict::Unknown; self.moves().len()];
        let (mut latest, mut held) = (VecDeque::new(), 0);
        for (index, position) in self.positions().enumerate() {
            if budget.check().is_err() {
                return Review { verdicts };
            }
            held += position.standing_count();
            latest.push_back((index, position));
            while held > MAX_EDGES_HELD && latest.len() > 2 {
                held -= latest.pop_front().map_or(0, |(_, dropped)| dropped.standing_count());
            }
        }
        let analyser = Analyser::new(budget);
        let mut next_mover_wins = None;
        for (index, position) in latest.iter().rev() {
            let player = self.mover(*index);
            // A cut that leaves the other player lost is itself the proof of a win.
            let wins = match next_mover_wins {
                Some(false) => Some(true),
                _ => analyser.wins(position, player),
            };
            if let Some(verdict) = verdicts.get_mut(*index) {
                *verdict = match (wins, next_mover_wins) {
                    (Some(false), _) => Verdict::AlreadyLost,
                    (Some(true), Some(false)) => Verdict::KeptTheWin,
                    (Some(true), Some(true)) => {
                        let found = hint(position, player, budget);
                        let winning = found.filter(|hint| hint.prospect == Prospect::Wins);
                        Verdict::Mistake { better: winning.map(|hint| hint.cut) }
                    }
                    _ => Verdict::Unknown,
                };
            }
            next_mover_wins = wins;
        }
        Review { verdicts }
    }
}
