//! Tests of the real binary.

mod algebra;
mod answers;
mod bad_input;
mod calc;
mod certificates;
mod checkpoints;
mod convert;
mod corpus;
mod desk;
mod docs;
mod draw;
mod explain;
mod infinite;
mod limits;
#[cfg(target_os = "linux")]
mod overwriting;
mod play;
mod puzzles;
#[cfg(target_os = "linux")]
mod serve;
mod shell;
mod stored;
mod streams;
mod support;
mod surveys;
mod trace;
#[cfg(target_os = "linux")]
mod worksheets;
mod writing;
