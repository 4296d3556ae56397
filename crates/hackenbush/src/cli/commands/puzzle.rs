//! `puzzle`: a picture with one winning cut to find.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use hackenbush_explain::english::name;
use hackenbush_formats::DrawingFile;

use super::draw::Kind;
use super::play;
use crate::cli::choices::{named, new_seed, palettes, themes};
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::output::Output;
use crate::json::PuzzleAnswer;
use crate::report::summary;
use crate::{Difficulty, Figure, Layout, Palette, Puzzle, Theme, Topic};

const DOTS_PER_INCH: u32 = 200;
const VALUE_CHARS: usize = 64;

const NO_KIND: &str = "end the file's name in .json, .svg, .png, .pdf or .tex";

/// Set a puzzle: a picture in which exactly one cut wins
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush puzzle --topic cycles --difficulty medium --play
  hackenbush puzzle --seed 7 --colours green --answer
  hackenbush puzzle --seed 7 -o puzzle.svg")]
pub struct SetPuzzle {
    /// The same seed gives the same puzzle everywhere [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The colours; mixed has all three
    #[arg(long, alias = "colors", default_value = "blue-red", ignore_case = true, value_parser = palettes())]
    colours: Palette,

    /// The shapes
    #[arg(long, default_value = "trees", ignore_case = true, value_parser = named(Topic::ALL, Topic::name))]
    topic: Topic,

    /// How large it is, and how finely balanced
    #[arg(long, default_value = "easy", ignore_case = true, value_parser = named(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,

    /// Give the answer too, or mark it in a figure
    #[arg(long)]
    answer: bool,

    /// Play it against the expert
    #[arg(long, conflicts_with_all = ["answer", "json", "output"])]
    play: bool,

    /// Print one line of JSON, with the answer
    #[arg(long, conflicts_with = "output")]
    json: bool,

    /// Write a drawing file (.json, or - for standard output) or a figure (.svg, .png, .pdf, .tex)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    /// The colours of a figure; print is black on white
    #[arg(long, value_parser = themes(), default_value = "light", requires = "output")]
    theme: Theme,
}

impl SetPuzzle {
    pub fn run(self) -> Result<(), Error> {
        let seed = self.seed.unwrap_or_else(new_seed);
        let puzzle = Puzzle::new(seed, self.colours, self.topic, self.difficulty);
        match &self.output {
            Some(path) => {
                Destination::new(path, None, self.overwrite)?.write(&self.file(&puzzle, path)?)
            }
            None if self.play => play::puzzle(&puzzle),
            None => self.print(&puzzle).map_err(Error::Write),
        }
    }

    fn print(&self, puzzle: &Puzzle) -> io::Result<()> {
        let mut out = Output::new()?;
        if self.json {
            out.json(&PuzzleAnswer::new(puzzle))?;
            return out.flush();
        }
        let (styles, player) = (out.styles, out.styles.player(puzzle.to_move()));
        writeln!(out, "{}\n", styles.strong(puzzle.drawing().title().unwrap_or_default()))?;
        play::write_still(puzzle.drawing(), &mut out)?;
        writeln!(out, "\n{player} to move. Exactly one cut wins: which?")?;
        if self.answer {
            let edge = styles.strong(puzzle.answer());
            let [before, after] =
                [puzzle.value(), puzzle.value_left()].map(|value| summary(value, VALUE_CHARS));
            writeln!(out, "Edge {edge}. It takes the value from {before} to {after}.")?;
        } else {
            let Self { colours, topic, difficulty, .. } = self;
            let kind = format!("--colours {colours} --topic {topic} --difficulty {difficulty}");
            let hint = format!(
                "Add --play or --answer to:\n  hackenbush puzzle --seed {} {kind}",
                puzzle.seed()
            );
            writeln!(out, "{}", styles.faint(hint))?;
        }
        out.flush()
    }

    fn file(&self, puzzle: &Puzzle, path: &Path) -> Result<Vec<u8>, Error> {
        if path == Path::new("-")
            || path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"))
        {
            if self.answer {
                return Err(Error::Usage("a drawing file cannot hold the answer; try --json"));
            }
            let file = serde_json::to_string_pretty(&DrawingFile::from(puzzle.drawing()));
            return file
                .map(|text| (text + "\n").into_bytes())
                .map_err(|cause| Error::Write(cause.into()));
        }
        let kind = Kind::of(path).ok_or(Error::Usage(NO_KIND))?;
        let (layout, player) = (Layout::new(puzzle.drawing()), name(puzzle.to_move()));
        let figure = Figure::new(&layout).theme(self.theme).edge_numbers(true);
        let (task, edge) = (format!("{player} to move and win."), puzzle.answer());
        let figure = match self.answer {
            true => figure
                .highlight([edge])
                .slash([edge.into()])
                .caption(format!("{task} Cut edge {edge}.")),
            false => figure.caption(task),
        };
        Ok(kind.of_scene(&figure.scene().carrying(puzzle.drawing()), DOTS_PER_INCH))
    }
}
