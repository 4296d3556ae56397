//! The answer that the library hands out.

mod transfinite;

use std::sync::Arc;

use dashu_int::{IBig, UBig};

pub(crate) use self::transfinite::Transfinite;
use crate::form::Form;
use crate::up_star::UpStar;
use crate::{Dyadic, Ordinal, Outcome, Surreal};

/// The exact value of a game. Equal values are `==` and print alike, and clones are cheap.
///
/// ```
/// use hackenbush_values::{Outcome, Value};
///
/// let star_five = Value::nimber(5);
/// assert_eq!(star_five.to_string(), "*5");
/// assert_eq!(star_five.outcome(), Outcome::First);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Value(Repr);

/// Each value has one representation, so the derived equality is the equality of games.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Short(UpStar),
    Long(Arc<UpStar>),
    Form(Arc<Form>),
    Transfinite(Arc<Transfinite>),
}

/// Up to this size a clone is as cheap as sharing.
const SHORT_BITS: usize = 384;

/// What a value is made of, however it is held.
pub(crate) enum Shape<'a> {
    UpStar(&'a UpStar),
    Form(&'a Form),
    Transfinite(&'a Transfinite),
}

impl Value {
    /// The nimber `*heap`, which is the value of a Nim heap of that size.
    #[inline]
    pub fn nimber(heap: u64) -> Self {
        Self(Repr::Short(UBig::from(heap).into()))
    }

    /// The nimber of a heap that may be infinite.
    pub fn ordinal_nimber(heap: Ordinal) -> Self {
        Transfinite::number_up_star(Surreal::ZERO, IBig::ZERO, heap)
    }

    /// `number + ups·↑ + *nimber`. Negative ups are downs.
    #[doc(hidden)]
    pub fn number_up_star(number: Dyadic, ups: IBig, nimber: UBig) -> Self {
        Self::from_up_star(UpStar { number, ups, nimber })
    }

    pub(crate) fn from_up_star(value: UpStar) -> Self {
        Self(if value.bits() <= SHORT_BITS { Repr::Short(value) } else { Repr::Long(value.into()) })
    }

    pub(crate) fn from_form(form: Form) -> Self {
        Self(Repr::Form(form.into()))
    }

    pub(crate) fn from_transfinite(sum: Transfinite) -> Self {
        Self(Repr::Transfinite(sum.into()))
    }

    pub(crate) fn shape(&self) -> Shape<'_> {
        match &self.0 {
            Repr::Short(value) => Shape::UpStar(value),
            Repr::Long(value) => Shape::UpStar(value),
            Repr::Form(form) => Shape::Form(form),
            Repr::Transfinite(sum) => Shape::Transfinite(sum),
        }
    }

    pub(crate) fn as_up_star(&self) -> Option<&UpStar> {
        match self.shape() {
            Shape::UpStar(value) => Some(value),
            Shape::Form(_) | Shape::Transfinite(_) => None,
        }
    }

    /// The dyadic number that this value equals, if it is one.
    pub fn as_number(&self) -> Option<&Dyadic> {
        self.as_up_star()?.as_number()
    }

    /// The size of the Nim heap that this value equals, if there is one below 2⁶⁴.
    pub fn as_nimber(&self) -> Option<u64> {
        self.as_up_star()?.as_nimber()
    }

    /// Whether some finite game has this value.
    pub fn is_short(&self) -> bool {
        !matches!(self.0, Repr::Transfinite(_))
    }

    /// The number, the ups and the Nim heap whose sum this value is, if it is such a sum.
    #[doc(hidden)]
    pub fn as_number_up_star(&self) -> Option<(Surreal, IBig, Ordinal)> {
        let Transfinite { number, game, heap } = Transfinite::of(self);
        let UpStar { number: shift, ups, nimber } = game.as_up_star()?.clone();
        Some((&number + &shift.into(), ups, &heap ^ &nimber.into()))
    }

    /// The number that this value equals, dyadic or not, if it is one.
    pub fn as_surreal(&self) -> Option<Surreal> {
        let (number, ups, heap) = self.as_number_up_star()?;
        (ups.is_zero() && heap.is_zero()).then_some(number)
    }

    /// The size of the Nim heap that this value equals, finite or not, if there is one.
    pub fn as_ordinal_nimber(&self) -> Option<Ordinal> {
        let (number, ups, heap) = self.as_number_up_star()?;
        (number.is_zero() && ups.is_zero()).then_some(heap)
    }

    /// Who wins a game of this value.
    pub fn outcome(&self) -> Outcome {
        match self.shape() {
            Shape::UpStar(value) => value.outcome(),
            Shape::Form(form) => form.outcome(),
            Shape::Transfinite(sum) => sum.outcome(),
        }
    }
}

impl From<Dyadic> for Value {
    fn from(number: Dyadic) -> Self {
        Self::from_up_star(number.into())
    }
}

impl From<Surreal> for Value {
    fn from(number: Surreal) -> Self {
        Transfinite::number_up_star(number, IBig::ZERO, Ordinal::ZERO)
    }
}

impl From<i64> for Value {
    fn from(integer: i64) -> Self {
        Dyadic::from(integer).into()
    }
}
