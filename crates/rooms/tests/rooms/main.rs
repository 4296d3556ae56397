//! Rooms and classes through their requests, with a real database and a clock that the tests turn.

mod classes;
mod keeping;
mod rooms;
mod support;
