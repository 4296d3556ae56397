//! The questions of a sheet that was given pictures or a set.

use std::path::PathBuf;

use clap::Args;
use hackenbush_api::sets::Set;
use hackenbush_teach::{Kind, Problem, Unfit};

use crate::cli::error::Error;
use crate::cli::limits::Limits;
use crate::cli::picture::{Input, PictureArgs};
use crate::{Drawing, Solver};

#[derive(Args)]
pub struct GivenArgs {
    #[command(flatten)]
    picture: PictureArgs,

    /// More files of pictures
    #[arg(value_name = "FILE")]
    more: Vec<PathBuf>,
}

pub enum Given {
    Nothing,
    /// Each with what to call it in a message.
    Pictures(Vec<(String, Drawing)>),
    Set(String, Set),
}

impl GivenArgs {
    pub fn inputs(&self) -> impl Iterator<Item = &std::path::Path> {
        self.picture.inputs().chain(self.more.iter().map(PathBuf::as_path))
    }

    fn files(&self) -> impl Iterator<Item = &std::path::Path> {
        self.picture.file().into_iter().chain(self.more.iter().map(PathBuf::as_path))
    }

    pub fn read(&self, limits: &Limits) -> Result<Given, Error> {
        let (picture, threads) = (&self.picture, limits.threads());
        let mut sources = Vec::new();
        for path in self.files() {
            let input = Input::read(path, threads)?;
            if !Set::is_in(&input.bytes) {
                sources.push(picture.read_from(input, threads)?);
            } else if self.more.is_empty() && !picture.has_options() {
                let set = Set::read(&input.bytes).map_err(Error::in_set(&input.origin))?;
                return Ok(Given::Set(input.origin, set));
            } else {
                return Err(Error::Usage("a set goes alone, without pictures or their options"));
            }
        }
        if sources.is_empty() {
            match picture.read(threads) {
                Err(Error::NoPicture) if !picture.has_options() => return Ok(Given::Nothing),
                pictures => sources.push(pictures?),
            }
        }
        let mut pictures = Vec::new();
        for source in sources {
            let names: Vec<_> = source.names().collect();
            pictures.extend(names.into_iter().zip(source.played().collect::<Result<Vec<_>, _>>()?));
        }
        match pictures.len() {
            1..=60 => Ok(Given::Pictures(pictures)),
            _ => Err(Error::Usage("a worksheet takes from 1 to 60 pictures")),
        }
    }
}

/// One question on each picture. Each `version` starts a picture and a kind later than the last.
/// A picture that cannot be asked its kind is asked the next that it can.
pub fn problems(
    pictures: &[(String, Drawing)],
    kinds: &[Kind],
    version: usize,
    solver: &Solver,
) -> Result<Vec<Problem>, (String, Unfit)> {
    let problem = |(place, (name, drawing)): (usize, &(String, Drawing))| {
        let ask =
            |turn| Problem::new(drawing, kinds[(place + version + turn) % kinds.len()], solver);
        (1..kinds.len())
            .fold(ask(0), |problem, turn| problem.or_else(|first| ask(turn).map_err(|_| first)))
            .map_err(|unfit| (name.clone(), unfit))
    };
    let mut problems = pictures.iter().enumerate().map(problem).collect::<Result<Vec<_>, _>>()?;
    problems.rotate_left(version % pictures.len());
    Ok(problems)
}
