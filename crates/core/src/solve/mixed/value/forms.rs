//! The search for the canonical form of a block that no formula covers.
//!
//! A block's value needs those of smaller blocks. When one is not yet known, the work on hand is
//! set aside on an explicit stack and taken up again later, so no depth of picture recurses.

use hackenbush_values::{ByPlayer, Game, Limit, Player};

use super::difference::DifferenceSearch;
use super::piece::{Load, Piece, Play, plant_stalk};
use super::{Evaluator, NoValue};
use crate::graph::Graph;
use crate::solve::blue_red;
use crate::solve::checkpoint::Page;
use crate::solve::mixed::split::Split;
use crate::{Colour, GROUND};

/// A piece of up to this many edges can have all of its options valued.
const MAX_SMALL_EDGES: usize = 13;

/// A move whose result has not been valued.
#[derive(Clone, Copy)]
struct Pending {
    play: Play,
    /// Whose move it is, as for an edge.
    colour: Colour,
}

/// A piece, and how far the list of its options has got.
struct Task {
    piece: Piece,
    options: ByPlayer<Vec<Game>>,
    /// `None` until the moves have been listed.
    pending: Option<Vec<Pending>>,
    /// The move whose value is being searched for.
    awaited: Option<Pending>,
    difference: Option<Box<DifferenceSearch>>,
    /// Where its value is to be saved.
    page: Option<Page>,
    positions_before: u64,
}

impl Task {
    /// The piece, and a generous share for its moves and their values.
    fn bytes(&self) -> usize {
        size_of::<Self>() + 256 * self.piece.edges.len()
    }

    fn add_option(&mut self, colour: Colour, option: Game) {
        open_to(colour).for_each(|player| self.options[player].push(option));
    }
}

fn open_to(colour: Colour) -> impl Iterator<Item = Player> {
    Player::BOTH.into_iter().filter(move |&player| colour.is_open_to(player))
}

impl Evaluator {
    /// The value of `piece`, searching for it if it is new.
    pub(super) fn search(&mut self, piece: &Piece) -> Result<Load, NoValue> {
        let (mut waiting, mut reservation) =
            (Vec::<Task>::new(), self.work.budget.empty_reservation());
        let free_at_first = self.work.budget.free_bytes();
        let mut progress = self.probe(piece);
        loop {
            match progress {
                Err(NoValue::Limit(limit)) => return Err(limit.into()),
                Err(NoValue::Unknown) => {
                    // The tables of tasks that wait must not starve the one that works.
                    if self.work.budget.free_bytes() < free_at_first / 2 {
                        let mut searches =
                            waiting.iter_mut().filter_map(|task| task.difference.as_mut());
                        searches.try_for_each(|difference| difference.forget(&self.work))?;
                    }
                    let (piece, options) = (self.missing.clone(), ByPlayer::default());
                    let (page, positions_before) =
                        (self.page_for(&piece)?, self.work.progress.positions());
                    let task = Task {
                        piece,
                        options,
                        pending: None,
                        awaited: None,
                        difference: None,
                        page,
                        positions_before,
                    };
                    reservation.resize(reservation.bytes() + task.bytes())?;
                    waiting.push(task);
                }
                Ok(value) => {
                    if let Some(task) = waiting.pop() {
                        reservation.resize(reservation.bytes() - task.bytes())?;
                        self.store(&task.piece, value)?;
                        if let Some(page) = &task.page {
                            let positions = self.work.progress.positions() - task.positions_before;
                            self.save_value(page, value, positions)?;
                        }
                    }
                    if waiting.is_empty() {
                        return Ok(value);
                    }
                }
            }
            progress = self.advance(waiting.last_mut().expect("a task is waiting"));
        }
    }

    fn probe(&mut self, piece: &Piece) -> Result<Load, NoValue> {
        if let Some(heap) = self.fused(piece)? {
            return Ok(heap);
        }
        piece.write_key(&mut self.key);
        self.known.get(self.key.as_slice()).copied().ok_or_else(|| {
            self.missing.edges.clone_from(&piece.edges);
            self.missing.loads.clone_from(&piece.loads);
            NoValue::Unknown
        })
    }

    fn store(&mut self, piece: &Piece, value: Load) -> Result<(), Limit> {
        piece.write_key(&mut self.key);
        // A hash map holds up to four slots an entry while it grows, and a key has a header.
        let bytes = self.key.len() + 24 + 4 * size_of::<(Box<[u8]>, Load)>();
        self.known_reservation.resize(self.known_reservation.bytes() + bytes)?;
        self.known.insert(self.key.as_slice().into(), value);
        self.work.progress.count(1);
        Ok(())
    }

    /// Values only the options that might change the form made of those valued so far.
    fn advance(&mut self, task: &mut Task) -> Result<Load, NoValue> {
        if task.piece.has_mountain() {
            return self.mountain_plus_jungle(&task.piece);
        }
        if let (None, Some(page)) = (&task.pending, &task.page)
            && let Some(value) = self.saved_value(page)?
        {
            return Ok(value);
        }
        let mut pending = match task.pending.take() {
            Some(pending) => pending,
            None => self.begin(task)?,
        };
        let result = self.settle(task, &mut pending);
        task.pending = Some(pending);
        result.map(Load::infinitesimal)
    }

