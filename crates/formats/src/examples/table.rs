//! Drawings as constant tables.

use hackenbush_core::Colour;

use crate::drawing::{Drawing, DrawingBuilder, Point};

#[derive(Clone, Copy, Debug)]
pub struct DrawingTable {
    /// Each vertex with its x and y. Those at height 0 are on the ground.
    pub points: &'static [(&'static str, f64, f64)],
    pub strokes: &'static [TableEdge],
}

/// An edge of a table.
#[derive(Clone, Copy, Debug)]
pub struct TableEdge {
    from: &'static str,
    to: &'static str,
    colour: Colour,
    curve: Option<[Point; 2]>,
}

pub const fn line(from: &'static str, to: &'static str, colour: Colour) -> TableEdge {
    TableEdge { from, to, colour, curve: None }
}

/// An edge that is pulled towards two control points, each given as x and y.
pub const fn curve(
    from: &'static str,
    to: &'static str,
    colour: Colour,
    by: [f64; 4],
) -> TableEdge {
    let controls = [Point { x: by[0], y: by[1] }, Point { x: by[2], y: by[3] }];
    TableEdge { from, to, colour, curve: Some(controls) }
}

impl DrawingTable {
    pub fn draw(&self) -> DrawingBuilder {
        let placed = self.points.iter().fold(Drawing::builder(), |builder, &(name, x, y)| {
            if y == 0.0 { builder.ground(name) } else { builder }.point(name, Point { x, y })
        });
        self.strokes.iter().fold(placed, |builder, stroke| match stroke.curve {
            Some(curve) => builder.curved_edge(stroke.from, stroke.to, stroke.colour, curve),
            None => builder.edge(stroke.from, stroke.to, stroke.colour),
        })
    }
}
