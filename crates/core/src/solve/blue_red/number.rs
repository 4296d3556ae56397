//! The arithmetic of blue-red pictures, on machine words and on numbers of any size.

use std::cmp::Ordering;

use hackenbush_values::{Dyadic, IBig, Player};

/// Rough sizes stop here, so that sums of a few cannot overflow.
const MAX_ROUGH: i32 = 1 << 20;

/// A dyadic number. An operation gives `None` when its result does not fit the type.
pub trait Number: Clone + Ord + Send + Sync + 'static {
    const ZERO: Self;
    /// Sums are safe while the edges and the loads' sizes add up to less than this.
    const MAX_WEIGHT: u64;

    fn whole(value: i64) -> Self;
    fn halves(count: u32) -> Self;
    fn from_dyadic(value: &Dyadic) -> Option<Self>;
    fn to_dyadic(&self) -> Dyadic;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    /// The power of two in the denominator. A move in the number changes it by `2^-exponent`.
    fn exponent(&self) -> usize;
    /// The number in whole sixty-fourths, rounded down, and clamped if it is huge.
    fn sixty_fourths(&self) -> i32;
    /// The number times 2¹⁶, if that is whole and of less than 2²³ in size.
    fn short(&self) -> Option<i32>;
    /// The canonical option.
    fn option(&self, player: Player) -> Option<Self>;
    /// The simplest number strictly between `self` and the greater number `high`.
    fn simplest_below(&self, high: &Self) -> Option<Self>;
    /// The tree rule: the value of a blue edge that carries `self`.
    fn on_blue_edge(&self) -> Option<Self>;
    /// The inverse of [`Self::on_blue_edge`], for a positive number.
    fn off_blue_edge(&self) -> Self;

    /// The tree rule: the value of one of `owner`'s edges that carries `self`.
    #[inline]
    fn on_edge(&self, owner: Player) -> Option<Self> {
        match owner {
            Player::Blue => self.on_blue_edge(),
            Player::Red => self.negated().on_blue_edge().as_ref().map(Self::negated),
        }
    }

    /// What one of `owner`'s edges must carry to be worth `self`. There is no such load unless
    /// `self` favours the owner.
    #[inline]
    fn off_edge(&self, owner: Player) -> Option<Self> {
        self.versus(&Self::ZERO, owner).is_gt().then(|| match owner {
            Player::Blue => self.off_blue_edge(),
            Player::Red => self.negated().off_blue_edge().negated(),
        })
    }

    #[inline]
    fn negated(&self) -> Self {
        Self::ZERO.minus(self)
    }

    /// `Greater` if `player` prefers `self` to `other`.
    #[inline]
    fn versus(&self, other: &Self, player: Player) -> Ordering {
        match player {
            Player::Blue => self.cmp(other),
            Player::Red => other.cmp(self),
        }
    }

    /// The value of `moves` free moves for `player`.
    #[inline]
    fn moves_for(player: Player, moves: i64) -> Self {
        Self::whole(if player == Player::Blue { moves } else { -moves })
    }
}

/// A number in fixed point. Its lowest bit is always zero, which leaves room for a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixed<I>(pub I);

macro_rules! fixed_point {
    ($Int:ty, $point:expr) => {
        impl Fixed<$Int> {
            /// The bits after the binary point.
            pub const POINT: u32 = $point;
            const ONE: $Int = 1 << Self::POINT;
        }

        impl Number for Fixed<$Int> {
            const ZERO: Self = Self(0);
            const MAX_WEIGHT: u64 = 1 << (<$Int>::BITS - Self::POINT - 4);

            #[inline]
            fn whole(value: i64) -> Self {
                Self(<$Int>::from(value) << Self::POINT)
            }

            #[inline]
            fn halves(count: u32) -> Self {
                Self(<$Int>::from(count) << (Self::POINT - 1))
            }

            fn from_dyadic(value: &Dyadic) -> Option<Self> {
                let shift = (Self::POINT as usize - 1).checked_sub(value.exponent())? + 1;
                let scaled = <$Int>::try_from(value.numerator()).ok()?.checked_mul(1 << shift)?;
                (scaled.unsigned_abs() >> Self::POINT < Self::MAX_WEIGHT.into())
                    .then_some(Self(scaled))
            }

            fn to_dyadic(&self) -> Dyadic {
                Dyadic::new(self.0.into(), Self::POINT as usize)
            }

            #[inline]
            fn plus(&self, other: &Self) -> Self {
                Self(self.0 + other.0)
            }

            #[inline]
            fn minus(&self, other: &Self) -> Self {
                Self(self.0 - other.0)
            }

            #[inline]
            fn exponent(&self) -> usize {
                (Self::POINT - (self.0 | Self::ONE).trailing_zeros()) as usize
            }

            #[inline]
            fn sixty_fourths(&self) -> i32 {
                (self.0 >> (Self::POINT - 6)).clamp(-MAX_ROUGH as $Int, MAX_ROUGH as $Int) as i32
            }

            #[inline]
            fn short(&self) -> Option<i32> {
                let short = self.0 >> (Self::POINT - 16);
                (short << (Self::POINT - 16) == self.0 && short.abs() < 1 << 23)
                    .then_some(short as i32)
            }

            #[inline]
            fn option(&self, player: Player) -> Option<Self> {
                let step: $Int = 1 << (self.0 | Self::ONE).trailing_zeros();
                match player {
                    Player::Blue => (step < Self::ONE || self.0 > 0).then(|| Self(self.0 - step)),
                    Player::Red => (step < Self::ONE || self.0 < 0).then(|| Self(self.0 + step)),
                }
            }

            fn simplest_below(&self, high: &Self) -> Option<Self> {
                if high.0 <= 0 {
                    return high.negated().simplest_below(&self.negated()).map(|x| x.negated());
                }
                let next_whole = ((self.0 | (Self::ONE - 1)) + 1).max(0);
                if next_whole < high.0 {
                    return Some(Self(next_whole));
                }
                let place = (self.0 ^ (high.0 - 1)).ilog2();
                (place > 0).then(|| Self((high.0 - 1) >> place << place))
            }

            #[inline]
            fn on_blue_edge(&self) -> Option<Self> {
                if self.0 >= 0 {
                    return Some(Self(self.0 + Self::ONE));
                }
                let halvings = -(self.0 >> Self::POINT) as u32;
                let digits = Self::ONE | (self.0 & (Self::ONE - 1));
                (digits.trailing_zeros() > halvings).then(|| Self(digits >> halvings))
            }

            #[inline]
            fn off_blue_edge(&self) -> Self {
                let halvings = Self::POINT.saturating_sub(self.0.ilog2());
                Self((self.0 << halvings) - (<$Int>::from(halvings + 1) << Self::POINT))
            }
        }
    };
}

