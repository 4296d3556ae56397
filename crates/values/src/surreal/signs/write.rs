//! From a normal form to its signs.

use super::{Effort, Signs, blocks, pluses, real, sign_of, times};
use crate::surreal::{Surreal, Term};
use crate::{Limit, Ordinal, Piece, Player, Refusal, Unsolved, Word};

const UNSPELLABLE: Unsolved = Unsolved::Unsupported(Refusal::NoFiniteForm);

pub(super) fn signs(number: &Surreal, effort: &mut Effort) -> Result<Signs, Unsolved> {
    let mut signs = Word::default();
    for (term, exponent) in number.terms().iter().zip(reduced_exponents(number, effort)?) {
        if exponent.is_empty() {
            signs.append(&real::signs(&term.coefficient, effort)?);
            continue;
        }
        let sign = sign_of(&term.coefficient);
        effort.push(&mut signs, sign, Ordinal::ONE)?;
        let mut power = Ordinal::ZERO;
        for piece in exponent.pieces() {
            // Endless changes of sign would make endlessly many runs, each longer than the last.
            let Piece::Run(letter, _) = piece else { return Err(UNSPELLABLE) };
            effort.push(&mut signs, times(sign, *letter), stretch(piece, &mut power)?)?;
        }
        if !power.is_zero() && term.coefficient.as_dyadic().is_none() {
            return Err(UNSPELLABLE);
        }
        let rest = real::signs(&term.coefficient, effort)?.suffix(&Ordinal::ONE);
        if power.is_zero() {
            signs.append(&rest);
        } else {
            for piece in rest.pieces() {
                let Piece::Run(letter, count) = piece else { return Err(UNSPELLABLE) };
                effort.push(&mut signs, *letter, blocks(&power, count)?)?;
            }
        }
    }
    Ok(signs)
}

pub(super) fn length(number: &Surreal, effort: &mut Effort) -> Result<Ordinal, Unsolved> {
    let mut length = Ordinal::ZERO;
    for (term, exponent) in number.terms().iter().zip(reduced_exponents(number, effort)?) {
        length = &length + &Ordinal::ONE;
        let mut power = Ordinal::ZERO;
        for piece in exponent.pieces() {
            length = &length + &stretch(piece, &mut power)?;
        }
        let rest = real::length(&term.coefficient).after(&Ordinal::ONE).unwrap_or_default();
        length = &length + &blocks(&power, &rest)?;
    }
    Ok(length)
}

/// How many signs a piece of an exponent makes. `power` counts the exponent's pluses so far.
fn stretch(piece: &Piece<Player>, power: &mut Ordinal) -> Result<Ordinal, Limit> {
    if let Piece::Run(Player::Red, count) = piece {
        return blocks(&(&*power + &Ordinal::ONE), count);
    }
    // Each plus makes a block that absorbs those before it. A repeat here is endless.
    *power = &*power + &piece.length();
    Ordinal::omega_power(power.clone())
}

fn reduced_exponents(number: &Surreal, effort: &mut Effort) -> Result<Vec<Signs>, Unsolved> {
    let mut reduced = Vec::new();
    let mut earlier: Option<(Signs, &Term)> = None;
    for term in number.terms() {
        let exponent = signs(&term.exponent, effort)?;
        reduced.push(match &earlier {
            None => exponent.clone(),
            Some((earlier, Term { coefficient, .. })) => {
                let mut shared = earlier.common_prefix_len(&exponent, effort.budget)?;
                if shared == *earlier.len() && coefficient.as_dyadic().is_none() {
                    shared = &shared + &Ordinal::ONE;
                }
                let mut kept = Word::run(Player::Blue, pluses(&exponent.prefix(&shared)));
                kept.append(&exponent.suffix(&shared));
                kept
            }
        });
        earlier = Some((exponent, term));
    }
    Ok(reduced)
}
