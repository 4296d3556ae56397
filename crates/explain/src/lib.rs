//! Who wins a picture and by which cut, worked out step by step as a textbook would.
//!
//! Each [`Step`] rewrites the picture into a simpler one of the same value, or reads something off
//! it. The last steps go back to the first picture, and make the winning cuts.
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

mod allowance;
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
pub use steps::{explain, explain_position, explain_winner};
