//! Puzzles on paper, with their answers on pages of their own.

mod working;

use hackenbush_explain::english::name;

use crate::{Document, Figure, Layout, Palette, Paper, Puzzle, Theme};

const COLUMNS: usize = 2;

/// In points, where there is room.
const EDGE_LENGTH: f64 = 42.0;

/// Numbered puzzles, with the rules and a blank for each answer.
///
/// ```
/// use hackenbush::{Answers, Palette, Difficulty, Paper, Puzzle, Theme, Topic, Worksheet};
///
/// let puzzles = (1..=6).map(|seed| Puzzle::new(seed, Palette::Green, Topic::Trees, Difficulty::Easy));
/// let sheet = Worksheet::new("Homework", puzzles);
/// assert_eq!(sheet.document(Paper::A4, Theme::Print, Answers::Key).pages().len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Worksheet {
    title: String,
    puzzles: Vec<(Puzzle, Layout)>,
}

/// What follows the puzzles of a [`Worksheet`], on pages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// Nothing.
    None,
    /// The pictures again, with their winning cuts marked.
    Key,
    /// The key, and then each answer worked out step by step.
    Working,
}

impl Worksheet {
    /// A sheet of these puzzles, in this order.
    pub fn new(title: impl Into<String>, puzzles: impl IntoIterator<Item = Puzzle>) -> Self {
        let laid_out = |puzzle: Puzzle| {
            let layout = Layout::new(puzzle.drawing());
            (puzzle, layout)
        };
        Self { title: title.into(), puzzles: puzzles.into_iter().map(laid_out).collect() }
    }

    /// The pages, for PDF or TikZ.
    pub fn document(&self, paper: Paper, theme: Theme, answers: Answers) -> Document {
        let mut document = Document::new(paper, theme);
        // The tallest that pictures may be, in points, for three rows and the rules to fit a page.
        let height = if paper == Paper::A4 { 156.0 } else { 140.0 };
        self.add_questions(&mut document, height);
        if answers != Answers::None {
            self.add_key(document.new_page(), height);
        }
        if answers == Answers::Working {
            document.new_page();
            for (number, (puzzle, layout)) in (1..).zip(&self.puzzles) {
                working::add(&mut document, number, puzzle, solved(puzzle, layout));
            }
        }
        document
    }

    fn add_questions(&self, document: &mut Document, height: f64) {
        document.title(&self.title);
        document.paragraph(&format!("Name {} Date {}", "_".repeat(54), "_".repeat(30))).rule();
        document.paragraph(&self.rules()).paragraph(
            "In each picture exactly one cut wins, however well the other player replies. Find it.",
        );
        let figures: Vec<_> = (1..)
            .zip(&self.puzzles)
            .map(|(number, (puzzle, layout))| {
                let caption =
                    format!("{number}. {} to move. Cut edge _____", name(puzzle.to_move()));
                numbered(layout).caption(caption)
            })
            .collect();
        document.grid(&figures, COLUMNS, height);
    }

    fn add_key(&self, document: &mut Document, height: f64) {
        document.title(&format!("{}: answers", self.title));
        document
            .paragraph("The winning cut is struck through, and whatever falls with it is faint.");
        let figures: Vec<_> = (1..)
            .zip(&self.puzzles)
            .map(|(number, (puzzle, layout))| {
                let (player, edge) = (name(puzzle.to_move()), puzzle.answer());
                let [before, after] = [puzzle.value(), puzzle.value_left()].map(working::spelt);
                let caption = format!(
                    "{number}. {player} cuts edge {edge}.\nThe value goes from {before} to {after}."
                );
                solved(puzzle, layout).caption(caption)
            })
            .collect();
        document.grid(&figures, COLUMNS, height);
    }

    /// The rules, for the colours that the sheet has.
    fn rules(&self) -> String {
        let has_other_than =
            |palette| self.puzzles.iter().any(|(puzzle, _)| puzzle.palette() != palette);
        let edges = match [Palette::Green, Palette::BlueRed].map(has_other_than) {
            [false, _] => "Either player may cut any edge.",
            [true, false] => {
                "Blue may cut only blue edges (solid), and Red only red ones (dashed)."
            }
            [true, true] => {
                "Blue may cut blue edges (solid), Red may cut red ones (dashed), \
                 and either may cut green ones (double)."
            }
        };
        format!(
            "Blue and Red take turns to cut one edge. {edges} Whatever is no longer joined to the \
             ground falls away. A player with nothing left to cut loses."
        )
    }
}

fn numbered(layout: &Layout) -> Figure<'_> {
    Figure::new(layout).scale(EDGE_LENGTH).edge_numbers(true)
}

fn solved<'a>(puzzle: &Puzzle, layout: &'a Layout) -> Figure<'a> {
    let figure = numbered(layout).highlight([puzzle.answer()]);
    figure.cutting(puzzle.position(), &puzzle.answer().into()).expect("the answer is a legal cut")
}