    /// Values the options that need no search, and lists the rest.
    fn begin(&mut self, task: &mut Task) -> Result<Vec<Pending>, Limit> {
        let mut pending = Vec::new();
        for next in self.moves(&task.piece)? {
            match self.after(&mut task.piece, next.play) {
                Ok(option) => task.add_option(next.colour, option),
                Err(NoValue::Unknown) => pending.push(next),
                Err(NoValue::Limit(limit)) => return Err(limit),
            }
        }
        // Among large forms most options are valued in the end, so comparing them first is wasted.
        let is_hopeless = self.has_large_forms && task.piece.edges.len() <= MAX_SMALL_EDGES;
        if !pending.is_empty() && !is_hopeless {
            task.difference =
                DifferenceSearch::new(&task.piece, &mut self.games, &self.work)?.map(Box::new);
        }
        Ok(pending)
    }

    fn settle(&mut self, task: &mut Task, pending: &mut Vec<Pending>) -> Result<Game, NoValue> {
        loop {
            if let Some(Pending { play, colour }) = task.awaited {
                let option = self.after(&mut task.piece, play)?;
                task.add_option(colour, option);
                task.awaited = None;
            }
            let ByPlayer { blue, red } = &task.options;
            let difference =
                task.difference.as_mut().filter(|_| !blue.is_empty() && !red.is_empty());
            let Some(difference) = difference.filter(|_| !pending.is_empty()) else {
                task.awaited = pending.pop();
                match task.awaited {
                    Some(_) => continue,
                    None => return Ok(self.games.from_options(blue, red)?),
                }
            };
            let draft = self.games.from_options(blue, red)?;
            match difference.admit(draft, &mut self.games, &self.work)? {
                None => (task.difference, self.has_large_forms) = (None, true),
                Some(reference) => match self.improving_move(difference, pending, reference)? {
                    Some(index) => task.awaited = Some(pending.remove(index)),
                    None => return Ok(draft),
                },
            }
        }
    }

    /// A move that leaves its player at least as well off as in the draft, sought from the last.
    ///
    /// Any other is a gift horse, and any number of those may be given at once without changing
    /// the draft's value. So when there is none, the draft is the piece's value.
    fn improving_move(
        &self,
        difference: &mut DifferenceSearch,
        pending: &[Pending],
        draft: u32,
    ) -> Result<Option<usize>, Limit> {
        let replies = |(index, &Pending { play, colour })| {
            open_to(colour).map(move |mover| (index, (play, !mover)))
        };
        let (indices, plays): (Vec<usize>, Vec<_>) =
            pending.iter().enumerate().rev().flat_map(replies).unzip();
        Ok(difference.find_loss(&plays, draft, &self.work)?.map(|found| indices[found]))
    }

    /// Only green touches the root, so every option is an infinitesimal.
    fn after(&mut self, piece: &mut Piece, play: Play) -> Result<Game, NoValue> {
        let value = match play {
            Play::Cut(edge) => self.fold(piece, Some(edge), Self::probe),
            Play::Load(vertex, load) => {
                self.poll.spend(piece.edges.len())?;
                let before = std::mem::replace(&mut piece.loads[vertex as usize], load);
                let value = self.probe(piece);
                piece.loads[vertex as usize] = before;
                value
            }
        };
        Ok(value?.infinitesimal)
    }

    /// A load on the mountain gives its number to the mountain and the rest to the jungle.
    fn mountain_plus_jungle(&mut self, piece: &Piece) -> Result<Load, NoValue> {
        let split = Split::new(&Graph::new(piece.edges.iter().copied()));
        let edges = split.jungle.edges();
        let edges = edges.ends().iter().copied().zip(edges.colours().iter().copied()).collect();
        let mut jungle = Piece { edges, loads: piece.loads.clone() };
        self.trim_loops(&mut jungle)?;
        let mut sum = self.fold(&jungle, None, Self::probe)?;
        let mut mountain = split.mountain.edges().clone();
        for (vertex, load) in (0..).zip(&piece.loads) {
            if split.on_mountain[vertex as usize] {
                plant_stalk(&mut mountain, vertex, load.height(&self.games));
                self.add(&mut sum, Load::infinitesimal(load.infinitesimal))?;
            }
        }
        self.poll.spend(8 * mountain.len())?;
        let height = blue_red::value(&Graph::standing(mountain.into()).0, &self.work)?;
        Ok(Load { number: self.games.number(&height)?, ..sum })
    }

    /// The moves in the loads, then the cuts. Those likeliest to matter come last.
    fn moves(&mut self, piece: &Piece) -> Result<Vec<Pending>, Limit> {
        let mut moves = Vec::new();
        for (vertex, &load) in (0..).zip(&piece.loads).filter(|(_, load)| **load != Load::ZERO) {
            for player in Player::BOTH {
                let options = load.options(player, &mut self.games)?.into_iter();
                let colour = player.into();
                moves.extend(options.map(|to| Pending { play: Play::Load(vertex, to), colour }));
            }
        }
        let mut cuts: Vec<_> = piece.edges.iter().enumerate().rev().collect();
        cuts.sort_by_key(|(_, (ends, colour))| (ends.contains(&GROUND), *colour == Colour::Green));
        moves.extend(
            cuts.into_iter().map(|(edge, &(_, colour))| Pending { play: Play::Cut(edge), colour }),
        );
        Ok(moves)
    }
}
