//! Makes one stroke of a double one, and fills pinholes.

use super::{Tint, ink_around};
use crate::grid::Grid;
use crate::measure::largest;

/// Fills the slits with the ink beside them, and gives their pixels.
///
/// A closing also fills the wedge between two strokes that meet. But a wedge is short, or else
/// widens until the closing's disc fits into it, and a slit does neither.
pub fn fill(
    mask: &mut Grid<bool>,
    inks: &mut Grid<u8>,
    tints: &Grid<Tint>,
    width: f64,
) -> Grid<bool> {
    let reach = 1.2 * width + 1.0;
    let clearance = mask.map(|inked| !inked).distances();
    let from_open = clearance.map(|clear| f64::from(clear) <= reach).distances();
    let closed = Grid::from_fn(mask.width, mask.height, |x, y| {
        !mask.get(x, y) && f64::from(from_open.get(x, y)) > reach + 0.5
    });
    let (mut slits, mut filled) = (Grid::new(mask.width, mask.height), Vec::new());
    for gap in closed.components(false) {
        let widest = largest(gap.iter().map(|&index| clearance.cells[index].into()));
        let length = gap.len() as f64 / (2.0 * widest - 0.5);
        // Beyond the image there is no ink, though the distances take it so.
        let (middle, far) = (mask.xy(gap[gap.len() / 2]), (2.0 * reach) as isize);
        let is_inside =
            [-far, far].iter().all(|by| mask.index(middle.0 + by, middle.1 + by).is_some());
        if widest < 0.7 * reach && length > 2.5 * reach && is_inside {
            gap.iter().for_each(|&index| slits.cells[index] = true);
            filled.extend(gap.into_iter().map(|index| (index, widest)));
        }
    }
    // A chink between strokes, or a label in a filled dot, is narrower than the ink round it.
    let depth = mask.distances();
    for hole in mask.map(|inked| !inked).holes((30.0 * width) as usize) {
        let widest = largest(hole.iter().map(|&index| clearance.cells[index].into()));
        let thickest = || {
            let near = depth.square(mask.place(hole[hole.len() / 2]), 5.0 * widest);
            largest(near.map(|index| depth.cells[index].into()))
        };
        if widest < 0.5 * width + 0.5
            || widest < 3.0 * width && thickest() > (2.2 * widest).max(1.6 * width)
        {
            filled.extend(hole.into_iter().map(|index| (index, widest)));
        }
    }
    for (index, widest) in filled {
        inks.cells[index] = ink_around(inks, tints, mask.place(index), widest.min(6.0) + 2.0);
        mask.cells[index] = true;
    }
    slits
}
