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
    stroke: Stroke,
}

#[derive(Clone, Copy, Debug)]
enum Stroke {
    Line(Colour),
    Curve(Colour, [Point; 2]),
    Stalk(&'static str),
}

pub const fn line(from: &'static str, to: &'static str, colour: Colour) -> TableEdge {
    TableEdge { from, to, stroke: Stroke::Line(colour) }
}

pub const fn stalk(from: &'static str, to: &'static str, word: &'static str) -> TableEdge {
    TableEdge { from, to, stroke: Stroke::Stalk(word) }
}

/// An edge that is pulled towards two control points, each given as x and y.
pub const fn curve(
    from: &'static str,
    to: &'static str,
    colour: Colour,
    by: [f64; 4],
) -> TableEdge {
    let controls = [Point { x: by[0], y: by[1] }, Point { x: by[2], y: by[3] }];
    TableEdge { from, to, stroke: Stroke::Curve(colour, controls) }
}

impl DrawingTable {
    pub fn draw(&self) -> DrawingBuilder {
        let placed = self.points.iter().fold(Drawing::builder(), |builder, &(name, x, y)| {
            if y == 0.0 { builder.ground(name) } else { builder }.point(name, Point { x, y })
        });
        self.strokes.iter().fold(placed, |builder, &TableEdge { from, to, stroke }| match stroke {
            Stroke::Line(colour) => builder.edge(from, to, colour),
            Stroke::Curve(colour, curve) => builder.curved_edge(from, to, colour, curve),
            Stroke::Stalk(word) => builder.word(from, to, word).expect("the word is well formed"),
        })
    }
}
