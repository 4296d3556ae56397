//! From the pixels of a photograph or a figure to a drawing, and the places where that is a guess.
//! `docs/contributing/tracing.md` describes the stages.
//!
//! ```
//! use hackenbush_trace::{Pixels, trace};
//!
//! let colour = |x: i32, y: i32| match (x, y) {
//!     (20..180, 170..174) => [0, 0, 0],
//!     (98..102, 100..170) => [0, 0, 255],
//!     (98..102, 30..100) => [255, 0, 0],
//!     _ => [255; 3],
//! };
//! let rgb = (0..200 * 200).flat_map(|at| colour(at % 200, at / 200)).collect();
//! let tracing = trace(&Pixels::new(200, 200, rgb).unwrap(), &[])?;
//! let colours: Vec<_> = tracing.drawing().edges().map(|edge| edge.colour.to_string()).collect();
//! assert_eq!(colours, ["blue", "red"]);
//! assert!(tracing.doubts().is_empty());
//! # Ok::<(), hackenbush_trace::NoPicture>(())
//! ```

mod canvas;
mod doubt;
mod fit;
mod grid;
mod image;
mod inspect;
mod marks;
mod measure;
mod pixels;
mod strokes;
mod tracing;

pub use doubt::{Choice, Doubt, Reading};
pub use inspect::stages;
pub use pixels::Pixels;
pub use tracing::Tracing;

use crate::doubt::Doubts;
use crate::image::Ink;
use crate::marks::Marks;

/// A larger image is reduced to this many pixels before it is traced.
pub const WORKING_PIXELS: usize = 2_000_000;

/// An image with more marks, dots or branches than this is no drawing. The limit bounds the time.
const MAX_MARKS: usize = 3000;

/// Why an image gave no drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPicture {
    /// Nothing stands out from the background.
    #[error("no picture was found: the image is blank, or too faint")]
    Blank,
    /// It is only a few pixels wide or high.
    #[error("no picture was found: the image is too narrow")]
    Narrow,
    /// It has far more marks than any picture that could be read, or more doubts than edges.
    #[error("no picture was found: the image is too busy")]
    Busy,
    /// No stroke stands on a line or a dot.
    #[error("no picture was found: nothing in the image stands on a ground")]
    NoGround,
}

impl NoPicture {
    /// The likely fix.
    pub fn help(self) -> &'static str {
        "show one picture, upright on plain paper, with its ground as a line below it"
    }
}

/// Traces the picture in an image. Each of the `choices` settles a doubt of an earlier tracing of
/// the same pixels.
pub fn trace(pixels: &Pixels, choices: &[Choice]) -> Result<Tracing, NoPicture> {
    let ink = Ink::of(pixels)?;
    let read = |choices| {
        let mut doubts = Doubts::new(choices, ink.zoom);
        let marks = Marks::find(&ink, &mut doubts);
        let picture = strokes::follow(&ink, &marks, &mut doubts, &mut |_, _| ())?;
        Ok((picture, doubts))
    };
    let guess = read(&[])?;
    // The scale is always that of the first guess, so that a choice moves nothing else.
    let unit = guess.0.usual_length();
    let (picture, doubts) = if choices.is_empty() { guess } else { read(choices)? };
    Ok(Tracing::new(&picture, doubts, unit, ink.zoom))
}
