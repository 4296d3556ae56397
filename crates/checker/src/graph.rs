//! Two textbook searches: what the root reaches, and the blocks.

use crate::{Picture, Position, Vertex};

/// The edges of a position. A *place* is an index into `vertices`.
pub struct Graph {
    /// Ascending.
    vertices: Vec<Vertex>,
    root: usize,
    /// Each edge in both directions, as `[from, to, edge]`, ascending.
    arcs: Vec<[usize; 3]>,
    /// Where the arcs from each place start, and at last where they end.
    starts: Vec<usize>,
}

/// A bridge, a loop, or a largest piece that no one vertex divides.
pub struct Block {
    /// The vertex that it stands on.
    pub root: Vertex,
    /// Ascending.
    pub edges: Vec<usize>,
}

impl Graph {
    pub fn new(picture: &Picture, position: &Position) -> Self {
        let ends = |edge: usize| picture.edges[edge].ends;
        let mut vertices: Vec<_> = position.edges.iter().flat_map(|&edge| ends(edge)).collect();
        vertices.push(position.root);
        vertices.sort_unstable();
        vertices.dedup();
        let place = |vertex| vertices.partition_point(|&other| other < vertex);
        let mut arcs = Vec::with_capacity(2 * position.edges.len());
        for &edge in &position.edges {
            let [u, v] = ends(edge).map(place);
            arcs.extend([[u, v, edge], [v, u, edge]]);
        }
        arcs.sort_unstable_by_key(|arc| arc[0]);
        let starts = (0..=vertices.len()).map(|at| arcs.partition_point(|arc| arc[0] < at));
        Self { root: place(position.root), starts: starts.collect(), vertices, arcs }
    }

    pub fn place(&self, vertex: Vertex) -> Option<usize> {
        self.vertices.binary_search(&vertex).ok()
    }

    fn arcs_from(&self, place: usize) -> &[[usize; 3]] {
        &self.arcs[self.starts[place]..self.starts[place + 1]]
    }

    /// For each place, whether the edges that `keep` picks join it to the root.
    pub fn reach(&self, keep: impl Fn(usize) -> bool) -> Vec<bool> {
        let (mut reached, mut todo) = (vec![false; self.vertices.len()], vec![self.root]);
        reached[self.root] = true;
        while let Some(place) = todo.pop() {
            for &[_, to, edge] in self.arcs_from(place) {
                if !reached[to] && keep(edge) {
                    reached[to] = true;
                    todo.push(to);
                }
            }
        }
        reached
    }

    /// The blocks, each before the one that it stands on, by Hopcroft and Tarjan's search.
    pub fn blocks(&self) -> Vec<Block> {
        let (mut blocks, mut open_edges) = (Vec::new(), Vec::new());
        // `low` is the least depth that an edge from a place or its descendants leads to.
        let (mut depth, mut low) = (vec![None; self.vertices.len()], vec![0; self.vertices.len()]);
        depth[self.root] = Some(0);
        // Each step has a place, the arcs that are left there, and where its edges begin.
        let mut path = vec![(self.root, self.arcs_from(self.root).iter(), 0)];
        while let Some((place, arcs, first)) = path.last_mut() {
            let (place, first) = (*place, *first);
            match arcs.next().map(|&[_, to, edge]| (to, edge, depth[to])) {
                Some((to, edge, None)) => {
                    (depth[to], low[to]) = (Some(path.len()), path.len());
                    path.push((to, self.arcs_from(to).iter(), open_edges.len()));
                    open_edges.push(edge);
                }
                Some((_, edge, level @ Some(up))) if level < depth[place] => {
                    low[place] = low[place].min(up);
                    open_edges.push(edge);
                }
                Some(_) => {}
                None => {
                    let loops = self.arcs_from(place).iter().filter(|arc| arc[1] == place);
                    let root = self.vertices[place];
                    blocks.extend(
                        distinct(loops.map(|arc| arc[2]).collect())
                            .into_iter()
                            .map(|edge| Block { root, edges: vec![edge] }),
                    );
                    path.pop();
                    let Some(&(parent, ..)) = path.last() else { break };
                    low[parent] = low[parent].min(low[place]);
                    if Some(low[place]) >= depth[parent] {
                        let edges = distinct(open_edges.split_off(first));
                        blocks.push(Block { root: self.vertices[parent], edges });
                    }
                }
            }
        }
        blocks
    }
}

fn distinct(mut edges: Vec<usize>) -> Vec<usize> {
    edges.sort_unstable();
    edges.dedup();
    edges
}
