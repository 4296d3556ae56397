//! The values of jungles, and the formulas for the blocks that need no search.

mod difference;
mod fold;
mod forms;
mod piece;
mod saved;
mod stalks;
mod sum;

use std::rc::Rc;

use hackenbush_values::{Dyadic, Game, Games, Limit, Player, Reservation, Value};
use rustc_hash::FxHashMap;

use self::fold::Folder;
pub use self::piece::plant_stalk;
use self::piece::{Load, Piece};
use self::sum::{Sum, SumGame, Term};
use super::jungle::{Change, Jungle};
use crate::graph::Renaming;
use crate::solve::Work;
use crate::solve::search::{BudgetPoll, MemoisedSearch};
use crate::solve::symmetry::{BlockKey, Interner, Labelling};
use crate::{Colour, GROUND, Vertex};

/// A smaller piece is searched again sooner than it is labelled.
const MIN_LABELLED_EDGES: usize = 10;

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

/// The values found so far of one jungle's parts, in one [`Evaluator`].
#[derive(Default)]
pub struct Parts(Vec<Option<Game>>);

/// Values pictures, and remembers every block that needed a search.
pub struct Evaluator {
    games: Games,
    known: FxHashMap<Box<[u8]>, Load>,
    key: Vec<u8>,
    /// The blocks of whole pictures again, under keys that ignore labels.
    labelled: FxHashMap<BlockKey, Load>,
    loads: Interner<Load>,
    sums: MemoisedSearch<(Sum, Player)>,
    terms: FxHashMap<Game, Rc<Term>>,
    scratch: Vec<Vertex>,
    /// The piece that was last asked for in vain.
    missing: Piece,
    folders: Vec<Folder>,
    /// Whether some draft has had too many subforms to be compared with.
    has_large_forms: bool,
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
            labelled: FxHashMap::default(),
            loads: Interner::default(),
            sums: MemoisedSearch::new(&work.budget),
            terms: FxHashMap::default(),
            scratch: Vec::new(),
            missing: Piece::default(),
            folders: Vec::new(),
            has_large_forms: false,
            twigs: [None; 3],
            known_reservation: work.budget.empty_reservation(),
            poll: BudgetPoll::new(&work.budget, 1 << 12),
            work: work.clone(),
        }
    }

    /// The value of the jungle after `change`. `parts` keeps the values of its parts.
    pub fn jungle(
        &mut self,
        jungle: &Jungle,
        change: Change,
        parts: &mut Parts,
    ) -> Result<Game, Limit> {
        let mut values = self.parts(jungle, change, parts)?;
        values.sort_unstable_by_key(|&game| self.games.as_nimber(game).is_some());
        values.into_iter().try_fold(Game::ZERO, |sum, game| self.games.add(sum, game))
    }

    /// Whether `starter` wins the jungle after `change`.
    pub fn wins(
        &mut self,
        (jungle, parts): (&Jungle, &mut Parts),
        change: Change,
        starter: Player,
    ) -> Result<bool, Limit> {
        let (values, mut sum) = (self.parts(jungle, change, parts)?, Sum::default());
        let mut game = SumGame { games: &mut self.games, terms: &mut self.terms };
        values.into_iter().try_for_each(|value| game.add(&mut sum, value))?;
        self.sums.wins(&mut game, (sum, starter), &self.work)
    }

    /// The value of each part, with that of a changed part last, and of the heap on the ground.
    fn parts(
        &mut self,
        jungle: &Jungle,
        change: Change,
        Parts(known): &mut Parts,
    ) -> Result<Vec<Game>, Limit> {
        let changed = jungle.part_changed(change);
        known.resize(jungle.part_count() as usize, None);
        let mut values = Vec::new();
        for (part, known) in (0..).zip(known).filter(|&(part, _)| Some(part) != changed) {
            self.poll.spend(1)?;
            let value = known.map_or_else(|| self.part(jungle, part, Change::Nothing), Ok)?;
            values.push(*known.insert(value));
        }
        values.extend(changed.map(|part| self.part(jungle, part, change)).transpose()?);
        values.push(self.games.nimber(jungle.heap(GROUND, change).into())?);
        Ok(values)
    }

    fn part(&mut self, jungle: &Jungle, part: u32, change: Change) -> Result<Game, Limit> {
        let core = &jungle.core;
        self.scratch.resize(self.scratch.len().max(core.vertex_count()), GROUND);
        let mut renaming = Renaming::new(GROUND, &mut self.scratch);
        let uncut = jungle.part(part).iter().filter(|&&edge| change != Change::Cut(edge));
        let renamed = |&edge: &u32| {
            (
                core.ends()[edge as usize].map(|end| renaming.rename(end)),
                core.colours()[edge as usize],
            )
        };
        let edges = uncut.map(renamed).collect();
        let heap = |vertex| if vertex == GROUND { 0 } else { jungle.heap(vertex, change) };
        let heaps: Vec<_> = renaming.into_vertices().into_iter().map(heap).collect();
        let load = |&heap: &u32| self.games.nimber(heap.into()).map(Load::infinitesimal);
        let mut picture = Piece { edges, loads: heaps.iter().map(load).collect::<Result<_, _>>()? };
        self.trim_stalks(&mut picture, &heaps)?;
        self.trim_loops(&mut picture)?;
        match self.fold(&picture, None, Self::search_unless_equal) {
            Ok(value) => Ok(value.infinitesimal),
            Err(NoValue::Limit(limit)) => Err(limit),
            Err(NoValue::Unknown) => unreachable!("the search values every piece that it lacks"),
        }
    }

    /// The value of `piece`, by a search unless an equal piece has had one.
    fn search_unless_equal(&mut self, piece: &Piece) -> Result<Load, NoValue> {
        if piece.edges.len() < MIN_LABELLED_EDGES {
            return self.search(piece);
        }
        let loads: Vec<_> = piece.loads.iter().map(|&load| self.loads.number(load)).collect();
        let key = Labelling::new(&piece.edges, &loads).map(|labelling| labelling.key);
        if let Some(&value) = key.as_ref().and_then(|key| self.labelled.get(key)) {
            return Ok(value);
        }
        let value = self.search(piece)?;
        self.known_reservation.resize(self.known_reservation.bytes() + 64 * piece.edges.len())?;
        self.labelled.extend(key.map(|key| (key, value)));
        Ok(value)
    }

    /// The value of `mountain` plus the jungle, and of the jungle alone.
    pub fn sum_and_jungle(
        &mut self,
        mountain: &Dyadic,
        (jungle, parts): (&Jungle, &mut Parts),
    ) -> Result<[Value; 2], Limit> {
        let game = self.jungle(jungle, Change::Nothing, parts)?;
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
