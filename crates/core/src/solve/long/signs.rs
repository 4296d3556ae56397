//! Numbers and stalks in the players' terms.

use hackenbush_values::{Player, Surreal, Word};

use crate::{Colour, Stalk};

/// The number as `player` sees it, for whom more is better. Seeing it twice gives it back.
pub fn seen_by(player: Player, number: &Surreal) -> Surreal {
    if player == Player::Blue { number.clone() } else { -number }
}

pub fn signs(word: &Stalk) -> Word<Player> {
    word.map(Colour::sole_owner)
}
