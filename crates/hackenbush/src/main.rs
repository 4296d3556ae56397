//! The `hackenbush` command.

use std::process::ExitCode;

use hackenbush::cli;

#[global_allocator]
static ALLOCATOR: cli::Counted = cli::Counted;

fn main() -> ExitCode {
    cli::run(std::env::args_os()).into()
}
