//! The kinds of file that hold figures.

use std::path::Path;

use clap::ValueEnum;

use crate::{Document, Figure, Paper, Scene, Theme};

/// Several pictures go on a sheet, in rows of this many and about this many points tall.
const COLUMNS: usize = 3;
const ROW_HEIGHT: f64 = 140.0;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
    #[value(alias = "tex")]
    Tikz,
}

impl Kind {
    /// The kind that a file of this name should be.
    pub fn of(path: &Path) -> Option<Self> {
        if path == Path::new("-") {
            return Some(Self::Svg);
        }
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub fn of_scene(self, scene: &Scene, dots_per_inch: u32) -> Vec<u8> {
        match self {
            Self::Svg => scene.to_svg().into_bytes(),
            Self::Png => scene.to_png(dots_per_inch),
            Self::Pdf => scene.to_pdf(),
            Self::Tikz => scene.to_tikz().into_bytes(),
        }
    }

    pub fn of_sheet(self, figures: &[Figure], theme: Theme, dots_per_inch: u32) -> Vec<u8> {
        let mut sheet = Document::new(Paper::A4, theme);
        sheet.grid(figures, COLUMNS, ROW_HEIGHT);
        match self {
            Self::Svg | Self::Png => self.of_scene(&sheet.strip(), dots_per_inch),
            Self::Pdf => sheet.to_pdf(),
            Self::Tikz => sheet.to_tikz().into_bytes(),
        }
    }
}
