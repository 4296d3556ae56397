//! `build`: a picture with a given value.

use std::io;

use clap::{Args, ValueEnum, value_parser};

use super::calc::calculator;
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::style::Label;
use crate::cli::output::text::abridged;
use crate::cli::output::{Output, fallback, remark};
use crate::cli::signals;
use crate::json::BuildAnswer;
use crate::survey::{NotFound, smallest};
use crate::{
    Birth, BuildError, Built, Calculation, Format, Neighbours, Surreal, Value, build, write,
};

/// The room for a number or a word in a comment.
const WIDTH: usize = 68;

/// Make a picture with a given value, as an edge list that the other commands read
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush build 2/3
  hackenbush build '1/2 + ^*3' --only stalks
  hackenbush build '^<2>'
  hackenbush build 'omega - 1' | hackenbush solve -")]
pub struct Build {
    /// The value, as an expression of `calc`
    #[arg(allow_hyphen_values = true)]
    value: String,

    /// Search the census for a smallest picture, even where a rule gives some picture
    #[arg(long)]
    smallest: bool,

    /// Search pictures of up to this many edges, apart from the stalk for the value's number
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = value_parser!(u8).range(..=16))]
    max_edges: u8,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    /// Print the picture alone: as words for --stalks, or as an edge list with no comments
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    only: Option<Only>,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Only {
    Stalks,
    Edges,
}

impl Build {
    pub fn run(self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        if self.json {
            fallback::set(|limit| BuildAnswer::cut_short(limit.into()));
        }
        let mut searched = None;
        let done = self.answer(self.limits.enforce(), &mut searched, &mut out);
        if let (Err(Error::Limit(ran_out)), true) = (&done, self.json) {
            out.json(&BuildAnswer::cut_short(ran_out.limit()).having_searched(searched))
                .map_err(Error::Write)?;
        }
        out.flush().map_err(Error::Write)?;
        done
    }

    /// If a limit stops a search, `searched` is how far that got.
    fn answer(
        &self,
        limits: Limits,
        searched: &mut Option<usize>,
        out: &mut Output,
    ) -> Result<(), Error> {
        let budget = limits.budget();
        let value = match calculator(limits.threads()).calculate(&self.value, &budget) {
            Ok(Some(Calculation::Value(value))) => value,
            Ok(_) => return Err(Error::Usage("give a value to build, such as 2/3")),
            Err(cause) => return Err(Error::expression(&self.value, 1, cause, limits)),
        };
        let failed = |cause| match cause {
            BuildError::Limit(limit) => Error::Limit(limits.ran_out(limit)),
            _ => Error::Build(cause),
        };
        let built = match build(&value, &budget) {
            Ok(built) if !self.smallest => built,
            Ok(_) | Err(BuildError::NoRule) => return self.search(&value, limits, searched, out),
            Err(cause) => return Err(failed(cause)),
        };
        let number = value.as_surreal().filter(|_| self.only.is_none());
        let birth = number.map(|number| Birth::of(&number, &budget)).transpose();
        let birth = birth.map_err(|limit| failed(limit.into()))?;
        let written = match self.only {
            Some(Only::Stalks) => writeln!(out, "{}", built.stalks()),
            Some(Only::Edges) => write!(out, "{}", built.edge_list()),
            None if self.json => out.json(&BuildAnswer::new(&value, &built, birth.as_ref())),
            None => write_commented(&value, &built, birth.as_ref(), out),
        };
        written.map_err(Error::Write)
    }

    fn search(
        &self,
        value: &Value,
        limits: Limits,
        reached: &mut Option<usize>,
        out: &mut Output,
    ) -> Result<(), Error> {
        if let Some(Only::Stalks) = self.only {
            return Err(Error::Usage(
                "a picture from the census need not be stalks; use --only edges",
            ));
        }
        signals::catch_interrupts();
        let drawing = smallest(value, self.max_edges.into(), &limits.budget()).map_err(
            |cause| match cause {
                NotFound::Beyond { searched, limit: Some(limit) } => {
                    *reached = Some(searched);
                    remark(Label::Note, cause);
                    Error::Limit(limits.ran_out(limit))
                }
                NotFound::Build(BuildError::Limit(limit)) => Error::Limit(limits.ran_out(limit)),
                NotFound::Build(cause) => Error::Build(cause),
                _ => Error::NotFound(cause),
            },
        )?;
        let list = write(&drawing, Format::Edges).map_err(Error::Convert)?.text;
        let size = match drawing.edges().any(|edge| edge.stalk.is_some()) {
            true => "a smallest picture".to_owned(),
            false => format!("{}, and no picture with fewer has this value", drawing.edge_count()),
        };
        let written = match self.only {
            Some(_) => write!(out, "{list}"),
            None if self.json => out.json(&BuildAnswer::smallest(value, &list)),
            None => write_rows(vec![("Value", value.pretty(WIDTH)), ("Edges", size)], &list, out),
        };
        written.map_err(Error::Write)
    }
}

fn write_commented(
    value: &Value,
    built: &Built,
    birth: Option<&Birth>,
    out: &mut Output,
) -> io::Result<()> {
    let mut rows =
        vec![("Value", value.pretty(WIDTH)), ("Stalks", abridged(&built.stalks(), WIDTH))];
    if let Some(birth) = birth {
        let signs = abridged(&birth.spelling(), WIDTH);
        rows.extend([
            ("Signs", if signs.is_empty() { "none".to_owned() } else { signs }),
            (
                "Born",
                format!("on day {}", abridged(&birth.signs.len().pretty().to_string(), WIDTH)),
            ),
            ("", format!("above {}", beyond(&birth.below))),
            ("", format!("below {}", beyond(&birth.above))),
        ]);
    }
    write_rows(rows, &built.edge_list(), out)
}

fn write_rows(rows: Vec<(&str, String)>, edge_list: &str, out: &mut Output) -> io::Result<()> {
    for (label, text) in rows {
        writeln!(out, "{}{text}", out.styles.faint(format!("# {label:8}")))?;
    }
    write!(out, "{edge_list}")
}

fn beyond(neighbours: &Neighbours) -> String {
    let pretty = |number: &Surreal| Value::from(number.clone()).pretty(WIDTH);
    match neighbours {
        Neighbours::None => "no older number".to_owned(),
        Neighbours::Nearest(number) => pretty(number),
        Neighbours::Endless(numbers) => {
            numbers.iter().map(|number| pretty(number) + ", ").collect::<String>() + "…"
        }
    }
}
