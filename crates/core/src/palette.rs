//! Which colours a picture uses. That decides what kind of value it has.

use std::fmt;
use std::str::FromStr;

use crate::Colour;

/// The colours that a picture has, or may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Palette {
    /// Green alone, or no edge at all: the value is a nimber.
    Green,
    /// No green: the value is a number.
    BlueRed,
    /// Green with blue or red: the value is a number plus an infinitesimal.
    Mixed,
}

/// A name that no [`Palette`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` names no colours: they are `green`, `blue-red` and `mixed`, or `g`, `br` and `brg`")]
pub struct UnknownPalette(String);

impl Palette {
    /// All of them, the simplest first.
    pub const ALL: &[Self] = &[Self::Green, Self::BlueRed, Self::Mixed];

    /// `green`, `blue-red` or `mixed`, which is how it displays.
    pub fn name(self) -> &'static str {
        ["green", "blue-red", "mixed"][self as usize]
    }

    /// `g`, `br` or `brg`.
    pub fn letters(self) -> &'static str {
        ["g", "br", "brg"][self as usize]
    }

    /// The colours that an edge may have.
    pub fn colours(self) -> &'static [Colour] {
        match self {
            Self::Green => &[Colour::Green],
            Self::BlueRed => &[Colour::Blue, Colour::Red],
            Self::Mixed => &[Colour::Blue, Colour::Red, Colour::Green],
        }
    }

    /// The palette of a picture that has just the colours for which `has` is true.
    pub fn of(has: impl Fn(Colour) -> bool) -> Self {
        if !has(Colour::Blue) && !has(Colour::Red) {
            Self::Green
        } else if has(Colour::Green) {
            Self::Mixed
        } else {
            Self::BlueRed
        }
    }

    /// The palette of two pictures together, of which neither is empty.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        if self == other { self } else { Self::Mixed }
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads its name or its letters, in either case.
impl FromStr for Palette {
    type Err = UnknownPalette;

    fn from_str(text: &str) -> Result<Self, UnknownPalette> {
        let is_text = |spelling: &str| spelling.eq_ignore_ascii_case(text);
        let found = Self::ALL.iter().find(|it| is_text(it.name()) || is_text(it.letters()));
        found.copied().ok_or_else(|| UnknownPalette(text.to_owned()))
    }
}
