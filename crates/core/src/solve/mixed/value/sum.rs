//! Who wins a sum of all-small games, without its canonical form, which can be vast.
//! `docs/theory/sums.md` has the proofs.

use std::rc::Rc;

use hackenbush_values::{ByPlayer, Game, Games, Limit, Player};
use rustc_hash::FxHashMap;

use crate::solve::search::MemoisedGame;

/// A Nim heap, and games that are neither heaps nor each other's negatives.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Sum {
    /// Ascending, each with its number of copies.
    pub terms: Vec<(Game, u32)>,
    pub heap: u64,
}

#[derive(Clone, Copy)]
pub enum Move {
    /// One copy of the first game becomes the second.
    Term(Game, Game),
    Heap(u64),
}

/// What the search needs of a game.
pub struct Term {
    negative: Game,
    /// Its atomic weight, if that is an integer.
    weight: Option<i64>,
    options: ByPlayer<Vec<Game>>,
}

pub struct SumGame<'a> {
    pub games: &'a mut Games,
    pub terms: &'a mut FxHashMap<Game, Rc<Term>>,
}

impl SumGame<'_> {
    /// Adds `game` to `sum`, or takes away its negative.
    pub fn add(&mut self, sum: &mut Sum, game: Game) -> Result<(), Limit> {
        if let Some(heap) = self.games.as_nimber(game) {
            sum.heap ^= heap;
        } else if sum.terms.is_empty() || !take(sum, self.term(game)?.negative) {
            match sum.terms.binary_search_by_key(&game, |&(term, _)| term) {
                Ok(place) => sum.terms[place].1 += 1,
                Err(place) => sum.terms.insert(place, (game, 1)),
            }
        }
        Ok(())
    }

    fn term(&mut self, game: Game) -> Result<Rc<Term>, Limit> {
        if let Some(term) = self.terms.get(&game) {
            return Ok(Rc::clone(term));
        }
        let weight = whole_weight(game, self.games)?.map(i64::from);
        let mut options = ByPlayer::default();
        // A heap's moves are listed apart.
        if self.games.as_nimber(game).is_none() {
            for player in Player::BOTH {
                options[player] = self.games.options(game, player)?;
            }
        }
        let term = Rc::new(Term { negative: self.games.neg(game)?, weight, options });
        self.terms.insert(game, Rc::clone(&term));
        Ok(term)
    }

    /// Whether `player` likes `better` at least as much as `worse`.
    fn prefers(&mut self, player: Player, better: Game, worse: Game) -> Result<bool, Limit> {
        match player {
            Player::Blue => self.games.le(worse, better),
            Player::Red => self.games.le(better, worse),
        }
    }

    /// With at most two terms, the winner is one comparison.
    fn by_comparison(&mut self, sum: &Sum, mover: Player) -> Result<Option<bool>, Limit> {
        let (one, other) = match sum.terms[..] {
            [] => return Ok(Some(sum.heap != 0)),
            [(one, 1)] => (one, Game::ZERO),
            [(one, 2)] => (one, one),
            [(one, 1), (other, 1)] => (one, other),
            _ => return Ok(None),
        };
        let heap = self.games.nimber(sum.heap)?;
        let other = self.term(other)?.negative;
        let rest = self.games.add(other, heap)?;
        self.prefers(!mover, one, rest).map(|loses| Some(!loses))
    }

    /// Of the terms that `mover` could turn into one same game, keeps those that no other is worse
    /// than.
    fn undominated(&mut self, mover: Player, rivals: &[(Game, Game)]) -> Result<Vec<Game>, Limit> {
        let mut worst: Vec<Game> = Vec::new();
        'rivals: for &(_, term) in rivals {
            let mut kept = Vec::new();
            for &other in &worst {
                if self.prefers(mover, term, other)? {
                    continue 'rivals;
                }
                kept.extend((!self.prefers(mover, other, term)?).then_some(other));
            }
            kept.push(term);
            worst = kept;
        }
        Ok(worst)
    }
}

/// The atomic weight of `game`, if it has one that is an integer.
pub fn whole_weight(game: Game, games: &mut Games) -> Result<Option<i32>, Limit> {
    let weight = games.atomic_weight(game)?.and_then(|weight| games.as_number(weight));
    Ok(weight
        .filter(|weight| weight.is_integer())
        .and_then(|weight| weight.numerator().try_into().ok()))
}

