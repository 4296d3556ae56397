//! The values of jungles, and the formulas for the blocks that need no search.

mod difference;
mod fold;
mod forms;
mod piece;
mod stalks;

use hackenbush_values::{Dyadic, Game, Games, Limit, Outcome, Reservation, Value};
use rustc_hash::FxHashMap;

use self::fold::Folder;
pub use self::piece::plant_stalk;
use self::piece::{Load, Piece};
use super::jungle::{Change, Jungle};
use crate::Colour;
use crate::solve::Work;
use crate::solve::search::BudgetPoll;

/// Why a value cannot be given yet.
enum NoValue {
    /// It needs that of [`Evaluator::missing`].
    Unknown,
    Limit(Limit),
}

impl From<Limit> for NoValue {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Values pictures, and remembers every block that needed a search.
pub struct Evaluator {
    games: Games,
    known: FxHashMap<Box<[u8]>, Load>,
    key: Vec<u8>,
    /// The piece that was last asked for in vain.
    missing: Piece,
    folders: Vec<Folder>,
    /// The games 1 and -1, and `*`, by colour, once they have been needed.
    twigs: [Option<Game>; 3],
    known_reservation: Reservation,
    poll: BudgetPoll,
    work: Work,
}

impl Evaluator {
    pub fn new(work: &Work) -> Self {
        Self {
            games: Games::new(&work.budget),
            known: FxHashMap::default(),
            key: Vec::new(),
            missing: Piece::default(),
            folders: Vec::new(),
            twigs: [None; 3],
            known_reservation: work.budget.empty_reservation(),
            poll: BudgetPoll::new(&work.budget, 1 << 12),
            work: work.clone(),
        }
    }

    /// The value of the jungle after `change`.
    pub fn jungle(&mut self, jungle: &Jungle, change: Change) -> Result<Game, Limit> {
        let core = &jungle.core;
        let edge = |edge: u32| (core.ends()[edge as usize], core.colours()[edge as usize]);
        let heaps = jungle.heaps(change);
        let heap = |&heap: &u32| self.games.nimber(heap.into()).map(Load::infinitesimal);
        let loads = heaps.iter().map(heap).collect::<Result<_, _>>()?;
        let mut picture = Piece { edges: jungle.uncut(change).map(edge).collect(), loads };
        self.trim_stalks(&mut picture, &heaps)?;
        self.trim_loops(&mut picture)?;
        match self.fold(&picture, None, Self::search) {
            Ok(value) => Ok(value.infinitesimal),
            Err(NoValue::Limit(limit)) => Err(limit),
            Err(NoValue::Unknown) => unreachable!("the search values every piece that it lacks"),
        }
    }

    pub fn outcome(&mut self, jungle: &Jungle, change: Change) -> Result<Outcome, Limit> {
        let game = self.jungle(jungle, change)?;
        Ok(self.games.outcome(game))
    }

    /// The value of `mountain` plus the jungle, and of the jungle alone.
    pub fn sum_and_jungle(
        &mut self,
        mountain: &Dyadic,
        jungle: &Jungle,
    ) -> Result<[Value; 2], Limit> {
        let game = self.jungle(jungle, Change::Nothing)?;
        Ok([self.export_sum(mountain, game)?, self.games.export(game)?])
    }

    pub fn export_sum(&mut self, number: &Dyadic, game: Game) -> Result<Value, Limit> {
        let number = self.games.number(number)?;
        let sum = self.games.add(number, game)?;
        self.games.export(sum)
    }

    fn add(&mut self, sum: &mut Load, term: Load) -> Result<(), Limit> {
        sum.number = self.games.add(sum.number, term.number)?;
        sum.infinitesimal = self.games.add(sum.infinitesimal, term.infinitesimal)?;
        Ok(())
    }

    fn twig(&mut self, colour: Colour) -> Result<Game, Limit> {
        let twig = match (self.twigs[colour as usize], colour) {
            (Some(twig), _) => twig,
            (None, Colour::Blue) => self.games.number(&1.into())?,
            (None, Colour::Red) => self.games.number(&(-1).into())?,
            (None, Colour::Green) => self.games.nimber(1)?,
        };
        Ok(*self.twigs[colour as usize].insert(twig))
    }

    /// The value of one edge under `load`. On a blue or red edge the load's mountain is part of
    /// the mountain, so the load's jungle stands as if on the ground.
    fn stem(&mut self, colour: Colour, load: Load) -> Result<Load, Limit> {
        let twig = self.twig(colour)?;
        if colour == Colour::Green {
            let top = self.games.add(load.number, load.infinitesimal)?;
            return self.games.ordinal_sum(twig, top).map(Load::infinitesimal);
        }
        Ok(Load { number: self.games.ordinal_sum(twig, load.number)?, ..load })
    }

    /// The Nim heap of a green block under nimbers: each edge becomes a loop.
    fn fused(&mut self, piece: &Piece) -> Result<Option<Load>, Limit> {
        if piece.edges.iter().any(|&(_, colour)| colour != Colour::Green) {
            return Ok(None);
        }
        let heap = piece.loads.iter().try_fold(piece.edges.len() as u64 & 1, |heap, load| {
            let carried = self.games.as_nimber(load.infinitesimal)?;
            (load.number == Game::ZERO).then_some(heap ^ carried)
        });
        heap.map(|heap| self.games.nimber(heap).map(Load::infinitesimal)).transpose()
    }
}
