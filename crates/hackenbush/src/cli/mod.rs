//! The `hackenbush` command.

mod choices;
mod commands;
mod destination;
mod error;
mod limits;
mod output;
mod picture;
mod signals;

use std::ffi::OsString;

use clap::{CommandFactory, Parser};

use self::commands::Command;
pub use self::limits::CountingAllocator;

/// Exact values, winners and winning cuts for Conway's game of Hackenbush.
///
/// Blue cuts blue or green edges, Red cuts red or green ones, and whatever no longer reaches the
/// ground falls. A player who cannot cut loses.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  hackenbush solve --example dog")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

/// Does what the arguments say, and gives the status to exit with. The first is the program's name.
///
/// It takes over the process's signals and may end it. The memory limit covers the whole process
/// only if [`CountingAllocator`] is the allocator.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    signals::survive_file_size_limit();
    limits::watchdog::start();
    let done = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command.run(Arguments::command),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().map_err(error::Error::Write),
    };
    done.map_or_else(|error| error.report(), |()| 0)
}
