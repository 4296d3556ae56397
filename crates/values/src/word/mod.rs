//! Well-ordered words, such as the colours of a stalk or the signs of a number.

mod compare;
mod notation;
mod parts;

use std::sync::Arc;

use dashu_int::UBig;
use smallvec::SmallVec;

use crate::{Limit, Ordinal, Refusal, Unsolved};

/// How deeply repeats may be nested. It bounds every recursion on pieces.
const MAX_NESTING: u8 = 64;
/// The most pieces that repeating something infinite may make, since that takes real copies.
const MAX_COPIED: usize = 1 << 12;

/// A well-ordered sequence of letters, held as runs and repeats and never expanded.
///
/// `==` compares spellings, so `(BR)^2` differs from `BRBR`. To compare the letters, use
/// [`Word::common_prefix_len`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word<L> {
    pieces: SmallVec<[Piece<L>; 1]>,
    len: Ordinal,
    nesting: u8,
    /// See [`Word::twigs`].
    is_twigs: bool,
}

/// A stretch of a [`Word`]. It is never empty, and neighbouring runs have different letters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece<L> {
    /// One letter, any ordinal number of times.
    Run(L, Ordinal),
    /// A finite word of at least two different letters, from 2 up to ω times.
    Repeat(Arc<Word<L>>, Ordinal),
}

impl<L: Copy + Eq> Piece<L> {
    /// The number of letters.
    pub fn length(&self) -> Ordinal {
        match self {
            Self::Run(_, length) => length.clone(),
            Self::Repeat(_, times) => match times.as_finite() {
                Some(times) => (self.period() * times).into(),
                None => times.clone(),
            },
        }
    }

    fn period(&self) -> UBig {
        match self {
            Self::Run(..) => UBig::ONE,
            Self::Repeat(body, _) => body.len.finite_part(),
        }
    }

    fn first(&self) -> Option<L> {
        match self {
            Self::Run(letter, _) => Some(*letter),
            Self::Repeat(body, _) => body.first(),
        }
    }
}

impl<L> Default for Word<L> {
    fn default() -> Self {
        Self { pieces: SmallVec::new(), len: Ordinal::ZERO, nesting: 0, is_twigs: false }
    }
}

impl<L: Copy + Eq> Word<L> {
    /// `letter`, `length` times.
    pub fn run(letter: L, length: Ordinal) -> Self {
        if length.is_zero() {
            return Self::default();
        }
        let pieces = SmallVec::from_buf([Piece::Run(letter, length.clone())]);
        Self { pieces, len: length, ..Self::default() }
    }

    /// ω letters that stand side by side, and not end to end: infinitely many twigs on one vertex.
    /// A word that is made from its parts, or by joining it to another, is an ordinary one.
    pub fn twigs(letter: L) -> Self {
        Self { is_twigs: true, ..Self::run(letter, Ordinal::omega()) }
    }

    /// Whether it is [infinitely many twigs](Self::twigs).
    pub fn is_twigs(&self) -> bool {
        self.is_twigs
    }

    /// The number of letters.
    pub fn len(&self) -> &Ordinal {
        &self.len
    }

    /// Whether there are no letters.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// The runs and repeats, in order.
    pub fn pieces(&self) -> &[Piece<L>] {
        &self.pieces
    }

    /// The first letter.
    pub fn first(&self) -> Option<L> {
        self.pieces.first()?.first()
    }

    /// Whether `letter` occurs.
    pub fn contains(&self, letter: L) -> bool {
        self.pieces.iter().any(|piece| match piece {
            Piece::Run(other, _) => *other == letter,
            Piece::Repeat(body, _) => body.contains(letter),
        })
    }

    /// Adds `other` at the end.
    pub fn append(&mut self, other: &Self) {
        other.pieces.iter().for_each(|piece| self.push(piece.clone()));
    }

