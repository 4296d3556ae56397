//! The stages that find what is not a stroke: the dots and the ground.

mod clusters;
mod discs;
mod dots;
mod ground;
mod lines;
mod rings;

pub use dots::Dot;
pub use lines::Line;

use crate::doubt::Doubts;
use crate::image::Ink;

pub struct Marks {
    pub dots: Vec<Dot>,
    /// Without one, some of the vertices stand for the ground.
    pub ground: Option<Line>,
}

impl Marks {
    pub fn find(ink: &Ink, doubts: &mut Doubts) -> Self {
        let dots = dots::find(ink, doubts);
        let ground = ground::choose(lines::find(ink, &dots), ink, &dots, doubts);
        Self { dots, ground }
    }
}
