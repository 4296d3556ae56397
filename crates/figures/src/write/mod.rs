//! Scenes as files.

mod article;
#[cfg(any(feature = "pdf", feature = "png"))]
mod fonts;
mod markup;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
mod short;
mod svg;
mod tex;
mod tikz;

pub use article::Article;
pub use markup::Markup;
#[cfg(feature = "pdf")]
pub(crate) use pdf::pdf;
pub(crate) use tikz::Tikz;
