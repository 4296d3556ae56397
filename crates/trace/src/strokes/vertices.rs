//! Finds the vertices that have no dot and no junction: changes of ink, and corners.

use super::graph::{Branch, Graph, Kind, Role};
use crate::doubt::{Doubts, Reading};
use crate::image::NEUTRAL;
use crate::measure::{angle, least};

/// A sharper turn is a corner, and one within `SLACK` of it is in doubt. Both are in degrees.
const CORNER: f64 = 22.0;
const SLACK: f64 = 7.0;

pub fn split(graph: &mut Graph, has_dots: bool, doubts: &mut Doubts) {
    let (width, usual) = (graph.width, graph.usual_length(has_dots));
    let shortest = if has_dots { (0.3 * usual).max(4.0 * width) } else { 2.5 * width };
    split_at(graph, doubts, |stroke| changes_of_ink(stroke, shortest, has_dots));
    let reach = (2.5 * width).max(usual.min(30.0 * width) / 7.0) as usize;
    split_at(graph, doubts, |stroke| {
        let corners = corners(stroke, reach).into_iter();
        match has_dots {
            // A petal may come to a point, but any other sharp corner may have lost its dot.
            true if stroke.ends[0] == stroke.ends[1] => Vec::new(),
            true => {
                corners.filter(|&(_, evidence)| evidence > 3.0).map(|(at, _)| (at, -0.5)).collect()
            }
            false => corners.collect(),
        }
    });
}

/// `places` gives samples of a branch in ascending order, each with the evidence for a vertex.
fn split_at(graph: &mut Graph, doubts: &mut Doubts, places: impl Fn(&Branch) -> Vec<(usize, f64)>) {
    for mut branch in graph.branches() {
        for (at, evidence) in places(graph.branch(branch)).into_iter().rev() {
            let place = graph.branch(branch).path[at].at;
            if doubts.weigh(place, evidence, [Reading::Dot, Reading::NoDot]) {
                branch = graph.split(branch, at, Kind::Vertex).1[0];
            }
        }
    }
}

fn changes_of_ink(stroke: &Branch, shortest: f64, has_dots: bool) -> Vec<(usize, f64)> {
    let own: Vec<_> = (0..stroke.path.len()).filter(|&at| stroke.path[at].is_own()).collect();
    let ink = |at: usize| stroke.path[at].ink;
    let runs: Vec<_> =
        own.chunk_by(|&a, &b| ink(a) == ink(b)).filter(|run| run.len() as f64 > shortest).collect();
    let changes = runs.windows(2).filter(|pair| ink(pair[0][0]) != ink(pair[1][0]));
    let change = |pair: &[&[usize]]| {
        let (before, after) = (pair[0][pair[0].len() - 1], pair[1][0]);
        // A dark colour can fade to black along one stroke.
        let evidence = match (has_dots, [ink(before), ink(after)].contains(&NEUTRAL)) {
            (true, true) => -0.5,
            (true, false) => 0.5,
            (false, _) => 1.0,
        };
        ((before + after) / 2, evidence)
    };
    changes.map(change).collect()
}

/// A corner turns all at once, where a curve turns as much before and after it.
fn corners(stroke: &Branch, reach: usize) -> Vec<(usize, f64)> {
    let (path, inner) = (&stroke.path, reach / 4);
    let chord = |from: usize, to: usize| path[to.min(path.len() - 1)].at - path[from].at;
    let turn = |at: usize| {
        angle(chord(at - reach - inner, at - inner), chord(at + inner, at + inner + reach))
    };
    let span = reach + inner..path.len().saturating_sub(reach + inner);
    let mut left: Vec<_> =
        span.filter(|&at| path[at].role != Role::Shared || turn(at) > 90.0).collect();
    let mut corners = Vec::new();
    while let Some(at) =
        least(left.iter().copied(), |&at| -turn(at)).filter(|&at| turn(at) > CORNER - SLACK)
    {
        left.retain(|other| other.abs_diff(at) > 2 * reach);
        let (start, end) = (at - reach - inner, at + reach + inner);
        let before = (start >= reach / 2)
            .then(|| angle(chord(start.saturating_sub(reach), start), chord(start, at - inner)));
        let after = (end + reach / 2 < path.len())
            .then(|| angle(chord(at + inner, end), chord(end, end + reach)));
        let bends: Vec<_> = before.into_iter().chain(after).collect();
        let bend = bends.iter().sum::<f64>() / bends.len().max(1) as f64;
        let sharpness = (turn(at) - CORNER - 3.0 * (bend - 4.0).max(0.0)) / SLACK;
        corners.push((at, sharpness.min((0.1 * turn(at) + 5.0 - bend) / 2.5)));
    }
    corners.sort_by_key(|&(at, _)| at);
    corners
}
