//! `compare`: which of two pictures is better for Blue, and why.

use std::io;

use clap::Args;

use super::calc::order_words;
use crate::cli::choices::rules;
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::{Output, fallback};
use crate::cli::picture::{PictureArgs, ends};
use crate::cli::signals;
use crate::json::DifferenceAnswer;
use crate::{Difference, Drawing, Player, Rules};

/// Compare two pictures by playing their difference, and give the cuts that show why
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush compare one.txt other.txt
  hackenbush compare '2 × stalks(GB)' 'stalks(GBB) + *'")]
pub struct Compare {
    /// A file, or an expression as for --combine
    #[arg(allow_hyphen_values = true)]
    first: String,

    /// Another
    #[arg(allow_hyphen_values = true)]
    second: String,

    /// The rules of play [default: the files' own, or else normal]
    #[arg(long, value_parser = rules(), ignore_case = true)]
    rules: Option<Rules>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Compare {
    pub fn run(self) -> Result<(), Error> {
        let mut out = Output::new().map_err(Error::Write)?;
        if self.first == "-" && self.second == "-" {
            return Err(Error::Usage("standard input can hold only one of the two pictures"));
        }
        if self.json {
            fallback::set(DifferenceAnswer::cut_short);
        }
        let limits = self.limits.enforce();
        let both = [self.read(&self.first, &limits)?, self.read(&self.second, &limits)?];
        if both.iter().any(|drawing| !drawing.rules().has_values()) {
            return Err(Error::Usage("under misère rules a difference does not compare pictures"));
        }
        signals::catch_interrupts();
        let difference = limits.run(|solver| Difference::of(&both[0], &both[1], solver))?;
        let written = match self.json {
            true => out.json(&DifferenceAnswer::new(&difference)),
            false => write(&difference, &both, &mut out),
        };
        written.and_then(|()| out.flush()).map_err(Error::Write)?;
        difference.unsolved.map_or(Ok(()), |cause| Err(Error::Limit(limits.ran_out(cause))))
    }

    fn read(&self, text: &str, limits: &Limits) -> Result<Drawing, Error> {
        let pictures = PictureArgs::file_or_expression(text, self.rules).read(limits.threads())?;
        match pictures.len() {
            1 => pictures.played().next().expect("there is one"),
            _ => Err(Error::Usage("each of the two files must hold one picture")),
        }
    }
}

fn write(difference: &Difference, both: &[Drawing; 2], out: &mut Output) -> io::Result<()> {
    let Some(order) = difference.order() else { return Ok(()) };
    let (styles, [word, link]) = (out.styles, order_words(order));
    writeln!(out, "The first is {} {link} the second.\n", styles.strong(word))?;
    writeln!(out, "In the first beside the second with its colours swapped:")?;
    let fails = if difference.is_drawn { "only draws" } else { "loses" };
    for (player, bound) in [(Player::Red, "at least"), (Player::Blue, "at most")] {
        let wins = difference.outcome.is_some_and(|outcome| outcome.winner(player) == player);
        let how = difference.cuts[player].as_ref().map_or("starting".to_owned(), |witness| {
            let side = usize::from(witness.is_in_second);
            let (cut, ends) = (&witness.cut, ends(&both[side], witness.cut.edge));
            format!("cutting edge {cut} ({ends}) of the {}", ["first", "second"][side])
        });
        match (styles.player(player), wins) {
            (name, true) => {
                writeln!(out, "  {name} wins by {how}, so the first is not {bound} the second.")?
            }
            (name, false) => {
                writeln!(out, "  {name} {fails} by starting, so the first is {bound} the second.")?
            }
        }
    }
    Ok(())
}
