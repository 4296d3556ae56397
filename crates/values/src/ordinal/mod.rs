//! Ordinals below ε₀, in Cantor normal form.

mod arithmetic;
mod notation;

use std::cmp::Ordering;
use std::ops::Deref;
use std::sync::Arc;

use dashu_int::UBig;
use smallvec::SmallVec;

use crate::Limit;

/// An ordinal below ε₀: a sum of terms ω^exponent · count, with descending exponents.
///
/// Clones are cheap, and an ordinal below 2⁶⁴ allocates nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Ordinal(Form);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Small(u64),
    /// At least 2⁶⁴.
    Large(Arc<[Term]>),
}

/// An exponent, and a count that is not zero.
type Term = (Ordinal, UBig);
type Terms = SmallVec<[Term; 4]>;

/// The terms of an ordinal as a slice, whichever its form.
enum View<'a> {
    Made(Term),
    Held(&'a [Term]),
}

impl Deref for View<'_> {
    type Target = [Term];

    fn deref(&self) -> &[Term] {
        match self {
            Self::Made(term) => std::slice::from_ref(term),
            Self::Held(terms) => terms,
        }
    }
}

impl Ordinal {
    /// The least ordinal.
    pub const ZERO: Self = Self(Form::Small(0));
    /// The successor of zero.
    pub const ONE: Self = Self(Form::Small(1));
    /// The tallest tower ω^ω^…^ω that is held. It bounds every recursion on exponents.
    pub const MAX_NESTING: usize = 64;

    /// The least infinite ordinal, ω.
    pub fn omega() -> Self {
        Self::from_normal(&[(Self::ONE, UBig::ONE)])
    }

    /// ω^`exponent`, or [`Limit::Size`] past [`Self::MAX_NESTING`].
    pub fn omega_power(exponent: Self) -> Result<Self, Limit> {
        Self::from_terms([(exponent, UBig::ONE)])
    }

    /// The ordinal sum of ω^exponent · count over `terms`, which may come in any order.
    #[doc(hidden)]
    pub fn from_terms(terms: impl IntoIterator<Item = (Self, UBig)>) -> Result<Self, Limit> {
        let mut sum = Terms::new();
        for term in terms {
            arithmetic::add_term(&mut sum, term);
        }
        let sum = Self::from_normal(&sum);
        if sum.nesting() > Self::MAX_NESTING { Err(Limit::Size) } else { Ok(sum) }
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Form::Small(0))
    }

    /// Whether this is below ω.
    pub fn is_finite(&self) -> bool {
        self.nesting() == 0
    }

    /// The whole number that this is, if it is below ω.
    #[doc(hidden)]
    pub fn as_finite(&self) -> Option<UBig> {
        self.is_finite().then(|| self.finite_part())
    }

    /// The whole number that this is, if it is below 2⁶⁴.
    pub fn as_u64(&self) -> Option<u64> {
        match self.0 {
            Form::Small(number) => Some(number),
            Form::Large(_) => None,
        }
    }

    /// The whole number at the end of the normal form: 4 for ω·2+4.
    #[doc(hidden)]
    pub fn finite_part(&self) -> UBig {
        match self.view().last() {
            Some((exponent, count)) if exponent.is_zero() => count.clone(),
            _ => UBig::ZERO,
        }
    }

    /// All but the [finite part](Self::finite_part): ω·2 for ω·2+4.
    #[doc(hidden)]
    pub fn limit_part(&self) -> Self {
        match self.view().split_last() {
            Some(((exponent, _), infinite)) if exponent.is_zero() => Self::from_normal(infinite),
            _ => self.clone(),
        }
    }

    /// The (exponent, count) of each term, by descending exponent. No count is zero.
    #[doc(hidden)]
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (Self, UBig)> + ExactSizeIterator + '_ {
        let view = self.view();
        (0..view.len()).map(move |index| view[index].clone())
    }

    fn view(&self) -> View<'_> {
        match &self.0 {
            Form::Small(0) => View::Held(&[]),
            Form::Small(number) => View::Made((Self::ZERO, UBig::from(*number))),
            Form::Large(terms) => View::Held(terms),
        }
    }

    fn from_normal(terms: &[Term]) -> Self {
        match terms {
            [] => Self::ZERO,
            [(exponent, count)] if exponent.is_zero() => count.clone().into(),
            _ => Self(Form::Large(terms.into())),
        }
    }

    /// The first exponent is the greatest, so no other is nested more deeply.
    fn nesting(&self) -> usize {
        match &self.0 {
            Form::Large(terms) if !terms[0].0.is_zero() => 1 + terms[0].0.nesting(),
            _ => 0,
        }
    }
}

impl Default for Ordinal {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u64> for Ordinal {
    fn from(number: u64) -> Self {
        Self(Form::Small(number))
    }
}

impl From<UBig> for Ordinal {
    fn from(number: UBig) -> Self {
        Self(match u64::try_from(&number) {
            Ok(small) => Form::Small(small),
            Err(_) => Form::Large(Arc::new([(Self::ZERO, number)])),
        })
    }
}

impl Ord for Ordinal {
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Form::Small(a), Form::Small(b)) => a.cmp(b),
            (Form::Small(_), Form::Large(_)) => Ordering::Less,
            (Form::Large(_), Form::Small(_)) => Ordering::Greater,
            (Form::Large(a), Form::Large(b)) => a.cmp(b),
        }
    }
}

impl PartialOrd for Ordinal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
