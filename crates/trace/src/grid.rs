//! A value for each pixel; distance transforms and connected components.

use std::ops::Range;

use kurbo::Vec2;

use crate::measure::bounds;

/// The eight neighbours, clockwise from above.
pub const AROUND: [(isize, isize); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Rows run from the top, and the centres of pixels have whole coordinates. All that lies outside
/// has the default value.
#[derive(Clone)]
pub struct Grid<T> {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<T>,
}

impl<T: Copy + Default> Grid<T> {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![T::default(); width * height] }
    }

    pub fn from_fn(width: usize, height: usize, value: impl Fn(isize, isize) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height as isize {
            cells.extend((0..width as isize).map(|x| value(x, y)));
        }
        Self { width, height, cells }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(|&cell| change(cell)).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    pub fn index(&self, x: isize, y: isize) -> Option<usize> {
        let (x, y) = (x as usize, y as usize);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    pub fn get(&self, x: isize, y: isize) -> T {
        self.index(x, y).map_or_else(T::default, |index| self.cells[index])
    }

    pub fn set(&mut self, x: isize, y: isize, value: T) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] = value;
        }
    }

    /// The value of the nearest pixel.
    pub fn at(&self, point: Vec2) -> T {
        self.get((point.x + 1.5) as isize - 1, (point.y + 1.5) as isize - 1)
    }

    pub fn xy(&self, index: usize) -> (isize, isize) {
        ((index % self.width) as isize, (index / self.width) as isize)
    }

    pub fn place(&self, index: usize) -> Vec2 {
        Vec2::new((index % self.width) as f64, (index / self.width) as f64)
    }

    /// The values of the neighbours, in the order of [`AROUND`].
    pub fn around(&self, index: usize) -> [T; 8] {
        let (x, y) = self.xy(index);
        AROUND.map(|(dx, dy)| self.get(x + dx, y + dy))
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let (x, y) = self.xy(index);
        AROUND.iter().filter_map(move |(dx, dy)| self.index(x + dx, y + dy))
    }

    /// The pixels of the square that reaches this far on each side of a point.
    pub fn square(&self, centre: Vec2, reach: f64) -> impl Iterator<Item = usize> + use<T> {
        let span = |middle: f64, size: usize| {
            (middle - reach).ceil() as usize..((middle + reach + 1.0) as usize).min(size)
        };
        let (columns, width) = (span(centre.x, self.width), self.width);
        span(centre.y, self.height).flat_map(move |y| columns.clone().map(move |x| y * width + x))
    }
}

impl Grid<bool> {
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index])
    }

    /// How far each set pixel is from one that is not, by Borgefors's 5-7-11 chamfer.
    pub fn distances(&self) -> Grid<f32> {
        let stride = self.width + 4;
        let padded = |x, y| if self.get(x - 2, y - 2) { u16::MAX / 2 } else { 0 };
        let mut far = Grid::from_fn(stride, self.height + 4, padded);
        let steps = [(1, 5), (stride, 5), (stride - 1, 7), (stride + 1, 7)];
        let leaps = [stride - 2, stride + 2, 2 * stride - 1, 2 * stride + 1].map(|by| (by, 11));
        for _ in 0..2 {
            for index in 0..far.cells.len() {
                if far.cells[index] > 0 {
                    let by_way_of = |&(back, cost): &(usize, u16)| far.cells[index - back] + cost;
                    let ways = steps.iter().chain(&leaps).map(by_way_of);
                    far.cells[index] = ways.fold(far.cells[index], u16::min);
                }
            }
            far.cells.reverse();
        }
        Grid::from_fn(self.width, self.height, |x, y| f32::from(far.get(x + 2, y + 2)) / 5.0)
    }

    /// The pixels of each connected component. Pixels that share only a corner are connected if
    /// `corners` is set.
    pub fn components(&self, corners: bool) -> Vec<Vec<usize>> {
        self.runs(corners).into_iter().map(|runs| runs.into_iter().flatten().collect()).collect()
    }

    /// The components that reach no side, and are less than this wide and high.
    pub fn holes(&self, size: usize) -> Vec<Vec<usize>> {
        let is_hole = |runs: &Vec<Range<usize>>| {
            let ends = runs.iter().flat_map(|run| [run.start, run.end - 1]);
            let frame = bounds(ends.map(|index| self.place(index)));
            let is_inside =
                frame.x1 + 1.0 < self.width as f64 && frame.y1 + 1.0 < self.height as f64;
            is_inside && frame.x0 > 0.0 && frame.y0 > 0.0 && frame.size().max_side() < size as f64
        };
        let holes = self.runs(false).into_iter().filter(is_hole);
        holes.map(|runs| runs.into_iter().flatten().collect()).collect()
    }

    /// The runs along rows of each component, by a flood fill.
    fn runs(&self, corners: bool) -> Vec<Vec<Range<usize>>> {
        let (mut left, width) = (self.cells.clone(), self.width);
        let take = |left: &mut [bool], at: usize| {
            let row = at - at % width;
            let start = at - left[row..at].iter().rev().take_while(|&&is_set| is_set).count();
            let end = at + left[at..row + width].iter().take_while(|&&is_set| is_set).count();
            left[start..end].fill(false);
            start..end
        };
        let next = |left: &[bool], from: usize, to: usize| {
            Some(from + left.get(from..to)?.iter().position(|&is_set| is_set)?)
        };
        let (mut components, mut first) = (Vec::new(), 0);
        while let Some(at) = next(&left, first, left.len()) {
            let (mut runs, mut done) = (vec![take(&mut left, at)], 0);
            while let Some(Range { start, end }) = runs.get(done).cloned() {
                let start = start - usize::from(corners && start % width > 0);
                let end = end + usize::from(corners && end % width > 0);
                for mut from in start.checked_sub(width).into_iter().chain([start + width]) {
                    let to = from + end - start;
                    while let Some(at) = next(&left, from, to) {
                        runs.push(take(&mut left, at));
                        from = at;
                    }
                }
                done += 1;
            }
            components.push(runs);
            first = at;
        }
        components
    }
}
