//! Tells ink from paper, with its grain and its ruling.

use super::paper::Tint;
use crate::NoPicture;
use crate::grid::Grid;
use crate::measure::{directions, quantile};

/// The image is judged in this many tiles each way.
const TILES: usize = 16;
const FAINTEST: f64 = 0.1;
const MAX_INKED: f64 = 0.6;
const SPECK_PIXELS: usize = 5;

/// A stroke's outline is at half the strength of its middle, so faint ones keep their width.
pub fn mask(contrast: &Grid<Tint>, zoom: f64, is_flat: bool) -> Result<Grid<bool>, NoPicture> {
    let (ink, texture) = levels(contrast);
    if ink < 1.5 * FAINTEST {
        return Err(NoPicture::Blank);
    }
    let floor = (1.2 * texture + 0.04 * ink).max(FAINTEST) as f32;
    let (ceiling, reach) = (floor.max(0.45 * ink as f32), 1.0 + 2.0 * zoom.max(1.0));
    let mut mask = contrast.map(|tint| tint.strength > floor);
    // Only the outline is worn away, so that a pale fill stays joined to its dark rim.
    let depth = mask.distances();
    for (index, tint) in contrast.cells.iter().enumerate() {
        if tint.strength > floor
            && tint.strength < ceiling
            && f64::from(depth.cells[index]) < 0.7 * reach
        {
            let mut near = contrast.square(contrast.place(index), reach);
            mask.cells[index] = near.all(|at| contrast.cells[at].strength < 2.0 * tint.strength)
                || is_flat && tint.strength > 0.4 * ceiling && is_ridge(contrast, index, zoom);
        }
    }
    for speck in mask.components(true).iter().filter(|mark| mark.len() <= SPECK_PIXELS) {
        speck.iter().for_each(|&index| mask.cells[index] = false);
    }
    match mask.indices().count() {
        0 => Err(NoPicture::Blank),
        inked if inked as f64 > MAX_INKED * mask.cells.len() as f64 => Err(NoPicture::Busy),
        _ => Ok(mask),
    }
}

/// Whether a pixel is on a hairline of a figure, which must stay whole where it runs into stronger ink.
fn is_ridge(contrast: &Grid<Tint>, index: usize, zoom: f64) -> bool {
    let (at, own) = (contrast.place(index), contrast.cells[index].strength);
    directions(8).take(4).map(|ray| ray * (1.3 * zoom.max(1.0))).any(|across| {
        [at - across, at + across].iter().all(|&side| contrast.at(side).strength < 0.7 * own)
    })
}

/// The strength of the ink, and that of whatever fills most of the tiles that have no ink.
fn levels(contrast: &Grid<Tint>) -> (f64, f64) {
    let mut tiles = [0.0_f32; TILES * TILES];
    for (y, row) in contrast.cells.chunks(contrast.width).enumerate() {
        let tiles = &mut tiles[y * TILES / contrast.height * TILES..];
        for (most, part) in tiles.iter_mut().zip(row.chunks(contrast.width.div_ceil(TILES))) {
            *most = part.iter().fold(*most, |most, tint| most.max(tint.strength));
        }
    }
    let tiles = tiles.map(f64::from);
    let ink = quantile(tiles, 0.985);
    (ink, quantile(tiles.into_iter().filter(|&most| most < 0.62 * ink), 0.6))
}
