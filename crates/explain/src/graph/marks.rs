//! From a working graph to a frame.

use hackenbush_formats::Point;
use hackenbush_values::Ordinal;

use super::WorkGraph;
use crate::{Frame, FrameEdge, FrameVertex, Mark};

/// More labels would hide the picture.
pub const MAX_LABELS: usize = 16;

/// What a frame shows beside the picture. Edges are named by index, and later marks prevail.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    marks: Vec<(usize, Mark)>,
    labels: Vec<(usize, String)>,
    /// Where in an edge it is cut.
    places: Vec<(usize, Ordinal)>,
    /// The vertices that have their names beside them.
    pub named: Vec<u32>,
}

impl Marks {
    pub fn highlighting(edges: impl IntoIterator<Item = usize>) -> Self {
        Self::default().with(Mark::Highlight, edges)
    }

    pub fn with(mut self, mark: Mark, edges: impl IntoIterator<Item = usize>) -> Self {
        self.marks.extend(edges.into_iter().map(|edge| (edge, mark)));
        self
    }

    pub fn cutting(mut self, edge: usize, place: Ordinal) -> Self {
        self.places.push((edge, place));
        self.with(Mark::Cut, [edge])
    }

    pub fn naming(mut self, vertices: impl IntoIterator<Item = u32>) -> Self {
        self.named.extend(vertices);
        self
    }

    /// Adds a label that the words cannot do without.
    pub fn label(mut self, edge: usize, text: String) -> Self {
        self.labels.push((edge, text));
        self
    }

    /// Adds labels, unless they are so many or so long that they would hide the picture.
    pub fn labelling(mut self, labels: impl IntoIterator<Item = (usize, String)>) -> Self {
        const LONGEST_LABEL: usize = 12;
        let labels: Vec<_> = labels.into_iter().take(MAX_LABELS + 1).collect();
        if labels.len() <= MAX_LABELS {
            let fits = |(_, text): &(usize, String)| text.chars().count() <= LONGEST_LABEL;
            self.labels.extend(labels.into_iter().filter(fits));
        }
        self
    }
}

impl WorkGraph {
    /// The picture with these marks and names of vertices, unless it is too large to draw.
    pub fn frame(&self, marks: Marks, names: Vec<(u32, String)>) -> Option<Frame> {
        if !self.placed || !self.is_small() {
            return None;
        }
        let edges = self.edges.iter().map(|edge| FrameEdge {
            id: edge.id,
            from: edge.ends[0],
            to: edge.ends[1],
            colour: edge.colour,
            curve: edge.curve.map(Point::from),
            stalk: edge.long.as_deref().cloned(),
            mark: None,
            cut_at: None,
            label: None,
        });
        let mut edges: Vec<_> = edges.collect();
        marks.marks.into_iter().for_each(|(edge, mark)| edges[edge].mark = Some(mark));
        marks.labels.into_iter().for_each(|(edge, label)| edges[edge].label = Some(label));
        for (edge, place) in marks.places {
            edges[edge].cut_at = edges[edge].stalk.is_some().then_some(place);
        }
        let vertex = |id| FrameVertex {
            id,
            point: self.at(id).into(),
            ground: self.node(id).ground,
            label: names.iter().find(|name| name.0 == id).map(|name| name.1.clone()),
        };
        let vertices = self.ends_of(0..self.edges.len()).into_iter().map(vertex).collect();
        Some(Frame { vertices, edges })
    }
}
