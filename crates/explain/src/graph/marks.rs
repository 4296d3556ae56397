//! From a working graph to a frame.

use hackenbush_formats::Point;

use super::WorkGraph;
use crate::{Frame, FrameEdge, FrameVertex, Mark};

/// What a frame shows beside the picture. Edges are named by index, and later marks prevail.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    marks: Vec<(usize, Mark)>,
    labels: Vec<(usize, String)>,
}

impl Marks {
    pub fn highlighting(edges: impl IntoIterator<Item = usize>) -> Self {
        Self::default().with(Mark::Highlight, edges)
    }

    pub fn with(mut self, mark: Mark, edges: impl IntoIterator<Item = usize>) -> Self {
        self.marks.extend(edges.into_iter().map(|edge| (edge, mark)));
        self
    }

    /// Adds labels, unless they are so many or so long that they would hide the picture.
    pub fn labelling(mut self, labels: impl IntoIterator<Item = (usize, String)>) -> Self {
        const MAX_LABELS: usize = 16;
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
    /// The picture with these marks, unless it is too large to draw.
    pub fn frame(&self, marks: Marks) -> Option<Frame> {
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
        let vertex =
            |id| FrameVertex { id, point: self.at(id).into(), ground: self.node(id).ground };
        let vertices = self.ends_of(0..self.edges.len()).into_iter().map(vertex).collect();
        Some(Frame { vertices, edges })
    }
}
