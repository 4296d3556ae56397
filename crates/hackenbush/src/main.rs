//! The `hackenbush` command.

use std::process::ExitCode;

use hackenbush::cli;

#[global_allocator]
static ALLOCATOR: cli::CountingAllocator = cli::CountingAllocator;

fn main() -> ExitCode {
    cli::run(std::env::args_os()).into()
}
