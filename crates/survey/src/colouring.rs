//! The numbering of the ways to colour edges from a palette.

use hackenbush_core::{Colour, Palette};

/// In how many ways so many edges can be coloured, if that fits.
pub fn count(palette: Palette, edges: usize) -> Option<u64> {
    (palette.colours().len() as u64).checked_pow(edges.try_into().ok()?)
}

/// Paints the colouring with this number. They ascend as words do, with the last edge fastest.
pub fn paint(palette: Palette, mut number: u64, edges: &mut [Colour]) {
    let colours = palette.colours();
    for edge in edges.iter_mut().rev() {
        *edge = colours[(number % colours.len() as u64) as usize];
        number /= colours.len() as u64;
    }
}
