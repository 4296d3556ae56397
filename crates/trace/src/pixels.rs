//! An image in memory, and its resampling.

use crate::grid::Grid;

/// An opaque image.
#[derive(Clone)]
pub struct Pixels(pub(crate) Grid<[u8; 3]>);

impl Pixels {
    /// The image with these red, green and blue bytes, row by row from the top. It is `None` if
    /// it would be empty, or if their number does not fit the size.
    pub fn new(width: usize, height: usize, rgb: Vec<u8>) -> Option<Self> {
        let fits = width.checked_mul(height)?.checked_mul(3)? == rgb.len() && !rgb.is_empty();
        fits.then(|| Self(Grid { width, height, cells: rgb.as_chunks().0.to_vec() }))
    }

    /// The same for pixels that also have an opacity, as they would look on white paper.
    pub fn on_white(width: usize, height: usize, rgba: &[u8]) -> Option<Self> {
        let blend = |&[red, green, blue, alpha]: &[u8; 4]| {
            [red, green, blue].map(|level| !((u16::from(!level) * u16::from(alpha) / 255) as u8))
        };
        let fits = width.checked_mul(height)?.checked_mul(4)? == rgba.len() && !rgba.is_empty();
        fits.then(|| {
            Self(Grid { width, height, cells: rgba.as_chunks().0.iter().map(blend).collect() })
        })
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.0.height
    }

    /// The bytes, as [`new`](Self::new) takes them.
    pub fn rgb(&self) -> &[u8] {
        self.0.cells.as_flattened()
    }

    /// The largest zoom that leaves at most this many pixels.
    pub(crate) fn zoom_to(&self, pixels: usize) -> f64 {
        (pixels as f64 / self.0.cells.len() as f64).sqrt()
    }

    /// Enlarged or reduced, with a triangle filter.
    pub(crate) fn zoomed(&self, zoom: f64) -> Self {
        let (columns, rows) = (taps(self.width(), zoom), taps(self.height(), zoom));
        let mut cells = Vec::with_capacity(columns.len() * rows.len());
        let mut line = vec![[0.0_f32; 3]; self.width()];
        for row in &rows {
            line.fill([0.0; 3]);
            for &(y, weight) in row {
                let source = &self.rgb()[3 * y * self.width()..];
                for (sum, &byte) in line.as_flattened_mut().iter_mut().zip(source) {
                    *sum += weight * f32::from(byte);
                }
            }
            cells.extend(columns.iter().map(|column| {
                let mix = |c: usize| column.iter().map(|&(x, by)| by * line[x][c]).sum::<f32>();
                [0, 1, 2].map(|channel| (mix(channel) + 0.5) as u8)
            }));
        }
        Self(Grid { width: columns.len(), height: rows.len(), cells })
    }
}

/// For each new pixel along one side, the old ones that it mixes, with their weights.
fn taps(size: usize, zoom: f64) -> Vec<Vec<(usize, f32)>> {
    let reach = (0.75 / zoom).max(1.0);
    let taps_of = |new: usize| {
        let centre = ((new as f64 + 0.5) / zoom - 0.5).min(size as f64 - 1.0);
        let olds = (centre - reach).ceil() as usize..((centre + reach) as usize + 1).min(size);
        let weight = |old: usize| 1.0 - (old as f64 - centre).abs() / reach;
        let total: f64 = olds.clone().map(weight).sum();
        olds.map(|old| (old, (weight(old) / total) as f32)).collect()
    };
    (0..((size as f64 * zoom) as usize).max(1)).map(taps_of).collect()
}
