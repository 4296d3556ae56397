//! A win/loss search on one thread, of a game whose positions have no fixed size.

use std::hash::Hash;

use hackenbush_values::{Budget, Limit, Reservation};
use rustc_hash::FxHashMap;

use super::BudgetPoll;
use crate::solve::Work;

/// A game whose positions say whose turn it is, if that matters.
pub trait MemoisedGame {
    type Position: Eq + Hash;
    type Move;

    /// The memory that a position takes on the heap.
    fn heap_bytes(position: &Self::Position) -> usize;

    /// Adds the moves that are worth a search, the best last, or says whether the mover wins if
    /// that shows first. A mover who runs out of these loses.
    fn list_moves(
        &mut self,
        position: &Self::Position,
        known: &FxHashMap<Self::Position, bool>,
        moves: &mut Vec<Self::Move>,
    ) -> Result<Option<bool>, Limit>;

    fn play(
        &mut self,
        position: &Self::Position,
        play: Self::Move,
    ) -> Result<Self::Position, Limit>;
}

/// Remembers whether the mover wins each position that it has searched.
pub struct MemoisedSearch<P> {
    known: FxHashMap<P, bool>,
    known_bytes: usize,
    reservation: Reservation,
}

impl<P: Eq + Hash> MemoisedSearch<P> {
    pub fn new(budget: &Budget) -> Self {
        Self {
            known: FxHashMap::default(),
            known_bytes: 0,
            reservation: budget.empty_reservation(),
        }
    }

    /// Whether the mover wins.
    pub fn wins<G>(&mut self, game: &mut G, start: P, work: &Work) -> Result<bool, Limit>
    where
        G: MemoisedGame<Position = P>,
    {
        // Each position on the path, with the place where its untried moves begin.
        let (mut path, mut untried) = (Vec::<(P, usize)>::new(), Vec::new());
        let (mut next, mut poll) = (start, BudgetPoll::new(&work.budget, 1 << 11));
        loop {
            let mut latest = self.known.get(&next).copied();
            if latest.is_none() {
                let first = untried.len();
                latest = game.list_moves(&next, &self.known, &mut untried)?;
                work.progress.count(1);
                poll.spend(16 + untried.len() - first)?;
                let held = (path.len() + 1) * (G::heap_bytes(&next) + size_of::<(P, usize)>());
                self.make_room(2 * (held + size_of_val(&untried[..])))?;
                match latest {
                    Some(_) => untried.truncate(first),
                    None => path.push((next, first)),
                }
            }
            next = loop {
                let Some((position, first)) = path.last() else { return Ok(latest == Some(true)) };
                let wins = latest == Some(false);
                if !wins && untried.len() > *first {
                    break game.play(position, untried.pop().expect("there is one"))?;
                }
                let (position, first) = path.pop().expect("it is the last");
                untried.truncate(first);
                // A hash map holds up to four slots an entry while it grows.
                self.known_bytes += G::heap_bytes(&position) + 4 * size_of::<(P, bool)>();
                self.known.insert(position, wins);
                latest = Some(wins);
            };
        }
    }

    /// Pays for what is known and for the path. When memory is short, all is forgotten instead.
    fn make_room(&mut self, path_bytes: usize) -> Result<(), Limit> {
        let bytes = self.known_bytes + path_bytes;
        if bytes <= self.reservation.bytes() || self.reservation.resize(bytes + bytes / 8).is_ok() {
            return Ok(());
        }
        (self.known, self.known_bytes) = Default::default();
        self.reservation.resize(path_bytes)
    }
}
