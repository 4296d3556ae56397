//! Giving a working graph its first coordinates.

use hackenbush_core::Stalk;
use hackenbush_figures::Layout;
use hackenbush_formats::{Drawing, Point};
use hackenbush_values::Ordinal;

use super::plane::halves;
use super::{Node, WorkGraph, Xy};

/// A picture with more edges is explained without being drawn, until it has shrunk.
pub const MAX_DRAWN: usize = 250;

impl WorkGraph {
    /// Whether it is small enough to draw. A stalk counts for each run in its word.
    pub fn is_small(&self) -> bool {
        let runs =
            self.edges.iter().map(|edge| edge.long.as_ref().map_or(1, |word| word.pieces().len()));
        self.edges.len() <= MAX_DRAWN && runs.sum::<usize>() <= 2 * MAX_DRAWN
    }

    /// Puts the edges that come from `drawing` where its own layout has them.
    pub(super) fn place_as_in(&mut self, drawing: &Drawing) {
        let edges: Vec<_> =
            (0..self.edges.len()).map(|edge| self.cut(edge, &Ordinal::ZERO).edge.index()).collect();
        self.follow(&Layout::new(drawing), &edges);
    }

    /// Lays out a picture that has become small enough to draw.
    pub fn place_if_small(&mut self) {
        if self.placed || !self.is_small() {
            return;
        }
        let drawing = self.edges.iter().fold(Drawing::builder(), |builder, edge| {
            let [from, to] = edge.ends.map(|end| self.merged(end).to_string());
            match edge.long {
                // Only a word that is never spelt out keeps the layout's edges in step with ours.
                Some(_) => builder.stalk(&from, &to, Stalk::run(edge.colour, u64::MAX.into())),
                None => builder.edge(&from, &to, edge.colour),
            }
        });
        self.nodes.iter_mut().for_each(|node| node.is_loose = false);
        self.follow(&Layout::new(&drawing.build()), &(0..self.edges.len()).collect::<Vec<_>>());
    }

    /// Gives each edge the course of its twin in the layout, on a scale where a usual edge is 1
    /// long and the ground is at 0. Each of the layout's feet becomes a vertex.
    fn follow(&mut self, layout: &Layout, edges: &[usize]) {
        let feet = layout.dots().iter().filter(|dot| dot.on_ground);
        let floor = Xy::new(0.0, feet.map(|dot| dot.point.y).reduce(f64::min).unwrap_or(0.0));
        let scaled = |point: Point| (Xy::from(point) - floor) * layout.unit().recip();
        let mut feet = vec![None; layout.dots().len()];
        for (index, &edge) in edges.iter().enumerate() {
            let (placed, mut ends) = (layout.edges()[edge], self.edges[index].ends);
            let mut path = placed.curve.points().map(scaled);
            for side in 0..2 {
                let node = *self.node(ends[side]);
                if node.ground {
                    let at = Xy::new(path[3 * side].x, 0.0);
                    ends[side] = *feet[placed.ends[side]]
                        .get_or_insert_with(|| self.add_node(Node { at, ..node }));
                } else if node.is_loose {
                    path = halves(path)[1 - side];
                    // A gap is left where the two stretches of a cut edge would meet.
                    path[3 * side] = path[3 * side].towards(path[1 + side], 0.6);
                }
            }
            for side in 0..2 {
                let node = &mut self.nodes[ends[side] as usize];
                node.at = if node.ground { node.at } else { path[3 * side] };
            }
            (self.edges[index].ends, self.edges[index].curve) = (ends, [path[1], path[2]]);
        }
        self.placed = true;
    }
}
