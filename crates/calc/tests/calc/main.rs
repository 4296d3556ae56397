//! Tests of the calculator and the builder, through their public interface.

mod build;
mod comparisons;
mod errors;
mod language;
mod laws;
mod loopy;
mod operators;
mod pictures;
mod random;

use hackenbush_values::Value;

#[track_caller]
fn value(text: &str) -> Value {
    hackenbush_calc::parse_value(text).unwrap_or_else(|error| panic!("{text}: {error}"))
}
