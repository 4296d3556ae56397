//! Painting over an image, to show what was found in it.

use kurbo::Vec2;

use crate::Pixels;
use crate::measure::{between, directions, distance};

pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0x1f, 0x24, 0x30];
pub const AMBER: Rgb = [0xe0, 0x8a, 0x00];

impl Pixels {
    /// Mixed with twice as much white.
    pub(crate) fn faded(&self) -> Self {
        Self(self.0.map(|pixel| pixel.map(|level| 170 + level / 3)))
    }

    pub(crate) fn disc(&mut self, centre: Vec2, radius: f64, colour: Rgb) {
        for index in self.0.square(centre, radius + 1.0) {
            let cover = (radius + 0.5 - distance(self.0.place(index), centre)).clamp(0.0, 1.0);
            for (level, new) in self.0.cells[index].iter_mut().zip(colour) {
                *level = (f64::from(*level) * (1.0 - cover) + f64::from(new) * cover) as u8;
            }
        }
    }

    pub(crate) fn polyline(&mut self, points: &[Vec2], radius: f64, colour: Rgb) {
        let inner = points.windows(2).flat_map(|pair| between(pair[0], pair[1]));
        inner.chain(points.iter().copied()).for_each(|point| self.disc(point, radius, colour));
    }

    pub(crate) fn ring(&mut self, centre: Vec2, size: f64, radius: f64, colour: Rgb) {
        let points: Vec<_> =
            directions(48).cycle().take(49).map(|ray| centre + ray * size).collect();
        self.polyline(&points, radius, colour);
    }
}
