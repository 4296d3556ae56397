//! Convex outlines, which stand in for whole branches while they are arranged.

use std::f64::consts::TAU;

use super::{Bounds, Xy};

/// An outline with more corners keeps only the outermost in this many directions.
const MAX_CORNERS: usize = 48;

/// A convex polygon, which may be a segment or a point.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hull(pub Vec<Xy>);

impl Hull {
    pub fn of(mut points: Vec<Xy>) -> Self {
        points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        points.dedup();
        if points.len() < 3 {
            return Self(points);
        }
        let mut corners = half(points.iter().copied());
        corners.extend(half(points.iter().rev().copied()));
        if corners.len() > MAX_CORNERS {
            let outermost = |step| {
                let way = Xy::heading(-TAU * step as f64 / MAX_CORNERS as f64);
                corners.iter().copied().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)))
            };
            corners = (0..MAX_CORNERS).filter_map(outermost).collect();
            corners.dedup();
        }
        Self(corners)
    }

    /// The corners once turned by `angle` and moved to `origin`.
    pub fn placed(&self, origin: Xy, angle: f64) -> Self {
        let heading = Xy::heading(angle);
        Self(self.0.iter().map(|corner| origin + corner.turned(heading)).collect())
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.0.iter().copied())
    }

    /// Whether a strip `gap` wide, along or across some side, runs between the two.
    pub fn is_clear_of(&self, other: &[Xy], gap: f64) -> bool {
        let span = |corners: &[Xy], way: Xy| {
            let reaches = corners.iter().map(|corner| corner.dot(way));
            reaches.fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)))
        };
        let parts = |way: Xy| {
            let (ours, theirs) = (span(&self.0, way), span(other, way));
            ours.1 + gap <= theirs.0 || theirs.1 + gap <= ours.0
        };
        let by_side_of = |corners: &[Xy]| {
            let next = corners.iter().cycle().skip(1);
            let mut sides = corners.iter().zip(next).map(|(&from, &to)| (to - from).unit());
            sides.any(|side| parts(side.right()) || parts(side))
        };
        parts(Xy::UP) || parts(Xy::UP.right()) || by_side_of(other) || by_side_of(&self.0)
    }
}

/// One chain of Andrew's algorithm, without its last point.
fn half(points: impl Iterator<Item = Xy>) -> Vec<Xy> {
    let mut chain: Vec<Xy> = Vec::new();
    for point in points {
        while matches!(chain[..], [.., a, b] if (b - a).cross(point - a) <= 0.0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
