//! The course of each edge between its placed ends.

use std::collections::BTreeMap;

use hackenbush_formats::Drawing;

use super::arrange::Ring;
use super::petals::petals;
use super::skeleton::Skeleton;
use crate::geometry::{Bounds, Curve, Xy, distance_to_segment, xy};

/// Edges dodge the dots in their way while edges times dots is at most this.
const MAX_DODGING: usize = 250_000;
/// An edge that passes a dot more closely seems to end there.
const CLEARANCE: f64 = 0.16;

pub fn bend(
    drawing: &Drawing,
    skeleton: &Skeleton,
    points: &[Xy],
    rings: &[Ring],
    unit: f64,
) -> Vec<Curve> {
    let given: Vec<_> = drawing.edges().map(|edge| edge.curve).collect();
    let arcs = arcs(skeleton, points, rings);
    let mut bundles: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
    let mut curves = Vec::with_capacity(given.len());
    for (edge, controls) in given.iter().enumerate() {
        let [a, b] = skeleton.dots_of(edge);
        curves.push(match *controls {
            Some([near, far]) => Curve([points[a], near.into(), far.into(), points[b]]),
            None => Curve::line(points[a], points[b]),
        });
        if controls.is_none() {
            bundles.entry([a.min(b), a.max(b)]).or_default().push(edge);
        }
    }
    let may_dodge = curves.len() * points.len() <= MAX_DODGING;
    for (&[a, b], bundle) in bundles.iter().filter(|([a, b], _)| a != b) {
        let line = Curve::line(points[a], points[b]);
        let on_ground = skeleton.dots[a].on_ground && skeleton.dots[b].on_ground;
        for (place, &edge) in bundle.iter().enumerate() {
            let curve = match arcs.get(&[a, b]) {
                _ if on_ground => hoop(line, place, unit),
                Some(&arc) => bowed(arc, spacing(place, bundle.len(), &line, unit)),
                None if bundle.len() == 1 && may_dodge => dodging(line, points, unit),
                None => bowed(line, spacing(place, bundle.len(), &line, unit)),
            };
            curves[edge] =
                rounded(if skeleton.dots_of(edge)[0] == a { curve } else { curve.reversed() });
        }
    }
    let mut taken = vec![Vec::new(); points.len()];
    for (edge, curve) in curves.iter().enumerate() {
        let [a, b] = skeleton.dots_of(edge);
        if a != b || given[edge].is_some() {
            taken[a].push((curve.at(0.3) - points[a]).angle());
            taken[b].push((curve.at(0.7) - points[b]).angle());
        }
    }
    for (&[dot, _], loops) in bundles.iter().filter(|([a, b], _)| a == b) {
        let (taken, on_ground) = (std::mem::take(&mut taken[dot]), skeleton.dots[dot].on_ground);
        let petals = petals(points[dot], loops.len(), taken, on_ground, unit);
        loops.iter().zip(petals).for_each(|(&edge, petal)| curves[edge] = rounded(petal));
    }
    curves
}

fn rounded(Curve([from, near, far, to]): Curve) -> Curve {
    Curve([from, near.rounded(), far.rounded(), to])
}

/// The smooth curves round each ring, from the lower-numbered dot to the higher.
fn arcs(skeleton: &Skeleton, points: &[Xy], rings: &[Ring]) -> BTreeMap<[usize; 2], Curve> {
    let mut arcs = BTreeMap::new();
    for ring in rings.iter().filter(|ring| ring.len() > 2) {
        let dots: Vec<usize> = ring.iter().map(|&node| skeleton.nodes[node].dot).collect();
        let chord = |step: usize| points[dots[step + 1]] - points[dots[step]];
        // The tangent of the circle through three points in a row.
        let tangent = |at: usize| {
            let (before, after) = (chord(at - 1), chord(at));
            (before.unit() * after.length() + after.unit() * before.length()).unit()
        };
        let last = dots.len() - 2;
        for step in 0..=last {
            let (way, length) = (chord(step).unit(), chord(step).length());
            let mirrored = |tangent: Xy| way * (2.0 * tangent.dot(way)) - tangent;
            let at_end = |dot: usize, up: f64, other: Xy| match skeleton.dots[dot].on_ground {
                true if dots[0] != dots[last + 1] => Xy::UP * up,
                // Where a cycle shares its root, it comes to a point, as a petal does.
                _ if skeleton.nodes[ring[0]].edges.len() > 3 => way,
                _ => mirrored(other),
            };
            let (a, b) = (dots[step], dots[step + 1]);
            let leaving = if step == 0 { at_end(a, 1.0, tangent(1)) } else { tangent(step) };
            let arriving =
                if step == last { at_end(b, -1.0, tangent(step)) } else { tangent(step + 1) };
            let arm = |tangent: Xy| tangent * (length / 1.5 / (1.0 + tangent.dot(way)).max(1.0));
            let arc =
                Curve([points[a], points[a] + arm(leaving), points[b] - arm(arriving), points[b]]);
            arcs.insert([a.min(b), a.max(b)], if a < b { arc } else { arc.reversed() });
        }
    }
    arcs
}

/// How far to the side one of several parallel edges goes.
fn spacing(place: usize, count: usize, line: &Curve, unit: f64) -> f64 {
    let length = line.0[0].distance(line.0[3]).clamp(0.6 * unit, 1.6 * unit);
    (place as f64 - (count - 1) as f64 / 2.0) * length * (0.85 / count as f64)
}

/// The curve with its middle moved to the right by `offset`.
fn bowed(Curve([from, near, far, to]): Curve, offset: f64) -> Curve {
    let way = (to - from).unit();
    let side = way.right() * (offset / 0.75);
    let outwards = way * (offset.abs() * 0.45).min(from.distance(to) / 3.0);
    Curve([from, near + side - outwards, far + side + outwards, to])
}

/// An edge with both ends on the ground.
fn hoop(Curve([from, _, _, to]): Curve, place: usize, unit: f64) -> Curve {
    let rise = xy(0.0, (1.1 + 0.45 * place as f64) * unit);
    let flare = (to - from).unit() * (0.1 * unit);
    Curve([from, from + rise - flare, to + rise + flare, to])
}

/// The least bow of a line that passes through no dot but its ends.
fn dodging(line: Curve, points: &[Xy], unit: f64) -> Curve {
    let ends = [line.0[0], line.0[3]];
    let reach = Bounds::of(ends).grown(0.6 * unit);
    let is_near = |&point: &Xy| reach.meets(Bounds { low: point, high: point });
    let is_apart =
        |point: &Xy| ends.iter().all(|end| end.distance(*point) > 1.5 * CLEARANCE * unit);
    let near: Vec<Xy> = points.iter().copied().filter(is_near).filter(is_apart).collect();
    if near.iter().all(|&point| distance_to_segment(point, ends) > 0.6 * CLEARANCE * unit) {
        return line;
    }
    let is_clear = |curve: &Curve| {
        let samples: Vec<Xy> = curve.samples(8).collect();
        let passes = |point| {
            samples.windows(2).all(|s| distance_to_segment(point, [s[0], s[1]]) > CLEARANCE * unit)
        };
        near.iter().copied().all(passes)
    };
    let offsets = [0.18, -0.18, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6];
    offsets.into_iter().map(|offset| bowed(line, offset * unit)).find(is_clear).unwrap_or(line)
}
