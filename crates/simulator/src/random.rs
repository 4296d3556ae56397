//! Seeded choices.

use kurbo::Vec2;

pub struct Random(fastrand::Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.0.f64()
    }

    /// Up to this far from 0, on either side.
    pub fn about(&mut self, reach: f64) -> f64 {
        self.within(-reach, reach)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.f64() < probability
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.about(std::f64::consts::PI))
    }
}
