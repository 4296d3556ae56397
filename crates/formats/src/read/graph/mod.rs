//! Formats that describe vertices as well as edges. DOT, GraphML and JSON differ only in syntax,
//! and each fills a [`Graph`].

pub mod dot;
pub mod graphml;
mod model;
mod placement;
mod styles;

pub use model::{Graph, Link, pair};