/// Takes one copy of `game` out of `sum`, if it is there.
fn take(sum: &mut Sum, game: Game) -> bool {
    let Ok(place) = sum.terms.binary_search_by_key(&game, |&(term, _)| term) else { return false };
    sum.terms[place].1 -= 1;
    if sum.terms[place].1 == 0 {
        sum.terms.remove(place);
    }
    true
}

impl MemoisedGame for SumGame<'_> {
    type Position = (Sum, Player);
    type Move = Move;

    fn heap_bytes((sum, _): &Self::Position) -> usize {
        16 + sum.terms.capacity() * size_of::<(Game, u32)>()
    }

    /// A lead of 1 in atomic weight wins for the mover, and a lead of 2 for either player.
    fn list_moves(
        &mut self,
        (sum, mover): &Self::Position,
        _: &FxHashMap<Self::Position, bool>,
        moves: &mut Vec<Move>,
    ) -> Result<Option<bool>, Limit> {
        let sign = if *mover == Player::Blue { 1 } else { -1 };
        let (mut lead, mut options) = (Some(0), Vec::new());
        for &(game, copies) in &sum.terms {
            let term = self.term(game)?;
            lead = lead
                .zip(term.weight)
                .map(|(lead, weight)| lead + sign * weight * i64::from(copies));
            options.extend(term.options[*mover].iter().map(|&option| (option, game)));
        }
        if let Some(lead @ (..=-2 | 1..)) = lead {
            return Ok(Some(lead > 0));
        }
        if let Some(wins) = self.by_comparison(sum, *mover)? {
            return Ok(Some(wins));
        }
        let mut ranked = Vec::new();
        options.sort_unstable();
        for rivals in options.chunk_by(|one, other| one.0 == other.0) {
            let option = rivals[0].0;
            let to = self.term(option)?.weight;
            for game in self.undominated(*mover, rivals)? {
                let gain = to.zip(self.term(game)?.weight).map(|(to, from)| sign * (to - from));
                let after = lead.zip(gain).map_or(0, |(lead, gain)| lead + gain);
                ranked.extend((after >= 0).then_some((after, Move::Term(game, option))));
            }
        }
        if lead != Some(-1) {
            ranked.extend((0..sum.heap).map(|heap| (0, Move::Heap(heap))));
        }
        ranked.reverse();
        ranked.sort_by_key(|&(after, _)| after);
        moves.extend(ranked.into_iter().map(|(_, play)| play));
        Ok(None)
    }

    fn play(&mut self, (sum, mover): &Self::Position, play: Move) -> Result<Self::Position, Limit> {
        let mut sum = sum.clone();
        match play {
            Move::Term(game, option) => {
                take(&mut sum, game);
                self.add(&mut sum, option)?;
            }
            Move::Heap(heap) => sum.heap = heap,
        }
        Ok((sum, !*mover))
    }
}

#[cfg(test)]
mod tests {
    use hackenbush_testkit::{Colours, Family, PlainSolver};
    use hackenbush_values::Budget;

    use super::*;
    use crate::solve::Work;
    use crate::solve::search::MemoisedSearch;

    /// The portfolio may let the other search answer, so this one is held to the rules by itself.
    #[test]
    fn the_winner_is_that_of_the_canonical_sum() {
        let work = Work::new(Budget::unlimited());
        let (mut games, mut terms) = (Games::new(&work.budget), FxHashMap::default());
        let mut search = MemoisedSearch::new(&work.budget);
        for seed in 0..1500 {
            let mut game = SumGame { games: &mut games, terms: &mut terms };
            let (mut sum, mut value) = (Sum::default(), Game::ZERO);
            for part in 0..3 + seed % 3 {
                let family =
                    [Family::Stalk, Family::Tree, Family::Arch][(seed / 3 + part) as usize % 3];
                let edges = family.picture(
                    2 + (seed / 9 + part) as u32 % 3,
                    Colours::Jungle,
                    9 * seed + part,
                );
                let part = game.games.import(&PlainSolver::solve(&edges).value).unwrap();
                value = game.games.add(value, part).unwrap();
                game.add(&mut sum, part).unwrap();
            }
            for starter in Player::BOTH {
                let wins = game.games.outcome(value).winner(starter) == starter;
                assert_eq!(
                    search.wins(&mut game, (sum.clone(), starter), &work),
                    Ok(wins),
                    "{seed}"
                );
            }
        }
        assert!(work.progress.positions() > 2000);
    }
}
