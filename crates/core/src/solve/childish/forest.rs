//! Blue-red forests, whose childish values are integers.
//!
//! A *knee* is two edges of one colour and then one of the other, going up. An edge is *buried*
//! if it is, or holds up, the lowest edge of a knee. The value counts the edges that are not.

use hackenbush_values::{ByPlayer, Player};

use crate::graph::{Graph, Link};
use crate::{Colour, GROUND};

/// What stands on a vertex.
#[derive(Clone, Copy, Default)]
pub struct Fork {
    edges: ByPlayer<u32>,
    /// The pairs of one player's edge here with an edge of the other's on top of it.
    turns: ByPlayer<u32>,
    buried_edges: u32,
}

impl Fork {
    /// How many knees and buried edges bury an edge of `owner`'s just beneath this vertex.
    fn burials(self, owner: Player) -> u32 {
        self.turns[owner] + self.buried_edges
    }
}

/// Counts each player's edges that are not buried, and fills in a fork for each vertex.
/// The links come parents first.
pub fn unburied(
    links: impl DoubleEndedIterator<Item = Link>,
    colours: &[Colour],
    forks: &mut [Fork],
) -> ByPlayer<usize> {
    let mut unburied = ByPlayer::default();
    forks.fill(Fork::default());
    for link in links.rev() {
        let (owner, top) = (colours[link.edge as usize].sole_owner(), forks[link.child as usize]);
        let foot = &mut forks[link.parent as usize];
        foot.edges[owner] += 1;
        foot.turns[owner] += top.edges[!owner];
        match top.burials(owner) {
            0 => unburied[owner] += 1,
            _ => foot.buried_edges += 1,
        }
    }
    unburied
}

pub fn value(unburied: ByPlayer<usize>) -> i64 {
    unburied.blue as i64 - unburied.red as i64
}

/// For each edge that holds nothing up, what its cut adds to the value.
pub fn changes(graph: &Graph, forks: &[Fork]) -> Vec<i32> {
    /// The edge beneath a vertex, and what is dug up if that edge loses one burial.
    #[derive(Clone, Copy, Default)]
    struct Beneath {
        owner: Option<Player>,
        parent: u32,
        dug_up: i32,
    }
    let mut beneath = vec![Beneath::default(); graph.vertex_count()];
    let mut changes = vec![0; graph.edge_count()];
    for link in graph.links() {
        let owner = graph.colour(link.edge).sole_owner();
        let sign = if owner == Player::Blue { 1 } else { -1 };
        let middle = beneath[link.parent as usize];
        let lowest = beneath[if middle.owner.is_some() { middle.parent } else { GROUND } as usize];
        let tops_a_knee = middle.owner == Some(!owner) && lowest.owner == middle.owner;
        changes[link.edge as usize] = if tops_a_knee { lowest.dug_up } else { 0 } - sign;
        let is_last = forks[link.child as usize].burials(owner) == 1;
        let dug_up = if is_last { sign + middle.dug_up } else { 0 };
        beneath[link.child as usize] = Beneath { owner: Some(owner), parent: link.parent, dug_up };
    }
    changes
}
