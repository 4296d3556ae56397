//! `solve --certificate`: a proof of the answer, in a file.

use hackenbush_explain::english::counted;

use crate::cli::commands::verify::in_words;
use crate::cli::destination::Destination;
use crate::cli::error::Error;
use crate::cli::limits::Limits;
use crate::cli::output::style::Label;
use crate::cli::output::{self, meter};
use crate::{Certificate, Position, Uncertified, certify, certify_winner};

pub fn write(
    position: &Position,
    winner_only: bool,
    limits: &Limits,
    file: &Destination,
) -> Result<(), Error> {
    let prove = if winner_only { certify_winner } else { certify };
    let line = |seconds| format!("writing the proof: {seconds:.1} s");
    match meter::showing(line, || prove(position, &limits.solver())) {
        Ok(Certificate { theorem, text }) => {
            file.write(text.as_bytes())?;
            let (claim, lemmas) = (in_words(theorem.claim), counted(theorem.lemmas, "lemma"));
            output::remark(
                Label::Note,
                format_args!("{} proves that {claim} ({lemmas})", file.name()),
            );
            Ok(())
        }
        Err(Uncertified::Unsolved(cause)) => {
            output::remark(Label::Note, NONE_WRITTEN);
            Err(Error::Limit(limits.ran_out(cause)))
        }
        Err(cause) => Err(Error::Uncertified(cause)),
    }
}

pub const NONE_WRITTEN: &str = "no certificate was written";
