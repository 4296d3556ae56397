//! Drawing the frames.

use hackenbush_core::{Colour, Cut, EdgeId, Stalk};
use hackenbush_figures::{Figure, Layout, Scene};
use hackenbush_formats::{Drawing, Point};
use hackenbush_values::Ordinal;

use crate::{Frame, FrameEdge, Mark, Step, text};

/// The length of a usual edge in points, where there is room.
const SCALE: f64 = 34.0;

/// The ground runs this many usual edges beyond the picture, in all.
const VERGES: f64 = 1.0;

/// A drawing spells out a word of up to this many letters, which would be a row of touching dots.
const MAX_SPELT_BY_DRAWINGS: u64 = 10_000;

/// So such a word is drawn as this many letters at either end, with a faint edge between.
const END_LETTERS: u64 = 3;

impl Step {
    /// The pictures before and after, or those of them that there are, on one scale and with their
    /// marks. Each fits in `width` by `height` points, but for its margin and labels.
    pub fn scenes(&self, width: f64, height: f64) -> [Option<Scene>; 2] {
        let layouts = [&self.before, &self.after].map(|frame| frame.as_ref().map(FrameLayout::new));
        let scales = layouts.iter().flatten().map(|laid_out| laid_out.scale_within(width, height));
        let scale = scales.fold(SCALE, f64::min);
        layouts.map(|laid_out| laid_out.map(|laid_out| laid_out.scene(scale)))
    }
}

impl Frame {
    /// The picture with its marks. It fits in `width` by `height` points, but for its margin and
    /// labels.
    pub fn scene(&self, width: f64, height: f64) -> Scene {
        let laid_out = FrameLayout::new(self);
        laid_out.scene(laid_out.scale_within(width, height))
    }
}

/// A frame as the figures crate takes it.
pub struct FrameLayout<'a> {
    frame: &'a Frame,
    layout: Layout,
    /// For each edge of the layout: the frame's edge, and what it shows of that.
    edges: Vec<(&'a FrameEdge, Shown)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Whole,
    Letter,
    Middle,
}

impl<'a> FrameLayout<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        let (mut builder, mut edges) = (frame.vertices_alone(), Vec::new());
        let mut curves = Vec::new();
        for edge in &frame.edges {
            let [from, to] = [edge.from, edge.to].map(|end| end.to_string());
            let Some(colours) = edge.stalk.as_ref().and_then(abridged) else {
                curves.push((EdgeId::from_index(edges.len()), edge.curve));
                edges.push((edge, Shown::Whole));
                builder = match &edge.stalk {
                    Some(stalk) => builder.stalk(&from, &to, stalk.clone()),
                    None => builder.edge(&from, &to, edge.colour),
                };
                continue;
            };
            let [foot, top] = [edge.from, edge.to].map(|end| frame.point(end));
            let mut below = from;
            for (place, &(colour, shown)) in (1..).zip(&colours) {
                let share = f64::from(place) / colours.len() as f64;
                let point = Point {
                    x: foot.x + (top.x - foot.x) * share,
                    y: foot.y + (top.y - foot.y) * share,
                };
                let above = if share < 1.0 { format!("{}.{place}", edge.id) } else { to.clone() };
                builder = builder.edge(&below, &above, colour).point(&above, point);
                edges.push((edge, shown));
                below = above;
            }
        }
        let drawing: Drawing = builder.build().with_curves(curves);
        Self { frame, layout: Layout::new(&drawing), edges }
    }

    fn scale_within(&self, width: f64, height: f64) -> f64 {
        let [low, high] = self.layout.bounds();
        let fits = [width / (high.x - low.x + VERGES), height / (high.y - low.y)];
        fits.into_iter().filter(|&scale| scale > 0.0).fold(SCALE, f64::min)
    }

    fn scene(&self, scale: f64) -> Scene {
        self.figure().scale(scale * self.layout.unit()).scene()
    }

    pub fn figure(&self) -> Figure<'_> {
        let mut figure = Figure::new(&self.layout).scale(SCALE * self.layout.unit());
        for (index, &(edge, shown)) in self.edges.iter().enumerate() {
            let id = EdgeId::from_index(index);
            figure = match (edge.mark, shown) {
                (Some(Mark::Cut), Shown::Whole | Shown::Middle) => {
                    figure.highlight([id]).slash([Cut { edge: id, height: edge.cut_at.clone() }])
                }
                (Some(Mark::Falling), _) => figure.fade([id]),
                (Some(_), _) => figure.highlight([id]),
                (None, _) => figure,
            };
            figure = match (shown, &edge.label, &edge.stalk) {
                (Shown::Middle, label, Some(stalk)) => {
                    let length = || text::many(stalk.len(), "edge");
                    figure.fade([id]).label(id, label.clone().unwrap_or_else(length))
                }
                (Shown::Whole, Some(label), _) => figure.label(id, label),
                _ => figure,
            };
        }
        for vertex in &self.frame.vertices {
            if let Some(label) = &vertex.label {
                let name = vertex.id.to_string();
                figure = figure.highlight_vertices([&name]).label_vertex(name, label);
            }
        }
        figure
    }
}

/// The edges that stand in for a word which a drawing would spell out.
fn abridged(stalk: &Stalk) -> Option<Vec<(Colour, Shown)>> {
    let length = stalk.len().as_u64().filter(|&length| length <= MAX_SPELT_BY_DRAWINGS)?;
    let is_shown = |&height: &u64| height <= END_LETTERS || height + END_LETTERS >= length;
    let letter = |height: u64| {
        let shown =
            if height == END_LETTERS.min(length - 1) { Shown::Middle } else { Shown::Letter };
        Some((stalk.letter_at(&Ordinal::from(height))?, shown))
    };
    (0..length).filter(is_shown).map(letter).collect()
}
