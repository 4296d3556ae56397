//! What a drawing holds that is no part of the game: its title, points and curves.

use hackenbush_core::EdgeId;
use serde::{Deserialize, Serialize};

use super::Drawing;
use super::bezier::Bezier;

/// A place in a drawing, on a scale where an edge is about 1 long.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// The distance to the right.
    pub x: f64,
    /// The height above the ground.
    pub y: f64,
}

impl Point {
    /// The largest coordinate, of either sign, that a drawing holds.
    pub const FARTHEST: f64 = 1e9;

    /// Whether both coordinates are numbers within [`FARTHEST`](Self::FARTHEST).
    pub fn is_in_range(self) -> bool {
        self.x.abs() <= Self::FARTHEST && self.y.abs() <= Self::FARTHEST
    }
}

impl Drawing {
    /// The title, if there is one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// Where the vertex with this name is drawn, if that has been given.
    pub fn point(&self, name: &str) -> Option<Point> {
        *self.points.get(self.find(name)? as usize)?
    }

    /// The drawing with this title.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The drawing with these vertices moved. Unknown names and points that are not
    /// [in range](Point::is_in_range) are passed over.
    #[must_use]
    pub fn with_points(
        mut self,
        points: impl IntoIterator<Item = (impl AsRef<str>, Point)>,
    ) -> Self {
        let count = self.edges.vertex_count();
        for (name, point) in points.into_iter().filter(|(_, point)| point.is_in_range()) {
            if let Some(vertex) = self.find(name.as_ref()).filter(|&found| (found as usize) < count)
            {
                self.points.resize(count, None);
                self.points[vertex as usize] = Some(point);
            }
        }
        self
    }

    /// The drawing with these edges bent into cubic Bézier curves with these control points.
    /// Unknown edges and curves that are not [in range](Point::is_in_range) are passed over.
    #[must_use]
    pub fn with_curves(mut self, curves: impl IntoIterator<Item = (EdgeId, [Point; 2])>) -> Self {
        let count = self.edge_count();
        for (edge, curve) in curves {
            if edge.index() < count && curve.iter().all(|point| point.is_in_range()) {
                self.curves.resize(count, None);
                self.curves[edge.index()] = Some(curve);
            }
        }
        self
    }

    /// The drawing without points or curves, to be laid out afresh.
    #[must_use]
    pub fn without_layout(self) -> Self {
        Self { points: Vec::new(), curves: Vec::new(), ..self }
    }

    /// Spaces out the joints of the short word whose edges have these indices, if its ends are
    /// placed, and lays the edges along its curve.
    pub(super) fn place_joints(
        &mut self,
        edges: std::ops::Range<usize>,
        curve: Option<[Point; 2]>,
    ) {
        let ends = &self.edges.ends()[edges.clone()];
        let point = |vertex| self.points.get(vertex as usize).copied().flatten();
        let (Some(foot), Some(top)) = (point(ends[0][0]), point(ends[ends.len() - 1][1])) else {
            return;
        };
        if foot == top && curve.is_none() {
            return;
        }
        let below =
            |height| Bezier::new([foot, top], curve).head(height as f64 / ends.len() as f64);
        for (height, [joint, _]) in ends.iter().enumerate().skip(1) {
            let [_, place] = below(height).ends();
            self.points[*joint as usize] = Some(place).filter(|place| place.is_in_range());
        }
        if curve.is_some() {
            self.curves.resize(self.edges.len(), None);
            for (edge, height) in edges.zip(1..) {
                let controls = below(height).tail(1.0 / height as f64).controls();
                self.curves[edge] =
                    Some(controls).filter(|both| both.iter().all(|p| p.is_in_range()));
            }
        }
    }
}
