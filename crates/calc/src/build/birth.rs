//! When a number was born, and between which older ones.

use hackenbush_values::{Budget, Limit, Ordinal, Piece, Player, Surreal, Unsolved, Word};

/// How many of an endless sequence are given.
const SHOWN: u64 = 3;

/// A number's place in Conway's construction, where each is born in a gap between older ones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Birth {
    /// The sign expansion, with Blue for plus. Its length is the birthday.
    pub signs: Word<Player>,
    /// The nearest older numbers below.
    pub below: Neighbours,
    /// The nearest older numbers above.
    pub above: Neighbours,
}

/// The older numbers on one side of a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Neighbours {
    /// There is none.
    None,
    /// This is the nearest.
    Nearest(Surreal),
    /// None is nearest. These start a sequence that passes all of them.
    Endless(Vec<Surreal>),
}

impl Birth {
    /// The birth of a number whose signs a word spells.
    pub fn of(number: &Surreal, budget: &Budget) -> Result<Self, Unsolved> {
        let signs = number.signs(budget)?;
        let below = neighbours(&signs, Player::Blue, budget)?;
        let above = neighbours(&signs, Player::Red, budget)?;
        Ok(Self { signs, below, above })
    }

    /// The sign expansion in the manner of a stalk word, such as `+ -^w`.
    pub fn spelling(&self) -> String {
        self.signs.map(|sign| if sign == Player::Blue { '+' } else { '-' }).to_string()
    }
}

/// What the player's highest cuts in the stalk leave.
fn neighbours(signs: &Word<Player>, player: Player, budget: &Budget) -> Result<Neighbours, Limit> {
    let pieces = signs.pieces();
    let has_cuts = |piece: &Piece<Player>| !matches!(piece, Piece::Run(sign, _) if *sign != player);
    let Some(last) = pieces.iter().rposition(has_cuts) else { return Ok(Neighbours::None) };
    let start = pieces[..last].iter().fold(Ordinal::ZERO, |start, piece| &start + &piece.length());
    let left_by = |height: &Ordinal| Surreal::from_signs(&signs.prefix(height), budget);
    let heights: Vec<Ordinal> = match &pieces[last] {
        Piece::Run(_, length) if !length.finite_part().is_zero() => {
            return left_by(&(&start + &approach(length, 0)?)).map(Neighbours::Nearest);
        }
        Piece::Run(_, length) => (1..=SHOWN)
            .map(|step| Ok(&start + &approach(length, step)?))
            .collect::<Result<_, Limit>>()?,
        // Every repeat in a sign expansion is endless.
        Piece::Repeat(..) => {
            let next = |from: &Ordinal| signs.position_from(from, |sign| sign == player);
            let cuts = std::iter::successors(next(&start), |cut| next(&(cut + &Ordinal::ONE)));
            cuts.take(SHOWN as usize).collect()
        }
    };
    heights.iter().map(left_by).collect::<Result<_, _>>().map(Neighbours::Endless)
}

/// The ordinal before a successor, or that `step` of the usual sequence that rises to a limit.
fn approach(ordinal: &Ordinal, step: u64) -> Result<Ordinal, Limit> {
    let mut terms: Vec<_> = ordinal.terms().collect();
    if let Some((exponent, count)) = terms.pop() {
        terms.push((exponent.clone(), count - 1u8));
        if !exponent.is_zero() {
            let count = if exponent.finite_part().is_zero() { 1 } else { step };
            terms.push((approach(&exponent, step)?, count.into()));
        }
    }
    Ordinal::from_terms(terms)
}
