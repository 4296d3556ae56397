//! The shape of a block that is more than a cycle.
//!
//! Pairs of vertices are nudged, in random order and by ever less, towards their distance in the
//! graph. The block is joined at its feet to its mirror image below the ground. Each vertex then
//! keeps its distance from the images too, which is what makes the block stand up.

use fastrand::Rng;

use crate::geometry::{Bounds, Xy, crosses, distance_to_segment, xy};

/// In a larger block, far distances are kept only to this many well-spread vertices.
const PIVOTS: usize = 40;
const ROUNDS: usize = 30;
/// A block of up to this many vertices is tried several times, and the clearest try is kept.
const MAX_RETRIED: usize = 90;
/// Looking for nearby vertices stops at this many, so that hubs cost little.
const MAX_NEARBY: usize = 12;
const LOWEST: f64 = 0.7;
const NEARLY_UPRIGHT: f64 = 0.75;
const FOOT_GAP: f64 = 0.6;
/// Edges come out a little longer than 1, since a mesh looks crowded beside a stalk.
const ROOMINESS: f64 = 1.15;

/// That one vertex should be at some distance from another, or from its image.
#[derive(Clone, Copy)]
struct Constraint {
    mover: u32,
    other: u32,
    distance: f32,
    weight: f32,
    mirrored: bool,
}

pub fn relax(neighbours: &[Vec<usize>], is_base: &[bool], effort: f64) -> Vec<Xy> {
    let count = neighbours.len();
    let mut rng = Rng::with_seed(1);
    let feet: Vec<usize> = (0..count).filter(|&member| is_base[member]).collect();
    let heights = distances(neighbours, feet.iter().map(|&foot| (foot, 0)).collect());
    let mut constraints = constraints(neighbours, &feet);
    if count > MAX_RETRIED {
        let mut points = first_guess(neighbours, &feet, &heights, &mut rng);
        descend(&mut points, &mut constraints, is_base, &mut rng);
        stand(&mut points, neighbours, &feet);
        return points;
    }
    let tries = (effort * 400.0 / count as f64).clamp(1.0, 24.0);
    let attempt = |_| {
        let start = |&height: &u32| xy(f64::from(rng.u32(..1024)) / 512.0, f64::from(height));
        let mut points: Vec<Xy> = heights.iter().map(start).collect();
        descend(&mut points, &mut constraints, is_base, &mut rng);
        stand(&mut points, neighbours, &feet);
        (if tries >= 2.0 { clutter(&points, neighbours) } else { 0.0 }, points)
    };
    let best = (0..tries as usize).map(attempt).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, points)| points).unwrap_or_default()
}

/// Places each vertex by its height, and by which side of the base it is nearer to. From a random
/// start, a long ladder would come out twisted.
fn first_guess(
    neighbours: &[Vec<usize>],
    feet: &[usize],
    heights: &[u32],
    rng: &mut Rng,
) -> Vec<Xy> {
    let base = if let [root] = feet { &neighbours[*root][..] } else { feet };
    let from_farthest = |from: &[u32]| {
        let farthest = base.iter().max_by_key(|&&vertex| from[vertex]);
        distances(neighbours, Vec::from_iter(farthest.map(|&vertex| (vertex, 0))))
    };
    let left = from_farthest(&distances(neighbours, vec![(base[0], 0)]));
    let right = from_farthest(&left);
    let guess = |vertex: usize| {
        let side = (f64::from(left[vertex]) - f64::from(right[vertex])) / 2.0;
        xy(side + f64::from(rng.u32(..1024)) / 1e4, f64::from(heights[vertex]))
    };
    (0..neighbours.len()).map(guess).collect()
}

/// The least distance to each vertex, from sources that each have a distance to start with.
fn distances(neighbours: &[Vec<usize>], mut sources: Vec<(usize, u32)>) -> Vec<u32> {
    sources.sort_by_key(|&(_, start)| std::cmp::Reverse(start));
    let (mut found, mut front, mut level) = (vec![u32::MAX; neighbours.len()], Vec::new(), 0);
    while !front.is_empty() || !sources.is_empty() {
        while let Some((source, _)) = sources.pop_if(|(_, start)| *start == level) {
            front.push(source);
        }
        for vertex in std::mem::take(&mut front) {
            if found[vertex] == u32::MAX {
                found[vertex] = level;
                front.extend(neighbours[vertex].iter().filter(|&&next| found[next] == u32::MAX));
            }
        }
        level += 1;
    }
    found
}

