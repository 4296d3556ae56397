//! Uptimals: sums of a number, a nimber and powers of up. `docs/theory/uptimals.md` has the proof.

use dashu_int::{IBig, UBig};

use crate::up_star::UpStar;
use crate::value::Shape;
use crate::{Budget, ByPlayer, Dyadic, Game, Games, Limit, Player, Value};

/// `number + d₁·↑ + d₂·↑² + … + *nimber`. Different expansions are different values.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Uptimal {
    number: Dyadic,
    digits: Vec<IBig>,
    nimber: UBig,
}

impl Uptimal {
    /// The sum with these digits, which may be any integers.
    pub fn new(number: Dyadic, mut digits: Vec<IBig>, nimber: UBig) -> Self {
        while digits.pop_if(|digit| digit.is_zero()).is_some() {}
        Self { number, digits, nimber }
    }

    /// The number that it is infinitely near.
    pub fn number(&self) -> &Dyadic {
        &self.number
    }

    /// How many it has of ↑, of ↑², and so on. The last is not 0.
    pub fn digits(&self) -> &[IBig] {
        &self.digits
    }

    /// The size of its Nim heap.
    pub fn nimber(&self) -> &UBig {
        &self.nimber
    }

    /// The value of the sum.
    pub fn value(&self, budget: &Budget) -> Result<Value, Limit> {
        let mut games = Games::new(budget);
        // ↑ⁿ is {0 | *:(1−n)}, and *:−n is {0 | 0, *:(1−n)}.
        let (mut sum, mut reply) = (Game::ZERO, games.nimber(1)?);
        for digit in &self.digits {
            let power = games.from_options(&[Game::ZERO], &[reply])?;
            let term = games.multiple(digit, power)?;
            sum = games.add(sum, term)?;
            reply = games.from_options(&[Game::ZERO], &[Game::ZERO, reply])?;
        }
        let (number, nimber) = (self.number.clone(), self.nimber.clone());
        let rest = games.intern_leaf(UpStar { number, ups: IBig::ZERO, nimber })?;
        let sum = games.add(sum, rest)?;
        games.export(sum)
    }

    fn of_leaf(leaf: &UpStar) -> Self {
        Self::new(leaf.number.clone(), vec![leaf.ups.clone()], leaf.nimber.clone())
    }

    /// The game that the player leaves this one from, by a move whose incentive is `*:length`,
    /// which is `↑ + ↑² + … + *` with that many powers.
    fn before_move(&self, player: Player, length: usize) -> Self {
        let mut digits = self.digits.clone();
        digits.resize(digits.len().max(length), IBig::ZERO);
        let step = if player == Player::Red { IBig::ONE } else { IBig::NEG_ONE };
        digits[..length].iter_mut().for_each(|digit| *digit += &step);
        Self::new(self.number.clone(), digits, &self.nimber ^ UBig::ONE)
    }
}

impl Value {
    /// The value as an uptimal, or `None` if it is not one.
    ///
    /// Every subform of an uptimal is one, and has a move whose incentive is some `*:n`.
    pub fn uptimal(&self, budget: &Budget) -> Result<Option<Uptimal>, Limit> {
        let form = match self.shape() {
            Shape::UpStar(leaf) => return Ok(Some(Uptimal::of_leaf(leaf))),
            Shape::Form(form)
                if form.leaves.iter().all(|it| it.number == form.leaves[0].number) =>
            {
                form
            }
            _ => return Ok(None),
        };
        let (mut games, mut reservation) = (Games::new(budget), budget.empty_reservation());
        let mut known = Vec::<(Game, Uptimal)>::new();
        for leaf in &form.leaves {
            known.push((games.intern_leaf(leaf.clone())?, Uptimal::of_leaf(leaf)));
        }
        'subforms: for options in &form.braces {
            let side = |player| options[player].iter().map(|&to| known[to as usize].0).collect();
            let game = games.import_braces(ByPlayer::from_fn(side))?;
            for player in Player::BOTH {
                for &to in &options[player] {
                    let (option, expansion) = &known[to as usize];
                    let incentive = match player {
                        Player::Blue => games.subtract(*option, game)?,
                        Player::Red => games.subtract(game, *option)?,
                    };
                    if let Some(length) = stalk_on_star(&mut games, incentive)? {
                        let found = expansion.before_move(player, length);
                        reservation.resize(reservation.bytes() + size_of_val(found.digits()))?;
                        known.push((game, found));
                        continue 'subforms;
                    }
                }
            }
            return Ok(None);
        }
        Ok(known.pop().map(|(_, expansion)| expansion))
    }
}

/// The n ≥ 0 for which the game is `*:n`, whose canonical form is `{0, *:(n−1) | 0}`.
fn stalk_on_star(games: &mut Games, mut game: Game) -> Result<Option<usize>, Limit> {
    let mut length = 0;
    while games.as_nimber(game).is_none() {
        let ByPlayer { blue, red } = games.both_options(game)?;
        let ([Game::ZERO, shorter] | [shorter, Game::ZERO], [Game::ZERO]) = (&blue[..], &red[..])
        else {
            return Ok(None);
        };
        (game, length) = (*shorter, length + 1);
    }
    Ok((games.as_nimber(game) == Some(1)).then_some(length))
}
