//! Marks that lie close together, as the strokes and dots of one plant do in spite of small gaps.

use kurbo::{Rect, Vec2};

use crate::grid::Grid;
use crate::measure::bounds;

/// The connected components of the ink on a coarse grid.
pub struct Clusters {
    cell: f64,
    /// One more than the index of each cell's cluster.
    numbers: Grid<usize>,
    /// The centres of the cells of each cluster.
    pub members: Vec<Vec<Vec2>>,
    pub bounds: Vec<Rect>,
}

impl Clusters {
    /// Those of these points of a `mask`.
    pub fn new(mask: &Grid<bool>, points: impl Iterator<Item = Vec2>, cell: f64) -> Self {
        let [width, height] =
            [mask.width, mask.height].map(|side| (side as f64 / cell) as usize + 2);
        let mut coarse = Grid::new(width, height);
        points
            .map(|at| (at / cell).round())
            .for_each(|at| coarse.set(at.x as isize, at.y as isize, true));
        let (mut numbers, mut members) = (Grid::new(width, height), Vec::<Vec<_>>::new());
        for cluster in coarse.components(true) {
            members.push(cluster.iter().map(|&index| coarse.place(index) * cell).collect());
            cluster.iter().for_each(|&index| numbers.cells[index] = members.len());
        }
        let bounds = members.iter().map(|cells| bounds(cells.iter().copied())).collect();
        Self { cell, numbers, members, bounds }
    }

    /// The clusters that come within about this distance of a point, some of them repeatedly.
    pub fn near(&self, point: Vec2, reach: f64) -> impl Iterator<Item = usize> {
        let cells = self.numbers.square(point / self.cell, reach / self.cell + 0.5);
        cells.filter_map(|index| self.numbers.cells[index].checked_sub(1))
    }
}
