//! Finds what may be hollow dots: round holes in the ink, with or without a label inside.

use kurbo::Vec2;

use crate::MAX_MARKS;
use crate::fit::solve;
use crate::grid::Grid;
use crate::image::{Ink, NEUTRAL, PAPER};
use crate::measure::{angle, bounds, directions, distance, largest, quantile};

const MAX_ASPECT: f64 = 1.6;

/// No hollow dot is wider than this share of the image.
const WIDEST: f64 = 0.25;

/// A thin outline may be fainter than the ink, and a small hole darker than the paper.
const OTHER_LEVELS: [f32; 3] = [0.4, 0.2, 0.65];

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub at: Vec2,
    /// The mean radius of the hole.
    pub inner: f64,
    pub aspect: f64,
    pub radius: f64,
    /// Whether it can be no loop, letter or gap between strokes.
    pub is_distinct: bool,
    /// Whether it is black, and a coloured stroke leaves it.
    pub stands_out: bool,
    pub has_arms: bool,
}

pub fn find(ink: &Ink) -> Vec<Ring> {
    let widest = WIDEST * ink.mask.width.max(ink.mask.height) as f64;
    let others = OTHER_LEVELS.iter().map(|&level| ink.tints.map(|tint| tint.strength < level));
    let mut rings: Vec<Ring> = Vec::new();
    for paper in [ink.mask.map(|inked| !inked)].into_iter().chain(others) {
        for hole in
            paper.holes(widest as usize).iter().filter(|hole| hole.len() >= 4).take(MAX_MARKS)
        {
            let is_new = |new: &Ring| rings.iter().all(|old| distance(old.at, new.at) > old.inner);
            let new = ring(ink, &paper, hole).filter(is_new);
            rings.extend(new);
        }
    }
    rings
}

fn ring(ink: &Ink, paper: &Grid<bool>, hole: &[usize]) -> Option<Ring> {
    let points = || hole.iter().map(|&index| paper.place(index));
    let at = bounds(points()).center().to_vec2();
    // How far an ellipse reaches in each direction is nearly a sum of these harmonics.
    let terms = |Vec2 { x, y }| [1.0, x * x - y * y, 2.0 * x * y];
    let reach = |ray: Vec2| largest(points().map(|point| (point - at).dot(ray))) + 0.5;
    let hull: Vec<_> = directions(16).map(|ray| (ray, reach(ray))).collect();
    let [inner, a, b] = solve(hull.iter().map(|&(ray, far)| (terms(ray), far)));
    let ellipse = |ray: Vec2| inner + a * terms(ray)[1] + b * terms(ray)[2];
    let aspect = (inner + a.hypot(b)) / (inner - a.hypot(b));
    let slack = 0.07 * inner + (0.25 * ink.zoom).max(0.5);
    let fits = hull.iter().all(|&(ray, far)| (far - ellipse(ray)).abs() <= slack);
    if !fits || !(1.0..MAX_ASPECT).contains(&aspect) || inner < 0.2 * ink.width {
        return None;
    }
    let beyond = |ray: Vec2, far: f64| at + ray * (ellipse(ray) + far);
    let thickness = |ray: Vec2| {
        let steps = (1..).map(f64::from).take_while(|&step| step < 3.0 * ink.width);
        steps.take_while(|&step| !paper.at(beyond(ray, step))).count() as f64 + 0.5
    };
    let outline = quantile(directions(24).map(thickness), 0.25);
    // Erased lettering still has its tints.
    if directions(24).filter(|&ray| ink.mask.at(beyond(ray, outline / 2.0))).count() < 8 {
        return None;
    }
    let ink_at = |ray, far| ink.inks.at(beyond(ray, far));
    let outside = outline + 0.8 * ink.width;
    let arms: Vec<_> = directions(96).filter(|&ray| ink_at(ray, outside) != PAPER).collect();
    // The strokes at a loop all leave at its vertex.
    let is_passed_through = arms.iter().any(|&a| arms.iter().any(|&b| angle(a, b) > 110.0));
    let is_black = directions(24).filter(|&ray| ink_at(ray, outline / 2.0) > NEUTRAL).count() < 8;
    let stands_out = is_black && arms.iter().any(|&ray| ink_at(ray, outside) > NEUTRAL);
    let is_small = inner < 1.5 * ink.width && !arms.is_empty();
    let is_distinct = (is_passed_through || stands_out || is_small) && arms.len() < 56;
    Some(Ring {
        at,
        inner,
        aspect,
        radius: inner + outline,
        is_distinct,
        stands_out,
        has_arms: !arms.is_empty(),
    })
}
