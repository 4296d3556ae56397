//! Normal forms add and multiply like polynomials in ω.

use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

use super::{Rational, Surreal, Term};
use crate::{Limit, Refusal, Unsolved};

impl Surreal {
    /// The product, or [`Limit::Size`] if it could be absurdly large.
    pub fn checked_mul(&self, other: &Self) -> Result<Self, Limit> {
        let (own, others) = (Bulk::of(self), Bulk::of(other));
        let copied = |part: fn(&Bulk) -> usize| {
            let copies = part(&own).saturating_mul(other.terms().len());
            copies.saturating_add(part(&others).saturating_mul(self.terms().len()))
        };
        let too_large = copied(|bulk| bulk.terms) > Self::MAX_TERMS
            || copied(|bulk| bulk.digits) > Self::MAX_DIGITS
            || copied(|bulk| bulk.odd_digits) > Self::MAX_ODD_DIGITS;
        if too_large {
            return Err(Limit::Size);
        }
        let products = self.terms().iter().flat_map(|one| {
            other.terms().iter().map(|other| Term {
                exponent: &one.exponent + &other.exponent,
                coefficient: one.coefficient.times(&other.coefficient),
            })
        });
        Ok(Self::gather(products.collect()))
    }

    /// The quotient by a single term. Most other quotients have infinite normal forms.
    pub fn checked_div(&self, divisor: &Self) -> Result<Self, Unsolved> {
        match divisor.terms() {
            [] => Err(Refusal::DivisionByZero.into()),
            [term] => {
                Ok(self.checked_mul(&Self::term(term.coefficient.reciprocal(), -&term.exponent))?)
            }
            _ => Err(Refusal::DivisionBySum.into()),
        }
    }

    /// The sum of terms in any order. The sort merges stretches that are in order already.
    fn gather(mut terms: Vec<Term>) -> Self {
        terms.sort_by(|one, other| other.exponent.cmp(&one.exponent));
        let alike = terms.chunk_by(|one, other| one.exponent == other.exponent);
        let sums = alike
            .map(|alike| Term { exponent: alike[0].exponent.clone(), coefficient: total(alike) });
        Self::from_terms(sums.filter(|term| term.coefficient.sign().is_ne()).collect())
    }
}

/// Adds by halves, so that one long coefficient is not copied once for each of the others.
fn total(terms: &[Term]) -> Rational {
    if let [only] = terms {
        return only.coefficient.clone();
    }
    let (front, back) = terms.split_at(terms.len() / 2);
    total(front).plus(&total(back))
}

/// How much a number holds, its exponents included.
#[derive(Default)]
struct Bulk {
    terms: usize,
    digits: usize,
    odd_digits: usize,
}

impl Bulk {
    fn of(number: &Surreal) -> Self {
        number.terms().iter().fold(Self::default(), |sum, Term { exponent, coefficient }| {
            let above = Self::of(exponent);
            Self {
                terms: sum.terms + above.terms + 1,
                digits: (sum.digits + coefficient.digits()).saturating_add(above.digits),
                odd_digits: sum.odd_digits + above.odd_digits + coefficient.odd_digits(),
            }
        })
    }
}

impl Add for &Surreal {
    type Output = Surreal;

    fn add(self, other: Self) -> Surreal {
        match (self.terms(), other.terms()) {
            (_, []) => self.clone(),
            ([], _) => other.clone(),
            (own, others) => Surreal::gather([own, others].concat()),
        }
    }
}

impl Sub for &Surreal {
    type Output = Surreal;

    fn sub(self, other: Self) -> Surreal {
        self + &-other
    }
}

impl Neg for &Surreal {
    type Output = Surreal;

    fn neg(self) -> Surreal {
        let negative = |term: &Term| Term {
            exponent: term.exponent.clone(),
            coefficient: term.coefficient.negative(),
        };
        Surreal::from_terms(self.terms().iter().map(negative).collect())
    }
}

/// Sorts all terms once, where adding one number at a time could take quadratic time.
impl<'a> Sum<&'a Surreal> for Surreal {
    fn sum<I: Iterator<Item = &'a Surreal>>(numbers: I) -> Self {
        Self::gather(numbers.flat_map(Self::terms).cloned().collect())
    }
}
