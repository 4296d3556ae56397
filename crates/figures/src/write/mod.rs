//! Scenes as files.

#[cfg(any(feature = "pdf", feature = "png"))]
mod fonts;
mod markup;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
mod svg;
mod tex;
mod tikz;

use std::fmt;

pub use markup::Markup;
#[cfg(feature = "pdf")]
pub(crate) use pdf::pdf;
pub(crate) use tikz::Tikz;

/// A length, written with at most two decimals.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0 + 0.0).fmt(f)
    }
}
