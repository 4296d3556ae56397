//! The stages that work on pixels: from an image to its ink.

mod clutter;
mod palette;
mod paper;
mod slits;
mod threshold;

use std::borrow::Cow;

pub use palette::{NEUTRAL, PAPER, ink_around};
pub use paper::Tint;

use crate::grid::Grid;
use crate::measure::{extent, least, weighted_median};
use crate::{NoPicture, Pixels, WORKING_PIXELS};

/// An image with thinner strokes is enlarged, so that their shapes can be measured.
const WORKING_WIDTH: f64 = 7.0;
const MAX_ZOOM: f64 = 4.0;

const MIN_SIDE: usize = 16;
const MAX_ASPECT: usize = 50;

/// What has been drawn. All later stages measure in its pixels.
pub struct Ink {
    /// These pixels to one of the image's.
    pub zoom: f64,
    /// [`PAPER`], [`NEUTRAL`], or a coloured ink.
    pub inks: Grid<u8>,
    pub tints: Grid<Tint>,
    /// Where there is ink, or a slit.
    pub mask: Grid<bool>,
    /// The paper between the two lines of a double stroke.
    pub slits: Grid<bool>,
    /// The width of a usual stroke.
    pub width: f64,
    /// Whether the background is even, as in a figure. Otherwise glare may make any ink pale.
    pub is_flat: bool,
}

impl Ink {
    pub fn of(pixels: &Pixels) -> Result<Self, NoPicture> {
        let (short, long) =
            (pixels.width().min(pixels.height()), pixels.width().max(pixels.height()));
        if short < MIN_SIDE.max(long / MAX_ASPECT) {
            return Err(NoPicture::Narrow);
        }
        let separate = |zoom: f64| {
            let pixels =
                if zoom == 1.0 { Cow::Borrowed(pixels) } else { Cow::Owned(pixels.zoomed(zoom)) };
            let (contrast, is_flat) = paper::contrast(&pixels);
            let mask = threshold::mask(&contrast, zoom, is_flat)?;
            Ok((zoom, stroke_width(&mask), contrast, mask, is_flat))
        };
        let most = pixels.zoom_to(WORKING_PIXELS).min(MAX_ZOOM);
        let first = separate(most.min(1.0))?;
        let wanted = (first.0 * WORKING_WIDTH / first.1).min(most);
        let (zoom, width, tints, mut mask, is_flat) =
            if wanted > 1.2 * first.0 { separate(wanted)? } else { first };

        let mut inks = palette::inks(&tints, &mask, width);
        clutter::erase(&mut mask, &mut inks, is_flat)?;
        let width = stroke_width(&mask);
        let slits = slits::fill(&mut mask, &mut inks, &tints, width);
        Ok(Self { zoom, width: stroke_width(&mask), inks, tints, mask, slits, is_flat })
    }

    /// That of a stroke with this pixel in its middle. A slit has the tint of the lines beside it.
    pub fn tint(&self, index: usize, radius: f64) -> Tint {
        let reach = if self.slits.cells[index] { radius } else { 0.0 };
        let near = self.tints.square(self.tints.place(index), reach).map(|at| self.tints.cells[at]);
        least(near, |tint| -f64::from(tint.strength)).unwrap_or_default()
    }
}

/// Half the width of the ink at a pixel, from its distance to the centre of a pixel of paper.
pub fn radius(distance: f32) -> f64 {
    (f64::from(distance) - 0.25).max(0.0)
}

/// The median width along the ridges of the ink. Small marks, such as letters, count for less, and
/// so do level ones, such as the ground.
fn stroke_width(mask: &Grid<bool>) -> f64 {
    let depth = mask.distances();
    let is_ridge = |&index: &usize| {
        let (own, around) = (depth.cells[index], depth.around(index));
        around.iter().all(|&other| other <= own + 0.45)
    };
    let mut widths = Vec::new();
    for mark in mask.components(true) {
        let size = extent(mark.iter().map(|&index| mask.place(index)));
        for index in mark.into_iter().filter(is_ridge) {
            let (width, (x, y)) = (2.0 * radius(depth.cells[index]), mask.xy(index));
            let reach = 2 * width as isize + 2;
            let is_level = [-1, 1].iter().any(|way| (0..reach).all(|by| mask.get(x + way * by, y)));
            widths.push((width, (size / width).min(20.0) * if is_level { 0.02 } else { 1.0 }));
        }
    }
    weighted_median(widths).clamp(2.0, 60.0)
}
