//! Putting each label where it covers nothing: beside what it names, or else at the end of a leader.

use std::f64::consts::TAU;

use rustc_hash::FxHashSet;

use crate::geometry::{Bounds, Curve, Xy, xy};
use crate::scene::{Item, Pen, Text};

/// The side of the squares in which the paper is marked as used, in points.
const CELL: f64 = 2.0;

/// How many rings of places are tried for a label with a leader, and how many places in each.
const RINGS: u32 = 14;
const PLACES_IN_A_RING: u32 = 16;

/// With more leaders than this a figure would be no clearer, and slow to draw.
const MAX_LEADERS: usize = 200;

/// The paper that has been drawn on.
pub struct Labeller {
    used: FxHashSet<[i32; 2]>,
    /// The part of that which has labels on it.
    written: FxHashSet<[i32; 2]>,
    leaders: usize,
    /// The room between a label and the middle of what it names.
    gap: f64,
}

impl Labeller {
    pub fn new(items: &[Item], gap: f64) -> Self {
        let mut used = FxHashSet::default();
        for item in items {
            match item {
                Item::Stroke(curve, _) => used.extend(cells_along(curve)),
                Item::Disc { centre, radius, .. } => {
                    used.extend(cells(Bounds::of([*centre]).grown(*radius)))
                }
                Item::Text(text) => used.extend(cells(text.bounds())),
            }
        }
        Self { used, written: FxHashSet::default(), leaders: 0, gap }
    }

    /// Places text near the middle of a curve, if possible on the side away from `centre`.
    pub fn beside(&mut self, text: Text, curve: &Curve, centre: Xy) -> Vec<Item> {
        let (middle, along) = curve.frame(0.5);
        let bulge = middle - curve.0[0].towards(curve.0[3], 0.5);
        let outwards =
            if bulge.length() > self.gap { bulge } else { middle - centre + xy(0.1, 0.0) };
        let side = along.right().dot(outwards).signum();
        let spots = [0.5, 0.38, 0.62, 0.26, 0.74].into_iter().flat_map(|share| {
            let (point, along) = curve.frame(share);
            [(point, along.right() * side), (point, along.right() * -side)]
        });
        self.place(text, middle, spots)
    }

    /// Places text near a dot, if possible above it, or below if it is a foot.
    pub fn around(&mut self, text: Text, dot: Xy, is_foot: bool) -> Vec<Item> {
        let turns = [0, 2, -2, 4, -4, 1, -1, 3, -3, 6, -6, 5, -5, 8];
        let up = if is_foot { 1.0 } else { -1.0 };
        let way = |turn| Xy::heading(TAU * f64::from(turn) / 16.0) * up;
        let radius = 0.3 * self.gap;
        self.place(text, dot, turns.into_iter().map(|turn| (dot + way(turn) * radius, way(turn))))
    }

    /// Takes the first of the spots that covers least. Each is a point and the way from it.
    fn place(&mut self, text: Text, named: Xy, spots: impl Iterator<Item = (Xy, Xy)>) -> Vec<Item> {
        let (half, rise) = (xy(text.width() / 2.0, 0.4 * text.size), xy(0.0, 0.36 * text.size));
        let mut best = (usize::MAX, Xy::ZERO);
        for (point, way) in spots {
            // Long text slides along so that its nearer end is by the point.
            let slide = (
                (half.x - half.y).max(0.0) * (2.5 * way.x).clamp(-1.0, 1.0),
                half.y.min(half.x + 1.0),
            );
            let centre =
                point + way * (self.gap + slide.1 * (way.x.abs() + way.y.abs())) + xy(slide.0, 0.0);
            let room = Bounds { low: centre - half, high: centre + half }.grown(0.3 * self.gap);
            let covered = cells(room).filter(|cell| self.used.contains(cell)).count();
            best = if covered < best.0 { (covered, centre) } else { best };
            if covered == 0 {
                break;
            }
        }
        let (mut centre, mut items) = (best.1, Vec::new());
        if !self.is_free(centre, half)
            && self.leaders < MAX_LEADERS
            && let Some((further, leader)) = self.with_leader(named, half)
        {
            self.used.extend(cells_along(&leader));
            items.push(Item::Stroke(leader, Pen::solid(text.colour, 0.08 * self.gap)));
            centre = further;
        }
        self.leaders += usize::from(!items.is_empty() || !self.is_free(centre, half));
        let text = text.centred_at(centre + rise);
        self.used.extend(cells(text.bounds()));
        self.written.extend(cells(text.bounds()));
        items.push(Item::Text(text));
        items
    }

    /// A free place from which a line reaches `named` without crossing a label: a near one, whose
    /// line crosses little else.
    fn with_leader(&self, named: Xy, half: Xy) -> Option<(Xy, Curve)> {
        let way = |turn| Xy::heading(TAU * f64::from(turn) / f64::from(PLACES_IN_A_RING));
        let ring = |ring| (0..PLACES_IN_A_RING).map(move |turn| (f64::from(ring + 2), way(turn)));
        let places = (0..RINGS).flat_map(ring).filter_map(|(gaps, way)| {
            let end = named + way * (gaps * self.gap);
            // From the middle of the text to where the line meets its edge.
            let inset = (half.x / way.x.abs()).min(half.y / way.y.abs()) + 0.3 * self.gap;
            let (centre, leader) = (end + way * inset, Curve::line(named, end));
            let is_clear = self.is_free(centre, half + xy(0.4, 0.4) * self.gap)
                && !cells_along(&leader).any(|cell| self.written.contains(&cell));
            let crossed = || cells_along(&leader).filter(|cell| self.used.contains(cell)).count();
            is_clear.then(|| (gaps as usize + crossed(), centre, leader))
        });
        places.min_by_key(|&(cost, ..)| cost).map(|(_, centre, leader)| (centre, leader))
    }

    fn is_free(&self, centre: Xy, half: Xy) -> bool {
        !cells(Bounds { low: centre - half, high: centre + half }).any(|it| self.used.contains(&it))
    }
}

fn cell(point: Xy) -> [i32; 2] {
    [point.x, point.y].map(|value| (value / CELL).floor() as i32)
}

fn cells_along(curve: &Curve) -> impl Iterator<Item = [i32; 2]> {
    curve.samples(((curve.length() / CELL) as usize).clamp(1, 2_000)).map(cell)
}

fn cells(bounds: Bounds) -> impl Iterator<Item = [i32; 2]> {
    let (low, high) = (cell(bounds.low), cell(bounds.high));
    (low[0]..=high[0]).flat_map(move |x| (low[1]..=high[1]).map(move |y| [x, y]))
}
