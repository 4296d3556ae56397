//! What must hold for any input. Each module is a target of `fuzz/run`: its `check` panics on bytes
//! that break a property, and its `seeds` are inputs to start from.

pub mod batch;
pub mod calc;
pub mod documents;
pub mod dot;
pub mod edges;
pub mod links;
pub mod requests;
pub mod solver;
pub mod words;

mod fingerprint;
mod manual;
mod reading;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use hackenbush_values::{Budget, Limit};

/// Inputs to start from.
pub type Seeds = Vec<Vec<u8>>;

/// A module of this crate.
pub struct Target {
    /// Its name.
    pub name: &'static str,
    /// Panics if the input breaks a property.
    pub check: fn(&[u8]),
    /// Makes its seeds.
    pub seeds: fn() -> Seeds,
}

macro_rules! targets {
    ($($name:ident),+) => {
        &[$(Target { name: stringify!($name), check: $name::check, seeds: $name::seeds }),+]
    };
}

/// Every target.
pub const TARGETS: &[Target] =
    targets![edges, dot, documents, words, batch, calc, links, requests, solver];

/// Time runs out after so many looks at the budget, so that a finding repeats on any machine. Work
/// that never looks shows as a time-out of the fuzzer.
fn small_budget() -> Budget {
    const LOOKS: u32 = 50;
    let looks = AtomicU32::new(0);
    Budget::new(1 << 20)
        .watched_by(move || (looks.fetch_add(1, Relaxed) >= LOOKS).then_some(Limit::Time))
}
