//! Where a game stands among 64 small infinitesimals, which settles most comparisons at once.
//!
//! The reference games' options are reference games too, so how a game compares with them follows
//! from how its options do, by the definition of `≤`. Two games then compare by transitivity.

use crate::up_star::{UpStar, infinitesimal_outcome};
use crate::{ByPlayer, Dyadic, Outcome};

/// The reference games are `*0` to `*7`, then `*0` to `*3` with ↑, with ↓, with ⇑, and so on up to
/// seven.
const COUNT: usize = 64;

const fn ups_and_nimber(reference: usize) -> (i32, u32) {
    let (arrows, nimber) = ((reference / 8) as i32, reference as u32 % 8);
    if arrows == 0 || nimber < 4 { (arrows, nimber) } else { (-arrows, nimber - 4) }
}

/// Each reference game's canonical options, as a set of earlier reference games.
const OPTIONS: [ByPlayer<u64>; COUNT] = {
    let mut all = [ByPlayer { blue: 0, red: 0 }; COUNT];
    let mut reference = 0;
    while reference < COUNT {
        let (ups, nimber) = ups_and_nimber(reference);
        let (ahead, behind) = match (ups.abs(), nimber) {
            (0, _) => ((1 << nimber) - 1, (1 << nimber) - 1),
            (1, 1) => (0b11, 1),
            (1, _) => (1, 1 << (nimber ^ 1)),
            _ => (1, 1 << ((reference - 8) ^ 1)),
        };
        let (blue, red) = if ups > 0 { (ahead, behind) } else { (behind, ahead) };
        all[reference] = ByPlayer { blue, red };
        reference += 1;
    }
    all
};

/// The sets of reference games that a game is at least, and at most.
#[derive(Clone, Copy, Default)]
pub(super) struct Comparisons {
    at_least: u64,
    at_most: u64,
}

impl Comparisons {
    pub fn of_leaf(value: &UpStar) -> Self {
        let (ups, nimber) = value.clamped();
        let mut comparisons = Self::default();
        for reference in 0..COUNT {
            let (its_ups, its_nimber) = ups_and_nimber(reference);
            let difference = if value.number.is_zero() {
                infinitesimal_outcome(ups - its_ups, nimber ^ its_nimber)
            } else {
                Outcome::from_sign(value.number.sign())
            };
            let is = |outcome| u64::from(difference == outcome || difference == Outcome::Second);
            comparisons.at_least |= is(Outcome::Blue) << reference;
            comparisons.at_most |= is(Outcome::Red) << reference;
        }
        comparisons
    }

    pub fn of_options(blue: impl Iterator<Item = Self>, red: impl Iterator<Item = Self>) -> Self {
        let mut at_most = !blue.fold(0, |all, option| all | option.at_least);
        let mut at_least = !red.fold(0, |all, option| all | option.at_most);
        for (reference, options) in OPTIONS.iter().enumerate() {
            let not_at_most = u64::from(at_least & options.red != 0);
            let not_at_least = u64::from(at_most & options.blue != 0);
            at_most &= !(not_at_most << reference);
            at_least &= !(not_at_least << reference);
        }
        Self { at_least, at_most }
    }

    /// Whether this game is at most the other, if the reference games tell.
    #[inline]
    pub fn le(self, other: Self) -> Option<bool> {
        if (self.at_least & !other.at_least) | (other.at_most & !self.at_most) != 0 {
            Some(false)
        } else {
            (self.at_most & other.at_least != 0).then_some(true)
        }
    }

    /// The reference game that the game equals, if any.
    pub fn reference(self) -> Option<UpStar> {
        let equal = self.at_least & self.at_most;
        (equal != 0).then(|| {
            let (ups, nimber) = ups_and_nimber(equal.trailing_zeros() as usize);
            UpStar { number: Dyadic::ZERO, ups: ups.into(), nimber: nimber.into() }
        })
    }

    /// The first reference game is 0.
    pub fn outcome(self) -> Outcome {
        Outcome::from_starts(ByPlayer { blue: self.at_most & 1 == 0, red: self.at_least & 1 == 0 })
    }
}
