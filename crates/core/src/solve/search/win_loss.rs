//! One thread's depth-first win/loss search, of a game that it is handed.

use hackenbush_values::{ByPlayer, Limit, Player, Reservation};

use super::{BudgetPoll, Halt, TranspositionTable, Worker, hash};
use crate::solve::Work;

/// The history score of a move that has always won. One that has always lost has its negative.
pub const MAX_HISTORY: i64 = 1 << 16;
/// Each result makes up an eighth of a move's history.
const HISTORY_SHIFT: u32 = 3;

/// A game, and all of its shortcuts.
pub trait SearchGame {
    type Position;

    /// About how many machine words it takes to list the moves of one position.
    fn cost(&self) -> usize;

    /// The most memory that one position takes on the heap.
    fn heap_bytes(&self) -> usize;

    /// Tells the position from most others.
    fn hash(position: &Self::Position) -> u64;

    /// Whether `mover` wins, if the table or a static test shows it.
    fn probe(
        &mut self,
        table: &TranspositionTable,
        position: &Self::Position,
        mover: Player,
    ) -> Result<Option<bool>, Limit>;

    /// Adds the moves that are worth a search, or says whether `mover` wins if that shows first.
    fn list_moves(
        &mut self,
        worker: &mut Worker<'_>,
        position: &Self::Position,
        mover: Player,
        moves: &mut Vec<Move<Self::Position>>,
    ) -> Result<Option<bool>, Limit>;

    /// Stores a result in the table. `steps_before` is the worker's node count on entering the
    /// position, which gives the size of the subtree for the replacement policy.
    fn record(
        &mut self,
        worker: &mut Worker<'_>,
        position: &Self::Position,
        verdict: (Player, bool),
        steps_before: u64,
    );
}

/// A move that is yet to be tried.
pub struct Move<P> {
    pub after: P,
    /// Moves with one label share their [`History`]. A cut's label is its edge.
    pub label: u32,
    /// Moves are tried in descending order of this plus their history score.
    pub prior: i64,
}

/// The history heuristic: for each label, how often its moves have won lately.
pub struct History(ByPlayer<Vec<i64>>);

impl History {
    pub fn new(labels: usize) -> Self {
        Self(ByPlayer::from_fn(|_| vec![0; labels]))
    }

    fn learn(&mut self, mover: Player, label: u32, wins: bool) {
        let goal = if wins { MAX_HISTORY } else { -MAX_HISTORY };
        let score = &mut self.0[mover][label as usize];
        *score += (goal - *score) >> HISTORY_SHIFT;
    }
}

/// Whether each player wins a position by starting, as far as is known. It is one word of a table.
#[derive(Clone, Copy, Default)]
pub struct Winners([u64; 1]);

impl Winners {
    #[inline]
    pub fn look_up(table: &TranspositionTable, key: &[u64]) -> Self {
        let mut known = Self::default();
        if table.get(hash(key), key, &mut known.0) { known } else { Self::default() }
    }

    /// Adds one verdict to the table's entry for `key`.
    pub fn record(
        worker: &mut Worker<'_>,
        key: &[u64],
        (starter, wins): (Player, bool),
        since: u64,
    ) {
        let known = Self::look_up(worker.table, key).with(starter, wins);
        worker.store(hash(key), key, &known.0, since);
    }

    #[inline]
    pub fn wins(self, starter: Player) -> Option<bool> {
        let bits = self.0[0] >> Self::shift(starter);
        (bits & 2 != 0).then_some(bits & 1 != 0)
    }

    #[inline]
    pub fn with(self, starter: Player, wins: bool) -> Self {
        Self([self.0[0] | (2 | u64::from(wins)) << Self::shift(starter)])
    }

    fn shift(starter: Player) -> u32 {
        2 * u32::from(starter == Player::Red)
    }
}

/// A position whose moves are being tried.
struct Frame<P> {
    position: P,
    mover: Player,
    /// Where its untried moves begin in [`WinLossSearch::untried`].
    first_move: usize,
    /// The label of the move that is being tried.
    trying: Option<u32>,
    failures: usize,
    steps_before: u64,
}

pub struct WinLossSearch<'a, 's, C: SearchGame> {
    game: C,
    worker: &'a mut Worker<'s>,
    history: &'a mut History,
    frames: Vec<Frame<C::Position>>,
    untried: Vec<Move<C::Position>>,
    reservation: Reservation,
    poll: BudgetPoll,
}