fn constraints(neighbours: &[Vec<usize>], feet: &[usize]) -> Vec<Constraint> {
    let count = neighbours.len();
    let pivots = if count <= MAX_RETRIED { count } else { PIVOTS };
    let mut constraints = Vec::new();
    let mut constraint = |mover: usize, other: usize, distance: u32, votes: f32, mirrored| {
        let (mover, other, distance) = (mover as u32, other as u32, distance as f32);
        let weight = (votes / (distance * distance)).min(1.0);
        constraints.extend((distance > 0.0).then_some(Constraint {
            mover,
            other,
            distance,
            weight,
            mirrored,
        }));
    };
    let (mut from_pivots, votes) = (vec![u32::MAX; count], count as f32 / pivots as f32 / 2.0);
    for _ in 0..pivots {
        let pivot = (0..count).max_by_key(|&vertex| from_pivots[vertex]).unwrap_or(0);
        let direct = distances(neighbours, vec![(pivot, 0)]);
        let mirrored = distances(neighbours, feet.iter().map(|&f| (f, direct[f])).collect());
        for vertex in 0..count {
            from_pivots[vertex] = from_pivots[vertex].min(direct[vertex]);
            constraint(vertex, pivot, direct[vertex], votes.max(1.0), false);
            constraint(vertex, pivot, mirrored[vertex], votes.max(1.0) * 0.4, true);
        }
    }
    for (vertex, next) in neighbours.iter().enumerate().filter(|_| pivots < count) {
        next.iter().for_each(|&other| constraint(vertex, other, 1, 1.0, false));
        let beyond = next.iter().flat_map(|&other| &neighbours[other]).take(MAX_NEARBY);
        for &other in beyond.filter(|&&other| other != vertex && !next.contains(&other)) {
            constraint(vertex, other, 2, 1.0, false);
        }
    }
    constraints
}

fn descend(points: &mut [Xy], constraints: &mut [Constraint], is_base: &[bool], rng: &mut Rng) {
    let lightest =
        constraints.iter().map(|constraint| f64::from(constraint.weight)).fold(1.0, f64::min);
    // A large block is only eased from its first guess.
    let (first, last) = (if points.len() <= MAX_RETRIED { 1.0 / lightest } else { 0.5 }, 0.01);
    for round in 0..ROUNDS {
        // Shuffling costs more than a round, and a large block has disorder enough.
        if round == 0 || points.len() <= MAX_RETRIED {
            (1..constraints.len())
                .for_each(|at| constraints.swap(at, rng.u32(..=at as u32) as usize));
        }
        let step = first * libm::pow(last / first, round as f64 / (ROUNDS - 1) as f64);
        for constraint in &*constraints {
            let (mover, other) = (constraint.mover as usize, points[constraint.other as usize]);
            let away =
                points[mover] - if constraint.mirrored { xy(other.x, -other.y) } else { other };
            let length = away.length().max(1e-6);
            let share = (step * f64::from(constraint.weight)).min(1.0) / 2.0;
            let to =
                points[mover] + away * (share * (f64::from(constraint.distance) / length - 1.0));
            points[mover] = xy(to.x, if is_base[mover] { 0.0 } else { to.y.max(LOWEST) });
        }
    }
}

/// Straightens legs that are nearly upright, parts the feet,
/// and centres them on the origin with the first on the left.
fn stand(points: &mut [Xy], neighbours: &[Vec<usize>], feet: &[usize]) {
    for &foot in feet {
        if let [above] = neighbours[foot][..]
            && (points[above].x - points[foot].x).abs() < NEARLY_UPRIGHT
        {
            points[foot].x = points[above].x;
        }
    }
    let mut order = feet.to_vec();
    order.sort_by(|&a, &b| points[a].x.total_cmp(&points[b].x));
    let mut pushed = 0.0;
    for pair in order.windows(2) {
        let push = (points[pair[0]].x + FOOT_GAP - points[pair[1]].x).max(0.0);
        points[pair[1]].x += push;
        pushed += push / feet.len() as f64;
    }
    feet.iter().for_each(|&foot| points[foot].x -= pushed);
    let base = Bounds::of(feet.iter().map(|&foot| points[foot]));
    let middle = base.low.towards(base.high, 0.5).x;
    let side = if points[feet[0]].x > middle { -1.0 } else { 1.0 };
    points.iter_mut().for_each(|p| *p = xy((p.x - middle) * side, p.y) * ROOMINESS);
}

/// Counts crossings, dots that lie close to edges, and a little for edges of uneven length.
fn clutter(points: &[Xy], neighbours: &[Vec<usize>]) -> f64 {
    let links: Vec<[usize; 2]> = links(neighbours).take(4 * MAX_RETRIED).collect();
    let segment = |link: &[usize; 2]| link.map(|end| points[end]);
    let of_link = |(index, link): (usize, &[usize; 2])| {
        let line = segment(link);
        let crossings = links[..index].iter().filter(|other| crosses(line, segment(other))).count();
        let others = (0..points.len()).filter(|vertex| !link.contains(vertex));
        let nearness = |vertex: usize| (0.35 - distance_to_segment(points[vertex], line)).max(0.0);
        let strain = line[0].distance(line[1]) - ROOMINESS;
        crossings as f64 + 6.0 * others.map(nearness).sum::<f64>() + 0.3 * strain * strain
    };
    links.iter().enumerate().map(of_link).sum()
}

pub fn links(neighbours: &[Vec<usize>]) -> impl Iterator<Item = [usize; 2]> + '_ {
    let pairs =
        neighbours.iter().enumerate().flat_map(|(a, next)| next.iter().map(move |&b| [a, b]));
    pairs.filter(|[a, b]| a < b)
}
