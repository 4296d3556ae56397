//! Berlekamp's rule: signs count 1 each until the first change, and then 1/2, 1/4 and so on.

use std::collections::VecDeque;

use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{Effort, Signs, sign_of};
use crate::surreal::{Rational, Surreal};
use crate::{Dyadic, Limit, Ordinal, Piece, Player, Word};

/// The most machine words that the search for a period may work through.
const MAX_PERIOD_WORK: usize = 1 << 28;

pub(super) fn finite_value(signs: &Signs) -> Result<Dyadic, Limit> {
    Ok(value_and_scale(signs)?.0)
}

/// The value of finitely many signs, and how many of them follow the first run.
fn value_and_scale(signs: &Signs) -> Result<(Dyadic, usize), Limit> {
    let Some(first) = signs.first() else { return Ok((Dyadic::ZERO, 0)) };
    let change = signs.position_from(&Ordinal::ZERO, |sign| sign != first);
    let change = change.as_ref().unwrap_or(signs.len());
    let fraction = signs.suffix(change);
    let scale = at_most(&fraction.len().finite_part(), Surreal::MAX_DIGITS)?;
    let whole = Dyadic::from(signed(first, change.finite_part()));
    Ok((whole + Dyadic::new(Numeral::of(fraction.pieces()).value, scale), scale))
}

/// The value of `start`, which is finite, followed by `period` without end.
pub(super) fn endless_value(start: &Signs, period: &Signs) -> Result<Rational, Limit> {
    let digits = at_most(&period.len().finite_part(), Surreal::MAX_ODD_DIGITS)?;
    // One round more puts the first change inside the start.
    let mut start = start.clone();
    start.append(period);
    let (value, scale) = value_and_scale(&start)?;
    let round = Dyadic::new(Numeral::of(period.pieces()).value, scale);
    Ok(Rational::new(round, ones(digits)).plus(&value.into()))
}

/// The value of a finite `stalk`, which is not empty, with the signs of `load` after it.
pub(super) fn on_stalk(load: &Rational, stalk: &Signs) -> Result<Rational, Limit> {
    let (base, scale) = value_and_scale(stalk)?;
    let sign = sign_of(load);
    if load.sign().is_eq() || !stalk.contains(!sign) {
        return Ok(load.plus(&base.into()));
    }
    // The load's first run counts 1/2, 1/4, … in place of 1 each, and its other signs shrink too.
    let room = Surreal::MAX_DIGITS.checked_sub(scale + load.parts().0.exponent());
    let run = at_most(&first_run(load), room.ok_or(Limit::Size)?)?;
    let change = Dyadic::from(signed(sign, ones(run) - UBig::from(run)));
    Ok(load.plus(&change.into()).times_power_of_two(-((scale + run) as i64)).plus(&base.into()))
}

/// The number of signs.
pub(super) fn length(number: &Rational) -> Ordinal {
    match number.as_dyadic() {
        Some(dyadic) => (first_run(number) + dyadic.exponent()).into(),
        None => Ordinal::omega(),
    }
}

/// The signs: a first run, a change, and then the binary digits of the fraction but a final 1.
pub(super) fn signs(number: &Rational, effort: &mut Effort) -> Result<Signs, Limit> {
    let sign = sign_of(number);
    let letter = |digit: bool| if digit { sign } else { !sign };
    let mut signs = Word::run(sign, first_run(number).into());
    let (dyadic, odd) = number.parts();
    if odd.is_one() && dyadic.is_integer() {
        return Ok(signs);
    }
    effort.push(&mut signs, !sign, Ordinal::ONE)?;
    let (digits, remainder) = dyadic.numerator().unsigned_abs().div_rem(odd);
    let places = usize::from(odd.is_one())..dyadic.exponent();
    push_all(&mut signs, places.rev().map(|place| letter(digits.bit(place))), effort)?;
    if odd.is_one() {
        return Ok(signs);
    }

    let mut period: VecDeque<_> =
        period(&remainder, odd, effort)?.into_iter().map(letter).collect();
    // Starts the period as early as it can: (BR)^w, and not BR (BR)^w.
    let mut start = signs.len().finite_part();
    while !start.is_zero() && signs.letter_at(&(&start - 1u8).into()) == period.back().copied() {
        period.rotate_right(1);
        start -= 1u8;
    }
    let (mut signs, mut round) = (signs.prefix(&start.into()), Word::default());
    push_all(&mut round, period.into_iter(), effort)?;
    signs.append(&super::repeated(&round, &Ordinal::omega())?);
    Ok(signs)
}

/// The binary digits that repeat in `numerator / odd`, which is between 0 and 1.
fn period(numerator: &UBig, odd: &UBig, effort: &Effort) -> Result<Vec<bool>, Limit> {
    let most = Surreal::MAX_ODD_DIGITS.min(MAX_PERIOD_WORK / odd.bit_len().div_ceil(64));
    let (mut digits, mut remainder) = (Vec::new(), numerator.clone());
    while digits.len() < most {
        remainder <<= 1;
        let digit = remainder >= *odd;
        if digit {
            remainder -= odd;
        }
        digits.push(digit);
        if remainder == *numerator {
            return Ok(digits);
        }
        if digits.len() % Effort::RUNS_PER_CHECK == 0 {
            effort.budget.check()?;
        }
    }
    Err(Limit::Size)
}

fn push_all(
    signs: &mut Signs,
    letters: impl Iterator<Item = Player>,
    effort: &mut Effort,
) -> Result<(), Limit> {
    let mut letters = letters.peekable();
    while let Some(sign) = letters.next() {
        let length = 1 + std::iter::from_fn(|| letters.next_if_eq(&sign)).count() as u64;
        effort.push(signs, sign, length.into())?;
    }
    Ok(())
}

/// The length of the first run: the magnitude, rounded up.
fn first_run(number: &Rational) -> UBig {
    let floor = if number.sign().is_gt() { number.negative().floor() } else { number.floor() };
    floor.unsigned_abs()
}

fn at_most(count: &UBig, most: usize) -> Result<usize, Limit> {
    usize::try_from(count).ok().filter(|&count| count <= most).ok_or(Limit::Size)
}

fn signed(sign: Player, magnitude: UBig) -> IBig {
    if sign == Player::Blue { magnitude.into() } else { -IBig::from(magnitude) }
}

fn ones(count: usize) -> UBig {
    (UBig::ONE << count) - UBig::ONE
}

/// Signs read as a binary numeral whose digits are 1 and −1.
#[derive(Default)]
struct Numeral {
    value: IBig,
    digits: usize,
}

impl Numeral {
    /// Joins by halves, so that the time is nearly linear. The caller has bounded the length.
    fn of(pieces: &[Piece<Player>]) -> Self {
        let count = |count: &Ordinal| count.as_u64().expect("the length is bounded") as usize;
        match pieces {
            [] => Self::default(),
            [Piece::Run(sign, length)] => {
                Self { value: signed(*sign, ones(count(length))), digits: count(length) }
            }
            [Piece::Repeat(body, times)] => Self::of(body.pieces()).repeated(count(times)),
            _ => {
                let (front, back) = pieces.split_at(pieces.len() / 2);
                Self::of(front).then(&Self::of(back))
            }
        }
    }

    fn repeated(&self, times: usize) -> Self {
        (0..times.bit_len()).rev().fold(Self::default(), |half, place| {
            let whole = half.then(&half);
            if times.bit(place) { whole.then(self) } else { whole }
        })
    }

    fn then(&self, next: &Self) -> Self {
        Self {
            value: (&self.value << next.digits) + &next.value,
            digits: self.digits + next.digits,
        }
    }
}
