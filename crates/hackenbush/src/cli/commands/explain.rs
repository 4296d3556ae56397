//! `explain`: who wins and by which cut, step by step.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::each::{Question, answer_each};
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::text::{harmless, wrapped};
use crate::cli::output::{Output, fallback};
use crate::cli::picture::{Picture, PictureArgs};
use crate::cli::signals;
use crate::{Document, Explanation, Paper, Theme, Unsolved, explain_position, explain_winner};

/// The width of the text, and how far a step's body is set in.
const COLUMNS: usize = 80;
const INDENT: &str = "    ";

/// Work out a picture's value and its winning cut step by step, as a textbook would
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush explain --example dog
  hackenbush explain --stalks 'BRRB + RB'
  hackenbush explain picture.txt -o working.html")]
pub struct Explain {
    /// Print one line of JSON for each picture, with the coordinates of every step
    #[arg(long)]
    json: bool,

    /// Write the steps with their pictures to an .html, .svg, .pdf or .tex file
    #[arg(short, long, value_name = "FILE", conflicts_with = "json", value_parser = Report::parse)]
    output: Option<Report>,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone)]
struct Report {
    path: PathBuf,
    render: fn(&Explanation) -> Vec<u8>,
}

impl Report {
    fn parse(path: &str) -> Result<Self, &'static str> {
        let extension = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
        let render: fn(&Explanation) -> Vec<u8> = match extension.to_str() {
            Some("html" | "htm") => |explanation| explanation.to_html().into_bytes(),
            Some("svg") => |explanation| document(explanation).strip().to_svg().into_bytes(),
            Some("pdf") => |explanation| document(explanation).to_pdf(),
            Some("tex") => |explanation| explanation.to_latex().into_bytes(),
            _ => return Err("its name must end in .html, .svg, .pdf or .tex"),
        };
        Ok(Self { path: path.into(), render })
    }
}

fn document(explanation: &Explanation) -> Document {
    explanation.document(Paper::A4, Theme::default())
}

impl Explain {
    pub fn run(self) -> Result<(), Error> {
        let Some(report) = &self.output else {
            return answer_each(&self, &self.picture, &self.limits);
        };
        let destination = Destination::new(&report.path, self.picture.inputs(), self.overwrite)?;
        let limits = self.limits.enforce();
        let mut pictures = self.picture.read(limits.threads())?;
        let (1, Some(picture)) = (pictures.len(), pictures.next()) else {
            return Err(Error::SeveralToExplain);
        };
        signals::catch_interrupts();
        let explanation = self.work_out(&picture?, &limits);
        destination.write(&(report.render)(&explanation))?;
        explanation.limit.map_or(Ok(()), |limit| Err(Error::Limit(limits.ran_out(limit))))
    }

    /// Only JSON has a field for a value that the steps do not need.
    fn work_out(&self, picture: &Picture, limits: &Limits) -> Explanation {
        let explain = if self.json { explain_position } else { explain_winner };
        limits.run(|solver| explain(picture.drawing(), picture.position(), solver))
    }
}

impl Question for Explain {
    fn set_fallback(&self, _: Option<&Picture>) {
        if self.json {
            fallback::set(|limit| Explanation::cut_short(limit.into()));
        }
    }

    fn answer(
        &self,
        picture: &Picture,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Unsolved>> {
        let explanation = self.work_out(picture, limits);
        if self.json {
            out.json(&explanation)?;
        } else {
            picture.write_heading(out)?;
            write_steps(&explanation, out)?;
            write_ends(&explanation, picture, out)?;
        }
        Ok(explanation.limit)
    }
}

/// Text has no figure, so it says where each winning cut is.
fn write_ends(explanation: &Explanation, picture: &Picture, out: &mut Output) -> io::Result<()> {
    let cuts = [&explanation.cuts.blue, &explanation.cuts.red];
    let mut edges: Vec<_> = cuts.into_iter().flatten().map(|cut| cut.edge).collect();
    edges.dedup();
    edges.into_iter().try_for_each(|edge| writeln!(out, "Edge {edge} is {}.", picture.ends(edge)))
}

fn write_steps(explanation: &Explanation, out: &mut Output) -> io::Result<()> {
    for (number, step) in (1..).zip(&explanation.steps) {
        let heading = format!("{:1$}{2}", format!("{number}."), INDENT.len(), step.rule.name());
        writeln!(out, "{}", out.styles.strong(heading))?;
        for line in wrapped(&harmless(&step.sentence), COLUMNS - INDENT.len()) {
            writeln!(out, "{INDENT}{line}")?;
        }
        for line in &step.working {
            writeln!(out, "{INDENT}{INDENT}{}", harmless(line))?;
        }
        writeln!(out)?;
    }
    let conclusion = wrapped(&harmless(&explanation.conclusion), COLUMNS);
    conclusion.iter().try_for_each(|line| writeln!(out, "{}", out.styles.strong(line)))
}
