//! Where a drawing's dots and curves go.
//!
//! The picture is split into blocks. Each gets a shape of its own (`shape`, `stress`), the blocks
//! on one vertex fan out (`fan`), and those fans are turned clear of the block below (`orient`).
//! Given points then pull the rest along (`pin`), and last the edges are bent (`curves`).

mod arrange;
mod blocks;
mod curves;
mod fan;
mod orient;
mod petals;
mod pin;
mod shape;
mod skeleton;
mod stress;

use std::collections::HashMap;

use hackenbush_core::EdgeId;
use hackenbush_formats::{Drawing, Point};

use crate::geometry::{Bounds, Curve, Xy};
pub use skeleton::Dot;
use skeleton::Skeleton;

/// A drawing with a place for every dot and a curve for every edge.
///
/// What the drawing gives is kept. The rest is worked out, to the same bits on every platform.
/// The ground is at height 0 unless given otherwise, and `y` grows upwards.
#[derive(Clone, Debug)]
pub struct Layout {
    source: Drawing,
    dots: Vec<Dot>,
    edges: Vec<PlacedEdge>,
    unit: f64,
}

/// An edge in a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedEdge {
    /// The places of its ends among the layout's [`dots`](Layout::dots).
    pub ends: [usize; 2],
    /// Its course, from its first end to its second.
    pub curve: Curve,
}

impl Layout {
    /// Lays out all the edges of `drawing`, with those that have been cut or have fallen.
    pub fn new(drawing: &Drawing) -> Self {
        let skeleton = Skeleton::new(drawing);
        let unit = pin::unit(&skeleton);
        let (points, rings) = pin::place(&skeleton, unit);
        let curves = curves::bend(drawing, &skeleton, &points, &rings, unit);
        let place = |(edge, curve)| PlacedEdge { ends: skeleton.dots_of(edge), curve };
        let edges = curves.into_iter().enumerate().map(place).collect();
        let mut dots = skeleton.dots;
        dots.iter_mut().zip(points).for_each(|(dot, point)| dot.point = point.into());
        Self { source: drawing.clone(), dots, edges, unit }
    }

    /// The dots, in order of first appearance.
    pub fn dots(&self) -> &[Dot] {
        &self.dots
    }

    /// The edges, in the drawing's order.
    pub fn edges(&self) -> &[PlacedEdge] {
        &self.edges
    }

    /// The drawing that was laid out, as it was given.
    pub fn source(&self) -> &Drawing {
        &self.source
    }

    /// The length of a usual edge: 1, unless the given points are on quite another scale.
    pub fn unit(&self) -> f64 {
        self.unit
    }

    /// The lower left and upper right corners of the least box round all dots and curves.
    pub fn bounds(&self) -> [Point; 2] {
        let bounds = Bounds::of(self.edges.iter().flat_map(|edge| edge.curve.samples(16)));
        [bounds.low.into(), bounds.high.into()]
    }

    /// The same game with every point filled in, and a curve for every edge that is not straight.
    ///
    /// Edges keep their numbers. The further feet of a ground vertex become ground vertices of
    /// their own: `0` is followed by `0#2`, `0#3` and so on.
    pub fn to_drawing(&self) -> Drawing {
        let (source, names) = (&self.source, self.distinct_names());
        let mut builder = Drawing::builder();
        for (dot, name) in self.dots.iter().zip(&names) {
            builder = if dot.on_ground { builder.ground(name) } else { builder };
            builder = builder.point(name, dot.point);
        }
        if source.ground().len() == 0 {
            // Else a floating vertex called `0` would become the ground.
            let longest = names.iter().map(String::len).max().unwrap_or(0);
            builder = builder.ground("#".repeat(longest + 1));
        }
        for (edge, placed) in source.edges().zip(&self.edges) {
            let [from, to] = placed.ends.map(|end| names[end].as_str());
            builder = match edge.stalk {
                Some(stalk) => builder.stalk(from, to, stalk.clone()),
                None => builder.edge(from, to, edge.colour),
            };
        }
        let bent = self.edges.iter().enumerate().filter(|(_, edge)| !edge.curve.is_straight());
        let curves = bent.map(|(index, edge)| {
            let [_, near, far, _] = edge.curve.points();
            (EdgeId::from_index(index), [near, far])
        });
        let builder = source.title().into_iter().fold(builder, |made, title| made.title(title));
        let drawing = builder.build().with_curves(curves).with_rules(source.rules());
        drawing.with_moves(source.first(), source.moves().iter().cloned())
    }

    fn distinct_names(&self) -> Vec<String> {
        let mut uses: HashMap<&str, u32> = self.dots.iter().map(|dot| (&*dot.name, 0)).collect();
        let mut names = Vec::with_capacity(self.dots.len());
        for Dot { name, .. } in &self.dots {
            let mut count = uses[&**name] + 1;
            while count > 1 && uses.contains_key(&*format!("{name}#{count}")) {
                count += 1;
            }
            uses.insert(name, count);
            names.push(if count == 1 { name.clone() } else { format!("{name}#{count}") });
        }
        names
    }

    pub(crate) fn point(&self, dot: usize) -> Xy {
        self.dots[dot].point.into()
    }
}
