//! `convert`: a picture in another format.

use std::path::PathBuf;

use clap::Args;

use super::draw::MAX_EDGES;
use crate::cli::choices::formats;
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::output::remark;
use crate::cli::output::style::Label;
use crate::cli::picture::PictureArgs;
use crate::{Drawing, Figure, Format, Layout, write_all};

/// Write a picture in another format
#[derive(Args)]
#[command(after_help = "Examples:
  hackenbush convert --example dog -o dog.dot
  hackenbush convert graph.graphml --ground n0 --to cgsuite")]
#[command(mut_arg("time_limit", |arg| arg.default_value("none").help("Give up after this long")))]
pub struct Convert {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,

    #[command(flatten)]
    overwrite: Overwrite,

    /// The format to write [default: by the ending of the file's name]
    #[arg(long, value_name = "FORMAT", value_parser = formats(), ignore_case = true)]
    to: Option<Format>,

    #[command(flatten)]
    picture: PictureArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

impl Convert {
    pub fn run(self) -> Result<(), Error> {
        let by_name = || Format::from_file_name(&self.output.to_string_lossy());
        let format = self.to.or_else(by_name).ok_or(Error::NoFormat)?;
        let destination = Destination::new(&self.output, self.picture.inputs(), self.overwrite)?;
        let pictures = self.picture.read(self.limits.enforce().threads())?;
        let drawings = pictures.played().collect::<Result<Vec<_>, _>>()?;
        if let (Format::Svg, [drawing]) = (format, &drawings[..]) {
            return destination.write(figure(drawing)?.as_bytes());
        }
        let written = write_all(&drawings, format).map_err(Error::Convert)?;
        destination.write(written.text.as_bytes())?;
        for loss in written.losses {
            remark(Label::Note, format_args!("{format} does not keep {loss}"));
        }
        Ok(())
    }
}

/// A plain figure of what stands, which carries the whole drawing.
fn figure(drawing: &Drawing) -> Result<String, Error> {
    if drawing.edge_count() > MAX_EDGES {
        return Err(Error::TooLargeToDraw(MAX_EDGES));
    }
    let position = drawing.position().expect("its game has been set up");
    Ok(Figure::new(&Layout::new(drawing)).showing(&position).scene().carrying(drawing).to_svg())
}
