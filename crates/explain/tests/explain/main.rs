//! Tests of explanations, through the public interface.

mod claims;
mod classics;
mod endings;
mod real_steps;
mod stalks;
mod support;
