//! `hackenbush._native`: the library, for the typed Python in `package/` to build on.
//!
//! `_native.pyi` describes this module. What has a JSON form crosses as that.

mod algebra;
mod answers;
mod checkpoint;
mod command;
mod drawing;
mod errors;
mod proofs;
mod survey;
mod trace;
mod value;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::algebra::{Tree, build, compare};
    #[pymodule_export]
    use crate::answers::{explain, moves, solve};
    #[pymodule_export]
    use crate::checkpoint::Checkpoint;
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::drawing::Drawing;
    #[pymodule_export]
    use crate::proofs::{certify, verify};
    #[pymodule_export]
    use crate::survey::{Records, count_cases, merge_tallies, solve_cases, take_census};
    #[pymodule_export]
    use crate::trace::Tracing;
    #[pymodule_export]
    use crate::value::{Thermograph, Value};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
