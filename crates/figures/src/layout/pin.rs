//! Keeping the given points, and standing the other parts in a row beside them.

use super::arrange::{Ring, arrange};
use super::petals::PETAL;
use super::skeleton::{Link, Node, Skeleton};
use crate::geometry::{Bounds, Xy, distance_to_segment, xy};

const PART_GAP: f64 = 1.1;
/// The room on each side of a long stalk, for its word.
const WORD_ROOM: f64 = 0.25;
const SMOOTHING_ROUNDS: usize = 60;
/// In a part with more nodes, free ones are not checked for lying on something.
const MAX_NUDGED: usize = 400;

/// The length of a usual edge.
pub fn unit(skeleton: &Skeleton) -> f64 {
    let length = |edge: &Link| {
        let [from, to] = edge.ends.map(|end| skeleton.nodes[end].given);
        Some(from?.distance(to?) / edge.length).filter(|&length| length > 1e-3)
    };
    let mut lengths: Vec<f64> = skeleton.edges.iter().filter_map(length).collect();
    lengths.sort_by(f64::total_cmp);
    let median = lengths.get(lengths.len() / 2).copied();
    median.filter(|median| !(0.3..=4.0).contains(median)).unwrap_or(1.0)
}

/// A point for each dot, and the rings that no given point has bent.
pub fn place(skeleton: &Skeleton, unit: f64) -> (Vec<Xy>, Vec<Ring>) {
    let nodes = &skeleton.nodes;
    let (mut points, mut rings) = match nodes.iter().map(|node| node.given).collect() {
        Some(points) => (points, Vec::new()),
        None => arrange(skeleton),
    };
    if nodes.iter().any(|node| node.given.is_none()) {
        let feet = nodes.iter().filter(|node| node.is_foot).filter_map(|foot| foot.given);
        let level = Bounds::of(feet).low.y;
        points.iter_mut().for_each(|point| *point = *point * unit + xy(0.0, level));
        let is_pinned = |part: &Vec<usize>| part.iter().any(|&node| nodes[node].given.is_some());
        let (pinned, free): (Vec<_>, Vec<_>) = skeleton.parts().into_iter().partition(is_pinned);
        for part in &pinned {
            follow(skeleton, part, &mut points, level, unit);
            nudge(skeleton, part, &mut points, unit);
        }
        let taken = pinned.iter().map(|part| span(skeleton, part, &points, unit)[1]);
        let mut next = taken.reduce(f64::max).map(|right| right + PART_GAP * unit);
        for part in &free {
            let [left, right] = span(skeleton, part, &points, unit);
            let shift = next.map_or(0.0, |next| next - left);
            part.iter().for_each(|&node| points[node].x += shift);
            next = Some(right + shift + PART_GAP * unit);
        }
    }
    rings.retain(|ring| ring.iter().filter(|&&node| nodes[node].given.is_some()).count() <= 2);
    let mut dots = vec![Xy::ZERO; skeleton.dots.len()];
    for (node, point) in nodes.iter().zip(points) {
        dots[node.dot] = node.given.unwrap_or(point.rounded());
    }
    (dots, rings)
}

/// How far a part reaches to the left and to the right.
fn span(skeleton: &Skeleton, part: &[usize], points: &[Xy], unit: f64) -> [f64; 2] {
    let sides = part.iter().flat_map(|&node| {
        let Node { loops, edges, .. } = &skeleton.nodes[node];
        let has_word = edges.iter().any(|&edge| skeleton.edges[edge].length > 1.0);
        let room = if *loops > 0 {
            0.8 * PETAL
        } else if has_word {
            WORD_ROOM
        } else {
            0.0
        };
        [-room, room].map(|side| points[node] + xy(side * unit, 0.0))
    });
    let bounds = Bounds::of(sides);
    [bounds.low.x, bounds.high.x]
}

/// Moves the given nodes to their points, and each other node by the mean of its neighbours' moves.
fn follow(skeleton: &Skeleton, part: &[usize], points: &mut [Xy], level: f64, unit: f64) {
    let nodes = &skeleton.nodes;
    let given = |&node: &usize| Some((node, nodes[node].given? - points[node]));
    let mut order: Vec<usize> = part.iter().filter_map(given).map(|(node, _)| node).collect();
    let mut moves: rustc_hash::FxHashMap<usize, Xy> = part.iter().filter_map(given).collect();
    let (pinned, mut done) = (order.len(), 0);
    while let Some(&node) = order.get(done) {
        let shift = moves[&node];
        for next in skeleton.neighbours(node) {
            moves.entry(next).or_insert_with(|| {
                order.push(next);
                shift
            });
        }
        done += 1;
    }
    for &node in (0..SMOOTHING_ROUNDS).flat_map(|_| &order[pinned..]) {
        let sum = skeleton.neighbours(node).fold(Xy::ZERO, |sum, next| sum + moves[&next]);
        let mean = sum * (1.0 / nodes[node].edges.len() as f64);
        moves.insert(node, if nodes[node].is_foot { xy(mean.x, 0.0) } else { mean });
    }
    for node in order {
        let moved = points[node] + moves[&node];
        let height = if nodes[node].is_foot { level } else { moved.y.max(level + 0.4 * unit) };
        points[node] = nodes[node].given.unwrap_or(xy(moved.x, height));
    }
}

/// Moves each free node that has landed on an edge along a spiral, to the first clear place.
fn nudge(skeleton: &Skeleton, part: &[usize], points: &mut [Xy], unit: f64) {
    let nodes = &skeleton.nodes;
    if part.len() > MAX_NUDGED {
        return;
    }
    for &node in part.iter().filter(|&&node| nodes[node].given.is_none()) {
        let others = || part.iter().copied().filter(|&other| other != node);
        let is_clear = |&point: &Xy| {
            others().all(|other| {
                let ends = skeleton.neighbours(other).take(16).filter(|&end| end != node);
                let mut lines = ends.chain([other]).map(|end| [points[other], points[end]]);
                lines.all(|line| distance_to_segment(point, line) > 0.3 * unit)
            })
        };
        let tries = (0..24).map(|step| {
            let way = Xy::heading(2.4 * f64::from(step)) * (0.3 * f64::from(step).sqrt() * unit);
            points[node] + xy(way.x, if nodes[node].is_foot { 0.0 } else { way.y.abs() })
        });
        points[node] = tries.into_iter().find(is_clear).unwrap_or(points[node]);
    }
}
