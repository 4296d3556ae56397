//! The colours of edges, and who may cut them.

use std::fmt;

use hackenbush_values::Player;

/// The colour of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Only Blue may cut it.
    Blue,
    /// Only Red may cut it.
    Red,
    /// Either player may cut it.
    Green,
}

impl Colour {
    /// The only player who may cut this colour, or `None` for green.
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Blue => Some(Player::Blue),
            Self::Red => Some(Player::Red),
            Self::Green => None,
        }
    }

    /// The owner, in a picture that is known to have no green.
    #[inline]
    pub(crate) fn sole_owner(self) -> Player {
        self.owner().expect("the picture has no green")
    }

    /// Whether `player` may cut an edge of this colour.
    pub fn is_open_to(self, player: Player) -> bool {
        self != Self::from(!player)
    }
}

impl From<Player> for Colour {
    fn from(player: Player) -> Self {
        match player {
            Player::Blue => Self::Blue,
            Player::Red => Self::Red,
        }
    }
}

/// `B`, `R` or `G`, as in a stalk word.
impl From<Colour> for char {
    fn from(colour: Colour) -> Self {
        colour.owner().map_or('G', Self::from)
    }
}

/// Writes `blue`, `red` or `green`.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blue => "blue",
            Self::Red => "red",
            Self::Green => "green",
        })
    }
}
