//! Batches and censuses, through the library.

mod batch;
mod census;
mod smallest;
