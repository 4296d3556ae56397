//! What an edge's colour is, in every format.

mod choice;
mod spelling;

pub use choice::Colouring;
pub use spelling::{Paint, is_missing, is_paint, is_plain, parse_colour};
