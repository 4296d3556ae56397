//! The picture in Braille dots, and which edge is where.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::Color;
use ratatui::text::Span;

use super::fit::{DOTS, Dot, Fit};
use crate::{Drawing, EdgeId, Position};

/// The bit of a Braille character for each dot, by column and then by row.
const BRAILLE_BITS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// How far from an edge the mouse may be, in dots.
const REACH: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Plain,
    Thick,
    Dashed,
    Dotted,
}

/// How an edge is drawn.
pub struct Look {
    pub edge: EdgeId,
    pub ink: Color,
    pub stroke: Stroke,
    /// The shares of its line that are drawn.
    pub parts: Vec<RangeInclusive<f64>>,
    pub label: Option<Span<'static>>,
}

impl Look {
    pub const WHOLE: RangeInclusive<f64> = 0.0..=1.0;
}

#[derive(Clone, Copy)]
pub enum Axis {
    Rightward,
    Upward,
}

/// The edges keep their places for the whole game, unless the screen changes size.
pub struct Board {
    fit: Fit,
    area: Option<Rect>,
    /// The dots along each edge, in order.
    paths: Vec<Vec<Dot>>,
    labels: Vec<(Rect, EdgeId)>,
}

impl Board {
    pub fn new(drawing: &Drawing) -> Self {
        Self { fit: Fit::new(drawing), area: None, paths: Vec::new(), labels: Vec::new() }
    }

    /// Whether it has been drawn, so that the edges have places.
    pub fn is_placed(&self) -> bool {
        self.area.is_some()
    }

    pub fn sort(&self, edges: &mut [EdgeId], axis: Axis) {
        edges.sort_by_key(|&edge| {
            let path = self.path(edge);
            path.get(path.len() / 2).map(|&[x, y]| match axis {
                Axis::Rightward => (x, -y),
                Axis::Upward => (-y, x),
            })
        });
    }

    /// The standing edge whose number is in `cell`, or else the nearest within reach.
    pub fn edge_at(&self, cell: Cell, position: &Position) -> Option<EdgeId> {
        let labelled = self.labels.iter().find(|(place, _)| place.contains(cell));
        let (x, y) = (i32::from(cell.x) * DOTS[0], i32::from(cell.y) * DOTS[1] + DOTS[1] / 2);
        let distance = |edge| {
            let gaps = self.path(edge).iter().map(|dot| (dot[0] - x).abs() + (dot[1] - y).abs());
            gaps.min().filter(|&distance| distance <= REACH).map(|distance| (distance, edge))
        };
        let nearest = || position.standing().filter_map(distance).min().map(|(_, edge)| edge);
        labelled.map(|&(_, edge)| edge).filter(|&edge| position.stands(edge)).or_else(nearest)
    }

    /// Draws the ground along the last row of `area`, and the edges in the order given.
    pub fn draw(&mut self, buffer: &mut Buffer, area: Rect, looks: &[Look]) {
        if self.area.replace(area) != Some(area) {
            self.paths = self.fit.paths(area);
        }
        self.labels.clear();
        let ground = self.fit.ground_row(area);
        for cell in area.positions().filter(|cell| cell.y == ground) {
            buffer[cell].set_char('─').set_fg(Color::DarkGray);
        }
        looks.iter().for_each(|look| self.draw_edge(buffer, area, look));
        let standing = || looks.iter().filter(|look| look.label.is_some());
        for path in standing().map(|look| self.path(look.edge)) {
            let ends = [path.first(), path.last()].into_iter().flatten();
            for cell in ends.filter_map(|&dot| cell_of(dot, area)) {
                buffer[cell].set_char('•').set_fg(Color::Reset);
            }
        }
        // Those drawn last matter most, so they have first pick of the room.
        standing().rev().for_each(|look| self.draw_label(buffer, area, look));
    }

    fn path(&self, edge: EdgeId) -> &[Dot] {
        self.paths.get(edge.index()).map_or(&[], Vec::as_slice)
    }

    fn draw_edge(&self, buffer: &mut Buffer, area: Rect, look: &Look) {
        let path = self.path(look.edge);
        for (step, &[x, y]) in path.iter().enumerate() {
            let share = step as f64 / path.len() as f64;
            let dots: &[Dot] = match look.stroke {
                _ if !look.parts.iter().any(|part| part.contains(&share)) => &[],
                Stroke::Dotted if step % 3 != 0 => &[],
                Stroke::Dashed if step % 4 == 3 => &[],
                Stroke::Thick => &[[x, y], [x ^ 1, y], [x, y ^ 1], [x ^ 1, y ^ 1]],
                _ => &[[x, y]],
            };
            dots.iter().for_each(|&dot| draw_dot(buffer, area, dot, look.ink));
        }
    }

    /// Beside the middle of the edge if there is room, and otherwise on it.
    fn draw_label(&mut self, buffer: &mut Buffer, area: Rect, look: &Look) {
        let (Some(label), path) = (&look.label, self.path(look.edge)) else { return };
        let width = i32::try_from(label.width()).unwrap_or(0);
        let place = |eighths: usize, [right, down]: [i32; 2]| {
            let cell = cell_of(*path.get(path.len() * eighths / 8)?, area)?;
            let (x, y) = (i32::from(cell.x) + right, i32::from(cell.y) + down);
            let place =
                Rect::new(x.try_into().ok()?, y.try_into().ok()?, width.try_into().ok()?, 1);
            let with_margin = Rect::new(place.x.saturating_sub(1), place.y, place.width + 2, 1);
            let is_apart = self.labels.iter().all(|(other, _)| !other.intersects(with_margin));
            (area.union(place) == area && is_apart).then_some(place)
        };
        let sides = [[1, 0], [-width, 0], [-width / 2, -1], [-width / 2, 1]];
        let beside = [4, 3, 5].into_iter().flat_map(|at| sides.map(|side| place(at, side)));
        let is_clear = |place: &Rect| place.positions().all(|cell| buffer[cell].symbol() == " ");
        let on_it = || [4, 2, 6].into_iter().find_map(|at| place(at, [-width / 2, 0]));
        if let Some(place) = beside.flatten().find(is_clear).or_else(on_it) {
            buffer.set_span(place.x, place.y, label, place.width);
            self.labels.push((place, look.edge));
        }
    }
}

fn cell_of([x, y]: Dot, area: Rect) -> Option<Cell> {
    let [x, y] = [x.div_euclid(DOTS[0]), y.div_euclid(DOTS[1])];
    Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|&cell| area.contains(cell))
}

fn draw_dot(buffer: &mut Buffer, area: Rect, dot: Dot, ink: Color) {
    let Some(cell) = cell_of(dot, area).and_then(|cell| buffer.cell_mut(cell)) else { return };
    let before = cell.symbol().chars().next().map_or(0, u32::from);
    let before = if before & !0xff == BLANK_BRAILLE { before } else { BLANK_BRAILLE };
    let bit = BRAILLE_BITS[(dot[0] % DOTS[0]) as usize][(dot[1] % DOTS[1]) as usize];
    cell.set_char(char::from_u32(before | bit).unwrap_or(' ')).set_fg(ink);
}
