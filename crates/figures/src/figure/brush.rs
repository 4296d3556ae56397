//! The look of edges, dots, slashes and the ground.

use hackenbush_core::Colour;

use super::pieces::Piece;
use crate::geometry::{Curve, Xy};
use crate::scene::{Item, Pen};
use crate::theme::{Colours, Rgb};

const LINE: f64 = 2.3;
const DOUBLE_LINE: f64 = 3.1;
const DOT: f64 = 2.9;
const GLOW: f64 = 10.0;

pub struct Brush {
    pub colours: Colours,
    /// How heavy lines are, beside those of a figure at the usual scale.
    pub weight: f64,
    /// The length of a usual edge, in points.
    pub unit: f64,
}

impl Brush {
    pub fn piece(&self, piece: &Piece, items: &mut Vec<Item>) {
        let (curve, weight) = (piece.curve, self.weight * self.taper(piece));
        let colour = self.tint(self.colours.of(piece.colour), piece.is_faded);
        let mut stroke = |pen| items.push(Item::Stroke(curve, pen));
        if piece.letter.as_ref().is_some_and(|letter| letter.is_row) {
            let width = 0.8 * LINE * weight;
            let gap = curve.length() / (curve.length() / (2.2 * width)).round().max(1.0);
            return stroke(Pen { colour, width, dashes: Some([0.01, gap.max(0.1)]) });
        }
        match piece.colour {
            Colour::Blue => stroke(Pen::solid(colour, LINE * weight)),
            Colour::Red => {
                // Whole dashes at both ends, and always a gap between.
                let (length, gap) = (curve.length(), 4.4 * weight);
                let count = ((length + gap) / (8.6 * weight)).round().max(2.0);
                let dash = ((length + gap) / count - gap).max(0.01);
                stroke(Pen { colour, width: LINE * weight, dashes: Some([dash, gap]) });
            }
            Colour::Green => {
                stroke(Pen::solid(colour, DOUBLE_LINE * weight));
                let pith = self.tint(self.colours.pith, piece.is_faded);
                stroke(Pen::solid(pith, 0.38 * DOUBLE_LINE * weight));
            }
        }
    }

    /// The dot below or above a letter of a long edge.
    pub fn joint(&self, piece: &Piece, is_above: bool) -> Item {
        self.disc(
            piece.curve.0[if is_above { 3 } else { 0 }],
            DOT * self.taper(piece),
            piece.is_faded,
        )
    }

    pub fn dot(&self, centre: Xy, is_faded: bool) -> Item {
        self.disc(centre, DOT, is_faded)
    }

    /// The tip of a stalk that has no last letter.
    pub fn limit(&self, centre: Xy, is_faded: bool) -> Item {
        self.disc(centre, 0.25 * DOT, is_faded)
    }

    pub fn glow(&self, curve: Curve) -> Item {
        Item::Stroke(curve, Pen::solid(self.colours.highlight, GLOW * self.weight))
    }

    pub fn halo(&self, centre: Xy) -> Item {
        Item::Disc { centre, radius: 0.8 * GLOW * self.weight, colour: self.colours.highlight }
    }

    /// Two short strokes across the middle of a curve, with paper between.
    pub fn slash(&self, curve: &Curve) -> [Item; 3] {
        let (middle, along) = curve.frame(0.5);
        let across = (along.right() + along * 0.4).unit() * (6.5 * self.weight);
        let stroke = |shift: f64, colour, width: f64| {
            let centre = middle + along * (shift * self.weight);
            Item::Stroke(
                Curve::line(centre - across, centre + across),
                Pen::solid(colour, width * self.weight),
            )
        };
        let Colours { paper, foreground, .. } = self.colours;
        [stroke(0.0, paper, 2.6), stroke(-1.9, foreground, 1.2), stroke(1.9, foreground, 1.2)]
    }

    pub fn ground(&self, from: Xy, to: Xy) -> Item {
        let weight = self.weight.max(0.6);
        let pen = Pen {
            colour: self.colours.quiet,
            width: 1.1 * weight,
            dashes: Some([5.0 * weight, 4.5 * weight]),
        };
        Item::Stroke(Curve::line(from, to), pen)
    }

    fn disc(&self, centre: Xy, radius: f64, is_faded: bool) -> Item {
        Item::Disc {
            centre,
            radius: radius * self.weight,
            colour: self.tint(self.colours.foreground, is_faded),
        }
    }

    fn tint(&self, colour: Rgb, is_faded: bool) -> Rgb {
        if is_faded { self.colours.faded(colour) } else { colour }
    }

    /// The letters of a stalk grow thinner as they grow shorter.
    fn taper(&self, piece: &Piece) -> f64 {
        let share = |_| (piece.curve.length() / (0.7 * self.unit)).sqrt().clamp(0.25, 1.0);
        piece.letter.as_ref().map_or(1.0, share)
    }
}
