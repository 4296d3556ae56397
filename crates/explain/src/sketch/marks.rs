//! From a sketch to a frame.

use hackenbush_formats::Point;

use super::Sketch;
use crate::{Frame, FrameEdge, FrameVertex, Mark};

/// What a frame shows beside the picture. Lines are named by index, and later marks prevail.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    marks: Vec<(usize, Mark)>,
    labels: Vec<(usize, String)>,
}

impl Marks {
    pub fn highlighting(lines: impl IntoIterator<Item = usize>) -> Self {
        Self::default().with(Mark::Highlight, lines)
    }

    pub fn with(mut self, mark: Mark, lines: impl IntoIterator<Item = usize>) -> Self {
        self.marks.extend(lines.into_iter().map(|line| (line, mark)));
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

impl Sketch {
    /// The picture with these marks, unless it is too large to draw.
    pub fn frame(&self, marks: Marks) -> Option<Frame> {
        if !self.placed || !self.is_small() {
            return None;
        }
        let edges = self.lines.iter().map(|line| FrameEdge {
            id: line.id,
            from: line.ends[0],
            to: line.ends[1],
            colour: line.colour,
            curve: line.curve.map(Point::from),
            stalk: line.long.as_deref().cloned(),
            mark: None,
            cut_at: None,
            label: None,
        });
        let mut edges: Vec<_> = edges.collect();
        marks.marks.into_iter().for_each(|(line, mark)| edges[line].mark = Some(mark));
        marks.labels.into_iter().for_each(|(line, label)| edges[line].label = Some(label));
        let vertex =
            |id| FrameVertex { id, point: self.at(id).into(), ground: self.spot(id).ground };
        let vertices = self.ends_of(0..self.lines.len()).into_iter().map(vertex).collect();
        Some(Frame { vertices, edges })
    }
}
