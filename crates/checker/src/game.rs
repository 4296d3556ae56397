//! The rules of the game.

use std::collections::BTreeMap;

use crate::Number;
use crate::graph::Graph;

/// A vertex, by number. In a picture, 0 is the ground.
pub type Vertex = u32;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// She cuts blue or green, and likes positive values.
    Blue,
    /// He cuts red or green.
    Red,
}

impl Player {
    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::Blue { Self::Red } else { Self::Blue }
    }

    /// `number` as this player sees it, so that more is better.
    pub fn sees(self, number: Number) -> Number {
        if self == Self::Blue { number } else { -number }
    }
}

/// Whether a player starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The player starts.
    First,
    /// The opponent starts.
    Second,
}

/// The rules of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// A player who cannot cut loses.
    Normal,
    /// A player who cannot cut wins.
    Misere,
    /// As normal, but a blue or red cut may not drop another edge.
    Childish,
}

/// An edge of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The two ends.
    pub ends: [Vertex; 2],
    /// Who alone may cut it. A green edge has no owner.
    pub owner: Option<Player>,
}

/// Edges, and the rules by which they are cut.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The rules.
    pub rules: Rules,
    /// The edges, in order.
    pub edges: Vec<Edge>,
}

/// A number plus a Nim heap. It is played like any game, and falls with its vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Load {
    /// The number, in canonical form.
    pub number: Number,
    /// The size of the heap.
    pub heap: u64,
}

impl From<Number> for Load {
    fn from(number: Number) -> Self {
        Self { number, heap: 0 }
    }
}

/// Some edges of a picture and some loads, all standing on one vertex.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Indices into the picture's edges, ascending.
    pub edges: Vec<usize>,
    /// The vertex that serves as the ground.
    pub root: Vertex,
    /// The loads that are not zero.
    pub loads: BTreeMap<Vertex, Load>,
}

impl Position {
    /// What `vertex` carries.
    pub fn load(&self, vertex: Vertex) -> Load {
        self.loads.get(&vertex).copied().unwrap_or_default()
    }

    /// The position with `load` on `vertex`, in place of what was there.
    #[must_use]
    pub fn with(mut self, vertex: Vertex, load: Load) -> Self {
        self.loads.insert(vertex, load);
        if load == Load::default() {
            self.loads.remove(&vertex);
        }
        self
    }

    /// The position with `load` added on `vertex`.
    #[must_use]
    pub fn plus(self, vertex: Vertex, load: Load) -> Self {
        let old = self.load(vertex);
        self.with(vertex, Load { number: old.number + load.number, heap: old.heap ^ load.heap })
    }

    /// The position less a number.
    pub fn minus(&self, number: Number) -> Self {
        self.clone().plus(self.root, Load::from(-number))
    }
}

impl Picture {
    /// What stands of `position` when only the edges that `keep` picks are left.
    pub fn standing(&self, position: &Position, keep: impl Fn(usize) -> bool) -> Position {
        let graph = Graph::new(self, position);
        let reached = graph.reach(&keep);
        let stands = |vertex| graph.place(vertex).is_some_and(|place| reached[place]);
        let mut left = position.clone();
        left.edges.retain(|&edge| keep(edge) && stands(self.edges[edge].ends[0]));
        left.loads.retain(|&vertex, _| stands(vertex));
        left
    }

    /// Every position that `player` can move to.
    pub fn options(&self, position: &Position, player: Player) -> impl Iterator<Item = Position> {
        let cuts = position.edges.iter().filter_map(move |&cut| {
            let owner = self.edges[cut].owner;
            if owner == Some(player.other()) {
                return None;
            }
            let left = self.standing(position, |edge| edge != cut);
            let drops = left.edges.len() + 1 < position.edges.len();
            (self.rules != Rules::Childish || owner.is_none() || !drops).then_some(left)
        });
        let in_loads = position.loads.iter().flat_map(move |(&vertex, &load)| {
            let number = player.sees(load.number).blue_option();
            let number = number.map(|number| Load { number: player.sees(number), ..load });
            let heaps = (0..load.heap).map(move |heap| Load { heap, ..load });
            number.into_iter().chain(heaps).map(move |load| position.clone().with(vertex, load))
        });
        cuts.chain(in_loads)
    }

    /// Whether `position` has a green edge or a heap.
    pub fn has_green(&self, position: &Position) -> bool {
        position.edges.iter().any(|&edge| self.edges[edge].owner.is_none())
            || position.loads.values().any(|load| load.heap != 0)
    }
}
