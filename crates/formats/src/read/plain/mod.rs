//! The fast path for lines such as `123 456 green`.
//!
//! It knows no colours and reports no errors. It repeats what the general reader has just done
//! with a line that differed only in its two numbers, and hands back at any other line.

mod named;
mod parallel;
mod runs;
mod scan;

use hackenbush_core::{Colour, Vertex};
pub use named::{NamedReader, is_ordinary};
pub use runs::read_runs;
use scan::Shapes;

use super::rows::{Field, Rows};
use crate::drawing::{Draft, Names};

/// How many edges are scanned at a time.
const BATCH: usize = 512;

/// The least text that is worth a thread.
const PIECE_BYTES: usize = 1 << 18;

pub struct PlainReader {
    shapes: Shapes,
    /// Set to 1 once they have been used, so that no text is counted twice.
    threads: usize,
    ends: [[Vertex; 2]; BATCH],
    colours: [Colour; BATCH],
}

impl PlainReader {
    pub fn new(threads: usize) -> Self {
        let (ends, colours) = ([[0; 2]; BATCH], [Colour::Green; BATCH]);
        Self { shapes: Shapes::new(), threads, ends, colours }
    }

    /// Notes that the line that `rows` has just passed was one edge with these ends and this colour.
    pub fn learn(&mut self, rows: &Rows, ends: [Field; 2], colour: Colour) {
        let [from, to] = ends.map(Field::span);
        if let Some(&[gap]) = rows.text.as_bytes().get(from.end..to.start)
            && let tail @ [.., b'\n' | b'\r'] = &rows.text.as_bytes()[to.end..rows.offset]
            && ends.iter().all(|end| end.number().is_some())
        {
            self.shapes.admit(gap, tail, colour);
        }
    }

    /// Adds the plain lines that come next, until the draft has `wanted` edges.
    pub fn read(&mut self, rows: &mut Rows, draft: &mut Draft, wanted: usize) {
        let Names::Numbers(numbers) = &draft.names else { return };
        let numbers = numbers.clone();
        loop {
            let ends = &mut self.ends[..BATCH.min(wanted - draft.len())];
            let done =
                self.shapes.scan(rows.unread().text.as_bytes(), &numbers, ends, &mut self.colours);
            draft.ends.extend_from_slice(&self.ends[..done.edges]);
            draft.colours.extend_from_slice(&self.colours[..done.edges]);
            draft.last_vertex = draft.last_vertex.max(done.last_vertex);
            rows.offset += done.bytes;
            if done.edges < BATCH {
                return;
            }
            // After a whole batch without a surprise, the rest is likely to be plain too.
            let text = rows.unread().text.as_bytes();
            let bytes = text.len().min((wanted - draft.len()).saturating_mul(done.bytes / BATCH));
            let threads = self.threads.min(bytes / PIECE_BYTES);
            if threads > 1 {
                self.threads = 1;
                rows.offset += parallel::scan(&self.shapes, text, &numbers, draft, wanted, threads);
            }
        }
    }
}
