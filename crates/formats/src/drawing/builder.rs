//! Making a drawing in code.

use std::ops::Range;

use hackenbush_core::{Colour, EdgeId, Stalk};

use super::{Draft, Drawing, Point, USUAL_GROUND, UnfoldLimit};
use crate::error::ReadError;
use crate::word;

/// Makes a [`Drawing`] edge by edge. Any text may name a vertex.
///
/// ```
/// use hackenbush_core::Colour;
/// use hackenbush_formats::{Drawing, parse_stalk};
///
/// let drawing = Drawing::builder()
///     .edge("ground", "fork", Colour::Blue)
///     .stalk("fork", "sky", parse_stalk("R^w")?)
///     .build();
/// assert_eq!(drawing.edge_count(), 2);
/// # Ok::<(), hackenbush_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DrawingBuilder {
    pub(crate) draft: Draft,
    pub(crate) ground: Option<Vec<String>>,
    title: Option<String>,
    points: Vec<(String, Point)>,
    curves: Vec<(EdgeId, [Point; 2])>,
    /// The edges and the curve of each word that counts as several edges.
    short_words: Vec<(Range<usize>, Option<[Point; 2]>)>,
    unfold_limit: UnfoldLimit,
}

impl DrawingBuilder {
    /// Gives the drawing a title.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Puts a vertex on the ground. If none is put there, `0` and `ground` are the ground.
    pub fn ground(mut self, name: impl Into<String>) -> Self {
        self.ground.get_or_insert_default().push(name.into());
        self
    }

    /// Says where a vertex is drawn. A vertex on no edge is left out.
    pub fn point(mut self, name: impl Into<String>, point: Point) -> Self {
        self.points.push((name.into(), point));
        self
    }

    /// Adds an edge, which takes the next number.
    pub fn edge(mut self, from: &str, to: &str, colour: Colour) -> Self {
        self.draft.join([from, to], colour);
        self
    }

    /// Adds an edge that is drawn as a cubic Bézier curve with these control points.
    pub fn curved_edge(mut self, from: &str, to: &str, colour: Colour, curve: [Point; 2]) -> Self {
        self.curves.push((EdgeId::from_index(self.draft.len()), curve));
        self.edge(from, to, colour)
    }

    /// Adds a stalk that is read from `from` to `to`. A word of up to 10,000 letters takes that
    /// many numbers, so an empty one adds nothing. A longer or infinite word takes one.
    pub fn stalk(self, from: &str, to: &str, stalk: Stalk) -> Self {
        self.bent_stalk([from, to], stalk, None)
    }

    /// Adds a [`stalk`](Self::stalk) from its word as a file has it: in capitals, not empty, and
    /// within the limit on what the words of one picture unfold into.
    pub fn word(mut self, from: &str, to: &str, word: &str) -> Result<Self, ReadError> {
        let charged = word::in_file(word, 0)
            .and_then(|stalk| Ok(self.unfold_limit.charge(&stalk).map(|()| stalk)?));
        Ok(self.stalk(from, to, charged.map_err(|fault| fault.locate(word.as_bytes()))?))
    }

    /// Adds a [`stalk`](Self::stalk) that is drawn along a cubic Bézier curve.
    pub fn curved_stalk(self, from: &str, to: &str, stalk: Stalk, curve: [Point; 2]) -> Self {
        self.bent_stalk([from, to], stalk, Some(curve))
    }

    pub(crate) fn bent_stalk(
        mut self,
        ends: [&str; 2],
        stalk: Stalk,
        curve: Option<[Point; 2]>,
    ) -> Self {
        let first = self.draft.len();
        self.draft.join_stalk(ends, stalk);
        match self.draft.len() - first {
            0 => {}
            1 => self.curves.extend(curve.map(|curve| (EdgeId::from_index(first), curve))),
            _ => self.short_words.push((first..self.draft.len(), curve)),
        }
        self
    }

    /// The finished drawing.
    pub fn build(self) -> Drawing {
        let drawing = match &self.ground {
            None => self.draft.finish(&USUAL_GROUND),
            Some(named) => self.draft.finish(named),
        };
        let mut drawing = drawing.with_points(self.points).with_curves(self.curves);
        for (edges, curve) in self.short_words {
            drawing.place_joints(edges, curve);
        }
        Drawing { title: self.title, ..drawing }
    }
}

#[test]
fn words_share_one_limit() {
    let builder = DrawingBuilder { unfold_limit: UnfoldLimit::new(Some(5)), ..Default::default() };
    let error = builder.word("0", "a", "B^3").unwrap().word("a", "b", "R^3").unwrap_err();
    assert!(matches!(error.cause(), crate::Cause::TooMany { most: 5, .. }));
}
