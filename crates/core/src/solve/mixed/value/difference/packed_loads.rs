//! The loads of a piece, packed into one word in whatever state play leaves them.

use hackenbush_values::{ByPlayer, Dyadic, Game, Games, Limit, Player};

use crate::Vertex;
use crate::solve::mixed::value::piece::{Load, Piece};

const MAX_STATES: usize = 256;

/// One value that a load can come to.
pub struct State {
    pub load: Load,
    pub number: Dyadic,
    /// Whether the load is above some positive number for each player, or is a Nim heap if `None`.
    pub is_ahead: Option<ByPlayer<bool>>,
    /// Each player's options, as their bits in the word.
    pub options: ByPlayer<Vec<u64>>,
}

/// The bits that say which state one load is in. They are all zero when it is gone.
pub struct PackedLoad {
    pub vertex: Vertex,
    pub mask: u64,
    pub states: Vec<State>,
}

impl PackedLoad {
    #[inline]
    pub fn read(&self, word: u64) -> &State {
        &self.states[((word & self.mask) >> self.mask.trailing_zeros()) as usize]
    }

    /// The bits for a state that the load can come to.
    pub fn bits_for(&self, load: Load) -> u64 {
        let state = self.states.iter().position(|state| state.load == load);
        (state.expect("play leads to it") as u64) << self.mask.trailing_zeros()
    }
}

/// Packs every load, unless they do not fit.
pub fn packed_loads(piece: &Piece, games: &mut Games) -> Result<Option<Vec<PackedLoad>>, Limit> {
    let (mut packed_loads, mut shift) = (Vec::new(), 0);
    for (vertex, &load) in (0..).zip(&piece.loads).filter(|(_, load)| **load != Load::ZERO) {
        let (mut loads, mut states) = (vec![Load::ZERO, load], Vec::new());
        while let Some(&load) = loads.get(states.len()) {
            let mut options = ByPlayer::<Vec<u64>>::default();
            for player in Player::BOTH {
                for option in load.options(player, games)? {
                    let index =
                        loads.iter().position(|&known| known == option).unwrap_or_else(|| {
                            loads.push(option);
                            loads.len() - 1
                        });
                    if loads.len() > MAX_STATES {
                        return Ok(None);
                    }
                    options[player].push((index as u64).unbounded_shl(shift));
                }
            }
            let number = load.height(games).clone();
            let is_heap = number.is_zero() && games.as_nimber(load.infinitesimal).is_some();
            let is_ahead = (!is_heap)
                .then(|| ByPlayer { blue: number.sign().is_gt(), red: number.sign().is_lt() });
            states.push(State { load, number, is_ahead, options });
        }
        let bits = (states.len() - 1).ilog2() + 1;
        if shift + bits > u64::BITS {
            return Ok(None);
        }
        packed_loads.push(PackedLoad { vertex, mask: ((1 << bits) - 1) << shift, states });
        shift += bits;
    }
    Ok(Some(packed_loads))
}

impl State {
    pub fn is_number(&self) -> bool {
        self.load.infinitesimal == Game::ZERO
    }
}
