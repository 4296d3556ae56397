//! Giving a sketch its first coordinates.

use hackenbush_core::Stalk;
use hackenbush_figures::Layout;
use hackenbush_formats::{Drawing, Point};
use hackenbush_values::Ordinal;

use super::plane::halves;
use super::{Sketch, Spot, Xy};

/// A picture with more edges is explained without being drawn, until it has shrunk.
pub const MAX_DRAWN: usize = 250;

impl Sketch {
    /// Whether it is small enough to draw. A stalk counts for each run in its word.
    pub fn is_small(&self) -> bool {
        let runs =
            self.lines.iter().map(|line| line.long.as_ref().map_or(1, |word| word.pieces().len()));
        self.lines.len() <= MAX_DRAWN && runs.sum::<usize>() <= 2 * MAX_DRAWN
    }

    /// Puts the lines that come from `drawing` where its own layout has them.
    pub(super) fn place_as_in(&mut self, drawing: &Drawing) {
        let edges: Vec<_> =
            (0..self.lines.len()).map(|line| self.cut(line, &Ordinal::ZERO).edge.index()).collect();
        self.follow(&Layout::new(drawing), &edges);
    }

    /// Lays out a picture that has become small enough to draw.
    pub fn place_if_small(&mut self) {
        if self.placed || !self.is_small() {
            return;
        }
        let drawing = self.lines.iter().fold(Drawing::builder(), |builder, line| {
            let [from, to] = line.ends.map(|end| self.node(end).to_string());
            match line.long {
                // Only a word that is never spelt out keeps the edges in step with the lines.
                Some(_) => builder.stalk(&from, &to, Stalk::run(line.colour, u64::MAX.into())),
                None => builder.edge(&from, &to, line.colour),
            }
        });
        self.spots.iter_mut().for_each(|spot| spot.is_loose = false);
        self.follow(&Layout::new(&drawing.build()), &(0..self.lines.len()).collect::<Vec<_>>());
    }

    /// Gives each line the course of that edge of the layout, on a scale where a usual edge is 1
    /// long and the ground is at 0. Each of the layout's feet becomes a vertex.
    fn follow(&mut self, layout: &Layout, edges: &[usize]) {
        let feet = layout.dots().iter().filter(|dot| dot.on_ground);
        let floor = Xy::new(0.0, feet.map(|dot| dot.point.y).reduce(f64::min).unwrap_or(0.0));
        let scaled = |point: Point| (Xy::from(point) - floor) * layout.unit().recip();
        let mut feet = vec![None; layout.dots().len()];
        for (index, &edge) in edges.iter().enumerate() {
            let (placed, mut ends) = (layout.edges()[edge], self.lines[index].ends);
            let mut path = placed.curve.points().map(scaled);
            for side in 0..2 {
                let spot = *self.spot(ends[side]);
                if spot.ground {
                    let at = Xy::new(path[3 * side].x, 0.0);
                    ends[side] = *feet[placed.ends[side]]
                        .get_or_insert_with(|| self.add_spot(Spot { at, ..spot }));
                } else if spot.is_loose {
                    path = halves(path)[1 - side];
                    // A gap is left where the two stretches of a cut edge would meet.
                    path[3 * side] = path[3 * side].towards(path[1 + side], 0.6);
                }
            }
            for side in 0..2 {
                let spot = &mut self.spots[ends[side] as usize];
                spot.at = if spot.ground { spot.at } else { path[3 * side] };
            }
            (self.lines[index].ends, self.lines[index].curve) = (ends, [path[1], path[2]]);
        }
        self.placed = true;
    }
}
