//! The two players, and which of them wins.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two players. `!player` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Conway's Left, who cuts blue or green edges and likes positive values.
    Blue,
    /// Conway's Right, who cuts red or green edges and likes negative values.
    Red,
}

impl Player {
    /// Blue, then Red.
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Red];
}

impl Not for Player {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Red => Self::Blue,
        }
    }
}

/// Writes `blue` or `red`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blue => "blue",
            Self::Red => "red",
        })
    }
}

/// One `T` for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T> {
    /// Blue's.
    pub blue: T,
    /// Red's.
    pub red: T,
}

impl<T> ByPlayer<T> {
    /// Asks `make` for Blue's, then for Red's.
    pub fn from_fn(mut make: impl FnMut(Player) -> T) -> Self {
        Self { blue: make(Player::Blue), red: make(Player::Red) }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Blue => &self.blue,
            Player::Red => &self.red,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Blue => &mut self.blue,
            Player::Red => &mut self.red,
        }
    }
}

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Blue wins, whoever starts.
    Blue,
    /// Red wins, whoever starts.
    Red,
    /// Whoever starts wins.
    First,
    /// Whoever starts loses.
    Second,
}

impl Outcome {
    /// The outcome in which each player does or does not win by starting.
    pub fn from_starts(wins_starting: ByPlayer<bool>) -> Self {
        match (wins_starting.blue, wins_starting.red) {
            (true, false) => Self::Blue,
            (false, true) => Self::Red,
            (true, true) => Self::First,
            (false, false) => Self::Second,
        }
    }

    /// The outcome of a number that compares with zero as `sign` says.
    pub fn from_sign(sign: Ordering) -> Self {
        Self::from_starts(ByPlayer { blue: sign.is_gt(), red: sign.is_lt() })
    }

    /// The winner when `starter` moves first.
    pub fn winner(self, starter: Player) -> Player {
        match self {
            Self::Blue => Player::Blue,
            Self::Red => Player::Red,
            Self::First => starter,
            Self::Second => !starter,
        }
    }
}

/// Writes `blue`, `red`, `first` or `second`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blue => "blue",
            Self::Red => "red",
            Self::First => "first",
            Self::Second => "second",
        })
    }
}
