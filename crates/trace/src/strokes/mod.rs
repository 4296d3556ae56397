//! The stages that work on a graph: from the ink's skeleton to the picture's edges.

mod colours;
mod crossings;
mod doubles;
mod gaps;
mod graph;
mod junctions;
mod skeleton;
mod spurs;
mod standing;
mod thinning;
mod tips;
mod vertices;

use std::collections::HashSet;

pub use graph::{Graph, Kind, Role};
use hackenbush_core::Colour;
use kurbo::Vec2;

use crate::doubt::Doubts;
use crate::image::Ink;
use crate::marks::Marks;
use crate::measure::{bounds, median};
use crate::{MAX_MARKS, NoPicture};

/// An image whose strokes are longer than this many pixels in all is no drawing.
const MAX_LENGTH: usize = 80_000;

/// The height of a line of text, in widths of its strokes.
const TALLEST_TEXT: f64 = 11.0;

/// A graph whose branches are edges.
pub struct Picture {
    pub graph: Graph,
    /// Each branch, with its colour.
    pub edges: Vec<(usize, Colour)>,
    /// Two points of the ground, from the left.
    pub ground: [Vec2; 2],
}

impl Picture {
    pub fn usual_length(&self) -> f64 {
        median(self.edges.iter().map(|&(branch, _)| self.graph.branch(branch).length())).max(1.0)
    }
}

/// `watch` sees the graph after each stage, with that stage's name.
pub fn follow(
    ink: &Ink,
    marks: &Marks,
    doubts: &mut Doubts,
    watch: &mut dyn FnMut(&'static str, &Graph),
) -> Result<Picture, NoPicture> {
    let mut graph = skeleton::graph(ink, marks);
    let branches = graph.branches();
    if branches.len() > MAX_MARKS || graph.points_of(&branches).count() > MAX_LENGTH {
        return Err(NoPicture::Busy);
    }
    watch("skeleton", &graph);
    spurs::trim(&mut graph);
    let has_dots = graph.has_dots(&marks.dots);
    if !has_dots {
        tips::gather(&mut graph, doubts);
    }
    gaps::bridge(&mut graph, ink, marks.ground.as_ref(), has_dots, doubts);
    spurs::prune(&mut graph, has_dots, doubts);
    watch("gaps", &graph);
    junctions::resolve(&mut graph, marks.ground.as_ref(), has_dots, doubts);
    doubles::merge(&mut graph, doubts);
    watch("junctions", &graph);
    spurs::judge_loose_ends(&mut graph, ink, has_dots, doubts);
    vertices::split(&mut graph, has_dots, doubts);
    spurs::contract_specks(&mut graph, doubts);
    let ground = standing::keep(&mut graph, marks.ground.as_ref(), has_dots, doubts)?;
    watch("standing", &graph);
    check(&graph, ink, marks, doubts)?;
    let edges = colours::name(&graph, ink, marks.ground.as_ref(), doubts);
    Ok(Picture { graph, edges, ground })
}

/// Refuses what was made of a line of text, or of a photograph of something else.
fn check(graph: &Graph, ink: &Ink, marks: &Marks, doubts: &Doubts) -> Result<(), NoPicture> {
    let edges = graph.branches();
    let height = bounds(graph.points_of(&edges)).height();
    let inks = edges.iter().map(|&edge| graph.branch(edge).ink());
    let inks: HashSet<_> = inks.chain(marks.ground.iter().map(|line| line.ink)).collect();
    let is_lone_stroke = edges.len() <= 2 && height > 0.2 * ink.mask.height as f64;
    if height < TALLEST_TEXT * graph.width && inks.len() == 1 && !is_lone_stroke {
        Err(NoPicture::NoGround)
    } else if doubts.open.len() > edges.len().max(10) {
        Err(NoPicture::Busy)
    } else {
        Ok(())
    }
}
