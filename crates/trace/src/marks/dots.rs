//! Decides which discs and rings are dots. The clear ones show what this picture's dots look like,
//! and the rest are held against that.

use kurbo::Vec2;

use super::clusters::Clusters;
use super::discs::{self, Disc};
use super::rings::{self, Ring};
use crate::doubt::{Doubts, Reading};
use crate::grid::Grid;
use crate::image::{Ink, radius};
use crate::measure::{between, distance, least, median};

#[derive(Clone, Copy, Debug)]
pub struct Dot {
    pub at: Vec2,
    pub radius: f64,
    pub is_hollow: bool,
    pub is_sure: bool,
}

/// The most common size among some marks.
#[derive(Clone, Copy, Default)]
struct Mode {
    radius: f64,
    count: usize,
}

pub fn find(ink: &Ink, doubts: &mut Doubts) -> Vec<Dot> {
    let points = ink.mask.indices().map(|index| ink.mask.place(index));
    let clusters = Clusters::new(&ink.mask, points, 1.2 * ink.width);
    // A line of text is not much taller than the holes and blobs of its letters.
    let stands = |at, radius| {
        clusters.near(at, radius).any(|cluster| clusters.bounds[cluster].height() > 5.0 * radius)
    };
    let (discs, mut rings) = (discs::find(ink), rings::find(ink));
    // A light label on a filled dot is no ring.
    rings.retain(|ring| {
        let covers =
            |it: &Disc| distance(it.at, ring.at) < it.radius && it.radius > 2.3 * ring.inner;
        !discs.iter().any(|disc| disc.is_distinct() && covers(disc))
    });
    let is_hollow = |disc: &Disc| {
        rings.iter().any(|it| it.is_distinct && distance(it.at, disc.at) < 0.5 * it.inner)
    };
    let clear = apart(
        discs.iter().filter(|it| it.is_distinct() && stands(it.at, it.radius) && !is_hollow(it)),
    );
    drop_loops(&mut rings, &clear);

    let distinct = || rings.iter().filter(|it| it.is_distinct && stands(it.at, it.radius));
    let hollow = mode(distinct().map(|ring| ring.radius));
    // Sharp corners and junctions can look like small dots.
    let count = |test: fn(&Disc) -> bool| clear.iter().filter(|disc| test(disc)).count();
    let are_corners = clear.len() < 5
        && count(|it| it.bulge[0] > 1.5 || it.arms == 0 && !it.is_lone) < 2
        || 4 * count(|disc| disc.arms < 2 || disc.bulge[0] > 1.7) < clear.len();
    let filled = mode(clear.iter().filter(|_| !are_corners).map(|disc| disc.radius));
    let usual = if hollow.count > filled.count { hollow } else { filled };

    let mut dots = Vec::new();
    let are_rings = hollow.count >= 2 || filled.count == 0 && distinct().any(|it| it.stands_out);
    if are_rings && 3 * hollow.count >= filled.count && hollow.radius < 2.0 * usual.radius {
        let aspect = median(distinct().map(|ring| ring.aspect));
        let inner =
            median(distinct().filter(|it| is_like(it.radius, hollow.radius)).map(|it| it.inner));
        let misfit = |ring: &Ring| {
            let error = |size: f64, usual: f64| ((size - usual).abs() - 0.7) / usual;
            let oval = ring.aspect - aspect - 1.0 / ring.inner;
            error(ring.inner, inner).min(error(ring.radius, hollow.radius) + 0.1).max(oval)
        };
        rings.sort_by(|a, b| misfit(a).total_cmp(&misfit(b)));
        // A hand varies more than a machine.
        let slack = 0.15 + 2.0 * (aspect - 1.0).min(0.12);
        for ring in &rings {
            let radius = ring.radius.min(1.15 * (ring.inner + hollow.radius - inner));
            let gap = |dot: &Dot| distance(dot.at, ring.at) - dot.radius - radius;
            let clears = |room: f64| dots.iter().all(|dot| gap(dot) > room);
            // A ring of another size with no dot on its rim can be no loop.
            let is_odd = ring.has_arms
                && (0.7..2.4).contains(&(ring.inner / inner))
                && ring.aspect < aspect + slack;
            if misfit(ring) < slack && clears(-ink.width) || is_odd && clears(ink.width) {
                dots.push(Dot { at: ring.at, radius, is_hollow: true, is_sure: true });
            }
        }
    }
    let own_ink = shared_ink(&clear);
    let mut weighed: Vec<_> = (discs.iter())
        .map(|disc| (disc, evidence(disc, usual, filled.count >= hollow.count, own_ink)))
        .collect();
    weighed.retain(|&(_, evidence)| evidence > -1.0);
    weighed.sort_by(|a, b| b.1.min(1.0).total_cmp(&a.1.min(1.0)));
    let depth = ink.mask.distances();
    for &(disc, evidence) in &weighed {
        // Strokes crowd together as they near a dot.
        let room = if disc.is_distinct() && disc.bulge[0] > 1.6 { 1.0 } else { 2.0 };
        let is_free =
            dots.iter().all(|dot| distance(dot.at, disc.at) > room * (dot.radius + disc.radius))
                && !weighed
                    .iter()
                    .any(|&(dot, its)| its > 0.0 && is_fork(disc, dot, &depth, ink.width));
        if is_free && doubts.weigh(disc.at, evidence, [Reading::Dot, Reading::NoDot]) {
            let is_sure = evidence >= 1.0;
            dots.push(Dot { at: disc.at, radius: disc.outer, is_hollow: false, is_sure });
        }
    }
    dots
}

