//! `calc`: arithmetic on values.

mod lines;
mod report;

use std::fs;
use std::io;

use clap::Args;

use crate::cli::choices::Only;
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::{Output, fallback};
use crate::cli::signals;
use crate::json::{CalcAnswer, ComparisonAnswer};
use crate::{Calculation, Calculator, Facts, Limit};

/// Add, multiply and compare values, and measure them
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush calc '{3||2|1} + ^*'
  hackenbush calc 'stalks(B R^w) × omega'
  hackenbush calc '^ ? *'")]
pub struct Calc {
    /// What to work out; without it, each line of standard input is worked out in turn
    #[arg(allow_hyphen_values = true)]
    expression: Option<String>,

    /// Print one line of JSON for each answer
    #[arg(long)]
    json: bool,

    /// Print this alone
    #[arg(long, value_name = "WHAT", conflicts_with = "json")]
    only: Option<Only>,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Calc {
    pub fn run(self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        let Some(expression) = &self.expression else { return lines::answer_each(&self, &mut out) };
        if self.json {
            fallback::set(CalcAnswer::cut_short);
        }
        let limits = self.limits.enforce();
        signals::catch_interrupts();
        let calculation = calculator(&limits).calculate(expression, &limits.budget());
        match calculation {
            Ok(Some(calculation)) => self.show(&calculation, &limits, &mut out),
            Ok(None) => Err(Error::Usage("the expression is empty")),
            Err(cause) => {
                self.show_nothing(cause.limit(), &mut out).map_err(Error::Write)?;
                Err(Error::expression(expression, 1, cause, limits))
            }
        }
    }

    fn show(
        &self,
        calculation: &Calculation,
        limits: &Limits,
        out: &mut Output,
    ) -> Result<(), Error> {
        let limit = self.write(calculation, limits, out).map_err(Error::Write)?;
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

    fn show_nothing(&self, limit: Option<Limit>, out: &mut Output) -> io::Result<()> {
        if let Some(limit) = limit.filter(|_| self.json) {
            out.json(&CalcAnswer::cut_short(limit))?;
        }
        out.flush()
    }
}

/// A calculator that may read files.
pub fn calculator(limits: &Limits) -> Calculator {
    let read =
        |name: &str| fs::read(name).map_err(|cause| format!("cannot read this file: {cause}"));
    Calculator::default().threads(limits.threads()).files(read)
}
