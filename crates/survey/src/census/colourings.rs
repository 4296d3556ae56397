//! The colourings of a shape, one from each set that its symmetries mix up.

use hackenbush_core::{Colour, Palette};
use hackenbush_values::{Budget, Limit};

use super::shapes::Shape;
use super::symmetry::MAX_EDGES;
use crate::colouring;

const STEPS_PER_CHECK: u32 = 1 << 10;

/// Visits the first colouring of each kind, in ascending order.
pub fn each_colouring(
    shape: &Shape,
    palette: Palette,
    budget: &Budget,
    mut visit: impl FnMut(&[Colour]) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let (edges, base) = (shape.ends().len(), palette.colours().len() as u32);
    let count = base.pow(edges as u32);
    // For each symmetry, what a colour counts for at the place that it moves each edge to.
    let weigh = |permutation: &[u8; MAX_EDGES]| {
        permutation[..edges]
            .iter()
            .map(|&to| base.pow((edges - 1) as u32 - u32::from(to)))
            .collect()
    };
    let weights: Vec<Vec<u32>> = shape.symmetries().iter().map(weigh).collect();
    let _reservation = budget.reserve(count as usize)?;
    let (mut seen, mut unexplored) = (vec![false; count as usize], Vec::new());
    let mut colours = vec![Colour::Green; edges];
    for first in 0..count {
        if first.is_multiple_of(STEPS_PER_CHECK) {
            budget.check()?;
        }
        if seen[first as usize] {
            continue;
        }
        colouring::paint(palette, first.into(), &mut colours);
        visit(&colours)?;
        if base > 1 && !weights.is_empty() {
            seen[first as usize] = true;
            unexplored.push(first);
        }
        while let Some(colouring) = unexplored.pop() {
            colouring::paint(palette, colouring.into(), &mut colours);
            for weights in &weights {
                let image: u32 = colours.iter().zip(weights).map(|(&c, w)| digit(c) * w).sum();
                if !std::mem::replace(&mut seen[image as usize], true) {
                    unexplored.push(image);
                }
            }
        }
    }
    Ok(())
}

/// A colour's place in any palette of several.
fn digit(colour: Colour) -> u32 {
    match colour {
        Colour::Blue => 0,
        Colour::Red => 1,
        Colour::Green => 2,
    }
}