fixed_point!(i64, 48);
fixed_point!(i128, 108);

impl Number for Dyadic {
    const ZERO: Self = Self::ZERO;
    const MAX_WEIGHT: u64 = u64::MAX;

    fn whole(value: i64) -> Self {
        value.into()
    }

    fn halves(count: u32) -> Self {
        Self::new(count.into(), 1)
    }

    fn from_dyadic(value: &Dyadic) -> Option<Self> {
        Some(value.clone())
    }

    fn to_dyadic(&self) -> Dyadic {
        self.clone()
    }

    fn plus(&self, other: &Self) -> Self {
        self + other
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }

    fn exponent(&self) -> usize {
        self.exponent()
    }

    fn sixty_fourths(&self) -> i32 {
        let most = IBig::from(MAX_ROUGH);
        self.times_power_of_two(6).floor().clamp(-&most, most).try_into().unwrap_or(0)
    }

    fn short(&self) -> Option<i32> {
        Fixed::<i64>::from_dyadic(self)?.short()
    }

    fn option(&self, player: Player) -> Option<Self> {
        self.option(player)
    }

    fn simplest_below(&self, high: &Self) -> Option<Self> {
        Some(Self::simplest_between(Some(self), Some(high)))
    }

    /// A negative load `f − k`, with `0 ≤ f < 1`, gives `(1 + f) / 2^k`. Any other gains 1.
    fn on_blue_edge(&self) -> Option<Self> {
        let halvings = i64::try_from(-self.floor().min(IBig::ZERO)).ok()?;
        Some((self + Self::from(halvings + 1)).times_power_of_two(-halvings))
    }

    fn off_blue_edge(&self) -> Self {
        use dashu_int::ops::BitTest;
        let halvings = (self.exponent() + 1).saturating_sub(self.numerator().bit_len()) as i64;
        self.times_power_of_two(halvings) - Self::from(halvings + 1)
    }
}

/// The tree rule where it cannot fail: no picture has a load of 2⁶³ edges.
pub fn on_edge(load: &Dyadic, owner: Player) -> Dyadic {
    load.on_edge(owner).expect("a load is no larger than its edges")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> impl Iterator<Item = Dyadic> + Clone {
        (-70..70).flat_map(|top| [0, 3, 5, 47].map(|exponent| Dyadic::new(top.into(), exponent)))
    }

    fn agrees_with_big_numbers<N: Number>() {
        let big = |small: Option<N>| small.map(|small| small.to_dyadic());
        for x in samples() {
            let small = N::from_dyadic(&x).unwrap();
            assert_eq!(small.exponent(), x.exponent());
            for player in Player::BOTH {
                let carried = on_edge(&x, player);
                assert_eq!(big(small.on_edge(player)), big(N::from_dyadic(&carried)));
                assert_eq!(carried.off_edge(player), Some(x.clone()));
                assert_eq!(big(small.off_edge(player)), x.off_edge(player));
                assert_eq!(big(small.option(player)), x.option(player));
            }
            for high in samples().filter(|high| *high > x) {
                let between = small.simplest_below(&N::from_dyadic(&high).unwrap());
                assert_eq!(big(between), big(N::from_dyadic(&x.simplest_below(&high).unwrap())));
            }
        }
    }

    #[test]
    fn machine_words_give_the_exact_result_or_none() {
        agrees_with_big_numbers::<Fixed<i64>>();
        agrees_with_big_numbers::<Fixed<i128>>();
    }
}
