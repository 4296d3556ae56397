//! Finds what may be filled dots: places where the ink is round, and wider than what leaves it.

use kurbo::Vec2;

use crate::MAX_MARKS;
use crate::grid::Grid;
use crate::image::{Ink, NEUTRAL, PAPER, radius};
use crate::measure::{directions, distance, largest, median};

const RAYS: usize = 48;
/// How much wider than the rest of a stroke the grid of pixels can make one place.
const PIXEL_ERROR: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub at: Vec2,
    pub radius: f64,
    /// The radius with any outline in another ink.
    pub outer: f64,
    /// `None` if it was measured across all inks.
    pub ink: Option<u8>,
    /// The share of its rim at which the ink ends. A plain stroke has 0.4, and a crossing less.
    pub roundness: f64,
    /// How many times as wide it is as the widest stroke that leaves it, and as the narrowest.
    pub bulge: [f64; 2],
    /// How many strokes of its own ink leave it.
    pub arms: usize,
    /// Whether nothing leaves it, in any ink.
    pub is_lone: bool,
}

impl Disc {
    /// Whether no meeting of strokes could look like this.
    pub fn is_distinct(&self) -> bool {
        self.roundness >= 0.55 && self.bulge[0] >= 1.3
    }
}

/// The discs in each ink alone, and then those in all inks together.
pub fn find(ink: &Ink) -> Vec<Disc> {
    let Ink { inks, mask, .. } = ink;
    let inside = Grid::from_fn(inks.width, inks.height, |x, y| {
        let own = inks.get(x, y);
        own != PAPER
            && [(1, 0), (0, 1)]
                .iter()
                .all(|(dx, dy)| [own, PAPER].contains(&inks.get(x + dx, y + dy)))
    });
    let mut discs = peaks(ink, &inside.distances(), true);
    let wholes = peaks(ink, &mask.distances(), false);
    // Strokes or a label that are drawn over a dot cut its ink into pieces.
    let is_piece = |piece: &Disc, whole: &Disc| {
        whole.is_distinct()
            && piece.radius < 0.75 * whole.radius
            && (0.25..1.0).contains(&(distance(piece.at, whole.at) / whole.radius))
    };
    discs.retain(|disc| !wholes.iter().any(|whole| is_piece(disc, whole)));
    discs.extend(wholes);
    // Those of a dotted line lie close together, with nothing between them.
    let are_beads = |one: &Disc, other: &Disc| {
        let (gap, ratio) = (distance(one.at, other.at) / one.radius, one.radius / other.radius);
        (2.0..6.5).contains(&gap)
            && (0.8..1.25).contains(&ratio)
            && other.arms == 0
            && !mask.at(one.at.lerp(other.at, 0.5))
    };
    let is_bead = |disc: &Disc| {
        disc.is_lone && disc.radius < 1.2 * ink.width && discs.iter().any(|it| are_beads(disc, it))
    };
    discs.iter().copied().filter(|disc| !is_bead(disc)).collect()
}

fn peaks(ink: &Ink, depth: &Grid<f32>, by_ink: bool) -> Vec<Disc> {
    let rays: Vec<_> = directions(RAYS).collect();
    let is_peak = |&index: &usize| {
        let own = depth.cells[index];
        // Black on a coloured stroke shows even if it is no wider.
        let least = if by_ink && ink.inks.cells[index] == NEUTRAL { 0.33 } else { 0.55 };
        radius(own) >= (least * ink.width).max(2.5) && depth.around(index).iter().all(|&d| d <= own)
    };
    let measured = ink.mask.indices().filter(is_peak).map(|index| {
        measure(ink, depth, depth.place(index), by_ink.then(|| ink.inks.cells[index]), &rays)
    });
    let mut found: Vec<_> = measured.filter(|disc| disc.bulge[1] >= 1.2).collect();
    found.sort_by(|a, b| (b.radius * b.roundness).total_cmp(&(a.radius * a.roundness)));
    let mut apart: Vec<Disc> = Vec::new();
    for disc in found.into_iter().take(MAX_MARKS) {
        if apart.iter().all(|other| distance(other.at, disc.at) > other.radius) {
            apart.push(disc);
        }
    }
    apart
}

fn measure(ink: &Ink, depth: &Grid<f32>, at: Vec2, own: Option<u8>, rays: &[Vec2]) -> Disc {
    let size = radius(depth.at(at));
    let is_own = |point| own.map_or_else(|| ink.mask.at(point), |own| ink.inks.at(point) == own);

    let depth_at = |point| if is_own(point) { radius(depth.at(point)).max(0.1) } else { 0.0 };
    // The deepest of a few steps, since any one may miss the middle of the stroke.
    let arm = |&ray: &Vec2| {
        let depths = [1.0, 2.0, 3.0].map(|step| depth_at(at + ray * (1.7 * size + step)));
        if depths[0] > 0.0 { largest(depths) } else { 0.0 }
    };
    let mut circle: Vec<_> = rays.iter().map(arm).collect();
    let start = circle.iter().position(|&depth| depth == 0.0).unwrap_or(0);
    circle.rotate_left(start);
    let arms = circle.split(|&depth| depth == 0.0).filter(|arm| !arm.is_empty());
    let arms: Vec<_> = arms.map(|arm| largest(arm.iter().copied())).collect();
    let inks = [PAPER, ink.inks.at(at)];
    let is_touched =
        rays.iter().any(|&ray| !inks.contains(&ink.inks.at(at + ray * (1.5 * size + 2.0))));
    // Where two inks meet, each has lost a pixel of its depth.
    let rim = 1.25 * size + if is_touched && arms.is_empty() { 2.0 } else { 1.0 };
    let ends = rays.iter().filter(|&&ray| !is_own(at + ray * rim)).count();
    let is_on_colour = own == Some(NEUTRAL) && arms.is_empty() && is_touched && ends == RAYS;
    // A dash or a full stop has no arms, so it is held against the usual stroke.
    let usual = if is_on_colour { 0.22 } else { 0.48 } * ink.width;
    let widest = largest(arms.iter().copied()).max(usual);
    let narrowest = arms.iter().copied().fold(widest, f64::min).max(usual);

    let reach = |&ray: &Vec2| {
        let steps = (0..6).map(|step| size * (1.0 + 0.12 * f64::from(step)));
        steps.take_while(|&far| ink.mask.at(at + ray * far)).last().unwrap_or(size)
    };
    Disc {
        at,
        radius: size,
        outer: median(rays.iter().map(reach)),
        ink: own,
        arms: arms.len(),
        is_lone: arms.is_empty() && !is_touched,
        // With nothing leaving it, only a dash would fall short of round.
        roundness: (ends as f64 / RAYS as f64).powi(if arms.is_empty() { 3 } else { 1 }),
        bulge: [widest, narrowest].map(|arm| (size - PIXEL_ERROR) / arm),
    }
}