    /// `times` copies, end to end.
    ///
    /// A word of one letter takes any ordinal. A mixed word takes ω·k+n if it is finite, and a
    /// whole number if not; any other count is refused.
    pub fn repeat(&self, times: &Ordinal) -> Result<Self, Unsolved> {
        match &self.pieces[..] {
            _ if times.is_zero() => return Ok(Self::default()),
            [] => return Ok(Self::default()),
            [Piece::Run(letter, length)] => {
                return Ok(Self::run(*letter, length.checked_mul(times)?));
            }
            _ if self.nesting >= MAX_NESTING => return Err(Limit::Size.into()),
            _ => {}
        }
        let mut word = Self::default();
        for (exponent, count) in times.terms() {
            match (exponent.as_u64(), self.len.is_finite()) {
                (Some(0), true) => word.push_repeat(&Arc::new(self.clone()), count.into()),
                (Some(0), false) => word.push_copies(&self.pieces, &count)?,
                (Some(1), true) => {
                    let endless = Piece::Repeat(Arc::new(self.clone()), Ordinal::omega());
                    word.push_copies(&[endless], &count)?;
                }
                _ => return Err(Refusal::RepeatedInfiniteWord.into()),
            }
        }
        Ok(word)
    }

    /// The word read backward, if it is finite.
    pub fn reversed(&self) -> Option<Self> {
        if !self.len.is_finite() {
            return None;
        }
        let turn = |piece: &Piece<L>| match piece {
            Piece::Run(..) => Some(piece.clone()),
            Piece::Repeat(body, times) => {
                Some(Piece::Repeat(Arc::new(body.reversed()?), times.clone()))
            }
        };
        let pieces = self.pieces.iter().rev().map(turn).collect::<Option<_>>()?;
        Some(Self { pieces, len: self.len.clone(), ..*self })
    }

    /// The word with each letter replaced.
    pub fn map<M: Copy + Eq>(&self, replace: impl Fn(L) -> M) -> Word<M> {
        Word { is_twigs: self.is_twigs, ..self.map_with(&replace) }
    }

    /// The letters one by one. For an infinite word these are the first ω, and never end.
    pub fn letters(&self) -> impl Iterator<Item = L> + '_ {
        self.pieces.iter().flat_map(|piece| -> Box<dyn Iterator<Item = L> + '_> {
            let rounds = |count: &Ordinal| 0..count.as_u64().unwrap_or(u64::MAX);
            match piece {
                Piece::Run(letter, length) => Box::new(rounds(length).map(|_| *letter)),
                Piece::Repeat(body, times) => Box::new(rounds(times).flat_map(|_| body.letters())),
            }
        })
    }

    fn map_with<M: Copy + Eq>(&self, replace: &impl Fn(L) -> M) -> Word<M> {
        let mut word = Word::default();
        for piece in &self.pieces {
            match piece {
                Piece::Run(letter, length) => {
                    word.push(Piece::Run(replace(*letter), length.clone()))
                }
                Piece::Repeat(body, times) => {
                    let body = body.map_with(replace);
                    word.push(match body.pieces[..] {
                        [Piece::Run(letter, _)] => Piece::Run(letter, piece.length()),
                        _ => Piece::Repeat(Arc::new(body), times.clone()),
                    });
                }
            }
        }
        word
    }

    fn push(&mut self, piece: Piece<L>) {
        let length = piece.length();
        if length.is_zero() {
            return;
        }
        (self.len, self.is_twigs) = (&self.len + &length, false);
        if let Piece::Repeat(body, _) = &piece {
            self.nesting = self.nesting.max(body.nesting + 1);
        }
        match (self.pieces.last_mut(), &piece) {
            (Some(Piece::Run(last, run)), Piece::Run(letter, _)) if last == letter => {
                *run = &*run + &length
            }
            _ => self.pieces.push(piece),
        }
    }

    /// Adds a finite mixed `body`, from 0 up to ω times.
    fn push_repeat(&mut self, body: &Arc<Self>, times: Ordinal) {
        if times == Ordinal::ONE {
            self.append(body);
        } else {
            self.push(Piece::Repeat(Arc::clone(body), times));
        }
    }

    fn push_copies(&mut self, pieces: &[Piece<L>], count: &UBig) -> Result<(), Limit> {
        let most = (MAX_COPIED / pieces.len()).max(1);
        let count =
            usize::try_from(count).ok().filter(|&count| count <= most).ok_or(Limit::Size)?;
        pieces.iter().cycle().take(count * pieces.len()).for_each(|piece| self.push(piece.clone()));
        Ok(())
    }
}

impl<L: Copy + Eq> FromIterator<L> for Word<L> {
    fn from_iter<I: IntoIterator<Item = L>>(letters: I) -> Self {
        let mut word = Self::default();
        letters.into_iter().for_each(|letter| word.push(Piece::Run(letter, Ordinal::ONE)));
        word
    }
}