impl<'a, 's, C: SearchGame> WinLossSearch<'a, 's, C> {
    pub fn new(game: C, worker: &'a mut Worker<'s>, history: &'a mut History, work: &Work) -> Self {
        let (reservation, poll) =
            (work.budget.empty_reservation(), BudgetPoll::new(&work.budget, 1 << 15));
        Self { game, worker, history, frames: Vec::new(), untried: Vec::new(), reservation, poll }
    }

    /// The index of a position that its starter loses. Threads take different ones while they can.
    pub fn find_loss(&mut self, starts: &[(C::Position, Player)]) -> Result<Option<usize>, Halt>
    where
        C::Position: Copy,
    {
        let mut open: Vec<usize> = (0..starts.len()).collect();
        while !open.is_empty() {
            let names = open.iter().map(|&index| Self::name(&starts[index].0, starts[index].1));
            let index = open.remove(self.worker.path.choose_free(names));
            let (start, starter) = starts[index];
            if !self.wins(start, starter)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Whether `starter` wins.
    pub fn wins(&mut self, start: C::Position, starter: Player) -> Result<bool, Halt> {
        let mut latest = self.enter(start, starter)?;
        while let Some(mut frame) = self.frames.pop() {
            let wins = latest == Some(false);
            if let Some(label) = frame.trying {
                self.history.learn(frame.mover, label, wins);
                frame.failures += usize::from(!wins);
            }
            if !wins && let Some(Move { after, label, .. }) = self.next_move(&frame) {
                let replier = !frame.mover;
                frame.trying = Some(label);
                self.frames.push(frame);
                latest = match self.worker.path.overtaken(self.worker.steps()) {
                    Some(depth) => self.retreat(depth)?,
                    None => self.enter(after, replier)?,
                };
                continue;
            }
            self.untried.truncate(frame.first_move);
            self.worker.path.leave();
            let verdict = (frame.mover, wins);
            self.game.record(self.worker, &frame.position, verdict, frame.steps_before);
            latest = Some(wins);
        }
        Ok(latest == Some(true))
    }

    /// The most promising move, unless other threads make another the better choice.
    fn next_move(&mut self, frame: &Frame<C::Position>) -> Option<Move<C::Position>> {
        let moves = &self.untried[frame.first_move..];
        let names = moves.iter().rev().map(|next| Self::name(&next.after, !frame.mover));
        let place = moves.len().checked_sub(1 + self.worker.path.choose(frame.failures, names))?;
        Some(self.untried.remove(frame.first_move + place))
    }

    fn name(position: &C::Position, mover: Player) -> u64 {
        hash(&[C::hash(position), mover as u64])
    }

    /// Gives up the frame at `depth` and all inside it, and looks at its position afresh.
    fn retreat(&mut self, depth: usize) -> Result<Option<bool>, Halt> {
        self.worker.path.retreat(depth);
        let frame =
            self.frames.drain(depth..).next().expect("the search path has a step for each frame");
        self.untried.truncate(frame.first_move);
        self.enter(frame.position, frame.mover)
    }

    /// Whether `mover` wins, if that shows within one move. Otherwise the position gets a frame.
    fn enter(&mut self, position: C::Position, mover: Player) -> Result<Option<bool>, Halt> {
        if let Some(wins) = self.game.probe(self.worker.table, &position, mover)? {
            return Ok(Some(wins));
        }
        let (first_move, steps_before) = (self.untried.len(), self.worker.steps());
        self.worker.step()?;
        self.pay()?;
        let verdict = self.game.list_moves(self.worker, &position, mover, &mut self.untried)?;
        if let Some(wins) = verdict {
            self.untried.truncate(first_move);
            self.game.record(self.worker, &position, (mover, wins), steps_before);
            return Ok(Some(wins));
        }
        let (moves, history) = (&mut self.untried[first_move..], &self.history.0[mover]);
        moves.sort_unstable_by_key(|next| next.prior + history[next.label as usize]);
        self.worker.path.enter(Self::name(&position, mover));
        self.frames.push(Frame {
            position,
            mover,
            first_move,
            trying: None,
            failures: 0,
            steps_before,
        });
        Ok(None)
    }

    /// Pays in time and memory for listing the moves of one more position.
    fn pay(&mut self) -> Result<(), Limit> {
        let items = self.frames.len() + self.untried.len() + self.history.0.blue.len();
        let bytes = items.saturating_mul(size_of::<Frame<C::Position>>() + self.game.heap_bytes());
        if bytes > self.reservation.bytes() {
            self.reservation.resize(bytes.saturating_mul(2))?;
        }
        self.poll.spend(self.game.cost())
    }
}
