//! `examples`: the built-in pictures.

use std::io;

use clap::Args;
use serde::Serialize;

use crate::cli::error::Error;
use crate::cli::output::Output;
use crate::{Example, examples};

/// List the built-in pictures
#[derive(Args)]
#[command(after_help = "Example:\n  hackenbush examples")]
pub struct Examples {
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    examples: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    edges: usize,
    description: &'static str,
}

impl From<&Example> for Entry {
    fn from(example: &Example) -> Self {
        let edges = example.drawing().edge_count();
        Self { name: example.name(), edges, description: example.description() }
    }
}

impl Examples {
    pub fn run(self) -> Result<(), Error> {
        self.write().map_err(Error::Write)
    }

    fn write(self) -> io::Result<()> {
        let mut out = Output::new()?;
        let examples: Vec<Entry> = examples().iter().map(Entry::from).collect();
        if self.json {
            out.json(&Listing { examples })?;
        } else {
            write_table(&examples, &mut out)?;
        }
        out.flush()
    }
}

fn write_table(entries: &[Entry], out: &mut Output) -> io::Result<()> {
    let styles = out.styles;
    let width = entries.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
    writeln!(out, "{}", styles.faint(format!("{:width$}  Edges  What it shows", "Name")))?;
    for Entry { name, edges, description } in entries {
        writeln!(out, "{:width$}  {edges:5}  {description}", styles.strong(name))?;
    }
    writeln!(out, "\nSolve one with `hackenbush solve --example NAME`.")
}
