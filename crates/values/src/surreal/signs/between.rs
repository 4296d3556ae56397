//! The simplicity rule, read off sign expansions.

use super::Signs;
use crate::{Budget, Ordinal, Player, Surreal, Unsolved, Word};

impl Surreal {
    /// The first-born number strictly between the bounds; `None` is no bound. `low` is the lesser.
    pub(crate) fn simplest_between(
        low: Option<&Self>,
        high: Option<&Self>,
        budget: &Budget,
    ) -> Result<Self, Unsolved> {
        let spell = |bound: Option<&Self>| bound.map(|bound| bound.signs(budget)).transpose();
        let signs = match (spell(low)?, spell(high)?) {
            (None, None) => Word::default(),
            (Some(low), None) => beyond(low, &Ordinal::ZERO, Player::Blue),
            (None, Some(high)) => beyond(high, &Ordinal::ZERO, Player::Red),
            (Some(low), Some(high)) => {
                let shared = low.common_prefix_len(&high, budget)?;
                let next = &shared + &Ordinal::ONE;
                if shared == *low.len() {
                    beyond(high, &next, Player::Red)
                } else if shared == *high.len() {
                    beyond(low, &next, Player::Blue)
                } else {
                    low.prefix(&shared)
                }
            }
        };
        Ok(Self::from_signs(&signs, budget)?)
    }
}

/// The shortest signs that the player likes better than `bound`, and that agree before `start`.
fn beyond(mut bound: Signs, start: &Ordinal, player: Player) -> Signs {
    if let Some(setback) = bound.position_from(start, |sign| sign != player) {
        return bound.prefix(&setback);
    }
    bound.append(&Word::run(player, Ordinal::ONE));
    bound
}
