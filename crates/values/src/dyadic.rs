//! Dyadic rationals: the numbers that finite games can equal.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use crate::Player;

/// An integer over a power of two, exact at any size and always in lowest terms.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: IBig,
    exponent: usize,
}

impl Dyadic {
    /// The number 0.
    pub const ZERO: Self = Self { numerator: IBig::ZERO, exponent: 0 };

    /// `numerator / 2^exponent`.
    #[doc(hidden)]
    pub fn new(numerator: IBig, exponent: usize) -> Self {
        match numerator.trailing_zeros().map(|twos| twos.min(exponent)) {
            None => Self::ZERO,
            Some(0) => Self { numerator, exponent },
            Some(twos) => Self { numerator: numerator >> twos, exponent: exponent - twos },
        }
    }

    /// The numerator, which is odd unless the number is an integer.
    #[doc(hidden)]
    pub fn numerator(&self) -> &IBig {
        &self.numerator
    }

    /// The denominator is 2 to this power.
    pub fn exponent(&self) -> usize {
        self.exponent
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    /// Whether the denominator is 1.
    #[inline]
    pub fn is_integer(&self) -> bool {
        self.exponent == 0
    }

    /// How the number compares with 0.
    #[inline]
    pub fn sign(&self) -> Ordering {
        match self.numerator.sign() {
            Sign::Negative => Ordering::Less,
            Sign::Positive if self.is_zero() => Ordering::Equal,
            Sign::Positive => Ordering::Greater,
        }
    }

    /// The greatest integer that is not above the number.
    #[doc(hidden)]
    pub fn floor(&self) -> IBig {
        self.round_towards(Ordering::Less)
    }

    /// The least integer that is not below the number.
    #[doc(hidden)]
    pub fn ceil(&self) -> IBig {
        self.round_towards(Ordering::Greater)
    }

    fn round_towards(&self, direction: Ordering) -> IBig {
        let outwards = !self.is_integer() && self.sign() == direction;
        let whole = (&self.numerator).unsigned_abs() >> self.exponent;
        IBig::from_parts(self.numerator.sign(), whole + u8::from(outwards))
    }

    /// The number times `2^power`.
    #[must_use]
    pub fn times_power_of_two(&self, power: i64) -> Self {
        let shift = usize::try_from(power.unsigned_abs()).expect("the shift fits in memory");
        if power < 0 {
            return Self::new(self.numerator.clone(), self.exponent + shift);
        }
        let cancelled = shift.min(self.exponent);
        let numerator = &self.numerator << (shift - cancelled);
        Self { numerator, exponent: self.exponent - cancelled }
    }

    /// The player's option in the canonical form. An integer has at most one, which is nearer 0.
    pub fn option(&self, player: Player) -> Option<Self> {
        let (step, has_moves_when) = match player {
            Player::Blue => (-1, Ordering::Greater),
            Player::Red => (1, Ordering::Less),
        };
        (!self.is_integer() || self.sign() == has_moves_when)
            .then(|| Self::new(&self.numerator + step, self.exponent))
    }

    /// The simplest number strictly between the bounds; `None` is no bound.
    ///
    /// # Panics
    ///
    /// If `low` is not below `high`.
    pub fn simplest_between(low: Option<&Self>, high: Option<&Self>) -> Self {
        if let Some(low) = low.filter(|low| low.sign().is_ge()) {
            Self::simplest_above(low, high)
        } else if let Some(high) = high.filter(|high| high.sign().is_le()) {
            -Self::simplest_above(&-high, low.map(Neg::neg).as_ref())
        } else {
            Self::ZERO
        }
    }

    /// The same, for a lower bound that is not negative.
    fn simplest_above(low: &Self, high: Option<&Self>) -> Self {
        let integer = Self::from(low.floor() + IBig::ONE);
        let Some(high) = high.filter(|&high| *high <= integer) else { return integer };
        // On a finer grid than either bound's, the candidates are (before, last]. The one with
        // most trailing zeros is `last`, cut off after the first bit where the two differ.
        let exponent = low.exponent.max(high.exponent) + 1;
        let (before, last) = (low.scaled(exponent), high.scaled(exponent) - IBig::ONE);
        assert!(before < last, "no number lies between the bounds");
        let zeros = (before ^ &last).bit_len() - 1;
        Self { numerator: last >> zeros, exponent: exponent - zeros }
    }

    /// The numerator over `2^exponent`, which is at least the denominator.
    fn scaled(&self, exponent: usize) -> IBig {
        &self.numerator << (exponent - self.exponent)
    }

    /// Adds or subtracts in place, as `apply` does to numerators over a common denominator.
    fn combine(&mut self, other: &Self, apply: impl FnOnce(IBig, &IBig) -> IBig) {
        let own = std::mem::take(&mut self.numerator);
        *self = match self.exponent.checked_sub(other.exponent) {
            Some(0) => Self::new(apply(own, &other.numerator), self.exponent),
            Some(_) => Self::new(apply(own, &other.scaled(self.exponent)), self.exponent),
            None => {
                let own = own << (other.exponent - self.exponent);
                Self::new(apply(own, &other.numerator), other.exponent)
            }
        };
    }

    /// About how many times a positive `unit` goes into the number, however long the two are.
    pub fn in_units_of(&self, unit: &Self) -> f64 {
        let shift = 64 + unit.exponent as i64 - unit.numerator.bit_len() as i64;
        let scaled = |number: &Self| number.times_power_of_two(shift).floor().to_f64().value();
        scaled(self) / scaled(unit)
    }
}

impl From<IBig> for Dyadic {
    fn from(numerator: IBig) -> Self {
        Self { numerator, exponent: 0 }
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        IBig::from(integer).into()
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sign().cmp(&other.sign()).then_with(|| match self.exponent.cmp(&other.exponent) {
            Ordering::Equal => self.numerator.cmp(&other.numerator),
            Ordering::Less => self.scaled(other.exponent).cmp(&other.numerator),
            Ordering::Greater => self.numerator.cmp(&other.scaled(self.exponent)),
        })
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Dyadic {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, exponent: self.exponent }
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        -self.clone()
    }
}

/// An operator and its assigning form, for every mix of values and references.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        operator!($Op $op, $Assign $assign, Dyadic);
        operator!($Op $op, $Assign $assign, &Dyadic);
    };
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $Other:ty) => {
        impl $Assign<$Other> for Dyadic {
            fn $assign(&mut self, other: $Other) {
                self.combine(&other, |own, other| own.$op(other));
            }
        }

        impl $Op<$Other> for Dyadic {
            type Output = Dyadic;

            fn $op(mut self, other: $Other) -> Dyadic {
                self.$assign(other);
                self
            }
        }

        impl $Op<$Other> for &Dyadic {
            type Output = Dyadic;

            fn $op(self, other: $Other) -> Dyadic {
                self.clone().$op(other)
            }
        }
    };
}

operator!(Add add, AddAssign add_assign);
operator!(Sub sub, SubAssign sub_assign);

/// Writes the plain notation: `0`, `-3`, `5/64`.
impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match i64::try_from(&self.numerator) {
            Ok(small) => write!(f, "{small}")?,
            Err(_) => write!(f, "{}", self.numerator)?,
        }
        match self.exponent {
            0 => Ok(()),
            small @ ..64 => write!(f, "/{}", 1u64 << small),
            large => write!(f, "/{}", UBig::ONE << large),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
