//! `draw`: a picture as a figure.

mod file;
mod marks;

use clap::{Args, value_parser};

use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::picture::{Picture, PictureArgs, with_cuts};
use crate::{EdgeId, Figure, Layout};
use file::FigureFile;
pub use file::{FigureArgs, Kind};
use marks::Marks;

/// No figure of more edges could be read.
pub const MAX_EDGES: usize = 100_000;

/// Draw a picture as SVG, PNG, PDF or TikZ
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush draw --example dog --winning -o dog.svg
  hackenbush draw picture.txt --values --theme print -o figure.tex")]
#[command(mut_arg("output", |arg| arg.default_value("-").help("The file to write, or - for standard output")))]
pub struct Draw {
    #[command(flatten)]
    figure: FigureArgs,

    /// The length of a usual edge, in points [default: 40, or less for TikZ to fit a slide]
    #[arg(long, value_name = "POINTS", value_parser = value_parser!(u16).range(1..=1000))]
    scale: Option<u16>,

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
        let file = self.figure.file(self.picture.inputs())?.expect("the output has a default");
        let (FigureFile { kind, dpi, destination }, theme) = (file, self.figure.theme);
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
            let figure = Figure::new(layout).theme(theme);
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
                kind.of_scene(&figure.scene().carrying(&drawing), dpi)
            }
            [figure] => kind.of_scene(&figure.scene(), dpi),
            several => kind.of_sheet(several, theme, dpi),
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
