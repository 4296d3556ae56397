//! An explanation on paper, or on one long strip.

use hackenbush_figures::{Document, Paper, Theme};

use super::figure::FrameLayout;
use crate::{Explanation, Frame, Step};

/// How tall a step's pictures may be, in points.
const HEIGHT: f64 = 135.0;
const SMALL_HEIGHT: f64 = 76.0;

/// Pictures that are more edges wide than this would be too small in half a page's width.
const WIDEST_BESIDE: f64 = 8.0;

impl Explanation {
    /// The whole working under its own title, for SVG, PDF or TikZ.
    pub fn document(&self, paper: Paper, theme: Theme) -> Document {
        let mut document = Document::new(paper, theme);
        document.title(&self.heading());
        draw(&mut document, [&self.picture, &None], HEIGHT);
        for (number, step) in (1..).zip(&self.steps) {
            document.together(|document| {
                write(document, number, step);
                draw(document, [&step.before, &step.after], HEIGHT);
            });
        }
        document.together(|document| {
            document.heading("Conclusion").paragraph(&self.conclusion);
            draw(document, [&self.last_picture, &None], HEIGHT);
        });
        document
    }

    /// Adds the steps of a small picture to a document, such as the answers of a worksheet. To
    /// save paper, each has its pictures beside its words, if they are narrow enough.
    pub fn add_to(&self, document: &mut Document) {
        for (number, step) in (1..).zip(&self.steps) {
            let frames = [&step.before, &step.after];
            let words = |document: &mut Document| write(document, number, step);
            let pictures = |document: &mut Document| draw(document, frames, SMALL_HEIGHT);
            if frames.into_iter().flatten().map(width).sum::<f64>() <= WIDEST_BESIDE {
                document.side_by_side(words, pictures);
            } else {
                document.together(|document| {
                    words(document);
                    pictures(document);
                });
            }
        }
    }
}

fn width(frame: &Frame) -> f64 {
    let places = || frame.vertices.iter().map(|vertex| vertex.point.x);
    places().fold(f64::MIN, f64::max) - places().fold(f64::MAX, f64::min)
}

fn write(document: &mut Document, number: usize, step: &Step) {
    document.heading(&format!("{number}. {}", step.rule.name())).paragraph(&step.sentence);
    if !step.working.is_empty() {
        document.monospaced(&step.working.join("\n"));
    }
}

fn draw(document: &mut Document, frames: [&Option<Frame>; 2], height: f64) {
    let layouts: Vec<_> = frames.into_iter().flatten().map(FrameLayout::new).collect();
    document.sequence(&layouts.iter().map(FrameLayout::figure).collect::<Vec<_>>(), height);
}
