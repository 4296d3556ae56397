//! The ways to give a picture on the command line.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use hackenbush_calc::files_named;

use super::{Input, Pictures};
use crate::cli::choices::{cut, formats, rules};
use crate::cli::commands::calculator;
use crate::cli::error::Error;
use crate::cli::output;
use crate::cli::output::style::Label;
use crate::{Budget, Cut, Drawing, Format, ReadError, ReadOptions, Rules, example, read};

/// The sources that are not files, and so have no format and a ground of their own.
const NOT_FILES: [&str; 4] = ["example", "nim", "stalks", "combine"];

#[derive(Args, Default)]
#[command(next_help_heading = "Picture")]
pub struct PictureArgs {
    /// A file of one or more pictures, or - for standard input
    #[arg(group = "source")]
    file: Option<PathBuf>,

    /// A built-in picture; `hackenbush examples` lists them
    #[arg(long, group = "source", value_name = "NAME")]
    example: Option<String>,

    /// Green stalks of these heights, such as 7, 10^30 or w+1
    #[arg(long, group = "source", value_name = "HEIGHT", num_args = 1.., allow_negative_numbers = true)]
    nim: Option<Vec<String>>,

    /// Stalks side by side, each read upward, as in 'BRRB + G R^20 + B (RB)^w'
    #[arg(long, group = "source", value_name = "WORDS")]
    stalks: Option<String>,

    /// Pictures added, subtracted, multiplied or grafted, as in 'file(a.txt) - 2 × stalks(BR)'
    #[arg(long, group = "source", value_name = "EXPRESSION", allow_hyphen_values = true)]
    combine: Option<String>,

    /// The file's format [default: guessed from its name and content]
    #[arg(long, value_parser = formats(), ignore_case = true, conflicts_with_all = NOT_FILES)]
    format: Option<Format>,

    /// The file's vertices that are on the ground, in place of 0 and `ground`
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', conflicts_with_all = NOT_FILES)]
    ground: Vec<String>,

    /// Cut these edges first, in order; 2@w+4 cuts the long stalk 2 at height ω+4
    #[arg(long, value_name = "EDGE,…", value_delimiter = ',', value_parser = cut)]
    cut: Vec<Cut>,

    /// The rules of play [default: the file's own, or else normal]
    #[arg(long, value_parser = rules(), ignore_case = true)]
    rules: Option<Rules>,
}

impl PictureArgs {
    /// A file if the text names one or looks as if it should, and otherwise an expression.
    pub fn file_or_expression(text: &str, rules: Option<Rules>) -> Self {
        let path = Path::new(text);
        let ending = path.extension().and_then(|ending| ending.to_str());
        let looks_like_a_file =
            !text.contains('(') && ending.is_some_and(|it| it.starts_with(char::is_lowercase));
        match text == "-" || path.exists() || looks_like_a_file {
            true => Self { file: Some(path.to_owned()), rules, ..Self::default() },
            false => Self { combine: Some(text.to_owned()), rules, ..Self::default() },
        }
    }

    /// Every file that is read, which no output may replace.
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let named = self.combine.iter().flat_map(|text| files_named(text));
        self.file().into_iter().chain(named.map(Path::new))
    }

    /// The cuts that were asked for.
    pub fn cuts(&self) -> &[Cut] {
        &self.cut
    }

    /// Takes this example if no picture was given.
    pub fn default_to_example(&mut self, name: &str) {
        if self.file.is_none()
            && self.nim.is_none()
            && self.stalks.is_none()
            && self.combine.is_none()
        {
            self.example.get_or_insert_with(|| name.to_owned());
        }
    }

    /// The file that the pictures are read from, or `-`.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn is_standard_input(&self) -> bool {
        self.file.as_deref() == Some(Path::new("-"))
    }

    /// Whether any option says how to read or change the pictures.
    pub fn has_options(&self) -> bool {
        self.format.is_some() || self.rules.is_some() || self.ground.len() + self.cut.len() > 0
    }

    pub fn read(&self, threads: NonZeroUsize) -> Result<Pictures, Error> {
        let (origin, drawing) = if let Some(path) = &self.file {
            return self.read_from(Input::read(path, threads)?, threads);
        } else if let Some(name) = &self.example {
            (name.as_str(), Ok(example(name)?.drawing()))
        } else if let Some(heights) = &self.nim {
            ("--nim", Drawing::from_nim(heights))
        } else if let Some(words) = &self.stalks {
            ("--stalks", Drawing::from_stalks(words))
        } else if let Some(text) = &self.combine {
            // As while a file is read, the watchdog keeps the limits.
            let drawing = calculator(threads).picture(text, self.rules, &Budget::unlimited());
            let drawing = drawing.map_err(|cause| {
                let place = cause.place(text);
                Error::Expression(cause.into(), place.into())
            })?;
            ("the expression", Ok(drawing))
        } else {
            return Err(Error::NoPicture);
        };
        self.pictures(origin.to_owned(), drawing.map(|drawing| vec![drawing]))
    }

    /// The pictures in a file. Its bytes are freed before solving starts.
    pub fn read_from(&self, input: Input, threads: NonZeroUsize) -> Result<Pictures, Error> {
        let Input { origin, bytes, is_named } = input;
        let options = ReadOptions::default().format(self.format).ground(&self.ground);
        let options = options.threads(threads.get());
        let options = if is_named { options.file_name(origin.clone()) } else { options };
        let drawings = read(&bytes, &options).map(|reading| {
            for note in reading.notes {
                output::remark(Label::Note, format_args!("{origin}: {note}"));
            }
            reading.drawings
        });
        self.pictures(origin, drawings)
    }

    fn pictures(
        &self,
        origin: String,
        drawings: Result<Vec<Drawing>, ReadError>,
    ) -> Result<Pictures, Error> {
        match drawings {
            Ok(drawings) => Ok(Pictures::new(origin, self.under_rules(drawings), self.cut.clone())),
            Err(cause) => Err(Error::Read(origin, Box::new(cause))),
        }
    }

    fn under_rules(&self, drawings: Vec<Drawing>) -> Vec<Drawing> {
        let Some(rules) = self.rules else { return drawings };
        drawings.into_iter().map(|drawing| drawing.with_rules(rules)).collect()
    }
}
