//! The solver against the plain rules, through its public interface.

mod blue_red;
mod childish;
mod flowers;
mod green;
mod laws;
mod loaded;
mod long;
mod long_variants;
mod loopy;
mod misere;
mod mixed;
mod node_counts;
mod resuming;
mod support;
