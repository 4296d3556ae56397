//! Points and directions. An angle is in radians from straight up, and grows to the right.

use std::ops::{Add, Mul, Sub};

use hackenbush_formats::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

impl Xy {
    pub fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn heading(angle: f64) -> Self {
        Self::new(angle.sin(), angle.cos())
    }

    pub fn angle(self) -> f64 {
        self.x.atan2(self.y)
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub fn turned(self, angle: f64) -> Self {
        Self::heading(self.angle() + angle) * self.length()
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

/// The control points of a straight edge.
pub fn straight(from: Xy, to: Xy) -> [Xy; 2] {
    [from.towards(to, 1.0 / 3.0), from.towards(to, 2.0 / 3.0)]
}

/// The two halves of a cubic Bézier curve.
pub fn halves([from, near, far, to]: [Xy; 4]) -> [[Xy; 4]; 2] {
    let middle = |one: Xy, other| one.towards(other, 0.5);
    let (first, second, third) = (middle(from, near), middle(near, far), middle(far, to));
    let (before, after) = (middle(first, second), middle(second, third));
    let joint = middle(before, after);
    [[from, first, before, joint], [joint, after, third, to]]
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Xy {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Point> for Xy {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

/// Rounds to thousandths, which keeps JSON short and alike on every platform.
impl From<Xy> for Point {
    fn from(xy: Xy) -> Self {
        let round = |coordinate: f64| (coordinate * 1000.0).round() / 1000.0 + 0.0;
        Self { x: round(xy.x), y: round(xy.y) }
    }
}
