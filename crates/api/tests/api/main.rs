//! The requests, as a host sees them.

mod analyse;
mod keep;
mod learn;
mod play;
mod requests;
mod sets;
mod support;
mod trace;
