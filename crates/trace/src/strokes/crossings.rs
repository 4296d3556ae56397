//! Follows strokes through a junction where they cross or touch.

use kurbo::Vec2;

use super::graph::{Graph, Kind, Port, Sample, commonest_ink};
use crate::doubt::{Doubts, Reading};
use crate::fit::solve;
use crate::measure::{angle, largest, median};

/// A pair that costs less continues one stroke.
const SMOOTH: f64 = 1.0;
/// More branches than this meet at a vertex.
const MAX_PORTS: usize = 8;

/// The branches of a junction in pairs, less one if their number is odd.
#[derive(Clone, Default)]
struct Pairing {
    pairs: Vec<[Port; 2]>,
    total: f64,
    worst: f64,
}

/// Parts the strokes at a junction if each runs smoothly on.
pub fn part_if_clear(graph: &mut Graph, node: usize, doubts: &mut Doubts) -> bool {
    let pairings = pairings(graph, node);
    let is_even = graph.nodes[node].ports.len().is_multiple_of(2);
    let Some(best) = pairings.first().filter(|best| is_even && best.worst < SMOOTH) else {
        return false;
    };
    let is_close =
        pairings[1].total < best.total + 0.25 && !is_the_same_picture(graph, best, &pairings[1]);
    let dot = median(graph.nodes.iter().filter(|it| it.kind == Kind::Dot).map(|it| it.radius));
    let could_hide_a_dot = graph.nodes[node].radius > 0.85 * dot && is_one_ink(graph, node);
    settle(graph, node, best, if is_close || could_hide_a_dot { 0.5 } else { 1.0 }, doubts);
    true
}

/// Decides on a junction that nothing else has explained.
pub fn decide(graph: &mut Graph, node: usize, has_dots: bool, doubts: &mut Doubts) -> bool {
    let Some(best) = pairings(graph, node).into_iter().next() else { return false };
    let is_even = graph.nodes[node].ports.len().is_multiple_of(2);
    let evidence = match has_dots {
        true if is_even && best.worst < 2.0 * SMOOTH => 0.5,
        true => -0.5,
        false if !is_even || best.worst > 0.3 * SMOOTH => -1.0,
        false => -0.5,
    };
    settle(graph, node, &best, evidence, doubts);
    true
}

fn settle(graph: &mut Graph, node: usize, pairing: &Pairing, evidence: f64, doubts: &mut Doubts) {
    let at = graph.nodes[node].at;
    if !doubts.weigh(at, evidence, [Reading::Crossing, Reading::Joined]) {
        graph.nodes[node].kind = Kind::Vertex;
        return;
    }
    let mut joints = Vec::new();
    for pair in &pairing.pairs {
        let joint = graph.add_node(Kind::Plain, at, 0.0);
        pair.iter().for_each(|&port| graph.extend(port, &[], joint));
        joints.push(joint);
    }
    joints.into_iter().for_each(|joint| graph.dissolve(joint));
}

fn is_one_ink(graph: &Graph, node: usize) -> bool {
    let inks: Vec<_> = graph.nodes[node]
        .ports
        .iter()
        .map(|&port| commonest_ink(&lead(graph, node, port)))
        .collect();
    inks.iter().all(|&ink| ink == inks[0])
}

/// As when two petals touch, and either way each stroke leads back to the same dot.
fn is_the_same_picture(graph: &Graph, one: &Pairing, other: &Pairing) -> bool {
    let ends = |pairing: &Pairing| {
        let mut ends: Vec<_> =
            pairing.pairs.iter().map(|pair| pair.map(|port| graph.far_end(port))).collect();
        ends.iter_mut().for_each(|pair| pair.sort_unstable());
        ends.sort_unstable();
        ends
    };
    ends(one) == ends(other)
}

/// All of them, the smoothest first.
fn pairings(graph: &Graph, node: usize) -> Vec<Pairing> {
    let ports = &graph.nodes[node].ports;
    if ports.len() > MAX_PORTS {
        return Vec::new();
    }
    let leads: Vec<_> = ports.iter().map(|&port| lead(graph, node, port)).collect();
    let costs: Vec<Vec<_>> =
        leads.iter().map(|a| leads.iter().map(|b| cost(a, b, graph.width)).collect()).collect();
    let (mut partial, mut whole) =
        (vec![(Pairing::default(), Vec::from_iter(0..ports.len()))], Vec::new());
    while let Some((pairing, left)) = partial.pop() {
        if left.len() < 2 {
            whole.push(pairing);
            continue;
        }
        if left.len() % 2 == 1 {
            partial.push((pairing.clone(), left[1..].to_vec()));
        }
        for &other in &left[1..] {
            let (mut next, cost) = (pairing.clone(), costs[left[0]][other]);
            next.pairs.push([ports[left[0]], ports[other]]);
            (next.total, next.worst) = (next.total + cost, largest([next.worst, cost]));
            partial.push((next, left[1..].iter().copied().filter(|&it| it != other).collect()));
        }
    }
    whole.sort_by(|a, b| a.total.total_cmp(&b.total));
    whole
}

/// The first stretch of a branch that is clear of the junction. It is never empty.
fn lead(graph: &Graph, node: usize, port: Port) -> Vec<Sample> {
    let mut own: Vec<_> = graph.outward(port).filter(|sample| sample.is_own()).copied().collect();
    if own.is_empty() {
        own.extend(graph.outward(port));
    }
    let skipped = ((1.3 * graph.nodes[node].radius) as usize).min(own.len() / 2);
    own.into_iter().skip(skipped).take((5.0 * graph.width) as usize).collect()
}

/// How unlike one stroke two leads are: by their inks, their turn, and their distance from the
/// parabola that fits both. The last tells curves that touch from curves that cross.
fn cost(one: &[Sample], other: &[Sample], width: f64) -> f64 {
    let [from, to] = [one, other].map(|lead| lead[lead.len() - 1].at);
    let along = (to - from) / (to - from).length().max(1e-6);
    let place = |sample: &Sample| {
        let offset = (sample.at - from.lerp(to, 0.5)) / width;
        Vec2::new(offset.dot(along), offset.cross(along))
    };
    let points: Vec<_> = one.iter().chain(other).map(place).collect();
    let [a, b, c] = solve(points.iter().map(|point| ([1.0, point.x, point.x * point.x], point.y)));
    let squares: f64 =
        points.iter().map(|it| (a + b * it.x + c * it.x * it.x - it.y).powi(2)).sum();
    let turn = angle(one[0].at - from, to - other[0].at);
    let change = if commonest_ink(one) == commonest_ink(other) { 0.0 } else { 0.8 };
    2.5 * (squares / points.len() as f64).sqrt() + (turn / 90.0).powi(2) + change
}
