//! What commands that answer a question about each picture have in common.

use std::{io, mem};

use hackenbush_explain::english::counted;

use crate::Unsolved;
use crate::cli::error::Error;
use crate::cli::limits::{LimitArgs, Limits};
use crate::cli::output::style::Label;
use crate::cli::output::{self, Output};
use crate::cli::picture::{Picture, PictureArgs};
use crate::cli::signals;

pub trait Question {
    /// Sets the [fallback](crate::cli::output::fallback) answer, in case the process must end early.
    fn set_fallback(&self, picture: Option<&Picture>);

    /// Refuses a picture of which the question cannot be asked.
    fn admit(&self, _: &Picture) -> Result<(), Error> {
        Ok(())
    }

    /// Writes the answer, and returns the limit that left it incomplete, if one did.
    fn answer(
        &self,
        picture: &Picture,
        limits: &Limits,
        out: &mut Output,
    ) -> io::Result<Option<Unsolved>>;
}

/// Reads the pictures and answers each in turn. They share the time, and each has all the memory.
pub fn answer_each(
    question: &impl Question,
    pictures: &PictureArgs,
    limits: &LimitArgs,
) -> Result<(), Error> {
    let mut out = Output::new().map_err(Error::Write)?;
    question.set_fallback(None);
    let limits = limits.enforce();
    let mut pictures = pictures.read(limits.threads())?;
    signals::catch_interrupts();
    let mut ran_out = None;
    while let Some(picture) = pictures.next() {
        let picture = picture?;
        question.admit(&picture)?;
        question.set_fallback(Some(&picture));
        let limit = question.answer(&picture, &limits, &mut out).map_err(Error::Write)?;
        out.flush().map_err(Error::Write)?;
        ran_out = limit.or(ran_out);
        if pictures.len() == 0 {
            // The system takes memory back faster than we can free it.
            mem::forget(picture);
        } else if let Err(limit) = limits.budget().check() {
            let left = counted(pictures.len(), "picture");
            output::remark(Label::Note, format_args!("{left} had no turn"));
            ran_out = Some(limit.into());
            break;
        } else {
            question.set_fallback(None);
        }
    }
    ran_out.map_or(Ok(()), |limit| Err(Error::Limit(limits.ran_out(limit))))
}
