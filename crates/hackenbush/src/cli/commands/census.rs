//! `census`: the values of all pictures of one size.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use clap::Args;
use hackenbush_explain::english::{counted, grouped};

use crate::cli::choices::{palettes, rules};
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::output::style::Label;
use crate::cli::output::text::harmless;
use crate::cli::output::{self, Output, meter};
use crate::cli::signals;
use crate::survey::{Census, CensusError, Entry, Shard, Tally};
use crate::{Palette, Rules};

/// A longer value pushes its picture to the right.
const VALUE_WIDTH: usize = 28;

/// Count the values of all pictures with a given number of edges
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush census --edges 5 --colours br
  hackenbush census --edges 9 --colours br --shard 1/2 --json > 1.json
  hackenbush census --merge 1.json 2.json")]
#[command(mut_arg("time_limit", |arg| arg.default_value("none").help("Give up after this long")))]
pub struct TakeCensus {
    /// How many edges each picture has
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    edges: Option<usize>,

    /// The colours that they may have
    #[arg(long, value_parser = palettes(), ignore_case = true, required_unless_present = "merge")]
    colours: Option<Palette>,

    /// The rules of play
    #[arg(long, value_parser = rules(), ignore_case = true, default_value = "normal")]
    rules: Rules,

    /// Count only share I of N, to be merged with the others later
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Add up these shards, as written by --json
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["edges", "colours", "rules", "shard"])]
    merge: Vec<PathBuf>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

impl TakeCensus {
    pub fn run(self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        let tally = match self.edges.zip(self.colours) {
            Some((edges, colours)) => self.count(Census::new(edges, colours)?.under(self.rules))?,
            None => self.merged()?,
        };
        let written = if self.json { out.json(&tally) } else { write_table(&tally, &mut out) };
        written.and_then(|()| out.flush()).map_err(Error::Write)
    }

    fn count(&self, census: Census) -> Result<Tally, Error> {
        let (limits, thousandths) = (self.limits.enforce(), AtomicU32::new(0));
        signals::catch_interrupts();
        let line = |seconds| {
            format!("counting: {seconds:.0} s, {:.1}%", f64::from(thousandths.load(Relaxed)) / 10.0)
        };
        let progress = |done: f64| thousandths.store((1000.0 * done) as u32, Relaxed);
        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let count = || census.run_on(limits.threads(), shard, &limits.budget(), progress);
        meter::showing(line, count).map_err(|cause| match cause {
            CensusError::Limit(limit) => Error::Limit(limits.ran_out(limit)),
            other => other.into(),
        })
    }

    fn merged(&self) -> Result<Tally, Error> {
        self.limits.enforce();
        let mut tallies = Vec::new();
        for path in &self.merge {
            let unreadable = |cause| Error::Open(path.display().to_string(), cause);
            let no_tally = |cause| {
                unreadable(io::Error::other(format!("it is not the JSON of a census: {cause}")))
            };
            let (bytes, before) = (fs::read(path).map_err(unreadable)?, tallies.len());
            for tally in serde_json::Deserializer::from_slice(&bytes).into_iter() {
                tallies.push(tally.map_err(|cause| no_tally(cause.to_string()))?);
            }
            if tallies.len() == before {
                return Err(no_tally("it is empty".to_owned()));
            }
        }
        let tally = Tally::merge(tallies)?;
        let mut missing =
            (1..=tally.shard_count).filter(|n| tally.shards.binary_search(n).is_err());
        if let Some(first) = missing.next() {
            let (counted, all) = (tally.shards.len(), tally.shard_count);
            let warning = format_args!(
                "only {counted} of {all} shards are here; the first missing is {first}"
            );
            output::remark(Label::Warning, warning);
        }
        Ok(tally)
    }
}

fn write_table(tally: &Tally, out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    writeln!(out, "{}\n", styles.strong(heading(tally)))?;
    let value = |entry: &Entry| harmless(entry.value.as_deref().unwrap_or("none"));
    let counts = tally.entries.iter().map(|entry| grouped(entry.count).len());
    let values = tally.entries.iter().map(|entry| value(entry).len().min(VALUE_WIDTH));
    let [counts, values] =
        [counts.fold("Count".len(), usize::max), values.fold("Value".len(), usize::max)];
    let titles = format!("{:>counts$}  {:values$}  Winner  Example", "Count", "Value");
    writeln!(out, "{}", styles.faint(titles))?;
    for entry in &tally.entries {
        let edges =
            entry.picture.iter().map(|(from, to, colour)| format!("{from}-{to}{colour:.1}"));
        let rest = format!("{:6}  {}", entry.outcome, edges.collect::<Vec<_>>().join(" "));
        let (count, value) = (grouped(entry.count), styles.strong(value(entry)));
        writeln!(out, "{count:>counts$}  {value:values$}  {}", harmless(&rest))?;
    }
    Ok(())
}

/// `128 blue-red pictures of 3 edges, with 12 values`.
fn heading(tally: &Tally) -> String {
    let census = tally.census;
    let kind = match census.colours() {
        Palette::Green => "green picture",
        Palette::BlueRed => "blue-red picture",
        Palette::Mixed => "blue-red-green picture",
    };
    let rules = census.rules();
    let fact = if rules.has_values() { "value" } else { "outcome" };
    let found = match rules {
        Rules::Normal => fact.to_owned(),
        _ => format!("{} {fact}", rules.adjective()),
    };
    let share = match tally.is_complete() {
        true => String::new(),
        false => format!(", in {} of {} shards", tally.shards.len(), tally.shard_count),
    };
    let (pictures, edges) = (counted(tally.pictures, kind), counted(census.edges(), "edge"));
    format!("{pictures} of {edges}, with {}{share}", counted(tally.values, &found))
}
