//! Green pictures with no cycle through the ground: misère Nim, with a heap for each trunk.

use hackenbush_values::{Limit, Ordinal, Outcome, Player, Reservation};

use crate::graph::Graph;
use crate::solve::variant::judge_cuts;
use crate::solve::{Findings, Goal, Heights, Reason, Work, green};
use crate::{GROUND, Palette, Position};

/// A vertex's trunk, or an edge's heap and outcome.
const BYTES_PER_ITEM: usize = 8;

pub struct Nim<'a> {
    position: &'a Position,
    /// The edges that touch the ground, ascending.
    trunks: Vec<u32>,
    /// For each vertex, the place in `trunks` of the edge that holds it up.
    holders: Vec<u32>,
    /// The normal-play heap on each trunk, where a long edge counts as one edge.
    graph_heaps: Vec<u32>,
    sum: Ordinal,
    /// How many heaps are larger than 1.
    large: usize,
    _reservation: Reservation,
}

impl<'a> Nim<'a> {
    /// The heaps, if the position is Nim. Each long edge must be a bare stalk on the ground.
    pub fn of(position: &'a Position, work: &Work) -> Result<Option<Self>, Limit> {
        if position.palette() != Palette::Green {
            return Ok(None);
        }
        let graph = position.graph();
        let items = graph.vertex_count() + graph.edge_count();
        let _reservation = work.budget.reserve(items.saturating_mul(BYTES_PER_ITEM))?;
        let edges = 0..graph.edge_count() as u32;
        let trunks: Vec<_> = edges.filter(|&edge| graph.ends(edge).contains(&GROUND)).collect();
        let Some(holders) = holders(graph, &trunks) else { return Ok(None) };
        let (graph_heaps, sum, large) = (Vec::new(), Ordinal::ZERO, 0);
        let mut nim = Self { position, trunks, holders, graph_heaps, sum, large, _reservation };
        if !nim.long_edges_are_bare() {
            return Ok(None);
        }
        nim.graph_heaps = green::ground_heaps(graph, &work.budget)?;
        for trunk in 0..nim.trunks.len() {
            let heap = nim.heap(trunk);
            nim.large += usize::from(heap > Ordinal::ONE);
            nim.sum = &nim.sum ^ &heap;
        }
        Ok(Some(nim))
    }

    pub fn solve(&self, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
        found.outcome = Some(outcome(self.sum == losing_sum(self.large)));
        if !goal.wants_cuts() {
            return Ok(());
        }
        if !self.position.has_stalks() {
            found.reason = Some(Reason::MisereHeaps(self.graph_heaps.clone()));
        }
        let after = self.after_cuts(work)?;
        judge_cuts(found, |edge| after[edge as usize]);
        for long in self.position.long_edges() {
            let height = self.winning_heap(self.trunk_of(long.edge));
            let wins = height < *long.word().len();
            for player in Player::BOTH {
                found.cut_wins[player][long.edge as usize] = Some(wins);
                let at = wins.then(|| (long.edge, Heights::At(&long.start + &height)));
                found.heights[player].extend(at);
            }
        }
        Ok(())
    }

    /// Who wins once each edge is cut, or the lowest letter of a long one.
    pub fn after_cuts(&self, work: &Work) -> Result<Vec<Outcome>, Limit> {
        let graph_sum = self.graph_heaps.iter().fold(0, |sum, heap| sum ^ heap);
        let winning_sum = |(trunk, own): (usize, &u32)| {
            Some(self.winning_heap(trunk).as_u64()? ^ u64::from(graph_sum ^ own))
        };
        let winning_sums: Vec<_> = self.graph_heaps.iter().enumerate().map(winning_sum).collect();
        let sums = green::heaps_left(self.position.graph(), &work.budget)?;
        let judge =
            |(edge, sum)| outcome(winning_sums[self.trunk_of(edge)] == Some(u64::from(sum)));
        Ok((0..).zip(sums).map(judge).collect())
    }

    /// The one size of this trunk's heap with which the player to move loses.
    fn winning_heap(&self, trunk: usize) -> Ordinal {
        let heap = self.heap(trunk);
        &(&self.sum ^ &heap) ^ &losing_sum(self.large - usize::from(heap > Ordinal::ONE))
    }

    fn heap(&self, trunk: usize) -> Ordinal {
        match self.position.long_edge(self.trunks[trunk]) {
            Some(long) => long.word().len().clone(),
            None => u64::from(self.graph_heaps[trunk]).into(),
        }
    }

    /// The place in `trunks` of the edge that holds `edge` up, or of `edge` itself.
    fn trunk_of(&self, edge: u32) -> usize {
        match self.position.graph().ends(edge) {
            [GROUND, GROUND] => self.trunks.partition_point(|&trunk| trunk < edge),
            [GROUND, top] | [top, _] => self.holders[top as usize] as usize,
        }
    }

    /// Whether every long edge rises from the ground and holds nothing up.
    fn long_edges_are_bare(&self) -> bool {
        let (position, graph) = (self.position, self.position.graph());
        let is_long = |edge| position.long_edge(edge).is_some();
        !position.has_stalks()
            || (0..graph.edge_count() as u32).all(|edge| match graph.ends(edge) {
                [GROUND, top] if top != GROUND => true,
                _ => !is_long(edge) && !is_long(self.trunks[self.trunk_of(edge)]),
            })
    }
}

/// The Nim-sum with which the player to move loses, when so many heaps are larger than 1.
fn losing_sum(large: usize) -> Ordinal {
    u64::from(large == 0).into()
}

fn outcome(mover_loses: bool) -> Outcome {
    if mover_loses { Outcome::Second } else { Outcome::First }
}

/// Which trunk holds each vertex up, unless some cycle other than a loop meets the ground.
fn holders(graph: &Graph, trunks: &[u32]) -> Option<Vec<u32>> {
    let mut holders = vec![u32::MAX; graph.vertex_count()];
    for link in graph.links() {
        holders[link.child as usize] = match link.parent {
            GROUND => trunks.partition_point(|&trunk| trunk < link.edge) as u32,
            parent => holders[parent as usize],
        };
    }
    let stays_on_one_trunk = |&chord: &u32| {
        let [one, other] = graph.ends(chord).map(|end| holders[end as usize]);
        one == other
    };
    graph.chords().iter().all(stays_on_one_trunk).then_some(holders)
}
