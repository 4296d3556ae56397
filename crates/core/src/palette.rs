//! Which colours a picture uses. That decides what kind of value it has.

use crate::Colour;

/// The colours in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Palette {
    /// Green alone, or no edge at all: the value is a nimber.
    Green,
    /// No green: the value is a number.
    BlueRed,
    /// Green with blue or red: the value is a number plus an infinitesimal.
    Mixed,
}

impl Palette {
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
