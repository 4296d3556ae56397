//! The games that play can reach, in an order fit for induction.

use rustc_hash::FxHashSet;

use super::{Game, Games};
use crate::{ByPlayer, Limit, Player};

/// No more are listed. A few digits can write a leaf that has far more.
const MAX_FOLLOWERS: usize = 1 << 18;

impl Games {
    /// The game and its followers, each after its own options. Play ends where `is_end` holds.
    pub(crate) fn followers(
        &mut self,
        root: Game,
        is_end: impl Fn(&Self, Game) -> bool,
    ) -> Result<Vec<Game>, Limit> {
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        let mut waiting = vec![(root, false)];
        while let Some((game, is_expanded)) = waiting.pop() {
            if is_expanded {
                order.push(game);
            } else if seen.insert(game) {
                if seen.len() > MAX_FOLLOWERS {
                    return Err(Limit::Size);
                }
                waiting.push((game, true));
                if !is_end(self, game) {
                    let ByPlayer { blue, red } = self.both_options(game)?;
                    let unseen = blue.into_iter().chain(red).filter(|to| !seen.contains(to));
                    waiting.extend(unseen.map(|to| (to, false)));
                }
            }
        }
        Ok(order)
    }

    pub(crate) fn both_options(&mut self, game: Game) -> Result<ByPlayer<Vec<Game>>, Limit> {
        let (blue, red) = (self.options(game, Player::Blue)?, self.options(game, Player::Red)?);
        self.spend(1 + blue.len() + red.len())?;
        Ok(ByPlayer { blue, red })
    }

    pub(crate) fn is_integer(&self, game: Game) -> bool {
        self.as_number(game).is_some_and(|number| number.is_integer())
    }
}
