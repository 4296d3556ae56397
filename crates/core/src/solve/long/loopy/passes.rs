//! Who can pass by cutting twigs, and how the other player can put an end to that.

use std::sync::Arc;

use hackenbush_values::{ByPlayer, Player};

use crate::graph::{Graph, find_leader};
use crate::{Colour, GROUND, Position, Vertex};

/// A player's *cluster* is a largest set of vertices that are joined by that player's colour alone.
pub struct Passes<'a> {
    position: &'a Position,
    /// Where infinitely many twigs stand, and their colour.
    twigs: Vec<(Vertex, Colour)>,
    /// By vertex: whether its cluster has twigs that the player may cut.
    has_twigs: ByPlayer<Vec<bool>>,
}

/// The trunks: blue bridges that are `over`, and red ones that are `under`.
pub struct Trunks {
    /// Each with its foot and its owner. None is above another.
    pub all: Vec<(u32, Vertex, Player)>,
    /// By vertex: the owner of the trunk that holds it up.
    pub beneath: Vec<Option<Player>>,
}

impl<'a> Passes<'a> {
    pub fn new(position: &'a Position) -> Self {
        let graph = position.graph();
        let twigs = position.long_edges().iter().filter(|long| long.word().is_twigs());
        let twigs: Vec<_> =
            twigs.map(|it| (graph.ends(it.edge)[0], graph.colour(it.edge))).collect();
        let has_twigs = ByPlayer::from_fn(|player| {
            let mut leaders: Vec<_> = (0..graph.vertex_count() as Vertex).collect();
            for edge in (0..graph.edge_count() as u32).filter(|&it| is_own(position, it, player)) {
                let [from, to] = graph.ends(edge).map(|end| find_leader(&mut leaders, end));
                leaders[from as usize] = to;
            }
            let mut is_fed = vec![false; leaders.len()];
            for &(root, _) in twigs.iter().filter(|(_, colour)| colour.is_open_to(player)) {
                is_fed[find_leader(&mut leaders, root) as usize] = true;
            }
            let vertices = 0..is_fed.len() as Vertex;
            vertices.map(|vertex| is_fed[find_leader(&mut leaders, vertex) as usize]).collect()
        });
        Self { position, twigs, has_twigs }
    }

    /// Whether the player has twigs that the other can never drop.
    pub fn are_safe(&self, player: Player) -> bool {
        self.has_twigs[player][GROUND as usize]
    }

    /// The edges of a path in the player's colour from the ground to twigs of the player's, which
    /// meets none of the other player's clusters that have twigs.
    pub fn clear_path(&self, player: Player) -> Option<Vec<u32>> {
        let graph = self.position.graph();
        let is_clear = |edge: &u32| {
            is_own(self.position, *edge, player)
                && graph.ends(*edge).iter().all(|&end| !self.has_twigs[!player][end as usize])
        };
        let edges: Vec<_> = (0..graph.edge_count() as u32).filter(is_clear).collect();
        let list = edges.iter().map(|&edge| (graph.ends(edge), graph.colour(edge)));
        let (clear, kept) = Graph::standing(Arc::new(list.collect()));
        let mut below = vec![None; graph.vertex_count()];
        clear.links().for_each(|link| below[link.child as usize] = Some(link));
        let is_reached = |root: Vertex| root == GROUND || below[root as usize].is_some();
        let own =
            |&&(root, colour): &&(Vertex, Colour)| colour == player.into() && is_reached(root);
        let &(root, _) = self.twigs.iter().filter(own).min_by_key(|(root, _)| *root != GROUND)?;
        let links = std::iter::successors(below[root as usize], |it| below[it.parent as usize]);
        let index = |edge: u32| kept.as_ref().map_or(edge, |kept| kept[edge as usize]);
        Some(links.map(|link| edges[index(link.edge) as usize]).collect())
    }

    /// The trunks, if all twigs are above one, and have the colour of its owner's opponent.
    pub fn trunks(&self) -> Option<Trunks> {
        let graph = self.position.graph();
        let (mut all, mut beneath) = (Vec::new(), vec![None; graph.vertex_count()]);
        let tops = graph.bridge_tops();
        for link in graph.links() {
            let is_trunk = |&owner: &Player| {
                tops[link.edge as usize].is_some()
                    && self.position.long_edge(link.edge).is_none()
                    && self.has_twigs[!owner][link.child as usize]
            };
            beneath[link.child as usize] = beneath[link.parent as usize].or_else(|| {
                let owner = graph.colour(link.edge).owner().filter(is_trunk)?;
                all.push((link.edge, link.parent, owner));
                Some(owner)
            });
        }
        let fits = |&(root, colour): &(Vertex, Colour)| {
            beneath[root as usize].is_some_and(|owner: Player| colour == (!owner).into())
        };
        self.twigs.iter().all(fits).then_some(Trunks { all, beneath })
    }
}

/// Whether the edge is one that only `player` can cut, and is not itself twigs.
pub fn is_own(position: &Position, edge: u32, player: Player) -> bool {
    match position.long_edge(edge) {
        Some(long) => !long.word().is_twigs() && !long.is_open_to(!player),
        None => position.graph().colour(edge) == player.into(),
    }
}
