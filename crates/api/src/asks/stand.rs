//! What stands of a picture, and what may be cut. This needs no search.

use serde::{Deserialize, Serialize};

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::picture::{self, Picture};
use crate::stalks::LongStalk;
use crate::terms::{Player, numbers};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskStand {
    picture: Picture,
}

/// A game after its moves.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// The edges that reach the ground.
    standing: Vec<u32>,
    /// What stands of each long stalk among them.
    stalks: Vec<LongStalk>,
    turn: Player,
    /// The edges that the player to move may cut.
    legal: Vec<u32>,
    /// Set once that player has nothing to cut.
    winner: Option<Player>,
}

impl Ask for AskStand {
    type Answer = Standing;

    fn answer(self, _: &Host) -> Result<Standing, Failure> {
        Standing::of(&self.picture)
    }
}

impl Standing {
    /// Fails unless the picture and each of its moves are legal.
    pub fn of(picture: &Picture) -> Result<Self, Failure> {
        let drawing = picture.drawing()?;
        let (position, turn) = (picture::position(&drawing)?, picture.turn());
        let legal = numbers(position.legal_edges(turn));
        let winner = position.rules().winner(turn);
        let long_stalk =
            |edge| Some(LongStalk::standing(edge, drawing.edge(edge)?.stalk?, &position));
        Ok(Self {
            standing: numbers(position.standing()),
            stalks: position.standing().filter_map(long_stalk).collect(),
            turn: turn.into(),
            winner: legal.is_empty().then(|| winner.into()),
            legal,
        })
    }

    /// Who has won, if the game is over.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Whether nothing stands.
    pub fn is_empty(&self) -> bool {
        self.standing.is_empty()
    }
}
