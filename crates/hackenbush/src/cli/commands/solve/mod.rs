//! `solve`: the value, the winner and the winning cuts.

mod cuts;
mod report;
mod why;

use std::io;

use clap::Args;

use super::each::{Question, answer_each};
use crate::cli::choices::Only;
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits, backstop};
use crate::cli::output::style::Label;
use crate::cli::output::{self, Output};
use crate::cli::picture::{Picture, PictureArgs};
use crate::json::SolveAnswer;
use crate::{Outcome, Rules, Unfinished, Unsolved};

/// Find a picture's value, who wins, and every winning cut
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush solve --example dog
  hackenbush solve --stalks 'BRRB + RB' --only value
  hackenbush solve picture.txt --cut 3,7 --json")]
pub struct Solve {
    /// Print one line of JSON for each picture
    #[arg(long)]
    json: bool,

    /// Print this alone, and do no other work
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    only: Option<Only>,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Solve {
    pub fn run(self) -> Result<(), Error> {
        answer_each(&self, &self.picture, &self.limits)
    }

    fn promise_with(&self, picture: Option<&Picture>, outcome: Option<Outcome>) {
        if self.json {
            let edges = picture.map(|picture| picture.position().edge_count());
            backstop::promise(move |limit| SolveAnswer::cut_short(limit, edges, outcome));
        }
    }
}

impl Question for Solve {
    fn promise(&self, picture: Option<&Picture>) {
        self.promise_with(picture, None);
    }

    fn admit(&self, picture: &Picture) -> Result<(), Error> {
        match (self.only, picture.position().rules()) {
            (Some(Only::Value), Rules::Misere) => Err(Error::NoMisereValue),
            _ => Ok(()),
        }
    }

    fn answer(
        &self,
        picture: &Picture,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Unsolved>> {
        if let Some(only) = self.only {
            return answer_only(only, picture, limits, out);
        }
        let solution = limits.run(|solver| solver.solve(picture.position()));
        self.promise_with(Some(picture), solution.outcome());
        // The weight is an extra, so a limit that it meets leaves the answer complete.
        let weight =
            solution.jungle().and_then(|jungle| jungle.atomic_weight(&limits.budget()).ok()?);
        if self.json {
            out.json(&SolveAnswer::new(picture.position(), &solution).weighing(weight.as_ref()))?;
        } else {
            report::write(picture, &solution, weight.as_ref(), out)?;
        }
        Ok(solution.unsolved())
    }
}

fn answer_only(
    only: Only,
    picture: &Picture,
    limits: &Limits,
    out: &mut Output,
) -> io::Result<Option<Unsolved>> {
    let position = picture.position();
    let written = match only {
        Only::Value => {
            limits.run(|solver| solver.value(position)).map(|value| writeln!(out, "{value}"))
        }
        Only::Outcome => {
            limits.run(|solver| solver.outcome(position)).map(|outcome| writeln!(out, "{outcome}"))
        }
    };
    match written {
        Ok(written) => written.map(|()| None),
        Err(unfinished) => {
            note_what_is_proved(&unfinished);
            // Line by line, the answers must still match the pictures.
            if picture.is_one_of_several() {
                writeln!(out, "unknown")?;
            }
            Ok(Some(unfinished.cause()))
        }
    }
}

fn note_what_is_proved(unfinished: &Unfinished) {
    if let Some(bounds) = unfinished.proved().bounds() {
        output::remark(Label::Note, format_args!("the value is {}", report::bounded(bounds)));
    }
    if let Some(outcome) = unfinished.proved().outcome() {
        output::remark(Label::Note, format_args!("the outcome is `{outcome}`"));
    }
}
