//! The game that a drawing shows: its rules, its moves, and the positions before and after them.

use std::sync::Arc;

use hackenbush_core::{Cut, CutError, EdgeList, GROUND, Position, Rules, StalkError, Vertex};
use hackenbush_values::Player;

use super::Drawing;

/// Why a drawing shows no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// It has edges, but none of them touches the ground.
    #[error("no edge touches the ground; call a vertex `0` or `ground`, or name one with --ground")]
    NoGround,
    /// An infinite stalk is not an upright bridge.
    #[error(transparent)]
    Stalk(#[from] StalkError),
    /// One of its moves cannot be made.
    #[error("move {number} fails because {cause}")]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// Why not.
        cause: CutError,
    },
    /// One of its moves cuts the other player's colour.
    #[error("move {number} is {player}'s, who may not cut {cut}")]
    OutOfTurn {
        /// Which move, counted from 1.
        number: usize,
        /// Whose turn it was.
        player: Player,
        /// The move.
        cut: Cut,
    },
}

impl PositionError {
    /// The likely fix, where the message does not give it.
    pub fn help(&self) -> Option<&'static str> {
        match self {
            Self::Stalk(StalkError::OnCycle(_)) => Some(
                "an infinite stalk must be the only way from its top to the ground; \
                 give its top a name of its own, or use a finite word",
            ),
            Self::Stalk(StalkError::UpsideDown(_)) => {
                Some("it is upside down: name the end that is nearer the ground first")
            }
            Self::Stalk(StalkError::TwigsTouched(_)) => {
                Some("name the vertex that they stand on first, and then a new name for their tips")
            }
            _ => None,
        }
    }
}

impl Drawing {
    /// The rules of play.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who made or is to make the first move, if that has been said.
    pub fn first(&self) -> Option<Player> {
        self.first
    }

    /// The cuts that have been played, in order.
    pub fn moves(&self) -> &[Cut] {
        &self.moves
    }

    /// Whose turn it is after the [`moves`](Self::moves), if there is a [`first`](Self::first).
    pub fn to_move(&self) -> Option<Player> {
        self.mover(self.moves.len())
    }

    /// The drawing, played under `rules`.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The drawing with these moves in place of its own. If there is a `first` player, the two
    /// take turns. [`position`](Self::position) checks that the moves are legal.
    #[must_use]
    pub fn with_moves(self, first: Option<Player>, moves: impl IntoIterator<Item = Cut>) -> Self {
        Self { first, moves: moves.into_iter().collect(), ..self }
    }

    /// The game before any move. Edges that do not reach the ground fall at once.
    pub fn start(&self) -> Result<Position, PositionError> {
        let edges = match self.ground.as_slice() {
            [] if !self.edges.is_empty() => return Err(PositionError::NoGround),
            [] | [GROUND] => Arc::clone(&self.edges),
            &[first, ..] => Arc::new(self.with_one_ground(first)),
        };
        Ok(Position::with_stalks(edges, Arc::clone(&self.stalks))?.under(self.rules))
    }

    /// The game as it stands: the [`start`](Self::start), after the [`moves`](Self::moves).
    pub fn position(&self) -> Result<Position, PositionError> {
        self.moves.iter().enumerate().try_fold(self.start()?, |position, (index, cut)| {
            let number = index + 1;
            let failed = |cause| PositionError::Move { number, cause };
            let colour = position.colour_at(cut).map_err(failed)?;
            match self.mover(index).filter(|&player| !colour.is_open_to(player)) {
                Some(player) => Err(PositionError::OutOfTurn { number, player, cut: cut.clone() }),
                None => position.play(cut).map_err(failed),
            }
        })
    }

    fn mover(&self, played: usize) -> Option<Player> {
        self.first.map(|first| if played.is_multiple_of(2) { first } else { !first })
    }

    /// Makes every ground vertex 0. The old vertex 0 takes the number that `first` gives up.
    fn with_one_ground(&self, first: Vertex) -> EdgeList {
        let merge = |vertex| match vertex {
            _ if self.is_ground(vertex) => GROUND,
            GROUND => first,
            _ => vertex,
        };
        self.edges.iter().map(|(ends, colour)| (ends.map(merge), colour)).collect()
    }
}
