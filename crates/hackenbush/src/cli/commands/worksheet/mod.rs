//! `worksheet`: questions to hand out, with their answers.

mod generated;
mod given;

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use hackenbush_teach::{Exercise, Kind, Source, Unfit};

use self::generated::Generated;
use self::given::{Given, GivenArgs};
use super::draw::Kind as FileKind;
use crate::cli::choices::{new_seed, themes};
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::remark;
use crate::cli::output::style::Label;
use crate::{Answers, Paper, Solver, Theme, Worksheet};

const USUAL_KINDS: [Kind; 3] = [Kind::Cut, Kind::Value, Kind::Winner];

/// Make a sheet of questions to print, with the answers and their working
///
/// The questions are on the pictures that are given, or are those of a set file from the app.
/// With neither, the pictures are generated.
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush worksheet -o sheet.pdf
  hackenbush worksheet house.json cat.txt --ask value -o sheet.pdf
  hackenbush worksheet homework.json --versions 4 -o homework.pdf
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

    /// The kinds of question; those listed take turns [default: cut,value,winner]
    #[arg(long, value_name = "KIND", value_delimiter = ',', ignore_case = true)]
    ask: Vec<Asked>,

    /// How many versions to make, each with its own key
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(Worksheet::MAX_VERSIONS)))]
    versions: u8,

    /// What follows the questions, on pages of its own [default: working, or key for several versions]
    #[arg(long, value_name = "WHAT", ignore_case = true)]
    answers: Option<Appendix>,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperSize,

    /// The colours; print is black on white, for a photocopier
    #[arg(long, value_parser = themes(), default_value = "light")]
    theme: Theme,

    /// The heading [default: the set's own, or Hackenbush]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    given: GivenArgs,

    #[command(flatten)]
    generated: Generated,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Asked {
    Cut,
    Winner,
    Value,
    Draw,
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
        let kind =
            FileKind::of(&self.output).filter(|it| matches!(it, FileKind::Pdf | FileKind::Tikz));
        let kind = kind.ok_or(Error::Usage("end the file's name in .pdf or .tex"))?;
        let destination = Destination::new(&self.output, self.given.inputs(), self.overwrite)?;
        let (limits, seed) = (self.limits.enforce(), self.seed.unwrap_or_else(new_seed));
        let (sheet, is_seeded) = self.sheet(seed, &limits)?;
        let paper = match self.paper {
            PaperSize::A4 => Paper::A4,
            PaperSize::Letter => Paper::Letter,
        };
        let answers = match (self.answers, self.versions) {
            (Some(Appendix::None), _) => Answers::None,
            (Some(Appendix::Working), _) | (None, 1) => Answers::Working,
            (Some(Appendix::Key) | None, _) => Answers::Key,
        };
        let document = limits.run(|solver| sheet.document_by(solver, paper, self.theme, answers));
        let bytes =
            if kind == FileKind::Pdf { document.to_pdf() } else { document.to_tikz().into_bytes() };
        destination.write(&bytes)?;
        if is_seeded && self.seed.is_none() {
            remark(Label::Note, format_args!("--seed {seed} gives the same questions again"));
        }
        Ok(())
    }

    /// The sheet, and whether the seed made any difference to it.
    fn sheet(&self, seed: u64, limits: &Limits) -> Result<(Worksheet, bool), Error> {
        let (title, kinds) = (self.title.as_deref().unwrap_or_default(), self.kinds());
        let unfit = |(name, cause)| match cause {
            Unfit::Unsolved(cause) if cause.limit().is_some() => {
                Error::Limit(limits.ran_out(cause))
            }
            cause => Error::Unfit(name, cause),
        };
        let of_set = |title, exercises: &[Exercise]| {
            let sheet =
                |solver: &Solver| Worksheet::of_set(title, exercises, seed, self.versions, solver);
            let sheet = limits.run(sheet);
            let sheet = sheet.map_err(|it| unfit((format!("exercise {}", it.number), it.cause)))?;
            Ok((sheet, exercises.iter().any(|it| matches!(it.source, Source::Generated(..)))))
        };
        match &self.given.read(limits)? {
            Given::Nothing if self.generated.puzzles => {
                let version = |step: u8| self.generated.puzzles(seed.wrapping_add(step.into()));
                Ok((Worksheet::in_versions(title, (0..self.versions).map(version)), true))
            }
            Given::Nothing => of_set(title, &self.generated.exercises(&kinds)),
            Given::Set(..) if !self.ask.is_empty() => {
                Err(Error::Usage("a set says what each exercise asks, so leave out --ask"))
            }
            Given::Set(origin, set) => {
                let exercises = set.resolved(&limits.budget()).map_err(Error::in_set(origin))?;
                of_set(self.title.as_deref().unwrap_or(&set.title), &exercises)
            }
            Given::Pictures(pictures) => {
                let versions = limits.run(|solver| {
                    let version = |at: u8| given::problems(pictures, &kinds, at.into(), solver);
                    (0..self.versions).map(version).collect::<Result<Vec<_>, _>>()
                });
                Ok((Worksheet::in_versions(title, versions.map_err(unfit)?), false))
            }
        }
    }

    fn kinds(&self) -> Vec<Kind> {
        let kind = |asked: &Asked| match asked {
            Asked::Cut => Kind::Cut,
            Asked::Winner => Kind::Winner,
            Asked::Value => Kind::Value,
            Asked::Draw => Kind::Draw,
        };
        if self.ask.is_empty() { USUAL_KINDS.to_vec() } else { self.ask.iter().map(kind).collect() }
    }
}
