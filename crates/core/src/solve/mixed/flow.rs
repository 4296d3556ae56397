//! A lower bound on a player's lead in atomic weight, from the flow rule for parted jungles.

use crate::solve::search::Bits;
use crate::{EdgeList, GROUND, Vertex};

/// A flow along edge-disjoint green paths, found by augmenting paths. Its sets hold vertices as
/// well as edges.
pub struct Flow<'a, B> {
    ends: &'a [[Vertex; 2]],
    stars: Vec<B>,
    /// For each vertex, the edges by which a path leaves it.
    sent: Vec<B>,
    /// For each vertex, the edge by which the latest walk reached it.
    via: Vec<u32>,
    none: B,
}

impl<'a, B: Bits> Flow<'a, B> {
    pub fn new(edges: &'a EdgeList, bound: usize) -> Self {
        let none = B::empty(bound);
        let sent = vec![none.clone(); edges.vertex_count()];
        let mut stars = sent.clone();
        for (edge, ends) in (0..).zip(edges.ends()) {
            ends.iter().for_each(|&end| stars[end as usize].insert(edge));
        }
        Self { ends: edges.ends(), stars, via: vec![0; sent.len()], sent, none }
    }

    /// Whether `position` is, for the owner of `ours`, at least a jungle of atomic weight `lead`.
    pub fn show_lead(&mut self, position: &B, ours: &B, theirs: &B, lead: u32) -> bool {
        let hostile = self.vertices(position.and(theirs));
        let friendly = self.vertices(position.and(ours)).minus(&hostile);
        self.paths_to_the_ground(&friendly, &hostile, &position.minus(ours).minus(theirs), lead)
            == lead
    }

    /// The atomic weight of a parted jungle, for the player whose edges touch `friendly`.
    pub fn weight(&mut self, friendly: &B, hostile: &B, green: &B) -> i32 {
        match self.paths_to_the_ground(friendly, hostile, green, u32::MAX) {
            0 => -(self.paths_to_the_ground(hostile, friendly, green, u32::MAX) as i32),
            paths => paths as i32,
        }
    }

    /// By how many paths to the ground, up to `most`, a largest flow to `sinks` can be enlarged.
    fn paths_to_the_ground(&mut self, sources: &B, sinks: &B, green: &B, most: u32) -> u32 {
        if *sources == self.none {
            return 0;
        }
        self.sent.fill(self.none.clone());
        let mut grounded = 0;
        while grounded < most {
            // A new path never brings more vertices within reach.
            let reached = self.walk(sources, sinks, green);
            if !reached.contains(GROUND) {
                break;
            }
            let end = reached.and(sinks).pop().unwrap_or(GROUND);
            grounded += u32::from(end == GROUND);
            self.augment(sources, end);
        }
        grounded
    }

    /// The ends of `edges`.
    pub fn vertices(&self, edges: B) -> B {
        let mut vertices = self.none.clone();
        edges.members().flat_map(|e| self.ends[e as usize]).for_each(|end| vertices.insert(end));
        vertices
    }

    fn across(&self, edge: u32, from: Vertex) -> Vertex {
        let [u, v] = self.ends[edge as usize];
        u ^ v ^ from
    }

    /// The vertices to which one more path could run.
    fn walk(&mut self, sources: &B, sinks: &B, green: &B) -> B {
        let (mut reached, mut waiting) = (sources.clone(), sources.clone());
        while let Some(from) = waiting.pop() {
            let free = self.stars[from as usize].and(green).minus(&self.sent[from as usize]);
            for edge in free.members() {
                let to = self.across(edge, from);
                if !reached.contains(to) {
                    reached.insert(to);
                    self.via[to as usize] = edge;
                    if !sinks.contains(to) {
                        waiting.insert(to);
                    }
                }
            }
        }
        reached
    }

    /// Adds the path that the latest walk found to `end`. Opposite flows cancel.
    fn augment(&mut self, sources: &B, mut end: Vertex) {
        while !sources.contains(end) {
            let edge = self.via[end as usize];
            let from = self.across(edge, end);
            match self.sent[end as usize].contains(edge) {
                true => self.sent[end as usize].remove(edge),
                false => self.sent[from as usize].insert(edge),
            }
            end = from;
        }
    }
}
