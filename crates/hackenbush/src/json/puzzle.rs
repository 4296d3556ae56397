//! What `puzzle --json` prints.

use serde::Serialize;

use hackenbush_formats::DrawingFile;

use crate::{Colour, Puzzle};

/// A puzzle and its answer.
#[derive(Clone, Debug, Serialize)]
pub struct PuzzleAnswer {
    seed: String,
    colours: &'static str,
    topic: &'static str,
    difficulty: &'static str,
    to_move: String,
    answer: u32,
    value: Option<String>,
    value_left: Option<String>,
    drawing: DrawingFile,
}

impl PuzzleAnswer {
    /// All that there is to know about `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            seed: puzzle.seed().to_string(),
            colours: puzzle.palette().name(),
            topic: puzzle.topic().name(),
            difficulty: puzzle.difficulty().name(),
            to_move: Colour::from(puzzle.to_move()).to_string(),
            answer: puzzle.answer().number(),
            value: puzzle.value().plain(),
            value_left: puzzle.value_left().plain(),
            drawing: puzzle.drawing().into(),
        }
    }
}
