//! Quantiles, angles and circles.

use std::f64::consts::TAU;

use kurbo::Vec2;

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = ((values.len() as f64 * share) as usize).min(last);
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

/// The median of pairs of a value and its weight, or 0 if there are none.
pub fn weighted_median(values: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = values.iter().map(|(_, weight)| weight).sum::<f64>() / 2.0;
    let middle = values.iter().find(|(_, weight)| {
        left -= weight;
        left <= 0.0
    });
    middle.map_or(0.0, |&(value, _)| value)
}

/// The item with the least `cost`.
pub fn least<T>(items: impl IntoIterator<Item = T>, cost: impl Fn(&T) -> f64) -> Option<T> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// The largest value, or 0 if none is larger.
pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, f64::max)
}

pub fn distance(a: Vec2, b: Vec2) -> f64 {
    (a - b).length()
}

/// The angle between two directions, from 0 to 180 degrees.
pub fn angle(a: Vec2, b: Vec2) -> f64 {
    a.cross(b).abs().atan2(a.dot(b)).to_degrees()
}

/// Unit vectors, evenly spaced round the circle.
pub fn directions(count: usize) -> impl Iterator<Item = Vec2> + Clone {
    (0..count).map(move |step| Vec2::from_angle(TAU * step as f64 / count as f64))
}

/// Points about a pixel apart, strictly between the two ends.
pub fn between(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let steps = distance(from, to).round() as usize;
    (1..steps).map(move |step| from.lerp(to, step as f64 / steps as f64))
}

/// The least upright box round the points.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> kurbo::Rect {
    let boxes = points.into_iter().map(|at| kurbo::Rect::new(at.x, at.y, at.x, at.y));
    boxes.reduce(|a, b| a.union(b)).unwrap_or_default()
}

/// The length of the diagonal of their [`bounds`].
pub fn extent(points: impl IntoIterator<Item = Vec2>) -> f64 {
    bounds(points).size().to_vec2().length()
}
