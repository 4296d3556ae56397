//! Layouts and figures of Hackenbush drawings.
//!
//! A [`Layout`] places a drawing's dots and curves. A [`Figure`] adds marks and labels, and makes
//! a [`Scene`] of strokes and text, from which every kind of file is written. A [`Document`] sets
//! text and figures on pages. The features `png` and `pdf` add those two kinds of file.
//!
//! ```
//! use hackenbush_core::{Colour, EdgeId};
//! use hackenbush_figures::{Figure, Layout};
//! use hackenbush_formats::Drawing;
//!
//! let drawing = Drawing::builder().edge("ground", "top", Colour::Blue).build();
//! let layout = Layout::new(&drawing);
//! let scene = Figure::new(&layout).highlight([EdgeId::from_index(0)]).caption("1").scene();
//! assert!(scene.to_svg().starts_with("<svg"));
//! ```

mod document;
mod figure;
mod geometry;
mod layout;
mod letters;
mod scene;
mod text;
mod theme;
mod thermograph;
mod tree;
mod write;

pub use document::{Document, Paper};
pub use figure::Figure;
pub use geometry::Curve;
pub use layout::{Dot, Layout, PlacedEdge};
pub use letters::{Letter, letters, twig_tips};
pub use scene::Scene;
pub use text::shortened;
pub use theme::Theme;
pub use tree::Branch;
pub use write::{Article, Markup};
