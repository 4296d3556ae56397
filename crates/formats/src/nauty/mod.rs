//! nauty's graph6 and sparse6: one graph on one line, six bits to a character.

mod bits;
mod decode;
pub mod encode;

pub use decode::{HEADERS, decode};

use crate::error::{Cause, Fault, ReadError};

/// A [`PlainGraph`] may have this many vertices beyond two for each edge.
const MAX_SPARE_VERTICES: usize = 100_000;

/// A graph without colours or a ground, as a line of graph6 or sparse6 holds it.
///
/// ```
/// let triangle = hackenbush_formats::PlainGraph::from_line("Bw")?;
/// assert_eq!(triangle.vertex_count(), 3);
/// assert_eq!(triangle.edges(), [[0, 1], [0, 2], [1, 2]]);
/// # Ok::<(), hackenbush_formats::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainGraph {
    pub(crate) vertices: u32,
    pub(crate) edges: Vec<[u32; 2]>,
}

impl PlainGraph {
    /// Reads one line of graph6 or sparse6, with or without its header and its line end.
    ///
    /// A line that claims over 100,000 more vertices than its edges have ends is refused, so it is
    /// safe to make room for every vertex.
    pub fn from_line(line: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let line = line.as_ref();
        decode(line, 0).and_then(Self::bounded).map_err(|fault| fault.locate(line))
    }

    fn bounded(self) -> Result<Self, Fault> {
        if self.vertex_count() > 2 * self.edges.len() + MAX_SPARE_VERTICES {
            let items = "vertices on no edge";
            return Err(Cause::TooMany { items, most: MAX_SPARE_VERTICES }.at(0..1));
        }
        Ok(self)
    }

    /// How many vertices there are. They are numbered from 0, and some may be on no edge.
    pub fn vertex_count(&self) -> usize {
        self.vertices as usize
    }

    /// The ends of each edge, the smaller first, in the order of the line.
    pub fn edges(&self) -> &[[u32; 2]] {
        &self.edges
    }
}

/// How many bits sparse6 gives a vertex: as many as the largest needs.
fn vertex_width(vertices: u32) -> usize {
    (u32::BITS - vertices.saturating_sub(1).leading_zeros()) as usize
}

/// Where the edge from `low` to `high` is among the bits of graph6.
fn matrix_place([low, high]: [u32; 2]) -> u64 {
    u64::from(high) * u64::from(high.saturating_sub(1)) / 2 + u64::from(low)
}
