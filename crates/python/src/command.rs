//! The `hackenbush` command, which the package installs as a script.

use std::ffi::OsString;

use hackenbush::cli;
use pyo3::prelude::*;

/// Until the command runs, this only counts.
#[global_allocator]
static ALLOCATOR: cli::CountingAllocator = cli::CountingAllocator;

#[pyfunction]
pub fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| cli::run(arguments))
}
