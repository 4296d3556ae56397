//! Turning the fans on a block clear of it and of each other. The block grows until they fit.

use super::fan::Fan;
use super::shape::{Kind, Shape};
use crate::geometry::{Bounds, Hull, Xy};

/// In a block with more members, fans just point outwards.
const MAX_SEARCHED: usize = 64;
const TURN: f64 = 10_f64.to_radians();
const GAP: f64 = 0.24;
const GROWTH: f64 = 1.15;
/// How many times a block would rather grow than have one more clash.
const CLASH_COST: usize = 5;

/// The angle of each member's fan.
pub fn orient(shape: &mut Shape, fans: &[Fan]) -> Vec<f64> {
    if shape.kind == Kind::Stem || fans.iter().all(|member_fan| member_fan.weight == 0) {
        return vec![0.0; fans.len()];
    }
    if fans.len() > MAX_SEARCHED {
        if shape.kind == Kind::Ring {
            shape.scale(room_on_ring(fans));
        }
        return outwards(shape);
    }
    let (original, mut best) = (shape.points.clone(), (usize::MAX, 0, Vec::new()));
    for growths in 0..if shape.kind == Kind::Ring { 12 } else { 4 } {
        let (angles, clashes) = search(shape, fans);
        let cost = growths + CLASH_COST * clashes;
        if cost < best.0 {
            best = (cost, growths, angles);
        }
        if best.0 <= growths + 1 {
            break;
        }
        shape.scale(GROWTH);
    }
    shape.points = original;
    shape.scale(libm::pow(GROWTH, best.1 as f64));
    best.2
}

fn outwards(shape: &Shape) -> Vec<f64> {
    let bounds = Bounds::of(shape.points.iter().copied());
    let mut centre = bounds.low.towards(bounds.high, 0.5);
    if shape.is_base.iter().filter(|&&is_base| is_base).count() > 1 {
        centre.y = 0.0;
    }
    shape.points.iter().map(|&point| (point - centre).angle()).collect()
}

/// The length of edge at which no two fans on a large ring are wider than the way between them.
fn room_on_ring(fans: &[Fan]) -> f64 {
    let bounds: Vec<Bounds> = fans.iter().map(|member_fan| member_fan.outline.bounds()).collect();
    let pairs = (1..=8).flat_map(|apart| bounds.windows(apart + 1));
    let need = |row: &[Bounds]| {
        (row[0].high.x - row[row.len() - 1].low.x + 2.0 * GAP) / (row.len() - 1) as f64
    };
    pairs.map(need).fold(1.0, f64::max)
}

/// Turns each fan, the heaviest first, to the clear angle nearest its own. Also counts the clashes.
fn search(shape: &Shape, fans: &[Fan]) -> (Vec<f64>, usize) {
    let total =
        (fans.iter().map(|member_fan| member_fan.weight).sum::<usize>() + fans.len()) as f64;
    let mut order: Vec<usize> = (0..fans.len()).filter(|&at| fans[at].weight > 0).collect();
    order.sort_by_key(|&member| std::cmp::Reverse(fans[member].weight));
    let (mut angles, mut oriented, mut all_clashes) = (outwards(shape), Vec::<Hull>::new(), 0);
    for member in order {
        let (member_fan, point) = (&fans[member], shape.points[member]);
        let liked = angles[member] * 0.75 * (1.0 - member_fan.weight as f64 / total);
        let walls = walls(shape, member);
        let mut best = (usize::MAX, liked);
        for turns in (0..36).map(|step| if step % 2 == 0 { step / 2 } else { -1 - step / 2 }) {
            let angle = liked + TURN * f64::from(turns);
            let outline = member_fan.outline.placed(point, angle);
            let reach = outline.bounds().grown(GAP);
            let obstacles =
                walls.iter().map(|wall| &wall[..]).chain(oriented.iter().map(|s| &s.0[..]));
            let near = obstacles.filter(|other| reach.meets(Bounds::of(other.iter().copied())));
            let sinks = outline.bounds().low.y < point.y.min(2.0 * GAP) - 1e-9;
            let clashes = near.filter(|other| !outline.is_clear_of(other, GAP)).count();
            let clashes = clashes + 1000 * usize::from(sinks);
            best = if clashes < best.0 { (clashes, angle) } else { best };
            if clashes == 0 {
                break;
            }
        }
        (all_clashes, angles[member]) = (all_clashes + best.0, best.1);
        oriented.push(member_fan.outline.placed(point, best.1));
    }
    (angles, all_clashes)
}

/// The block's edges as seen from one member, whose own edges start some way off.
fn walls(shape: &Shape, member: usize) -> Vec<[Xy; 2]> {
    let wall = |[a, b]: [usize; 2]| {
        let [near, far] = if b == member { [b, a] } else { [a, b] }.map(|end| shape.points[end]);
        let off =
            if a == member || b == member { (0.8 * near.distance(far)).min(0.9) } else { 0.0 };
        // On a ring, which runs clockwise, they set off outside their chords.
        let bulge = if shape.kind == Kind::Ring { 2.2 / shape.points.len() as f64 } else { 0.0 };
        let is_onward = (b == a + 1) == (a == member);
        let way = (far - near).unit().turned(Xy::heading(if is_onward { -bulge } else { bulge }));
        [near + way * off, far]
    };
    shape.links().map(wall).collect()
}
