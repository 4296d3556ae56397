//! Sorts the ink by hue, into as many inks as the image has.

use kurbo::Vec2;

use super::paper::Tint;
use crate::grid::Grid;
use crate::measure::{angle, least, median};

/// The ink of a pixel that has none.
pub const PAPER: u8 = 0;
/// Black, grey or white.
pub const NEUTRAL: u8 = 1;

const BINS: usize = 72;
/// Hues that are fewer bins apart are one ink.
const RESOLUTION: usize = 6;
const PALEST: f64 = 0.2;

/// The ink of each pixel.
pub fn inks(contrast: &Grid<Tint>, mask: &Grid<bool>, width: f64) -> Grid<u8> {
    let colours: Vec<_> = mask.indices().map(|index| (index, colour(contrast, index))).collect();
    let vivid = || colours.iter().map(|&(_, colour)| colour).filter(|it| it.length() > PALEST);
    let hues = peaks(vivid(), 2.0 * width * width);
    let nearest = |colour: Vec2| least(0..hues.len(), |&ink| -hues[ink].dot(colour));
    // Compression smears colour onto black, but only a part of the ink's own saturation.
    let limit = |ink| {
        let own = vivid().filter(|&colour| angle(colour, hues[ink]) < 15.0);
        (0.45 * median(own.map(Vec2::length))).clamp(0.75 * PALEST, 0.35)
    };
    let limits: Vec<_> = (0..hues.len()).map(limit).collect();
    let mut inks = Grid::new(mask.width, mask.height);
    for &(index, colour) in &colours {
        let ink = nearest(colour).filter(|&ink| colour.length() > limits[ink]);
        inks.cells[index] = ink.map_or(NEUTRAL, |ink| NEUTRAL + 1 + ink as u8);
    }
    inks
}

/// The ink that most of the pixels near a place have. Fringes are often grey, so that counts less.
pub fn ink_around(inks: &Grid<u8>, tints: &Grid<Tint>, at: Vec2, reach: f64) -> u8 {
    let mut votes = [0.0; BINS / RESOLUTION + 2];
    for index in inks.square(at, reach) {
        votes[usize::from(inks.cells[index])] += f64::from(tints.cells[index].strength);
    }
    votes[usize::from(NEUTRAL)] *= 0.7;
    least(NEUTRAL..votes.len() as u8, |&ink| -votes[usize::from(ink)]).unwrap_or(NEUTRAL)
}

/// The hue round a pixel as a direction, and the saturation as a length.
fn colour(contrast: &Grid<Tint>, index: usize) -> Vec2 {
    let (mut chroma, mut strength) = (Vec2::ZERO, 1e-6);
    for tint in contrast.around(index).iter().chain([&contrast.cells[index]]) {
        let weight = f64::from(tint.strength);
        chroma += tint.chroma() * weight;
        strength += weight * weight;
    }
    chroma / strength
}

/// The peaks of the histogram of hues that have at least this many pixels near them.
fn peaks(colours: impl Iterator<Item = Vec2>, fewest: f64) -> Vec<Vec2> {
    let mut bins = [Vec2::ZERO; BINS];
    for colour in colours {
        let bin = (colour.angle().to_degrees() + 360.0) as usize * BINS / 360;
        bins[bin % BINS] += colour.normalize();
    }
    let near = |bin: usize, reach| (bin + BINS - reach..=bin + BINS + reach).map(|at| at % BINS);
    let smooth = |bin| near(bin, 1).chain(near(bin, 2)).fold(Vec2::ZERO, |sum, at| sum + bins[at]);
    let height = |bin| (smooth(bin).length(), bin);
    let is_peak = |&bin: &usize| near(bin, RESOLUTION).all(|other| height(other) <= height(bin));
    let peaks = (0..BINS).filter(is_peak).map(smooth);
    peaks.filter(|sum| sum.length() > 2.0 * fewest).map(Vec2::normalize).collect()
}
