//! From signs to a normal form, a term at a time. The lengths of the runs show where parts end.

use super::{Effort, Signs, blocks, pluses, real, times};
use crate::surreal::{Rational, Surreal, Term};
use crate::{Limit, Ordinal, Piece, Player, Word};

/// The number with these signs, if its tower of exponents is no taller than `height`.
pub(super) fn number(signs: &Signs, height: usize, effort: &mut Effort) -> Result<Surreal, Limit> {
    let mut unread = Unread(signs.pieces().iter().rev().cloned().collect());
    let (mut terms, mut earlier) = (Vec::<Term>::new(), Word::default());
    let mut digits = 0;
    while !unread.0.is_empty() {
        let (reduced, coefficient) = unread.term()?;
        let exponent = match terms.last() {
            None => reduced,
            Some(term) => restored(&reduced, &earlier, &term.coefficient),
        };
        effort.spend(1 + exponent.pieces().len())?;
        digits += coefficient.parts().0.exponent() + coefficient.odd_digits();
        if digits > Surreal::MAX_DIGITS {
            return Err(Limit::Size);
        }
        let lower = height.checked_sub(1).ok_or(Limit::Size)?;
        terms.push(Term { exponent: number(&exponent, lower, effort)?, coefficient });
        earlier = exponent;
    }
    Ok(Surreal::from_terms(terms))
}

/// Undoes the reduction of an exponent, given the `earlier` exponent and its `coefficient`.
///
/// The exponent is the lesser, so after their shared start it ends or has a minus, and the earlier
/// one ends or has a plus. The first run of the reduced signs thus counts the shared pluses.
fn restored(reduced: &Signs, earlier: &Signs, coefficient: &Rational) -> Signs {
    let first_minus = reduced.position_from(&Ordinal::ZERO, |sign| sign == Player::Red);
    let mut wanted = first_minus.unwrap_or_else(|| reduced.len().clone());
    let mut signs = Word::default();
    for piece in earlier.pieces() {
        let Piece::Run(sign, length) = piece else { unreachable!("exponents are read as runs") };
        if *sign == Player::Blue {
            let Some(rest) = wanted.after(length) else {
                signs.append(&Word::run(Player::Blue, wanted));
                signs.append(&reduced.suffix(&pluses(&signs)));
                return signs;
            };
            wanted = rest;
        }
        signs.append(&Word::run(*sign, length.clone()));
    }
    if coefficient.as_dyadic().is_none() {
        signs.append(&Word::run(Player::Red, Ordinal::ONE));
    }
    signs.append(&reduced.suffix(&pluses(earlier)));
    signs
}

/// The pieces still to read, with the next one last.
struct Unread(Vec<Piece<Player>>);

impl Unread {
    /// The reduced exponent and the coefficient of the next term.
    fn term(&mut self) -> Result<(Signs, Rational), Limit> {
        let Some((sign, _)) = self.run() else {
            return Ok((Word::default(), self.coefficient_of_letters(Word::default())?));
        };
        self.skip(&Ordinal::ONE);
        let (exponent, power) = self.exponent(sign)?;
        let first = Word::run(sign, Ordinal::ONE);
        let coefficient = if power.is_zero() {
            self.coefficient_of_letters(first)?
        } else {
            self.coefficient_of_blocks(first, &power)?
        };
        Ok((exponent, coefficient))
    }

    /// Reads an exponent, and counts its pluses p. It goes on while runs have ω^(p+1) signs.
    fn exponent(&mut self, sign: Player) -> Result<(Signs, Ordinal), Limit> {
        let (mut signs, mut power) = (Word::default(), Ordinal::ZERO);
        while let Some((letter, length)) = self.run().filter(|(_, length)| degree(length) > power) {
            let (count, used) = if letter == sign {
                let count = degree(&length).after(&power).unwrap_or_default();
                power = degree(&length);
                (count, Ordinal::omega_power(power.clone())?)
            } else {
                whole_blocks(&length, &(&power + &Ordinal::ONE))?
            };
            signs.append(&Word::run(times(sign, letter), count));
            self.skip(&used);
        }
        Ok((signs, power))
    }

    /// Reads the rest of a coefficient whose signs are blocks of ω^`power`.
    ///
    /// No real has an infinite run, so the block before a longer run starts the next term.
    fn coefficient_of_blocks(
        &mut self,
        mut signs: Signs,
        power: &Ordinal,
    ) -> Result<Rational, Limit> {
        while let Some((letter, length)) = self.run().filter(|(_, length)| degree(length) >= *power)
        {
            if degree(&length) > *power {
                signs = self.give_back(&signs, letter, Ordinal::omega_power(power.clone())?);
                break;
            }
            let (count, used) = whole_blocks(&length, power)?;
            signs.append(&Word::run(letter, count));
            self.skip(&used);
        }
        Ok(real::finite_value(&signs)?.into())
    }

    /// The same for blocks of one letter, which may also repeat without end.
    fn coefficient_of_letters(&mut self, mut signs: Signs) -> Result<Rational, Limit> {
        while let Some(piece) = self.0.pop() {
            match piece {
                Piece::Run(letter, length) if length.is_finite() => {
                    signs.append(&Word::run(letter, length));
                }
                Piece::Repeat(body, times) if times.is_finite() => {
                    signs.append(&super::repeated(&body, &times)?);
                }
                Piece::Repeat(body, _) => return real::endless_value(&signs, &body),
                Piece::Run(letter, _) => {
                    self.0.push(piece);
                    signs = self.give_back(&signs, letter, Ordinal::ONE);
                    break;
                }
            }
        }
        Ok(real::finite_value(&signs)?.into())
    }

    /// Ends finite `signs` before their last one that is not `letter`, and puts that back as a
    /// `block`. The longer run of `letter` that comes next absorbs any signs between.
    fn give_back(&mut self, signs: &Signs, letter: Player, block: Ordinal) -> Signs {
        let backward = signs.reversed().expect("the signs are finite");
        let absorbed = backward.position_from(&Ordinal::ZERO, |sign| sign != letter);
        let dropped = &absorbed.expect("neighbouring runs differ") + &Ordinal::ONE;
        self.0.push(Piece::Run(!letter, block));
        signs.prefix(&signs.len().after(&dropped).unwrap_or_default())
    }

    fn run(&self) -> Option<(Player, Ordinal)> {
        match self.0.last()? {
            Piece::Run(letter, length) => Some((*letter, length.clone())),
            Piece::Repeat(..) => None,
        }
    }

    /// Drops `count` letters of the next piece, which is a run.
    fn skip(&mut self, count: &Ordinal) {
        if let Some(Piece::Run(letter, length)) = self.0.pop() {
            let rest = length.after(count).filter(|rest| !rest.is_zero());
            self.0.extend(rest.map(|rest| Piece::Run(letter, rest)));
        }
    }
}

/// The exponent of the greatest power of ω in `length`.
fn degree(length: &Ordinal) -> Ordinal {
    length.terms().next().unwrap_or_default().0
}

/// How many blocks of ω^`power` fit in `length`, and the length that they fill.
fn whole_blocks(length: &Ordinal, power: &Ordinal) -> Result<(Ordinal, Ordinal), Limit> {
    let lowered =
        length.terms().filter_map(|(exponent, count)| Some((exponent.after(power)?, count)));
    let count = Ordinal::from_terms(lowered)?;
    let filled = blocks(power, &count)?;
    Ok((count, filled))
}
