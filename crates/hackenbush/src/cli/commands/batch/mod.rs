//! `batch`: a row of answers for each picture in a stream.

mod checkpoint;
mod source;
mod workers;
mod writer;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::{Args, ValueEnum};
use hackenbush_explain::english::{counted, grouped};

use self::checkpoint::{Counts, Job};
use self::source::Source;
use self::writer::{RowWriter, Start};
use crate::cli::choices::{Only, palettes, rules};
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::{BatchError, Error};
use crate::cli::limits::LimitArgs;
use crate::cli::output::meter;
use crate::cli::signals;
use crate::survey::{Batch, Csv, Question, RecordFormat};
use crate::{Palette, Rules};

/// Solve a stream of pictures on all cores, and write a row for each, in order
#[derive(Args)]
#[command(after_help = "Examples:
  nauty-geng -c 6 | hackenbush batch --every-ground --every-colouring br --csv
  hackenbush batch pictures.jsonl --output rows.jsonl --resume

A line of JSON is [[0,1,\"blue\"],[1,2,\"red\"]], or {\"id\":\"x\",\"edges\":[…]}, or a drawing file.")]
#[command(mut_arg("time_limit", |arg| arg.help("Give up on a picture after this long; `none` never does")))]
pub struct SolveBatch {
    /// JSON Lines, graph6 or sparse6, lines of stalk words or CGSuite strings, or contest cases [default: standard input]
    file: Option<PathBuf>,

    /// The input's format [default: guessed from its first lines]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    /// The rules of play [default: each picture's own, or else normal]
    #[arg(long, value_parser = rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// The vertices that are on the ground, in place of each picture's own
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    ground: Vec<String>,

    /// Try each vertex as the ground
    #[arg(long, conflicts_with = "ground")]
    every_ground: bool,

    /// Try every way to paint the edges in these colours
    #[arg(long, value_name = "COLOURS", value_parser = palettes(), ignore_case = true)]
    every_colouring: Option<Palette>,

    /// Find this alone, which can be much faster
    #[arg(long, value_name = "WHAT")]
    only: Option<Only>,

    /// Also list every winning cut
    #[arg(long, conflicts_with = "only")]
    winning_moves: bool,

    /// Write to this file, and keep a checkpoint beside it in FILE.resume
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Go on from where an earlier run with this output stopped, if there was one
    #[arg(long, requires = "output", conflicts_with = "is_allowed")]
    resume: bool,

    #[command(flatten)]
    overwrite: Overwrite,

    /// Write CSV that is safe to open in a spreadsheet [default if the output ends in .csv]
    #[arg(long)]
    csv: bool,

    /// Write CSV for programs, without the apostrophes that guard cells such as 3/8
    #[arg(long, conflicts_with = "csv")]
    raw_csv: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(alias = "json")]
    Jsonl,
    Graph6,
    Sparse6,
    Stalks,
    Contest,
    Cgsuite,
}

impl SolveBatch {
    pub fn run(self) -> Result<(), Error> {
        let (job, limits) = (self.job(), self.limits.for_each_picture());
        let standard = Path::new("-");
        let [input, output] =
            [&self.file, &self.output].map(|it| it.as_deref().unwrap_or(standard));
        if self.file.is_none() && io::stdin().is_terminal() {
            return Err(Error::NoStream);
        }
        let destination = Destination::new(output, None, self.overwrite)?;
        if destination.is(input) {
            return Err(BatchError::SameFile(destination.name()).into());
        }
        let can_resume = destination.is_regular();
        let start = match (self.resume, self.overwrite.is_allowed) {
            (true, _) => Start::Resume,
            (_, true) => Start::Overwrite,
            _ => Start::New,
        };
        let mut source =
            Source::open((input != standard).then_some(input), job.format, limits.memory)?;
        let mut writer = RowWriter::open(destination, &job, start, &mut source)?;
        signals::catch_interrupts();

        let (earlier, rows) = (writer.counts().rows, AtomicU64::new(writer.counts().rows));
        let line = |seconds: f64| {
            let (rows, rate) =
                (rows.load(Relaxed), (rows.load(Relaxed) - earlier) as f64 / seconds);
            format!(
                "{} in {seconds:.0} s, {} a second",
                counted(rows, "row"),
                grouped(rate as usize)
            )
        };
        let work = || {
            workers::run(source, job, limits, |piece| {
                writer.take(piece)?;
                rows.store(writer.counts().rows, Relaxed);
                Ok(())
            })
        };
        // Rows on a terminal show the progress themselves.
        let is_watched = output == standard && io::stdout().is_terminal();
        let worked = if is_watched { work() } else { meter::showing(line, work) };

        let is_finished = worked.is_ok() && !signals::is_interrupted();
        worked.and(writer.save(is_finished))?;
        match writer.counts() {
            Counts { rows, .. } if !is_finished => {
                Err(BatchError::Interrupted { rows, can_resume }.into())
            }
            Counts { bad: 0, unfinished: 0, .. } => Ok(()),
            Counts { rows, bad, unfinished } => {
                Err(BatchError::Gaps { rows, bad, unfinished }.into())
            }
        }
    }

    fn job(&self) -> Job {
        let mut batch = Batch::default();
        let unless_only = if self.winning_moves { Question::Everything } else { Question::Value };
        batch.question = self.only.map_or(unless_only, Into::into);
        (batch.rules, batch.ground) = (self.rules, self.ground.clone());
        (batch.every_ground, batch.every_colouring) = (self.every_ground, self.every_colouring);
        let format = self.format.map(|format| match format {
            Format::Jsonl => RecordFormat::Jsonl,
            Format::Graph6 | Format::Sparse6 => RecordFormat::Graph6,
            Format::Stalks => RecordFormat::Stalks,
            Format::Contest => RecordFormat::Contest,
            Format::Cgsuite => RecordFormat::CgSuite,
        });
        let ending = self.output.as_deref().and_then(Path::extension);
        let is_csv = self.csv || ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        let csv = if self.raw_csv { Some(Csv::Raw) } else { is_csv.then_some(Csv::Guarded) };
        Job { batch, format, csv }
    }
}
