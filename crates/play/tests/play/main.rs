//! Games, opponents and reviews, against the plain rules.

mod game;
mod opponent;
mod puzzle;
mod review;
mod support;
mod tree;
