//! The arguments of the hard benchmark.

use anyhow::{Context, Result, bail};

pub struct Options {
    /// The CPU time that a program gets for one picture.
    pub seconds: f64,
    pub reuse: bool,
    /// Words that a row's name must all have.
    pub filter: Vec<String>,
}

impl Options {
    pub fn parse(arguments: &[&str]) -> Result<Self> {
        let mut options = Self { seconds: 5.0, reuse: false, filter: Vec::new() };
        let mut arguments = arguments.iter();
        while let Some(&argument) = arguments.next() {
            match argument {
                "--reuse" => options.reuse = true,
                "--seconds" => {
                    let seconds = arguments.next().and_then(|text| text.parse().ok());
                    options.seconds = seconds
                        .filter(|seconds| (0.01..=3600.0).contains(seconds))
                        .context("--seconds needs a number from 0.01 to 3600")?;
                }
                _ if argument.starts_with('-') => bail!("there is no option {argument}"),
                _ => options.filter.extend(argument.split_whitespace().map(str::to_owned)),
            }
        }
        Ok(options)
    }

    pub fn matches(&self, row: &str) -> bool {
        self.filter.iter().all(|wanted| row.split(' ').any(|word| word == wanted))
    }

    /// Whether the row's earlier results are thrown away.
    pub fn redoes(&self, row: &str) -> bool {
        self.matches(row) && !(self.reuse && self.filter.is_empty())
    }

    pub fn shows(&self, row: &str) -> bool {
        self.reuse || self.matches(row)
    }
}
