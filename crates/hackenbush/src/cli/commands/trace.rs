//! `trace`: the picture in a photograph or a figure.

use std::io::{IsTerminal, stdout};
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::output::remark;
use crate::cli::output::style::Label;
use crate::cli::picture::Input;
use crate::trace::{decode, to_png, trace};

/// Read the picture in a photograph or a figure
#[derive(Args)]
#[command(
    after_help = "A tracing is a guess. A line that starts `# doubt` marks each place where another reading was near.

Examples:
  hackenbush trace board.jpg | hackenbush solve -
  hackenbush trace board.jpg -o board.json
  hackenbush trace board.jpg -o check.png"
)]
#[command(mut_arg("time_limit", |arg| arg.help("Give up after this long")))]
pub struct Trace {
    /// A PNG or JPEG file, or - for standard input
    image: PathBuf,

    /// An edge list (.txt or -), a drawing file with places and curves (.json), or the tracing over the image (.png)
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,

    #[command(flatten)]
    overwrite: Overwrite,

    #[command(flatten)]
    limits: LimitArgs,
}

enum Kind {
    Edges,
    Drawing,
    Overlay,
}

impl Kind {
    fn of(path: &Path) -> Result<Self, Error> {
        match path.extension().map(|ending| ending.to_string_lossy().to_lowercase()).as_deref() {
            None | Some("txt" | "edges") => Ok(Self::Edges),
            Some("json") => Ok(Self::Drawing),
            Some("png") => Ok(Self::Overlay),
            Some(_) => Err(Error::Usage(
                "a tracing is written as .txt, .json or .png; `draw` and `convert` take it on from .json",
            )),
        }
    }
}

impl Trace {
    pub fn run(self) -> Result<(), Error> {
        let kind = Kind::of(&self.output)?;
        let destination = Destination::new(&self.output, [self.image.as_path()], self.overwrite)?;
        let Input { origin, bytes, .. } =
            Input::read(&self.image, self.limits.enforce().threads())?;
        let pixels = decode(&bytes).map_err(|cause| Error::Image(origin.clone(), cause))?;
        let tracing = trace(&pixels, &[]).map_err(|cause| Error::Trace(origin, cause))?;
        destination.write(&match kind {
            Kind::Edges => tracing.edge_list().into_bytes(),
            Kind::Drawing => tracing.drawing().to_json().into_bytes(),
            Kind::Overlay => to_png(&tracing.over(&pixels)),
        })?;
        // A file or a pipe would hide them.
        if self.output != Path::new("-") || !stdout().is_terminal() {
            for doubt in tracing.doubts() {
                remark(Label::Warning, format_args!("doubt {doubt}"));
            }
        }
        Ok(())
    }
}
