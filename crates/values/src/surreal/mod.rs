//! Surreal numbers that have a finite normal form.

mod arithmetic;
mod power;
mod rational;
mod signs;

use std::cmp::Ordering;
use std::sync::Arc;

use dashu_int::{IBig, UBig};

pub(crate) use self::rational::Rational;
use crate::{Dyadic, Limit, Ordinal};

/// A finite sum of terms `r·ω^y`, with `r` rational and `y` such a sum again: Conway's normal form.
///
/// ```
/// use hackenbush_values::Surreal;
///
/// let omega = Surreal::omega();
/// let tiny = Surreal::from(1).checked_div(&omega)?;
/// assert_eq!((&omega - &tiny).to_string(), "omega-1/omega");
/// assert!(Surreal::default() < tiny);
/// # Ok::<(), hackenbush_values::Unsolved>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Surreal {
    /// By descending exponent, with no coefficient 0. The number 0 has `None`.
    terms: Option<Arc<[Term]>>,
}

/// `coefficient·ω^exponent`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub exponent: Surreal,
    pub coefficient: Rational,
}

impl Surreal {
    /// The number 0.
    pub const ZERO: Self = Self { terms: None };

    /// The most binary digits that a stalk, product or quotient may give a coefficient.
    pub const MAX_DIGITS: usize = 1 << 24;

    /// The most binary digits in the odd part of such a denominator, which is slow to cancel.
    const MAX_ODD_DIGITS: usize = 1 << 20;

    /// The most terms that they may give a number, counting those in its exponents.
    const MAX_TERMS: usize = 1 << 18;

    /// The tallest tower of exponents. It bounds every recursion on a number.
    const MAX_HEIGHT: usize = 100;

    /// The simplest infinite number.
    pub fn omega() -> Self {
        Self::term(Dyadic::from(1).into(), 1.into())
    }

    /// `numerator / denominator`.
    ///
    /// # Panics
    ///
    /// If the denominator is 0. [`Self::checked_div`] refuses that instead.
    #[doc(hidden)]
    pub fn ratio(numerator: IBig, denominator: UBig) -> Self {
        Self::real(Rational::new(numerator.into(), denominator))
    }

    /// `ω^exponent`.
    pub fn omega_power(exponent: &Self) -> Result<Self, Limit> {
        Self::term(Dyadic::from(1).into(), exponent.clone()).within_limits()
    }

    fn real(number: Rational) -> Self {
        Self::term(number, Self::ZERO)
    }

    fn term(coefficient: Rational, exponent: Self) -> Self {
        let is_zero = coefficient.sign().is_eq();
        Self { terms: (!is_zero).then(|| [Term { exponent, coefficient }].into()) }
    }

    /// The terms must be as the field describes them.
    fn from_terms(terms: Vec<Term>) -> Self {
        Self { terms: (!terms.is_empty()).then(|| terms.into()) }
    }

    pub(crate) fn terms(&self) -> &[Term] {
        self.terms.as_deref().unwrap_or_default()
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.terms.is_none()
    }

    /// Whether the number lies between two integers.
    pub fn is_finite(&self) -> bool {
        self.terms().first().is_none_or(|term| term.exponent.sign().is_le())
    }

    /// How the number compares with 0.
    pub fn sign(&self) -> Ordering {
        self.terms().first().map_or(Ordering::Equal, |term| term.coefficient.sign())
    }

    /// The number as a dyadic one, if it is that.
    pub fn as_dyadic(&self) -> Option<Dyadic> {
        self.as_real()?.as_dyadic().cloned()
    }

    /// The numerator and denominator in lowest terms, if the number is rational.
    #[doc(hidden)]
    pub fn as_ratio(&self) -> Option<(IBig, UBig)> {
        self.as_real().map(|real| (real.numerator().clone(), real.denominator()))
    }

    /// The ordinal that the number equals, if there is one that an [`Ordinal`] can hold.
    pub fn as_ordinal(&self) -> Option<Ordinal> {
        let term = |term: &Term| {
            let count = term.coefficient.as_dyadic().filter(|count| count.is_integer())?;
            Some((term.exponent.as_ordinal()?, count.numerator().clone().try_into().ok()?))
        };
        Ordinal::from_terms(self.terms().iter().map(term).collect::<Option<Vec<_>>>()?).ok()
    }

    pub(crate) fn as_real(&self) -> Option<&Rational> {
        self.split_finite().filter(|(_, rest)| rest.is_empty()).map(|(real, _)| real)
    }

    /// The real part and the infinitesimal terms, unless the number is infinite.
    fn split_finite(&self) -> Option<(&Rational, &[Term])> {
        static ZERO: Rational = Rational::ZERO;
        match self.terms() {
            [first, rest @ ..] if first.exponent.is_zero() => Some((&first.coefficient, rest)),
            terms => self.is_finite().then_some((&ZERO, terms)),
        }
    }

    /// The greatest multiple of `2^-bits` that is not above the number, unless that is infinite.
    pub fn floor_at(&self, bits: usize) -> Option<Dyadic> {
        let (real, rest) = self.split_finite()?;
        let scaled = real.times_power_of_two(bits as i64);
        let just_below = scaled.as_dyadic().is_some_and(Dyadic::is_integer)
            && rest.first().is_some_and(|term| term.coefficient.sign().is_lt());
        Some(Dyadic::new(scaled.floor() - u8::from(just_below), bits))
    }

    fn within_limits(self) -> Result<Self, Limit> {
        let mut room = Self::MAX_TERMS;
        if self.fits(Self::MAX_HEIGHT, &mut room) { Ok(self) } else { Err(Limit::Size) }
    }

    fn fits(&self, height: usize, room: &mut usize) -> bool {
        self.terms().iter().all(|term| {
            *room = room.saturating_sub(1);
            *room > 0 && height > 0 && term.exponent.fits(height - 1, room)
        })
    }
}

impl From<Dyadic> for Surreal {
    fn from(number: Dyadic) -> Self {
        Self::real(number.into())
    }
}

impl From<i64> for Surreal {
    fn from(integer: i64) -> Self {
        Dyadic::from(integer).into()
    }
}

impl From<&Ordinal> for Surreal {
    fn from(ordinal: &Ordinal) -> Self {
        let terms = ordinal.terms().map(|(exponent, count)| Term {
            exponent: Self::from(&exponent),
            coefficient: Dyadic::from(IBig::from(count)).into(),
        });
        Self::from_terms(terms.collect())
    }
}

/// The first term in which two numbers differ outweighs all later ones.
impl Ord for Surreal {
    fn cmp(&self, other: &Self) -> Ordering {
        let (mut own, mut others) = (self.terms().iter(), other.terms().iter());
        loop {
            let order = match (own.next(), others.next()) {
                (None, None) => return Ordering::Equal,
                (Some(one), None) => one.coefficient.sign(),
                (None, Some(other)) => other.coefficient.sign().reverse(),
                (Some(one), Some(other)) => match one.exponent.cmp(&other.exponent) {
                    Ordering::Greater => one.coefficient.sign(),
                    Ordering::Less => other.coefficient.sign().reverse(),
                    Ordering::Equal => one.coefficient.cmp(&other.coefficient),
                },
            };
            if order.is_ne() {
                return order;
            }
        }
    }
}

impl PartialOrd for Surreal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
