//! Finds the colour of the paper under each pixel, and how the pixel differs from it.

use kurbo::Vec2;

use crate::Pixels;
use crate::grid::Grid;
use crate::measure::median;

/// Uneven paper is estimated in squares with sides of this many pixels.
const CELL: usize = 4;

/// On uneven paper, anything wider than this share of the image is not ink, but a shadow or a desk.
const WIDEST_MARK: f64 = 0.06;

type Rgb = [f32; 3];

/// How a pixel differs from the paper, as a share of the most that it could.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tint {
    pub strength: f32,
    chroma: [f32; 2],
}

impl Tint {
    /// Its angle is the hue.
    pub fn chroma(self) -> Vec2 {
        Vec2::new(self.chroma[0].into(), self.chroma[1].into())
    }

    fn new([red, green, blue]: Rgb, strength: f32) -> Self {
        Self { strength, chroma: [red - (green + blue) / 2.0, (green - blue) * 0.866] }
    }
}

/// It also says whether the paper is flat.
pub fn contrast(Pixels(pixels): &Pixels) -> (Grid<Tint>, bool) {
    match flat_rows(pixels) {
        Some(paper) => (on_flat_paper(pixels, &paper), true),
        None => (on_uneven_paper(pixels), false),
    }
}

/// The background of a figure in each row. It has hardly any shades near it, and changes slowly
/// from row to row, so that a band is not part of it.
fn flat_rows(pixels: &Grid<[u8; 3]>) -> Option<Vec<[u8; 3]>> {
    let apart = |a: [u8; 3], b: [u8; 3]| (0..3).map(|c| a[c].abs_diff(b[c])).max().unwrap_or(0);
    let usual = |all: &[[u8; 3]]| {
        let sample = || all.iter().step_by(all.len() / 40 + 1);
        [0, 1, 2].map(|c| median(sample().map(|pixel| f64::from(pixel[c]))) as u8)
    };
    let mut rows: Vec<_> = pixels.cells.chunks(pixels.width).map(usual).collect();
    let upper = &rows[..(2 * rows.len()).div_ceil(3)];
    let sky = usual(upper);
    let start = (0..upper.len()).min_by_key(|&y| apart(rows[y], sky))?;
    let upward = (0..start).rev().map(|y| (y, y + 1));
    // The blurred side of a long stroke would pass for a slow change.
    let is_steady = |y: usize| {
        rows[y.saturating_sub(2)..rows.len().min(y + 3)].iter().all(|&it| apart(it, rows[y]) <= 6)
    };
    let steady: Vec<_> = (0..rows.len()).map(is_steady).collect();
    for (y, last) in upward.chain((start + 1..rows.len()).map(|y| (y, y - 1))) {
        if !steady[y] || apart(rows[y], rows[last]) > 4 {
            rows[y] = rows[last];
        }
    }
    let sample = || (0..pixels.cells.len()).step_by((pixels.cells.len() / 10_000) | 1);
    let within = |most| {
        sample().filter(|&at| apart(pixels.cells[at], rows[at / pixels.width]) <= most).count()
    };
    let (same, near) = (within(1), within(20));
    (5 * same > 2 * sample().count() && 2 * (near - same) < same).then_some(rows)
}

/// Here ink may be lighter or darker, and of any width.
fn on_flat_paper(pixels: &Grid<[u8; 3]>, rows: &[[u8; 3]]) -> Grid<Tint> {
    let mut cells = Vec::with_capacity(pixels.cells.len());
    for (row, paper) in pixels.cells.chunks(pixels.width).zip(rows) {
        let paper = paper.map(f32::from);
        let is_dark = paper.iter().sum::<f32>() < 3.0 * 120.0;
        let room = paper.map(|level| if is_dark { 255.0 - level } else { level }.max(100.0));
        cells.extend(row.iter().map(|pixel| {
            let change = [0, 1, 2].map(|c| (f32::from(pixel[c]) - paper[c]) / room[c]);
            Tint::new(change, change[0].abs().max(change[1].abs()).max(change[2].abs()))
        }));
    }
    Grid { width: pixels.width, height: pixels.height, cells }
}

/// The paper is a morphological closing of the image, which keeps the edges of shadows.
fn on_uneven_paper(pixels: &Grid<[u8; 3]>) -> Grid<Tint> {
    let mut cells = cell_means(pixels);
    let is_dark = has_light_marks(&cells);
    let flip = |level: f32| if is_dark { 255.0 - level } else { level };
    cells = cells.map(|cell| cell.map(flip));
    let reach = (cells.width.max(cells.height) as f64 * WIDEST_MARK / 2.0) as usize + 1;
    // The further step keeps the dark side of a sharp edge from passing for ink.
    let paper = filter(&filter(&cells, reach, 1.0), reach + 1, -1.0);
    Grid::from_fn(pixels.width, pixels.height, |x, y| {
        let (pixel, paper) = (pixels.get(x, y), paper.get(x / CELL as isize, y / CELL as isize));
        let loss = [0, 1, 2].map(|c| (paper[c] - flip(f32::from(pixel[c]))) / paper[c].max(70.0));
        let change = if is_dark { loss } else { loss.map(|share| -share) };
        Tint::new(change, loss[0].max(loss[1]).max(loss[2]).max(0.0))
    })
}

fn cell_means(pixels: &Grid<[u8; 3]>) -> Grid<Rgb> {
    Grid::from_fn(pixels.width.div_ceil(CELL), pixels.height.div_ceil(CELL), |x, y| {
        let mut sum = [0.0; 3];
        for step in 0..CELL * CELL {
            let column = (x as usize * CELL + step % CELL).min(pixels.width - 1);
            let row = (y as usize * CELL + step / CELL).min(pixels.height - 1);
            let pixel = pixels.cells[row * pixels.width + column];
            sum = [0, 1, 2].map(|c| sum[c] + f32::from(pixel[c]));
        }
        sum.map(|total| total / (CELL * CELL) as f32)
    })
}

/// Whether more stands out above its surroundings than below, as chalk does.
fn has_light_marks(cells: &Grid<Rgb>) -> bool {
    let light = cells.map(|cell| f64::from(cell.iter().sum::<f32>()));
    let skew = (0..light.cells.len()).step_by(3).map(|index| {
        let (x, y) = light.xy(index);
        let [left, right, above, below] = [(-5, 0), (5, 0), (0, -5), (0, 5)].map(|(dx, dy)| {
            light.index(x + dx, y + dy).map_or(0.0, |other| light.cells[index] - light.cells[other])
        });
        let ridge = |a: f64, b: f64| (a.min(b).max(0.0) + a.max(b).min(0.0)).powi(3);
        ridge(left, right) + ridge(above, below)
    });
    skew.sum::<f64>() > 0.0
}

/// The lightest colour in a square round each cell, or the darkest if `sign` is negative. Colours
/// stay whole, since blue ink may have more blue than yellow paper has.
fn filter(cells: &Grid<Rgb>, reach: usize, sign: f32) -> Grid<Rgb> {
    let along_rows_and_turned = |cells: &Grid<Rgb>| {
        let light = cells.map(|[red, green, blue]| sign * (0.3 * red + 0.6 * green + 0.1 * blue));
        Grid::from_fn(cells.height, cells.width, |y, x| {
            let (row, x) = (y as usize * cells.width, x as usize);
            let window = row + x.saturating_sub(reach)..row + cells.width.min(x + reach + 1);
            let lighter = |a: usize, b: usize| if light.cells[b] > light.cells[a] { b } else { a };
            cells.cells[window.fold(row + x, lighter)]
        })
    };
    along_rows_and_turned(&along_rows_and_turned(cells))
}
