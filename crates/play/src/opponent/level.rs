//! How strong an opponent is.

use std::fmt;
use std::str::FromStr;

/// The strength of an [`Opponent`](crate::Opponent).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Likes to see things fall, hardly minds whose, and sees only the very end coming.
    Beginner,
    /// Counts the edges that fall, not always rightly, and works out short endings.
    Casual,
    /// Counts with care, and works out long endings.
    Skilled,
    /// Never lets go of a win that it can prove in time, and sets traps when it is lost.
    Expert,
}

/// A name that no [`Level`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` names no level: they are `beginner`, `casual`, `skilled` and `expert`")]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Casual, Self::Skilled, Self::Expert];

    /// `beginner`, `casual`, `skilled` or `expert`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
            Self::Expert => "expert",
        }
    }
}

/// Writes the level's name.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        let found = Self::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownLevel(name.to_owned()))
    }
}
