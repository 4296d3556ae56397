//! The order in which moves are tried. It changes the speed of a search, never its answer.
//!
//! The weights were fitted to the number of positions searched on random grids, cubic graphs and
//! sparse pictures. A priority of 64 is one point.

use hackenbush_values::Player;
use rustc_hash::FxHashMap;

use crate::solve::blue_red::interval::Interval;
use crate::solve::blue_red::number::Number;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Cut(u32),
    /// The canonical move in the load at this vertex.
    Load(u32),
    /// The canonical move in the target.
    Pass,
}

/// The score of a move before it is played. `exponent` is that of the number it is made in.
#[inline]
pub fn prior(step: Move, exponent: usize) -> i32 {
    // In long numbers the finest move costs next to nothing, and is nearly always the best.
    let fineness = 1024 * exponent.saturating_sub(8).min(1 << 14) as i32;
    64 * match step {
        Move::Cut(_) => 0,
        Move::Load(_) => 8 + fineness,
        Move::Pass => fineness - 16,
    }
}

/// The score of a move once it is played: how far the bounds and the guess at twice the value
/// lie beyond the target, and how many edges it has done away with.
#[inline]
pub fn static_score<N: Number>(
    mover: Player,
    (known, guess): (&Interval<N>, &N),
    target: &N,
    edges_gone: u32,
) -> i32 {
    let lead = |value: &N| value.minus(target).sixty_fourths();
    let ahead = 10 * lead(&known.0[mover].at) + 4 * lead(&known.0[!mover].at);
    let ahead = ahead + 6 * lead(&guess.minus(target));
    128 * edges_gone as i32 + if mover == Player::Blue { ahead } else { -ahead }
}

/// How often each move has won lately: anywhere, and as the reply to one other move.
pub struct History {
    scores: Vec<i16>,
    replies: Vec<i16>,
    /// The moves that a halted search was inside, by their node's hash. It goes on with those.
    pub unfinished: FxHashMap<u64, Move>,
}

impl History {
    pub fn new(edges: usize) -> Self {
        let moves = (4 * edges + 2).next_power_of_two();
        Self {
            scores: vec![0; moves],
            replies: vec![0; moves.min(128).pow(2)],
            unfinished: FxHashMap::default(),
        }
    }

    #[inline]
    pub fn score(&self, mover: Player, previous: Move, step: Move) -> i32 {
        let (own, reply) = self.places(mover, previous, step);
        i32::from(self.scores[own]) / 2 + i32::from(self.replies[reply]) / 16
    }

    #[inline]
    pub fn learn(&mut self, mover: Player, previous: Move, step: Move, won: bool) {
        let (own, reply) = self.places(mover, previous, step);
        let goal = if won { 4096 } else { -4096 };
        for score in [&mut self.scores[own], &mut self.replies[reply]] {
            *score += (goal - *score) >> 3;
        }
    }

    #[inline]
    fn places(&self, mover: Player, previous: Move, step: Move) -> (usize, usize) {
        let index = |step| match step {
            Move::Pass => 0,
            Move::Cut(edge) => 1 + 2 * edge as usize,
            Move::Load(vertex) => 2 + 2 * vertex as usize,
        };
        let own = 2 * index(step) + mover as usize;
        (own, (own + 263 * index(previous)) & (self.replies.len() - 1))
    }
}
