//! Words as text.

use std::fmt::{self, Write};

use super::{Piece, Word};
use crate::{Ordinal, Player};

/// A run up to this long is written letter by letter.
const SPELLED_OUT: u64 = 3;

/// `B` or `R`, as in a stalk word.
impl From<Player> for char {
    fn from(player: Player) -> Self {
        match player {
            Player::Blue => 'B',
            Player::Red => 'R',
        }
    }
}

/// Writes a stalk word, such as `B R^w (RB)^1000 BBR`, or `B*w` for twigs.
impl<L: Copy + Eq + Into<char>> fmt::Display for Word<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(letter) = self.first().filter(|_| self.is_twigs) {
            return write!(f, "{}*w", letter.into());
        }
        let mut after_letters = false;
        for (index, piece) in self.pieces.iter().enumerate() {
            let (Piece::Run(_, times) | Piece::Repeat(_, times)) = piece;
            let letters = matches!(piece, Piece::Run(..)) && *times <= Ordinal::from(SPELLED_OUT);
            if index > 0 && !(letters && after_letters) {
                f.write_char(' ')?;
            }
            after_letters = letters;
            match piece {
                Piece::Run(letter, _) if letters => {
                    (0..times.as_u64().unwrap_or(0))
                        .try_for_each(|_| f.write_char((*letter).into()))?;
                    continue;
                }
                Piece::Run(letter, _) => f.write_char((*letter).into())?,
                Piece::Repeat(body, _) => write!(f, "({body})")?,
            }
            if times.is_atom() {
                write!(f, "^{}", times.brief())?
            } else {
                write!(f, "^({})", times.brief())?
            }
        }
        Ok(())
    }
}
