//! Chooses the line that the picture stands on.

use kurbo::Vec2;

use super::clusters::Clusters;
use super::{Dot, Line};
use crate::doubt::{Doubts, Reading};
use crate::image::{Ink, NEUTRAL};
use crate::measure::{between, distance, largest};

/// A line with this share of the best one's score is in doubt.
const NEAR: f64 = 0.5;

pub fn choose(lines: Vec<Line>, ink: &Ink, dots: &[Dot], doubts: &mut Doubts) -> Option<Line> {
    // A line from dot to dot is an edge, unless it is black and nothing is lower.
    let may_be_ground = |line: &Line| {
        let is_lowest =
            dots.iter().all(|dot| line.height_of(dot.at) > -dot.radius - line.thickness);
        line.ink == NEUTRAL && is_lowest || !joins_dots(line, ink, dots)
    };
    let scored =
        lines.into_iter().filter(may_be_ground).map(|line| (score(&line, ink, dots), line));
    let mut scored: Vec<_> = scored.filter(|&(score, _)| score > 0.0).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut scored = scored.into_iter();
    let (best, line) = scored.next()?;
    // One that stands on the best is part of the picture.
    let is_other = |other: &Line| {
        let middle = other.tops[other.tops.len() / 2];
        let depth = -line.height_of(middle);
        depth > line.thickness + 3.0 * ink.width
            || depth < -3.0 * ink.width && !line.spans(middle, 0.0)
    };
    let rival = scored.find(|(score, other)| *score > NEAR * best && is_other(other));
    if rival.is_none() && !joins_dots(&line, ink, dots) {
        return Some(line);
    }
    let mut readings = vec![Reading::GroundLine, Reading::LowestDots];
    readings.extend(rival.as_ref().map(|_| Reading::OtherLine));
    match doubts.ask(line.tops[line.tops.len() / 2], &readings) {
        Reading::GroundLine => Some(line),
        Reading::OtherLine => rival.map(|(_, line)| line),
        _ => None,
    }
}

/// Whether each end runs into a dot.
fn joins_dots(line: &Line, ink: &Ink, dots: &[Dot]) -> bool {
    let [left, right] = line.ends().map(|end| end + Vec2::new(0.0, line.thickness / 2.0));
    [(left, right), (right, left)].iter().all(|&(end, other)| {
        dots.iter().any(|dot| {
            let mut way =
                between(end, dot.at).filter(|&at| distance(at, dot.at) > dot.radius + ink.width);
            let is_ahead = (dot.at - end).dot(end - other) > 0.0;
            let gap = distance(dot.at, end) - dot.radius;
            gap < 0.5 * dot.radius + ink.width
                || is_ahead
                    && (gap < 4.0 * ink.width
                        || way.all(|at| ink.mask.square(at, 2.0).any(|it| ink.mask.cells[it])))
        })
    })
}

/// More for a long line that carries much. It is 0 if nothing stands on it, or if a dot hangs
/// from it.
fn score(line: &Line, ink: &Ink, dots: &[Dot]) -> f64 {
    let (width, cell) = (ink.width, 1.5 * ink.width);
    let side = |is_on_side: &dyn Fn(f64) -> bool| {
        let tops: Vec<_> = (0..ink.mask.width).map(|x| line.top(x as f64)).collect();
        let points = ink.mask.indices().map(|index| ink.mask.place(index));
        Clusters::new(&ink.mask, points.filter(|at| is_on_side(tops[at.x as usize] - at.y)), cell)
    };
    let above = side(&|height| height > 0.5 * width + 1.0);
    let below = side(&|height| height < -line.thickness - 0.5 * width - 1.0);
    let holds = |clusters: &Clusters, cluster, dot: &Dot| {
        clusters.near(dot.at, dot.radius).any(|it| it == cluster)
    };
    // The sides of a frame stand at the very ends of its bottom.
    let touches = |clusters: &Clusters, cluster: usize, level: f64| {
        let is_foot = |&at: &_| {
            line.spans(at, -1.5 * cell) && (line.height_of(at) - level).abs() < 2.2 * cell
        };
        clusters.members[cluster].iter().any(is_foot)
            || dots.iter().any(|dot| line.holds(dot, width) && holds(clusters, cluster, dot))
    };

    let standing: Vec<_> =
        (0..above.members.len()).filter(|&it| touches(&above, it, 0.0)).collect();
    let hanging: Vec<_> =
        (0..below.members.len()).filter(|&it| touches(&below, it, -line.thickness)).collect();
    // What hangs from the picture beside the line also shows that the line is part of it.
    let is_cut_off = |cluster: usize| {
        below.members[cluster].iter().any(|&at| line.height_of(at) + line.thickness > -2.2 * cell)
    };
    let hangs = |dot: &Dot| {
        line.height_of(dot.at) < -line.thickness - 2.0 * dot.radius
            && below
                .near(dot.at, dot.radius)
                .any(|it| below.bounds[it].size().max_side() > 4.0 * dot.radius && is_cut_off(it))
    };
    let height = largest(standing.iter().map(|&it| above.bounds[it].height()));
    let depth = largest(hanging.iter().map(|&it| below.bounds[it].height()));
    let [left, right] = line.ends();
    let reaches_past = |x: f64| {
        standing.iter().all(|&it| !(above.bounds[it].x0..above.bounds[it].x1).contains(&x))
    };
    // Only a line that is clearly no edge may have something hanging over its side.
    let is_long = line.ink == NEUTRAL
        && reaches_past(left.x)
        && reaches_past(right.x)
        && depth < 0.5 * height;
    let tallest = largest(above.bounds.iter().map(|frame| frame.height()));
    if height < (2.0 * width).max(0.15 * tallest) || (!is_long && dots.iter().any(hangs)) {
        return 0.0;
    }
    let load = |&it: &usize| above.members[it].len() as f64 * above.bounds[it].height().sqrt();
    let carried =
        dots.iter().filter(|dot| standing.iter().any(|&it| holds(&above, it, dot))).count();
    let clear_below = if depth > (0.25 * height).max(6.0 * width) { 0.3 } else { 1.0 };
    standing.iter().map(load).sum::<f64>()
        * (line.tops.len() as f64)
        * (1.0 + carried as f64).sqrt()
        * clear_below
}
