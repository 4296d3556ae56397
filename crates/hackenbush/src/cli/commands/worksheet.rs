//! `worksheet`: puzzles to hand out, with their answers.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use hackenbush_explain::english::counted;

use super::draw::Kind;
use crate::cli::choices::{named, new_seed, palettes, themes};
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::output::remark;
use crate::cli::output::style::Label;
use crate::{Answers, Difficulty, Palette, Paper, Puzzle, Theme, Topic, Worksheet};

/// The seeds of a sheet's puzzles start at this many times its own, so that sheets share none.
const SEEDS_PER_SHEET: u64 = 1000;

/// How many seeds are tried for a picture that is not on the sheet yet.
const SEEDS_PER_PUZZLE: u64 = 10;

/// Make a sheet of puzzles to print, with the answers and their working
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush worksheet -o sheet.pdf
  hackenbush worksheet --colours green --topic stalks,trees --paper letter -o nim.tex")]
pub struct MakeWorksheet {
    /// The file to write: .pdf, or .tex for LaTeX with TikZ
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    #[command(flatten)]
    overwrite: Overwrite,

    /// The same seed and choices give the same sheet everywhere [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many puzzles; six fill a page
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=60))]
    count: u8,

    /// The colours; each that is listed gets a share of the sheet
    #[arg(long, alias = "colors", value_delimiter = ',', default_value = "blue-red", ignore_case = true, value_parser = palettes())]
    colours: Vec<Palette>,

    /// The shapes; those listed take turns
    #[arg(long, value_delimiter = ',', default_value = "stalks,trees,loops,cycles", ignore_case = true, value_parser = named(Topic::ALL, Topic::name))]
    topic: Vec<Topic>,

    /// How hard; those listed follow one another within each choice of colours
    #[arg(long, value_delimiter = ',', default_value = "easy,medium", ignore_case = true, value_parser = named(Difficulty::ALL, Difficulty::name))]
    difficulty: Vec<Difficulty>,

    /// What follows the puzzles, on pages of its own
    #[arg(long, value_name = "WHAT", default_value = "working", ignore_case = true)]
    answers: Appendix,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperSize,

    /// The colours; print is black on white, for a photocopier
    #[arg(long, value_parser = themes(), default_value = "light")]
    theme: Theme,

    /// The heading
    #[arg(long, value_name = "TEXT", default_value = "Hackenbush")]
    title: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum Appendix {
    None,
    Key,
    Working,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

impl MakeWorksheet {
    pub fn run(self) -> Result<(), Error> {
        let kind = Kind::of(&self.output).filter(|kind| matches!(kind, Kind::Pdf | Kind::Tikz));
        let kind = kind.ok_or(Error::Usage("end the file's name in .pdf or .tex"))?;
        let destination = Destination::new(&self.output, None, self.overwrite)?;
        let seed = self.seed.unwrap_or_else(new_seed);
        let paper = match self.paper {
            PaperSize::A4 => Paper::A4,
            PaperSize::Letter => Paper::Letter,
        };
        let answers = match self.answers {
            Appendix::None => Answers::None,
            Appendix::Key => Answers::Key,
            Appendix::Working => Answers::Working,
        };
        let document =
            Worksheet::new(&self.title, self.puzzles(seed)).document(paper, self.theme, answers);
        let bytes =
            if kind == Kind::Pdf { document.to_pdf() } else { document.to_tikz().into_bytes() };
        destination.write(&bytes)?;
        if self.seed.is_none() {
            let puzzles = counted(self.count, "puzzle");
            remark(Label::Note, format_args!("--seed {seed} gives the same {puzzles} again"));
        }
        Ok(())
    }

    fn puzzles(&self, seed: u64) -> Vec<Puzzle> {
        let count = usize::from(self.count);
        let mut seeds = (1..).map(|step| seed.wrapping_mul(SEEDS_PER_SHEET).wrapping_add(step));
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for place in 0..count {
            let progress = place * self.colours.len();
            let colours = self.colours[progress / count];
            let difficulty = self.difficulty[progress % count * self.difficulty.len() / count];
            let topic = self.topic[place % self.topic.len()];
            let mut tries = (1..=SEEDS_PER_PUZZLE)
                .zip(&mut seeds)
                .map(|(attempt, seed)| (attempt, Puzzle::new(seed, colours, topic, difficulty)));
            let found = tries.find(|(attempt, puzzle)| {
                *attempt == SEEDS_PER_PUZZLE
                    || !puzzles.iter().any(|other| are_alike(puzzle, other))
            });
            puzzles.extend(found.map(|(_, puzzle)| puzzle));
        }
        puzzles
    }
}

/// Whether one may be the other with its parts in another order.
fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let traits = |puzzle: &Puzzle| {
        (puzzle.topic(), puzzle.drawing().edge_count(), puzzle.drawing().ground().len())
    };
    traits(one) == traits(other) && one.value() == other.value()
}
