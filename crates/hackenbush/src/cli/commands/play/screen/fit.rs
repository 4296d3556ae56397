//! From the layout's curves to rows of dots that fill a part of the screen.

use ratatui::layout::Rect;

use crate::{Curve, Drawing, Layout, Point};

/// A Braille dot of the screen, counted rightward and downward. Dots are about square.
pub type Dot = [i32; 2];

/// The dots across and down one cell.
pub const DOTS: Dot = [2, 4];

/// A usual edge is at most this many dots long.
const LONGEST_EDGE: f64 = 28.0;

/// A picture is stretched out of shape rather than let its edges get shorter than this.
const ROOMY_EDGE: f64 = 18.0;

/// The dots left free at either side, for numbers.
const MARGIN: f64 = 10.0;

/// A curve is followed in this many straight steps.
const STEPS: u32 = 24;

pub struct Fit {
    layout: Layout,
    bounds: [Point; 2],
}

impl Fit {
    pub fn new(drawing: &Drawing) -> Self {
        let layout = Layout::new(drawing);
        Self { bounds: layout.bounds(), layout }
    }

    /// The dots along each edge.
    pub fn paths(&self, area: Rect) -> Vec<Vec<Dot>> {
        let place = self.placing(area);
        self.layout.edges().iter().map(|edge| trace(&edge.curve, &place)).collect()
    }

    /// The row of the lowest foot.
    pub fn ground_row(&self, area: Rect) -> u16 {
        let feet = self.layout.dots().iter().filter(|dot| dot.on_ground);
        let place = self.placing(area);
        let row = feet.map(|foot| place(foot.point)[1] as i32 / DOTS[1]).max();
        row.and_then(|row| row.try_into().ok()).unwrap_or(area.bottom().saturating_sub(1))
    }

    /// Centres the picture between the sides, with its lowest point in the last row.
    fn placing(&self, area: Rect) -> impl Fn(Point) -> [f64; 2] {
        let ([low, high], unit) = (self.bounds, self.layout.unit());
        let [across, down] = DOTS.map(f64::from);
        let width = (f64::from(area.width) * across - 2.0 * MARGIN).max(1.0);
        let height = ((f64::from(area.height) - 1.0) * down).max(1.0);
        let fitting = [width / (high.x - low.x), height / (high.y - low.y)];
        let in_shape = fitting.into_iter().fold(LONGEST_EDGE / unit, f64::min);
        let scale = fitting.map(|fitting| fitting.min(in_shape.max(ROOMY_EDGE / unit)));
        let middle = (f64::from(area.x) + f64::from(area.width) / 2.0) * across;
        let bottom = (f64::from(area.bottom()) - 0.5) * down;
        move |Point { x, y }| {
            [middle + (x - (low.x + high.x) / 2.0) * scale[0], bottom - (y - low.y) * scale[1]]
        }
    }
}

fn trace(curve: &Curve, place: impl Fn(Point) -> [f64; 2]) -> Vec<Dot> {
    let steps = if curve.is_straight() { 1 } else { STEPS };
    let corner = |step| place(curve.point_along(f64::from(step) / f64::from(steps)));
    let mut dots = Vec::new();
    for (from, to) in (0..steps).map(|step| (corner(step), corner(step + 1))) {
        let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).ceil().max(1.0);
        dots.extend((0..=length as u16).map(|gone| {
            let share = f64::from(gone) / length;
            // The nudge keeps an upright line on a boundary from wavering between two columns.
            [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * share + 1e-6).floor() as i32)
        }));
    }
    dots.dedup();
    dots
}
