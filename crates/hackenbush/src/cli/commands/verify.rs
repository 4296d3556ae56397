//! `verify`: checks a certificate.

use std::io;
use std::path::PathBuf;

use clap::Args;
use hackenbush_explain::english::counted;
use hackenbush_formats::decode;

use super::solve::text::{TEXT_WIDTH, row};
use crate::checker::{Claim, Edge, Player, Rules, Theorem};
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::output::Output;
use crate::cli::output::text::wrapped;
use crate::cli::picture::Input;
use crate::{json, verify};

/// A longer picture is abridged for people.
const MAX_EDGES_SHOWN: usize = 200;

/// Check a proof that `solve --certificate` wrote, and print what it proves
#[derive(Args)]
#[command(after_help = "The status is 0 if the proof is sound, and 1 if it is not.

Example:
  hackenbush solve --example girl --certificate girl.proof
  hackenbush verify girl.proof")]
pub struct Verify {
    /// The certificate, or - for standard input
    file: PathBuf,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Verify {
    pub fn run(self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        // The checker has no budget, so the watchdog alone keeps it to the limits.
        let Input { origin, bytes, .. } = Input::read(&self.file, self.limits.enforce().threads())?;
        let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes));
        let theorem = verify(&text).map_err(|flaw| Error::Unsound(origin, flaw))?;
        let written = match self.json {
            true => out.json(&json::Proved::from(&theorem)),
            false => write(&theorem, &mut out),
        };
        written.and_then(|()| out.flush()).map_err(Error::Write)
    }
}

/// The claim as a clause.
pub fn in_words(claim: Claim) -> String {
    match claim {
        Claim::Value(value) => format!("the value is {value}"),
        Claim::Winners([Player::Blue, Player::Blue]) => "Blue wins, whoever starts".to_owned(),
        Claim::Winners([Player::Red, Player::Red]) => "Red wins, whoever starts".to_owned(),
        Claim::Winners([Player::Blue, Player::Red]) => "whoever moves first wins".to_owned(),
        Claim::Winners([Player::Red, Player::Blue]) => "whoever moves second wins".to_owned(),
    }
}

fn write(Theorem { picture, claim, lemmas }: &Theorem, out: &mut Output) -> io::Result<()> {
    let word = |&Edge { ends: [from, to], owner }| {
        let letter = owner.map_or('g', |owner| if owner == Player::Blue { 'b' } else { 'r' });
        format!(" {from}-{to}{letter}")
    };
    let shown: String = picture.edges.iter().take(MAX_EDGES_SHOWN).map(word).collect();
    let rest = if picture.edges.len() > MAX_EDGES_SHOWN { " …" } else { "" };
    let colon = if shown.is_empty() { "" } else { ":" };
    let edges = format!("{}{colon}{shown}{rest}", counted(picture.edges.len(), "edge"));
    let rules = match picture.rules {
        Rules::Normal => "",
        Rules::Misere => ", under misère rules",
        Rules::Childish => ", under childish rules",
    };
    row(out, "Picture", &wrapped(&edges, TEXT_WIDTH))?;
    row(out, "Claim", &[out.styles.strong(in_words(*claim) + rules).to_string()])?;
    row(out, "Proof", &[format!("sound, with {}", counted(*lemmas, "lemma"))])
}
