//! What is asked, and of whom.

use std::path::Path;
use std::process::Command;

use crate::programs::Programs;

#[derive(Clone, Copy, PartialEq)]
pub enum Solver {
    Hackenbush,
    Baseline,
    Ogdoad,
    Cgt,
}

impl Solver {
    pub const ALL: [Self; 4] = [Self::Hackenbush, Self::Baseline, Self::Ogdoad, Self::Cgt];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hackenbush => "hackenbush",
            Self::Baseline => "baseline",
            Self::Ogdoad => "ogdoad",
            Self::Cgt => "cgt",
        }
    }

    pub fn is_peer(self) -> bool {
        matches!(self, Self::Ogdoad | Self::Cgt)
    }

    /// Only `hackenbush` heeds `threads`: the others have one.
    pub fn command(self, programs: &Programs, work: &Work, threads: u32, file: &Path) -> Command {
        match self {
            Self::Hackenbush => {
                let mut command = programs.hackenbush(&["solve", "--only", work.only], file);
                command.args(["--time-limit", "none", "--memory-limit", "3G"]);
                command.args(["--threads", &threads.to_string()]);
                command
            }
            Self::Baseline => programs.plain(work.baseline, file),
            Self::Ogdoad | Self::Cgt => programs.peer(self.name(), file),
        }
    }
}

/// A question about pictures of certain colours.
#[derive(PartialEq)]
pub struct Work {
    pub name: &'static str,
    pub colours: &'static str,
    pub families: &'static [&'static str],
    pub solvers: &'static [Solver],
    /// The question as `hackenbush solve --only` takes it, and as the baseline does.
    only: &'static str,
    baseline: &'static str,
}

pub const BLUE_RED_VALUE: Work = Work {
    name: "blue-red value",
    colours: "blue-red",
    families: &["grid", "cubic", "sparse"],
    solvers: &Solver::ALL,
    only: "value",
    baseline: "number",
};

const JUNGLE_WINNER: Work = Work {
    name: "jungle winner",
    colours: "jungle",
    families: &["grid", "cubic"],
    solvers: &[Solver::Hackenbush, Solver::Baseline],
    only: "outcome",
    baseline: "winner",
};

const JUNGLE_VALUE: Work = Work {
    name: "jungle value",
    families: BLUE_RED_VALUE.families,
    only: "value",
    baseline: "form",
    ..JUNGLE_WINNER
};

pub const WORKS: [&Work; 3] = [&BLUE_RED_VALUE, &JUNGLE_WINNER, &JUNGLE_VALUE];
