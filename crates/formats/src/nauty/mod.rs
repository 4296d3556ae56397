//! nauty's graph6 and sparse6: one graph on one line, six bits to a character.

mod bits;
mod decode;
pub mod encode;

pub use decode::{HEADERS, PlainGraph, decode};
