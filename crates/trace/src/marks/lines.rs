//! Finds the nearly level lines. A solid line, a dashed one and a band all have a straight top, so
//! a Hough transform of the ink's upper outline finds each, and it is then followed as it wobbles.

use kurbo::Vec2;

use super::Dot;
use crate::image::Ink;
use crate::measure::{distance, median};

const MAX_LINES: usize = 20;
/// The slopes that are tried, on each side of level. The steepest is 16°.
const SLOPES: i32 = 32;
const SLOPE_STEP: f64 = 0.009;

#[derive(Clone, Debug)]
pub struct Line {
    /// Points of its upper outline, from the left. There are at least two.
    pub tops: Vec<Vec2>,
    pub thickness: f64,
    pub ink: u8,
}

/// A run of ink down a column.
#[derive(Clone, Copy)]
struct Run {
    top: Vec2,
    length: f64,
}

impl Line {
    pub fn ends(&self) -> [Vec2; 2] {
        [self.tops[0], self.tops[self.tops.len() - 1]]
    }

    /// The `y` of its upper outline, which runs straight across gaps and beyond the ends.
    pub fn top(&self, x: f64) -> f64 {
        let next = self.tops.partition_point(|top| top.x < x);
        let is_within = (1..self.tops.len()).contains(&next);
        let [from, to] =
            if is_within { [self.tops[next - 1], self.tops[next]] } else { self.ends() };
        from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)
    }

    pub fn height_of(&self, point: Vec2) -> f64 {
        self.top(point.x) - point.y
    }

    /// Whether it passes under or over a point, if its ends are extended by `margin`.
    pub fn spans(&self, point: Vec2, margin: f64) -> bool {
        let [left, right] = self.ends();
        (left.x - margin..=right.x + margin).contains(&point.x)
    }

    /// Whether a dot lies on it, or nearly so.
    pub fn holds(&self, dot: &Dot, width: f64) -> bool {
        let heights = -self.thickness - dot.radius..dot.radius + width;
        self.spans(dot.at, 2.0 * dot.radius + 6.0 * width)
            && heights.contains(&self.height_of(dot.at))
    }
}

pub fn find(ink: &Ink, dots: &[Dot]) -> Vec<Line> {
    let columns = runs(ink, dots);
    let (bin, side) = ((ink.width / 2.0).max(2.0), ink.mask.width as f64);
    let slope = |step: usize| f64::from(step as i32 - SLOPES) * SLOPE_STEP;
    let bin_of = |top: Vec2, step| ((top.y - slope(step) * top.x + 0.3 * side) / bin) as usize;
    let bins = ((ink.mask.height as f64 + 0.6 * side) / bin) as usize + 2;
    let steps = 2 * SLOPES as usize + 1;
    let mut votes = vec![0; steps * bins];
    let vote = |votes: &mut [i32], run: &Run, weight| {
        (0..steps).for_each(|step| votes[step * bins + bin_of(run.top, step)] += weight);
    };
    let mut left: Vec<Run> = columns.concat();
    left.iter().for_each(|run| vote(&mut votes, run, 1));

    let mut lines = Vec::new();
    for _ in 0..MAX_LINES {
        let peak = (0..votes.len() - 1).max_by_key(|&at| votes[at] + votes[at + 1]).unwrap_or(0);
        let (step, first) = (peak / bins, peak % bins);
        let is_on = |run: &Run| (first..first + 2).contains(&bin_of(run.top, step));
        let voters: Vec<_> = left.iter().copied().filter(is_on).collect();
        if (voters.len() as f64) < 3.0 * ink.width {
            break;
        }
        let line = follow(&columns, &voters, slope(step), ink);
        let is_part = |run: &Run| {
            line.as_ref()
                .is_some_and(|it| it.spans(run.top, 0.0) && it.height_of(run.top).abs() < bin)
        };
        left.extract_if(.., |run| is_on(run) || is_part(run))
            .for_each(|run| vote(&mut votes, &run, -1));
        lines.extend(line);
    }
    lines
}

/// The runs of each column, except those that start on a dot.
fn runs(Ink { mask, .. }: &Ink, dots: &[Dot]) -> Vec<Vec<Run>> {
    let mut columns = vec![Vec::new(); mask.width];
    for (x, y) in mask.indices().map(|index| mask.xy(index)).filter(|&(x, y)| !mask.get(x, y - 1)) {
        let top = Vec2::new(x as f64, y as f64);
        if y > 0 && dots.iter().all(|dot| distance(dot.at, top) > 1.2 * dot.radius + 1.0) {
            let length = (y..).take_while(|&y| mask.get(x, y)).count() as f64;
            columns[x as usize].push(Run { top, length });
        }
    }
    columns
}

/// Walks both ways from the thick of the `voters`, over runs that are as long as theirs.
fn follow(columns: &[Vec<Run>], voters: &[Run], slope: f64, ink: &Ink) -> Option<Line> {
    let width = ink.width;
    let thickness = median(voters.iter().map(|run| run.length));
    let is_alike =
        |run: &&Run| (0.6 * thickness - 1.0..=1.5 * thickness + 1.5).contains(&run.length);
    let alike: Vec<_> = voters.iter().filter(is_alike).map(|run| run.top).collect();
    let stretch = alike.len().min(2 * width as usize);
    let start = alike
        .windows(stretch)
        .min_by_key(|part| (part[stretch - 1].x - part[0].x) as usize)?[stretch / 2];
    let walk = |xs: &mut dyn Iterator<Item = usize>| {
        let (mut last, mut tops) = (start, Vec::new());
        for x in xs {
            let across = x as f64 - last.x;
            let expected = last.y + slope * across;
            let slack = (1.5 + 0.06 * across.abs()).min(1.5 * width + 2.0);
            let fits = |run: &&Run| (run.top.y - expected).abs() <= slack;
            if let Some(run) = columns[x].iter().filter(is_alike).find(fits) {
                // A slow response keeps it from climbing a stroke that leaves the line.
                let pull = (0.2 * across.abs()).min(0.7);
                last = Vec2::new(x as f64, expected + pull * (run.top.y - expected));
                tops.push(last);
            }
        }
        tops
    };
    let mut tops = walk(&mut (0..start.x as usize).rev());
    tops.reverse();
    tops.push(start);
    tops.extend(walk(&mut (start.x as usize + 1..columns.len())));
    // What lies far from the rest, and is short, is only some stroke that crosses its path.
    let parts = tops.chunk_by(|a, b| b.x - a.x < 14.0 * width.max(thickness.min(2.0 * width)));
    let tops: Vec<_> =
        parts.filter(|part| part.len() as f64 > 2.0 * width).flatten().copied().collect();
    let middle = Vec2::new(0.0, (thickness - 1.0) / 2.0);
    let ink = median(tops.iter().map(|&top| ink.inks.at(top + middle).into())) as u8;
    let Vec2 { x: run, y: rise } = *tops.last()? - tops[0];
    let is_level = rise.abs() < 1.2 * f64::from(SLOPES) * SLOPE_STEP * run;
    (is_level && tops.len() as f64 > (3.0 * width).max(2.0 * thickness)).then_some(Line {
        tops,
        thickness,
        ink,
    })
}
