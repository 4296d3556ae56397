//! Multiples, and the products of Norton, Conway and Nim.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use rustc_hash::FxHashMap;

use super::{Game, Games};
use crate::{ByPlayer, Dyadic, Limit, Player};

/// A multiple takes one sum for each binary digit of the count.
const MAX_DOUBLINGS: usize = 1 << 12;

/// The work on a nim product is quadratic in its bits.
const MAX_HEAP_BITS: usize = 1 << 12;

/// About what the product of two followers takes in a table.
const PAIR_BYTES: usize = 32;

impl Games {
    /// The sum of `count` copies of the game, or of its negative.
    pub fn multiple(&mut self, count: &IBig, game: Game) -> Result<Game, Limit> {
        let game = if *count < IBig::ZERO { self.neg(game)? } else { game };
        let count = count.unsigned_abs();
        if count.bit_len() > MAX_DOUBLINGS {
            return Err(Limit::Size);
        }
        (0..count.bit_len()).rev().try_fold(Game::ZERO, |half, place| {
            let double = self.add(half, half)?;
            if count.bit(place) { self.add(double, game) } else { Ok(double) }
        })
    }

    /// Norton's `game · unit`: overheating in which the players may add any of `unit` plus one of
    /// its incentives.
    pub fn norton_product(&mut self, game: Game, unit: Game) -> Result<Game, Limit> {
        let ByPlayer { blue: mut gains, red } = self.both_options(unit)?;
        for option in red {
            let incentive = self.subtract(unit, option)?;
            gains.push(self.add(unit, incentive)?);
        }
        self.overheat(game, unit, &gains)
    }

    /// Conway's product of the canonical forms, whose options are `G'H + GH' − G'H'`. It is the
    /// usual product of numbers, and the nim product of nimbers.
    pub fn conway_product(&mut self, one: Game, other: Game) -> Result<Game, Limit> {
        if let Some(product) = self.known_product(one, other)? {
            return Ok(product);
        }
        let ones = self.followers(one, Self::is_integer)?;
        let others = self.followers(other, Self::is_integer)?;
        let bytes = ones.len().saturating_mul(others.len()).saturating_mul(PAIR_BYTES);
        let (_reservation, mut products) = (self.budget.reserve(bytes)?, FxHashMap::default());
        for &one in &ones {
            for &other in &others {
                let product = match self.known_product(one, other)? {
                    Some(product) => product,
                    None => self.product_of_options([one, other], &products)?,
                };
                products.insert([one, other], product);
            }
        }
        Ok(products[&[one, other]])
    }

    /// `one − other`.
    pub fn subtract(&mut self, one: Game, other: Game) -> Result<Game, Limit> {
        let negative = self.neg(other)?;
        self.add(one, negative)
    }

    fn product_of_options(
        &mut self,
        [one, other]: [Game; 2],
        products: &FxHashMap<[Game; 2], Game>,
    ) -> Result<Game, Limit> {
        let (ones, others) = (self.both_options(one)?, self.both_options(other)?);
        let mut options = ByPlayer::<Vec<Game>>::default();
        for (first, second) in Player::BOTH.into_iter().flat_map(|it| [(it, it), (it, !it)]) {
            let mover = if first == second { Player::Blue } else { Player::Red };
            for &from_one in &ones[first] {
                self.spend(others[second].len())?;
                for &from_other in &others[second] {
                    let sum =
                        self.add(products[&[from_one, other]], products[&[one, from_other]])?;
                    options[mover].push(self.subtract(sum, products[&[from_one, from_other]])?);
                }
            }
        }
        self.from_options(&options.blue, &options.red)
    }

    fn known_product(&mut self, one: Game, other: Game) -> Result<Option<Game>, Limit> {
        if let Some((one, other)) = self.as_number(one).zip(self.as_number(other)) {
            let exponent = one.exponent() + other.exponent();
            let product = Dyadic::new(one.numerator() * other.numerator(), exponent);
            return self.number(&product).map(Some);
        }
        for (factor, game) in [(one, other), (other, one)] {
            if let Some(count) = self.as_number(factor).filter(|it| it.is_integer()).cloned() {
                return self.multiple(count.numerator(), game).map(Some);
            }
        }
        let heap = |game| {
            let leaf = self.leaf(game).filter(|leaf| leaf.number.is_zero() && leaf.ups.is_zero());
            leaf.map(|leaf| leaf.nimber.clone())
        };
        let Some((one, other)) = heap(one).zip(heap(other)) else { return Ok(None) };
        let bits = one.bit_len().max(other.bit_len()).next_power_of_two();
        if bits > MAX_HEAP_BITS {
            return Err(Limit::Size);
        }
        let heap = self.nim_product(&one, &other, bits)?;
        self.intern_leaf(heap.into()).map(Some)
    }

    /// Both heaps are below F², where F = 2^(bits/2) and F ⊗ F = F ⊕ F/2. F multiplies any smaller
    /// heap in the ordinary way.
    fn nim_product(&mut self, one: &UBig, other: &UBig, bits: usize) -> Result<UBig, Limit> {
        if *one <= UBig::ONE || *other <= UBig::ONE {
            return Ok(one * other);
        }
        self.spend(4)?;
        let half = bits / 2;
        let [(a0, a1), (b0, b1)] = [one, other].map(|heap| heap.clone().split_bits(half));
        let (low, high) = (self.nim_product(&a0, &b0, half)?, self.nim_product(&a1, &b1, half)?);
        let middle = self.nim_product(&(a0 ^ a1), &(b0 ^ b1), half)? ^ &low;
        Ok((middle << half) ^ low ^ self.nim_product(&high, &(UBig::ONE << (half - 1)), half)?)
    }
}
