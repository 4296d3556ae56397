//! `calc`: arithmetic on values.

mod lines;
mod report;
mod views;

use std::fs;
use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use clap::Args;
use hackenbush_calc::files_named;

pub use self::report::order_words;
use super::draw::FigureArgs;
use crate::cli::choices::Only;
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::{Output, fallback};
use crate::cli::signals;
use crate::json::{
    CalcAnswer, ComparisonAnswer, OptionsAnswer, ThermographAnswer, UptimalAnswer, outcome_name,
};
use crate::{Answer, Calculation, Calculator, Facts, Limit, LoopyValue, Scene, Value};

/// Add, multiply and compare values, and measure them
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush calc '{3||2|1} + ^*'
  hackenbush calc 'stalks(B R^w) × omega'
  hackenbush calc '^ ? *'
  hackenbush calc 'thermograph({5||3|2})' -o thermograph.svg")]
#[command(mut_arg("output", |arg| arg.help("Draw the thermograph in this file, or with - on standard output")))]
pub struct Calc {
    /// What to work out; without it, each line of standard input is worked out in turn
    #[arg(allow_hyphen_values = true)]
    expression: Option<String>,

    /// Print one line of JSON for each answer
    #[arg(long, conflicts_with_all = ["output", "to"])]
    json: bool,

    /// Print this alone
    #[arg(long, value_name = "WHAT", conflicts_with_all = ["json", "output", "to"])]
    only: Option<Only>,

    /// Print the answer alone, for LaTeX's mathematics mode
    #[arg(long, conflicts_with_all = ["json", "only", "output", "to"])]
    latex: bool,

    #[command(flatten)]
    figure: FigureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Calc {
    pub fn run(self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        let inputs = self.expression.iter().flat_map(|text| files_named(text)).map(Path::new);
        let file = self.figure.file(inputs)?;
        let expression = match (&self.expression, &file) {
            (Some(expression), _) => expression,
            (None, None) => return lines::answer_each(&self, &mut out),
            (None, Some(_)) => {
                return Err(Error::Usage("give the value whose thermograph is to be drawn"));
            }
        };
        if self.json {
            fallback::set(CalcAnswer::cut_short);
        }
        let limits = self.limits.enforce();
        signals::catch_interrupts();
        match calculator(limits.threads()).answer(expression, &limits.budget()) {
            Ok(Some(answer)) => match file {
                Some(file) => file.write(&self.thermograph(answer, limits)?),
                None => self.show(&answer, &limits, &mut out),
            },
            Ok(None) => Err(Error::Usage("the expression is empty")),
            Err(cause) => {
                self.show_nothing(cause.limit(), &mut out).map_err(Error::Write)?;
                Err(Error::expression(expression, 1, cause, limits))
            }
        }
    }

    fn thermograph(&self, answer: Answer, limits: Limits) -> Result<Scene, Error> {
        let graph =
            match answer {
                Answer::Thermograph(graph) => graph,
                Answer::Calculation(Calculation::Value(value)) => value
                    .thermograph(&limits.budget())
                    .map_err(|cause| Error::Limit(limits.ran_out(cause)))?,
                _ => return Err(Error::Usage("only a finite game has a thermograph to draw")),
            };
        Ok(Scene::thermograph(&graph, self.figure.theme))
    }

    fn show(&self, answer: &Answer, limits: &Limits, out: &mut Output) -> Result<(), Error> {
        let limit = match answer {
            Answer::Calculation(calculation) => self.write(calculation, limits, out),
            _ => self.write_view(answer, out).map(|()| None),
        };
        let limit = limit.map_err(Error::Write)?;
        out.flush().map_err(Error::Write)?;
        limit.map_or(Ok(()), |limit| Err(Error::Limit(limits.ran_out(limit))))
    }

    /// Returns the limit that left the answer incomplete, if one did.
    fn write(
        &self,
        calculation: &Calculation,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Limit>> {
        match (calculation, self.only) {
            (Calculation::Value(value), _) if self.latex => writeln!(out, "{}", value.latex())?,
            (Calculation::Comparison(comparison), _) if self.latex => {
                report::latex(comparison, out)?
            }
            (Calculation::Value(value), Some(Only::Value)) => writeln!(out, "{value}")?,
            (Calculation::Value(value), Some(Only::Outcome)) => {
                writeln!(out, "{}", value.outcome())?
            }
            (Calculation::Value(value), None) => {
                let facts = Facts::of(value, &limits.budget());
                if self.json {
                    out.json(&CalcAnswer::new(value, &facts))?;
                } else if self.expression.is_some() {
                    report::table(value, &facts, out)?;
                } else {
                    report::brief(value, &facts, out)?;
                }
                return Ok(facts.limit);
            }
            (Calculation::Comparison(comparison), _) if self.json => {
                out.json(&ComparisonAnswer::new(comparison))?;
            }
            (Calculation::Comparison(comparison), Some(_)) => report::verdict(comparison, out)?,
            (Calculation::Comparison(comparison), None) => report::comparison(comparison, out)?,
        }
        Ok(None)
    }

    fn write_view(&self, answer: &Answer, out: &mut Output) -> io::Result<()> {
        let spell = if self.latex { Value::latex } else { Value::to_string };
        match answer {
            Answer::Loopy(value) => self.write_loopy(value, out),
            Answer::Options(options) if self.json => out.json(&OptionsAnswer::new(options)),
            Answer::Options(options) if self.is_bare() => {
                writeln!(out, "{}", views::list(options.iter().map(spell)))
            }
            Answer::Options(options) => views::options(options, out),
            Answer::Uptimal(uptimal) if self.json => out.json(&UptimalAnswer::new(uptimal)),
            Answer::Uptimal(uptimal) if self.latex => writeln!(out, "{}", uptimal.latex()),
            Answer::Uptimal(uptimal) if self.is_bare() => writeln!(out, "{uptimal}"),
            Answer::Uptimal(uptimal) => writeln!(out, "{}", uptimal.pretty()),
            Answer::Thermograph(graph) if self.json => out.json(&ThermographAnswer::new(graph)),
            Answer::Thermograph(graph) if self.is_bare() => {
                writeln!(out, "{}", views::walls(graph, spell))
            }
            Answer::Thermograph(graph) => views::thermograph(graph, out),
            _ => unreachable!("there is no other view"),
        }
    }

    fn write_loopy(&self, value: &LoopyValue, out: &mut Output) -> io::Result<()> {
        match self.only {
            Some(Only::Value) => writeln!(out, "{value}"),
            Some(Only::Outcome) => writeln!(out, "{}", outcome_name(value.outcome())),
            None if self.latex => writeln!(out, "{}", value.latex()),
            None if self.json => out.json(&CalcAnswer::loopy(value)),
            None => report::loopy(value, out),
        }
    }

    /// Whether each answer is printed alone.
    fn is_bare(&self) -> bool {
        self.latex || self.only.is_some()
    }

    fn show_nothing(&self, limit: Option<Limit>, out: &mut Output) -> io::Result<()> {
        if let Some(limit) = limit.filter(|_| self.json) {
            out.json(&CalcAnswer::cut_short(limit))?;
        }
        out.flush()
    }
}

/// A calculator that may read files.
pub fn calculator(threads: NonZeroUsize) -> Calculator {
    let read =
        |name: &str| fs::read(name).map_err(|cause| format!("cannot read this file: {cause}"));
    Calculator::default().threads(threads).files(read)
}
