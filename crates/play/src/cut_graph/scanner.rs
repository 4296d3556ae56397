//! What every cut would drop, from one walk over a graph, and how good that looks.

use hackenbush_core::{Colour, GROUND, Vertex};
use hackenbush_values::Player;

use super::CutGraph;

/// The score of an edge of the other player's that a cut drops, or of one's own that it spares.
const EDGE: i32 = 4;

/// The score of keeping for later an edge that the other player can never drop.
const SAFETY: i32 = 3;

/// A legal cut, and what it looks like.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub edge: usize,
    /// How many edges go, with the one that is cut.
    pub gone: u32,
    /// How good it looks to a player who counts edges.
    pub score: i32,
}

/// What the walk knows of a vertex.
#[derive(Clone, Copy, Default)]
struct Visit {
    /// When it was reached, counted from 1.
    order: u32,
    /// The earliest vertex that one edge reaches from what was walked beyond it.
    lowest: u32,
    /// The edges walked beyond it and the edge into it: how many, and by how many the mover's
    /// opponent owns more of them.
    edges: u32,
    lead: i32,
    /// Whether the mover's own colour joins it to the ground.
    is_safe: bool,
}

/// A graph from which edges can be cut, with the room to look at it again and again.
pub struct CutScanner<'a> {
    cut_graph: &'a CutGraph,
    is_cut: Vec<bool>,
    visits: Vec<Visit>,
    /// Each vertex on the way, with the edge into it and the edges still to follow from it.
    path: Vec<(Vertex, usize, &'a [u32])>,
    frontier: Vec<Vertex>,
    candidates: Vec<Candidate>,
}

impl<'a> CutScanner<'a> {
    pub fn new(cut_graph: &'a CutGraph) -> Self {
        let is_cut = vec![false; cut_graph.len()];
        let visits = vec![Visit::default(); cut_graph.vertex_count()];
        Self {
            cut_graph,
            is_cut,
            visits,
            path: Vec::new(),
            frontier: Vec::new(),
            candidates: Vec::new(),
        }
    }

    pub fn cut(&mut self, candidate: Candidate) {
        self.is_cut[candidate.edge] = true;
    }

    pub fn restore(&mut self) {
        self.is_cut.fill(false);
    }

    /// The cuts open to `player`. This is Tarjan's search for bridges, with a tally.
    /// It runs at every move of a playout, so it keeps its buffers, which `visit_blocks` does not.
    pub fn candidates(&mut self, player: Player) -> &[Candidate] {
        self.candidates.clear();
        self.visits.fill(Visit::default());
        self.mark_safe(player);
        let (cut_graph, mut reached) = (self.cut_graph, 1);
        self.visits[GROUND as usize].order = reached;
        self.path.push((GROUND, usize::MAX, cut_graph.edges_at(GROUND)));
        while let Some((vertex, entry, rest)) = self.path.last_mut() {
            let (vertex, entry) = (*vertex, *entry);
            let Some(edge) = rest.split_off_first().map(|&edge| edge as usize) else {
                self.path.pop();
                self.leave(vertex, entry, player);
                continue;
            };
            if edge == entry || self.is_cut[edge] {
                continue;
            }
            let next = cut_graph.across(edge, vertex);
            if next == vertex {
                // The loop's second mention.
                rest.split_off_first();
            }
            let lead = lead(cut_graph.edges[edge].colour, player);
            let (there, here) = (self.visits[next as usize], &mut self.visits[vertex as usize]);
            if there.order == 0 {
                reached += 1;
                let visit = Visit { order: reached, lowest: reached, edges: 1, lead, ..there };
                self.visits[next as usize] = visit;
                self.path.push((next, edge, cut_graph.edges_at(next)));
            } else if there.order <= here.order {
                here.lowest = here.lowest.min(there.order);
                here.edges += 1;
                here.lead += lead;
                self.consider(edge, 1, lead, player);
            }
        }
        &self.candidates
    }

    fn leave(&mut self, vertex: Vertex, entry: usize, player: Player) {
        let Some(&(parent, ..)) = self.path.last() else { return };
        let (above, below) = (self.visits[vertex as usize], &mut self.visits[parent as usize]);
        below.lowest = below.lowest.min(above.lowest);
        below.edges += above.edges;
        below.lead += above.lead;
        if above.lowest > below.order {
            self.consider(entry, above.edges, above.lead, player);
        } else {
            self.consider(entry, 1, lead(self.cut_graph.edges[entry].colour, player), player);
        }
    }

    fn consider(&mut self, index: usize, gone: u32, lead: i32, player: Player) {
        let (edge, rules) = (&self.cut_graph.edges[index], self.cut_graph.rules);
        let is_own = edge.colour == player.into();
        let drops_others = gone > 1 || edge.goes_on;
        if !edge.colour.is_open_to(player) || drops_others && !rules.may_drop(edge.colour) {
            return;
        }
        let is_safe = is_own && edge.ends.iter().all(|&end| self.visits[end as usize].is_safe);
        let gain = lead.clamp(-(1 << 24), 1 << 24) * EDGE - SAFETY * i32::from(is_safe);
        // Where the player who cannot cut wins, a player wants to run out of cuts.
        let score = if rules.winner(player) == player { -gain } else { gain };
        self.candidates.push(Candidate { edge: index, gone, score });
    }

    fn mark_safe(&mut self, player: Player) {
        self.visits[GROUND as usize].is_safe = true;
        self.frontier.push(GROUND);
        while let Some(vertex) = self.frontier.pop() {
            for edge in self.cut_graph.edges_at(vertex).iter().map(|&edge| edge as usize) {
                let next = self.cut_graph.across(edge, vertex);
                let holds =
                    !self.is_cut[edge] && self.cut_graph.edges[edge].colour == player.into();
                if holds && !std::mem::replace(&mut self.visits[next as usize].is_safe, true) {
                    self.frontier.push(next);
                }
            }
        }
    }
}

fn lead(colour: Colour, player: Player) -> i32 {
    colour.owner().map_or(0, |owner| if owner == player { -1 } else { 1 })
}
