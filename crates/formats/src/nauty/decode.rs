//! From a line to its graph. Whatever the formats leave no room for is a sign of damage.

use std::ops::Range;

use hackenbush_core::MAX_EDGES;

use super::bits::{Bits, FULL, ZERO, matrix_place, vertex_width};
use crate::error::{Cause, Fault, ReadError};

pub const HEADERS: [&str; 3] = [">>graph6<<", ">>sparse6<<", ">>digraph6<<"];

const DAMAGED: &str = "the line may be cut short, or joined to another";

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

/// Reads a line of either format that begins at `start` in the input.
pub fn decode(line: &[u8], start: usize) -> Result<PlainGraph, Fault> {
    let line = line.trim_ascii_end();
    let end = start + line.len();
    let line = line.trim_ascii_start();
    let line =
        HEADERS.iter().find_map(|header| line.strip_prefix(header.as_bytes())).unwrap_or(line);
    let span = end - line.len()..end;
    let (is_sparse, body) = match line {
        [b':', body @ ..] => (true, body),
        [b';', ..] => return Err(unsupported("incremental sparse6", "copyg -s", span)),
        [b'&', ..] => return Err(unsupported("digraph6", "underlyingg", span)),
        _ => (false, line),
    };
    let first = end - body.len();
    if let Some(index) = body.iter().position(|byte| !(ZERO..=FULL).contains(byte)) {
        let found: String = String::from_utf8_lossy(&body[index..]).chars().take(1).collect();
        let cause = Cause::expected("a character from `?` to `~`", &found);
        let help = "graph6 and sparse6 have one graph on each line, and nothing else";
        return Err(cause.at(first + index..first + index + 1).help(help));
    }
    let mut bits = Bits::new(body);
    let vertices = vertex_count(body, &mut bits).map_err(|cause| cause.at(span.clone()))?;
    let edges =
        if is_sparse { sparse(vertices, bits, span)? } else { dense(vertices, bits, span)? };
    if edges.len() > MAX_EDGES {
        return Err(Cause::TooMany { items: "edges", most: MAX_EDGES }.into());
    }
    Ok(PlainGraph { vertices, edges })
}

fn unsupported(format: &'static str, tool: &str, line: Range<usize>) -> Fault {
    Cause::Unsupported(format).at(line).help(format!("pass the file through nauty's `{tool}`"))
}

fn vertex_count(body: &[u8], bits: &mut Bits) -> Result<u32, Cause> {
    let (marks, width) = match body {
        [FULL, FULL, ..] => (12, 36),
        [FULL, ..] => (6, 18),
        _ => (0, 6),
    };
    let count = bits.number(marks).and_then(|_| bits.number(width));
    let count = count.ok_or_else(|| Cause::expected("the number of vertices", ""))?;
    count.try_into().map_err(|_| Cause::TooMany { items: "vertices", most: u32::MAX as usize })
}

/// graph6: one bit for each pair of vertices, and then clear bits to fill the last character.
fn dense(vertices: u32, mut bits: Bits, line: Range<usize>) -> Result<Vec<[u32; 2]>, Fault> {
    let (needed, found) = (matrix_place([0, vertices]).div_ceil(6), bits.left() / 6);
    if needed != found {
        let message = format!(
            "in graph6, {vertices} vertices are followed by {needed} characters, but here by {found}"
        );
        return Err(Cause::Invalid(message).at(line).help(DAMAGED));
    }
    let pairs = (1..vertices).flat_map(|high| (0..high).map(move |low| [low, high]));
    let edges =
        pairs.zip(&mut bits).filter_map(|(ends, is_edge)| is_edge.then_some(ends)).collect();
    if bits.any(|bit| bit) { Err(bad_ending(line)) } else { Ok(edges) }
}

/// sparse6: pairs of a bit, which steps to the next vertex, and a number, which is a later vertex
/// to jump to or else the other end of an edge.
fn sparse(vertices: u32, mut bits: Bits, line: Range<usize>) -> Result<Vec<[u32; 2]>, Fault> {
    let (width, mut current, mut edges) = (vertex_width(vertices), 0, Vec::new());
    let padding = loop {
        let before = bits;
        let (Some(step), Some(other)) = (bits.number(1), bits.number(width)) else { break before };
        current += step;
        if current.max(other) >= vertices.into() {
            break before;
        } else if other > current {
            current = other;
        } else {
            edges.push([other as u32, current as u32]);
        }
    };
    // Padding is set bits, perhaps after one clear bit.
    if padding.left() >= 6 || padding.skip(1).any(|bit| !bit) {
        return Err(bad_ending(line));
    }
    // networkx gives a lone vertex one bit and nauty gives it none.
    if vertices == 1 && !edges.is_empty() && edges.len().is_multiple_of(2) {
        let (count, half) = (edges.len(), edges.len() / 2);
        let message = format!("this is {count} loops to nauty, but {half} to networkx");
        let help = "add a second vertex, on no edge, and write the graph again";
        return Err(Cause::Invalid(message).at(line).help(help));
    }
    Ok(edges)
}

fn bad_ending(line: Range<usize>) -> Fault {
    let cause = Cause::Invalid("the graph does not end where its line does".to_owned());
    cause.at(line.end - 1..line.end).help(DAMAGED)
}
