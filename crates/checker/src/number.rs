//! Dyadic numbers, exactly.

use std::{fmt, ops};

/// The binary places that a number has.
const PLACES: u32 = 80;
const ONE: i128 = 1 << PLACES;

/// A whole multiple of 2⁻⁸⁰. No sum overflows: a position has at most 2²² edges and one more
/// vertex, and no number that is read is larger than 2²².
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(i128);

impl Number {
    /// Zero.
    pub const ZERO: Self = Self(0);

    /// The whole number `count`.
    pub fn whole(count: usize) -> Self {
        Self(count as i128 * ONE)
    }

    /// Reads `-3` or `5/64`.
    pub fn parse(text: &str) -> Option<Self> {
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let (top, bottom) = (top.parse::<i128>().ok()?, bottom.parse::<i128>().ok()?);
        if bottom <= 0 || ONE % bottom != 0 {
            return None;
        }
        let (scaled, most) = (top.checked_mul(ONE / bottom)?, Self::whole(crate::MAX_EDGES).0);
        (-most..=most).contains(&scaled).then_some(Self(scaled))
    }

    /// The largest of 1, 1/2, 1/4, … that it is a multiple of.
    fn step(self) -> i128 {
        1 << self.0.trailing_zeros().min(PLACES)
    }

    /// Blue's move in the number's canonical form, if she has one.
    pub fn blue_option(self) -> Option<Self> {
        (self.0 > 0 || self.step() < ONE).then(|| Self(self.0 - self.step()))
    }

    /// The value of a blue edge under this load (theorem 2), unless it needs too many places.
    pub fn on_blue_edge(self) -> Option<Self> {
        if self.0 >= 0 {
            return Some(Self(self.0 + ONE));
        }
        let (top, halvings) = (ONE + self.0.rem_euclid(ONE), -self.0.div_euclid(ONE));
        (halvings <= top.trailing_zeros().into()).then(|| Self(top >> halvings))
    }
}

impl ops::Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / self.step(), ONE / self.step()) {
            (whole, 1) => write!(f, "{whole}"),
            (top, bottom) => write!(f, "{top}/{bottom}"),
        }
    }
}