/// Whether a disc is only where two strokes part, having left a dot side by side.
fn is_fork(disc: &Disc, dot: &Disc, depth: &Grid<f32>, width: f64) -> bool {
    let narrowest = (0.52 * disc.radius).max(0.62 * width);
    let is_wide = |at| depth.square(at, 2.0).any(|index| radius(depth.cells[index]) > narrowest);
    disc.arms >= 3
        && disc.outer < 0.92 * dot.outer
        && (dot.outer..5.0 * (dot.radius + disc.radius)).contains(&distance(dot.at, disc.at))
        && between(dot.at, disc.at).all(|at| is_wide(at) || distance(at, dot.at) < dot.radius)
}

/// For a disc being a dot, on the scale of [`Doubts::weigh`].
fn evidence(disc: &Disc, usual: Mode, are_filled: bool, own_ink: Option<u8>) -> f64 {
    let shape = ((disc.roundness - 0.48) / 0.06).min((disc.bulge[0] - 1.22) / 0.06);
    if usual.count < 2 {
        return shape.min((disc.bulge[0] - 1.6) / 0.2);
    }
    let size = disc.radius / usual.radius;
    if !are_filled || own_ink.is_some_and(|ink| disc.ink != Some(ink)) {
        return shape
            .min((disc.roundness - 0.6) / 0.05)
            .min((size - 0.75) / 0.08)
            .min((disc.bulge[0] - 1.55) / 0.1);
    }
    // The end of a band is large, but no wider than the rest of it.
    if size > 1.45 {
        return shape.min((disc.bulge[0] - 1.4) / 0.1);
    }
    // Two strokes side by side are twice as wide as one, and no wider.
    let bulk = ((disc.bulge[1] - 2.0) / 0.15).min((disc.roundness - 0.2) / 0.05);
    let bulk = if disc.is_lone { -1.0 } else { bulk.min((size - 0.75) / 0.08) };
    shape.max(bulk).min((size - 0.58) / 0.08)
}

/// The ink of the dots, if they have one that the strokes do not.
fn shared_ink(clear: &[Disc]) -> Option<u8> {
    let count = |ink| clear.iter().filter(|disc| disc.ink == Some(ink) && disc.arms == 0).count();
    let commonest = clear.iter().filter_map(|disc| disc.ink).max_by_key(|&ink| count(ink));
    commonest.filter(|&ink| 3 * count(ink) > clear.len())
}

/// The first of each set of discs that lie on each other.
fn apart<'a>(discs: impl Iterator<Item = &'a Disc>) -> Vec<Disc> {
    let mut kept: Vec<Disc> = Vec::new();
    for disc in discs {
        if kept.iter().all(|other| distance(other.at, disc.at) > other.radius.max(disc.radius)) {
            kept.push(*disc);
        }
    }
    kept
}

/// A ring with a smaller dot on its rim is a loop. A blot or a chink there is rarer than the ring.
fn drop_loops(rings: &mut Vec<Ring>, discs: &[Disc]) {
    let holes = rings.iter().filter(|it| it.is_distinct).map(|it| (it.at, it.radius, it.inner));
    let marks: Vec<_> =
        holes.chain(discs.iter().map(|disc| (disc.at, disc.radius, -disc.radius))).collect();
    let count = |size: f64| marks.iter().filter(|mark| is_like(mark.2, size)).count();
    rings.retain(|ring| {
        !marks.iter().any(|&(at, radius, size)| {
            let far = distance(at, ring.at);
            let is_on_rim = far > ring.inner && far < ring.radius + radius;
            is_on_rim && radius < 0.8 * ring.radius && 2 * count(size) > count(ring.inner)
        })
    });
}

fn is_like(size: f64, other: f64) -> bool {
    (0.78..1.28).contains(&(size / other))
}

fn mode(radii: impl Iterator<Item = f64>) -> Mode {
    let radii: Vec<_> = radii.collect();
    let like = |radius: f64| radii.iter().copied().filter(move |&it| is_like(it, radius));
    let best =
        least(radii.iter().copied(), |&radius| -(like(radius).count() as f64) - radius * 1e-3);
    best.map_or_else(Mode::default, |it| Mode { radius: median(like(it)), count: like(it).count() })
}
