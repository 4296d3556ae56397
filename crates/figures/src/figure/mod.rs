//! A layout with marks and labels.

mod brush;
mod labels;
mod paint;
mod pieces;

use std::collections::{BTreeMap, BTreeSet};

use hackenbush_core::{Cut, CutError, EdgeId, Position};

use crate::geometry::{Xy, xy};
use crate::{Layout, Scene, Theme};

/// The length of a usual edge, in points.
const USUAL_SCALE: f64 = 40.0;

/// What a beamer slide has room for beside its labels and under its title, in points.
const SLIDE: [f64; 2] = [270.0, 165.0];

/// Between shorter edges there is no room for labels.
const LEAST_SCALE: f64 = 20.0;

/// How far the ground reaches beyond the picture, in usual edges.
const VERGE: f64 = 0.5;

/// No side of a picture is longer, in points. PDF allows 14,400, and TeX little more.
const LONGEST_SIDE: f64 = 7_000.0;

/// A [`Layout`] with marks and labels. Edges and names that it does not have are passed over.
#[derive(Clone, Debug)]
#[must_use]
pub struct Figure<'a> {
    layout: &'a Layout,
    theme: Theme,
    scale: f64,
    room: Xy,
    /// What is drawn, if not everything.
    shown: Option<Position>,
    /// What is left after the cut that is shown.
    left: Option<Position>,
    faded: BTreeSet<EdgeId>,
    highlighted: BTreeSet<EdgeId>,
    highlighted_vertices: BTreeSet<String>,
    slashes: Vec<Cut>,
    labels: BTreeMap<EdgeId, String>,
    vertex_labels: BTreeMap<String, String>,
    edge_numbers: bool,
    vertex_names: bool,
    caption: Option<String>,
}

impl<'a> Figure<'a> {
    /// All the edges of the layout, unmarked.
    pub fn new(layout: &'a Layout) -> Self {
        Self {
            layout,
            theme: Theme::default(),
            scale: USUAL_SCALE,
            room: xy(LONGEST_SIDE, LONGEST_SIDE),
            shown: None,
            left: None,
            faded: BTreeSet::new(),
            highlighted: BTreeSet::new(),
            highlighted_vertices: BTreeSet::new(),
            slashes: Vec::new(),
            labels: BTreeMap::new(),
            vertex_labels: BTreeMap::new(),
            edge_numbers: false,
            vertex_names: false,
            caption: None,
        }
    }

    /// Sets the colours.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Sets the length of a usual edge, from 1 to 1,000 points. It is 40 unless set.
    pub fn scale(self, points: f64) -> Self {
        Self { scale: if points >= 1.0 { points.min(1e3) } else { 1.0 }, ..self }
    }

    /// Shrinks the picture, if need be, to this many points. Labels and margins come on top.
    pub fn within(self, width: f64, height: f64) -> Self {
        let side = |points: f64| if points >= 1.0 { points.min(LONGEST_SIDE) } else { 1.0 };
        Self { room: xy(side(width), side(height)), ..self }
    }

    /// Shrinks the picture towards the size of a slide, which a line of text also has room for.
    /// Its labels shrink less, and so stay easy to read.
    pub fn for_slide(self) -> Self {
        let fitted = self.clone().within(SLIDE[0], SLIDE[1]).fitted_scale();
        self.scale(fitted.max(LEAST_SCALE))
    }

    /// Draws only what stands in `position`. The frame stays that of the whole layout.
    pub fn showing(self, position: &Position) -> Self {
        Self { shown: Some(position.clone()), ..self }
    }

    /// Marks a cut in `position` with a slash, and fades whatever it takes away.
    pub fn cutting(self, position: &Position, cut: &Cut) -> Result<Self, CutError> {
        Ok(Self { left: Some(position.play(cut)?), ..self }.slash([cut.clone()]))
    }

    /// Marks cuts with slashes.
    pub fn slash(mut self, cuts: impl IntoIterator<Item = Cut>) -> Self {
        self.slashes.extend(cuts);
        self
    }

    /// Draws edges faintly.
    pub fn fade(mut self, edges: impl IntoIterator<Item = EdgeId>) -> Self {
        self.faded.extend(edges);
        self
    }

    /// Puts a glow behind edges.
    pub fn highlight(mut self, edges: impl IntoIterator<Item = EdgeId>) -> Self {
        self.highlighted.extend(edges);
        self
    }

    /// Puts a glow behind the vertices with these names.
    pub fn highlight_vertices(
        mut self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        self.highlighted_vertices.extend(names.into_iter().map(Into::into));
        self
    }

    /// Writes beside an edge.
    pub fn label(mut self, edge: EdgeId, text: impl Into<String>) -> Self {
        self.labels.insert(edge, text.into());
        self
    }

    /// Writes beside a vertex, in place of its name.
    pub fn label_vertex(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.vertex_labels.insert(name.into(), text.into());
        self
    }

    /// Sets whether each edge has its number beside it.
    pub fn edge_numbers(self, edge_numbers: bool) -> Self {
        Self { edge_numbers, ..self }
    }

    /// Sets whether each vertex has its name beside it.
    pub fn vertex_names(self, vertex_names: bool) -> Self {
        Self { vertex_names, ..self }
    }

    /// Writes under the ground. Long lines are wrapped.
    pub fn caption(self, text: impl Into<String>) -> Self {
        Self { caption: Some(text.into()), ..self }
    }

    /// Draws the figure.
    pub fn scene(&self) -> Scene {
        paint::paint(self)
    }

    /// The width and height of the picture and its ground, in usual edges.
    pub(crate) fn extent(&self) -> Xy {
        let [low, high] = self.layout.bounds().map(Xy::from);
        (high - low) * (1.0 / self.layout.unit()) + xy(2.0 * VERGE, 0.0)
    }

    /// The length of a usual edge, once the picture has been shrunk to its room.
    pub(crate) fn fitted_scale(&self) -> f64 {
        let extent = self.extent();
        self.scale.min(self.room.x / extent.x).min(self.room.y / extent.y)
    }
}
