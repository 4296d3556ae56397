//! `solve`: the value, the winner and the winning cuts.

mod certificate;
mod checkpoint;
mod cuts;
pub mod text;

use std::io;
use std::path::PathBuf;

use clap::Args;

use self::checkpoint::CheckpointFile;
use super::each::{Question, answer_each};
use crate::cli::choices::Only;
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits, watchdog};
use crate::cli::output::style::Label;
use crate::cli::output::{self, Output, fallback};
use crate::cli::picture::{Picture, PictureArgs};
use crate::cli::signals;
use crate::{Checkpoint, Outcome, Report, Unsolved};

/// Find a picture's value, who wins, and every winning cut
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush solve --example dog
  hackenbush solve --stalks 'BRRB + RB' --only value
  hackenbush solve picture.txt --cut 3,7 --json
  hackenbush solve hard.txt --time-limit none --checkpoint hard.search")]
pub struct Solve {
    /// Print one line of JSON for each picture
    #[arg(long)]
    json: bool,

    /// Put the sentence on why in the JSON too
    #[arg(long, requires = "json")]
    why: bool,

    /// Print this alone, and do no other work
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    only: Option<Only>,

    /// Also write a proof for `verify`: of the value if the picture is blue-red, else of the winner
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,

    /// Save what the search has proved in this file as it goes, and start from what is there
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Solve {
    pub fn run(self) -> Result<(), Error> {
        match (&self.certificate, &self.checkpoint) {
            (None, None) => answer_each(&self, &self.picture, &self.limits),
            _ => self.run_with_files(),
        }
    }

    /// A file belongs to one picture.
    fn run_with_files(&self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        self.set_fallback(None);
        let limits = self.limits.enforce();
        let mut pictures = self.picture.read(limits.threads())?;
        let (Some(picture), 0) = (pictures.next().transpose()?, pictures.len()) else {
            return Err(Error::Usage(
                "a certificate or a checkpoint is for one picture, but the input has several, or none",
            ));
        };
        self.admit(&picture)?;
        self.set_fallback(Some(&picture));
        let open = |path| CheckpointFile::open(path, self.overwrite, picture.position(), &limits);
        let mut saved = self.checkpoint.as_deref().map(open).transpose()?;
        let place = |path| Destination::new(path, self.picture.file(), self.overwrite);
        let proof = self.certificate.as_deref().map(place).transpose()?;

        signals::catch_interrupts();
        let mut answer = |checkpoint: Option<&Checkpoint>| {
            let unsolved = self.answer_from(checkpoint, &picture, &limits, &mut out);
            let printed = unsolved.and_then(|unsolved| out.flush().map(|()| unsolved));
            checkpoint.inspect(|_| watchdog::lift_deadline());
            printed
        };
        let printed = match &mut saved {
            Some(saved) => saved.during(|checkpoint| answer(Some(checkpoint)))?,
            None => answer(None),
        };
        if let Some(saved) = saved {
            saved.close(matches!(printed, Ok(Some(Unsolved::Limit(_)))))?;
        }
        if let Some(cause) = printed.map_err(Error::Write)? {
            proof.inspect(|_| output::remark(Label::Note, certificate::NONE_WRITTEN));
            return Err(Error::Limit(limits.ran_out(cause)));
        }
        let winner_only = matches!(self.only, Some(Only::Outcome));
        proof.map_or(Ok(()), |file| {
            certificate::write(picture.position(), winner_only, &limits, &file)
        })
    }

    fn answer_from(
        &self,
        checkpoint: Option<&Checkpoint>,
        picture: &Picture,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Unsolved>> {
        let question = self.only.map_or(crate::Question::Everything, Into::into);
        let mut report = limits.run(|solver| {
            let resumed = checkpoint.map(|it| solver.clone().checkpoint(it.clone()));
            Report::new(picture.position(), question, resumed.as_ref().unwrap_or(solver))
        });
        if self.only.is_some() {
            write_only(picture, &report, out)?;
        } else {
            self.set_fallback_with(Some(picture), report.outcome);
            report = report.explained(&limits.budget());
            report.details.why.take_if(|_| !self.why);
            if self.json { out.json(&report)? } else { text::write(picture, &report, out)? }
        }
        Ok(report.unsolved)
    }

    fn set_fallback_with(&self, picture: Option<&Picture>, outcome: Option<Outcome>) {
        if self.json {
            let edges = picture.map(|picture| picture.position().edge_count());
            fallback::set(move |limit| Report::cut_short(limit, edges, outcome));
        }
    }
}

impl Question for Solve {
    fn set_fallback(&self, picture: Option<&Picture>) {
        self.set_fallback_with(picture, None);
    }

    fn admit(&self, picture: &Picture) -> Result<(), Error> {
        match (self.only, picture.position().rules().has_values()) {
            (Some(Only::Value), false) => Err(Error::NoMisereValue),
            _ => Ok(()),
        }
    }

    fn answer(
        &self,
        picture: &Picture,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Unsolved>> {
        self.answer_from(None, picture, limits, out)
    }
}

fn write_only(picture: &Picture, report: &Report, out: &mut Output) -> io::Result<()> {
    if let Some(value) = &report.details.loopy_value {
        return writeln!(out, "{value}");
    }
    match (&report.value, report.outcome_name(), report.unsolved) {
        (Some(value), ..) => return writeln!(out, "{value}"),
        (None, Some(outcome), None) => return writeln!(out, "{outcome}"),
        _ => {}
    }
    if let Some(bounds) = report.bounds_in_words() {
        output::remark(Label::Note, format_args!("the value is {bounds}"));
    }
    if let Some(outcome) = report.outcome_name() {
        output::remark(Label::Note, format_args!("the outcome is `{outcome}`"));
    }
    // Line by line, the answers must still match the pictures.
    if picture.is_one_of_several() { writeln!(out, "unknown") } else { Ok(()) }
}
