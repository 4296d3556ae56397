//! A picture simplified for heuristics: a finite graph in which every edge is a cut.
//!
//! It lists legal cuts and counts what they drop. It never says who wins.

mod heights;
mod scanner;

use hackenbush_core::{Colour, Cut, Position, Rules, Stretch, Vertex};
use hackenbush_values::{Ordinal, Player};
pub use scanner::{Candidate, CutScanner};

/// How many stalks' lengths are tried as heights in the others.
const LENGTHS_TO_MATCH: usize = 3;

/// An edge of a [`CutGraph`].
struct CutEdge {
    ends: [Vertex; 2],
    colour: Colour,
    cut: Cut,
    /// Whether the graph leaves out the letters above it.
    goes_on: bool,
}

/// A position in which each long edge has become a path of a few of its letters.
pub struct CutGraph {
    rules: Rules,
    edges: Vec<CutEdge>,
    /// Where each vertex's edges start in `touching`, and then where the last ones end.
    starts: Vec<u32>,
    touching: Vec<u32>,
}

impl CutGraph {
    pub fn new(position: &Position) -> Self {
        let edges = edges_of(position);
        let last_vertex = edges.iter().flat_map(|edge| edge.ends).max().unwrap_or(0) as usize;
        let mut starts = vec![0; last_vertex + 2];
        edges.iter().flat_map(|edge| edge.ends).for_each(|end| starts[end as usize] += 1);
        (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut touching = vec![0; 2 * edges.len()];
        for (index, edge) in (0..).zip(&edges) {
            for end in edge.ends {
                starts[end as usize] -= 1;
                touching[starts[end as usize] as usize] = index;
            }
        }
        Self { rules: position.rules(), edges, starts, touching }
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn cut(&self, candidate: &Candidate) -> &Cut {
        &self.edges[candidate.edge].cut
    }

    /// Legal cuts for `player`: all those of ordinary edges, and at least one in each long edge
    /// that has any.
    pub fn candidates(&self, player: Player) -> Vec<Candidate> {
        CutScanner::new(self).candidates(player).to_vec()
    }

    fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The indices of the edges at `vertex`. A loop comes twice.
    fn edges_at(&self, vertex: Vertex) -> &[u32] {
        let vertex = vertex as usize;
        &self.touching[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    fn across(&self, edge: usize, from: Vertex) -> Vertex {
        let [one, other] = self.edges[edge].ends;
        one ^ other ^ from
    }
}

fn edges_of(position: &Position) -> Vec<CutEdge> {
    let (mut edges, mut long_edges, mut last_vertex) = (Vec::new(), Vec::new(), 0);
    for edge in position.standing() {
        let mut stretches = position.stretches(edge);
        for ends in position.stretch_ends(edge) {
            last_vertex = ends.into_iter().fold(last_vertex, Vertex::max);
            match (stretches.next(), position.colour(edge)) {
                (Some(stretch), _) if !stretch.word.is_twigs() => {
                    long_edges.push((edge, ends, stretch))
                }
                (_, Some(colour)) => {
                    edges.push(CutEdge { ends, colour, cut: edge.into(), goes_on: false })
                }
                (_, None) => {}
            }
        }
    }
    let lengths = long_edges.iter().map(|(_, _, stretch)| stretch.word.len());
    let lengths: Vec<_> = lengths.take(LENGTHS_TO_MATCH).collect();
    for (edge, [mut from, top], Stretch { start, word }) in long_edges {
        let mut letters = heights::candidate_heights(word, &lengths).into_iter().peekable();
        while let Some((height, colour)) = letters.next() {
            last_vertex += 1;
            let to = if letters.peek().is_some() { last_vertex } else { top };
            let goes_on = to == top && &(&height + &Ordinal::ONE) != word.len();
            let cut = Cut::at(edge, start + &height);
            edges.push(CutEdge { ends: [from, to], colour, cut, goes_on });
            from = to;
        }
    }
    edges
}
