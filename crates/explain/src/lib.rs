//! The value of a picture, worked out step by step as a textbook would.
//!
//! Each [`Step`] rewrites the picture into a simpler one of the same value, or reads a value off.
//!
//! ```
//! use hackenbush_core::Solver;
//! use hackenbush_explain::{Rule, explain};
//! use hackenbush_formats::example;
//!
//! let explanation = explain(&example("diamond")?.drawing(), &Solver::default())?;
//! assert_eq!(explanation.steps[0].rule, Rule::Fuse);
//! assert_eq!(explanation.value.unwrap().to_string(), "*");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod english;
mod explanation;
mod frame;
mod graph;
mod json;
mod render;
pub mod report;
mod steps;
mod text;

pub use explanation::{Explanation, Rule, Step};
pub use frame::{Frame, FrameEdge, FrameVertex, Mark};
pub use steps::{explain, explain_position};
