//! A block together with the values that stand on it.

use std::cmp::Ordering;

use hackenbush_values::{Dyadic, Game, Games, Limit, Player};

use crate::{Colour, EdgeList, GROUND, Vertex};

pub type Edge = ([Vertex; 2], Colour);

/// The value of a branch, kept as the value of its mountain plus that of its jungle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Load {
    pub number: Game,
    pub infinitesimal: Game,
}

impl Load {
    pub const ZERO: Self = Self::infinitesimal(Game::ZERO);

    pub const fn infinitesimal(infinitesimal: Game) -> Self {
        Self { number: Game::ZERO, infinitesimal }
    }

    /// The value of its mountain.
    pub fn height(self, games: &Games) -> &Dyadic {
        games.as_number(self.number).expect("a mountain is a number")
    }

    /// The canonical options. Nobody moves in the number while the rest is not zero.
    pub fn options(self, player: Player, games: &mut Games) -> Result<Vec<Self>, Limit> {
        let is_number = self.infinitesimal == Game::ZERO;
        let options =
            games.options(if is_number { self.number } else { self.infinitesimal }, player)?;
        let moved = |option| match is_number {
            true => Self { number: option, ..self },
            false => Self { infinitesimal: option, ..self },
        };
        Ok(options.into_iter().map(moved).collect())
    }
}

/// A move in a piece.
#[derive(Clone, Copy)]
pub enum Play {
    Cut(usize),
    /// The load on this vertex becomes one of its options.
    Load(Vertex, Load),
}

/// A picture with a load on every vertex. Most are blocks, with their root for the ground.
#[derive(Clone, Default)]
pub struct Piece {
    pub edges: Vec<Edge>,
    pub loads: Vec<Load>,
}

impl Piece {
    /// Whether blue or red touches the root.
    pub fn has_mountain(&self) -> bool {
        self.edges.iter().any(|(ends, colour)| *colour != Colour::Green && ends.contains(&GROUND))
    }

    /// Spells the piece out in a few bytes an edge. Different pieces have different keys.
    pub fn write_key(&self, key: &mut Vec<u8>) {
        key.clear();
        let mut write = |mut number: u64| {
            while number >= 0x80 {
                key.push(number as u8 | 0x80);
                number >>= 7;
            }
            key.push(number as u8);
        };
        write(self.edges.len() as u64);
        for &([one, other], colour) in &self.edges {
            write(u64::from(one) << 2 | colour as u64);
            write(other.into());
        }
        for load in &self.loads {
            write(load.number.index().into());
            write(load.infinitesimal.index().into());
        }
    }
}

/// The owners of the edges of a stalk that is worth `number`, from the ground up.
pub fn signs(number: &Dyadic) -> impl Iterator<Item = Player> {
    let (mut low, mut high) = (None, None);
    std::iter::from_fn(move || {
        let so_far = Dyadic::simplest_between(low.as_ref(), high.as_ref());
        let (owner, bound) = match number.cmp(&so_far) {
            Ordering::Equal => return None,
            Ordering::Greater => (Player::Blue, &mut low),
            Ordering::Less => (Player::Red, &mut high),
        };
        *bound = Some(so_far);
        Some(owner)
    })
}

/// Adds to `edges` a blue-red stalk that is worth `number`, on `base`.
pub fn plant_stalk(edges: &mut EdgeList, base: Vertex, number: &Dyadic) {
    let mut tip = base;
    for owner in signs(number) {
        let top = edges.vertex_count() as Vertex;
        edges.push([tip, top], owner.into());
        tip = top;
    }
}
