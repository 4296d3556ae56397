//! Normal play on ordinary edges: the colours pick the method.

use hackenbush_values::Limit;

use super::{CutValues, Findings, Goal, Work, blue_red, green, mixed};
use crate::Palette;
use crate::graph::Graph;

pub fn solve(graph: &Graph, goal: Goal, work: &Work, found: &mut Findings) -> Result<(), Limit> {
    match graph.palette() {
        Palette::Green => green::solve(graph, goal, work, found),
        Palette::BlueRed => blue_red::solve(graph, goal, work, found),
        Palette::Mixed => mixed::solve(graph, goal, work, found),
    }
}

pub fn value_cuts(graph: &Graph, work: &Work, values: &mut CutValues) -> Result<(), Limit> {
    match graph.palette() {
        Palette::Green => green::value_cuts(graph, work, values),
        Palette::BlueRed => blue_red::value_cuts(graph, work, values),
        Palette::Mixed => mixed::value_cuts(graph, work, values),
    }
}
