//! The kinds of file that hold figures.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum, value_parser};

use crate::cli::choices::themes;
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::{Document, Figure, Paper, Scene, Theme};

/// Several pictures go on a sheet, in rows of this many and about this many points tall.
const COLUMNS: usize = 3;
const ROW_HEIGHT: f64 = 140.0;

const NO_KIND: &str = "end the file's name in .svg, .png, .pdf or .tex, or choose with --to";

#[derive(Args)]
pub struct FigureArgs {
    /// Draw a figure in this file, or with - on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    /// The kind of file [default: by the ending of its name, and svg for standard output]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    to: Option<Kind>,

    /// The colours; print is black on white
    #[arg(long, value_parser = themes(), default_value = "light")]
    pub theme: Theme,

    /// The resolution of a PNG, in dots to the inch
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(10..=2400))]
    dpi: u32,
}

/// Where a figure goes, and as what.
pub struct FigureFile {
    pub kind: Kind,
    pub dpi: u32,
    pub destination: Destination,
}

impl FigureArgs {
    /// The file for a command that reads `inputs`, if a figure was asked for.
    pub fn file<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Option<FigureFile>, Error> {
        let Some(path) = self.output.as_deref().or(self.to.map(|_| Path::new("-"))) else {
            return Ok(None);
        };
        let kind = self.to.or_else(|| Kind::of(path)).ok_or(Error::Usage(NO_KIND))?;
        let destination = Destination::new(path, inputs, self.overwrite)?;
        Ok(Some(FigureFile { kind, dpi: self.dpi, destination }))
    }
}

impl FigureFile {
    pub fn write(&self, scene: &Scene) -> Result<(), Error> {
        self.destination.write(&self.kind.of_scene(scene, self.dpi))
    }
}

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
