//! One module for each command, with its arguments and its `run`.

mod batch;
mod build;
mod calc;
mod census;
mod compare;
mod convert;
mod draw;
mod each;
mod examples;
mod explain;
mod moves;
mod play;
mod puzzle;
mod serve;
mod shell;
mod solve;
mod trace;
mod tree;
mod verify;
mod worksheet;

use clap::Subcommand;

pub use self::calc::calculator;
use crate::cli::error::Error;

#[derive(Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Verify(verify::Verify),
    Moves(moves::ListMoves),
    Tree(tree::GrowTree),
    Compare(compare::Compare),
    Calc(calc::Calc),
    Build(build::Build),
    Explain(explain::Explain),
    Draw(draw::Draw),
    Trace(trace::Trace),
    Puzzle(puzzle::SetPuzzle),
    Worksheet(worksheet::MakeWorksheet),
    Batch(batch::SolveBatch),
    Census(census::TakeCensus),
    Play(play::Play),
    Convert(convert::Convert),
    Examples(examples::Examples),
    Serve(serve::Serve),
    Completions(shell::Completions),
    Man(shell::Manual),
}

impl Command {
    /// `whole` describes the whole command line.
    pub fn run(self, whole: fn() -> clap::Command) -> Result<(), Error> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Moves(command) => command.run(),
            Self::Tree(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Calc(command) => command.run(),
            Self::Build(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Draw(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Puzzle(command) => command.run(),
            Self::Worksheet(command) => command.run(),
            Self::Batch(command) => command.run(),
            Self::Census(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Examples(command) => command.run(),
            Self::Serve(command) => command.run(),
            Self::Completions(command) => command.run(whole()),
            Self::Man(command) => command.run(whole()),
        }
    }
}
