//! `draw`: a picture as a figure.

mod file;
mod marks;

use std::path::PathBuf;

use clap::{Args, value_parser};

use crate::cli::choices::themes;
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::picture::{Picture, PictureArgs, with_cuts};
use crate::{EdgeId, Figure, Layout, Theme};
pub use file::Kind;
use marks::Marks;

/// No figure of more edges could be read.
pub const MAX_EDGES: usize = 100_000;

const NO_KIND: &str = "end the file's name in .svg, .png, .pdf or .tex, or choose with --to";

/// Draw a picture as SVG, PNG, PDF or TikZ
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush draw --example dog --winning -o dog.svg
  hackenbush draw picture.txt --values --theme print -o figure.tex")]
pub struct Draw {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,

    #[command(flatten)]
    overwrite: Overwrite,

    /// The kind of file [default: by the ending of its name, and svg for standard output]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    to: Option<Kind>,

    /// The colours; print is black on white
    #[arg(long, value_parser = themes(), default_value = "light")]
    theme: Theme,

    /// The length of a usual edge, in points [default: 40, or less for TikZ to fit a slide]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(u16).range(1..=1000))]
    scale: Option<u16>,

    /// The resolution of a PNG, in dots to the inch
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(10..=2400))]
    dpi: u32,

    /// Lay the picture out afresh, ignoring its own coordinates
    #[arg(long)]
    afresh: bool,

    #[command(flatten)]
    marks: Marks,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Draw {
    pub fn run(self) -> Result<(), Error> {
        let kind = self.to.or_else(|| Kind::of(&self.output)).ok_or(Error::Usage(NO_KIND))?;
        let destination = Destination::new(&self.output, self.picture.file(), self.overwrite)?;
        let limits = self.limits.enforce();
        let pictures: Vec<Picture> =
            self.picture.read(limits.threads())?.collect::<Result<_, _>>()?;
        if pictures.iter().map(|picture| picture.drawing().edge_count()).sum::<usize>() > MAX_EDGES
        {
            return Err(Error::TooLargeToDraw(MAX_EDGES));
        }
        let layouts: Vec<Layout> = pictures.iter().map(|picture| self.lay_out(picture)).collect();
        let mut figures = Vec::new();
        for (number, (picture, layout)) in (1..).zip(pictures.iter().zip(&layouts)) {
            let figure = Figure::new(layout).theme(self.theme);
            let figure = match self.scale {
                Some(points) => figure.scale(points.into()),
                None if kind == Kind::Tikz && layouts.len() == 1 => figure.for_slide(),
                None => figure,
            };
            figures.push(self.marks.put_on(
                self.standing(figure, picture),
                picture,
                number,
                &limits,
            )?);
        }
        let bytes = match &figures[..] {
            [figure] if kind == Kind::Svg => {
                let drawing = with_cuts(layouts[0].source().clone(), self.picture.cuts());
                kind.of_scene(&figure.scene().carrying(&drawing), self.dpi)
            }
            [figure] => kind.of_scene(&figure.scene(), self.dpi),
            several => kind.of_sheet(several, self.theme, self.dpi),
        };
        destination.write(&bytes)
    }

    /// Leaves out what has been cut. Until a cut is made, edges that float are shown faded.
    fn standing<'a>(&self, figure: Figure<'a>, picture: &Picture) -> Figure<'a> {
        let position = picture.position();
        if !(picture.drawing().moves().is_empty() && self.picture.cuts().is_empty()) {
            return figure.showing(position);
        }
        let edges = (0..position.edge_count()).map(EdgeId::from_index);
        figure.fade(edges.filter(|&edge| !position.stands(edge)))
    }

    fn lay_out(&self, picture: &Picture) -> Layout {
        let drawing = picture.drawing().clone();
        Layout::new(&if self.afresh { drawing.without_layout() } else { drawing })
    }
}
