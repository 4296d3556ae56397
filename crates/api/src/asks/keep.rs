//! Pictures on their way in and out: files, links and the gallery.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hackenbush_core::EdgeId;
use hackenbush_figures::{Figure, Layout};
use hackenbush_formats::{Drawing, Example, Format, example, examples, read};
use serde::{Deserialize, Serialize};

use super::Ask;
use crate::failure::{Failure, Kind, without_flags};
use crate::picture::{self, Picture, read_options};
use crate::{Host, link};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskOpen {
    source: Source,
}

/// Where a picture comes from.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Source {
    /// A built-in picture.
    Example(String),
    /// Stalk words, as in `BRRB + G^w`.
    Stalks(String),
    /// What `link` gave.
    Link(String),
    /// A picture to check, in which short stalk words are to be spelt out.
    Picture(Picture),
    /// A file in any format that the command reads.
    File(Upload),
}

/// A file, or pasted text. Text with no name or options may also be stalk words.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Upload {
    name: String,
    base64: String,
    /// The format's name, if it is not to be guessed.
    #[cfg_attr(test, ts(optional))]
    format: Option<String>,
    /// The vertices on the ground, in place of the format's own.
    #[serde(default)]
    ground: Vec<String>,
}

/// A picture that has been read and laid out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Opened {
    picture: Picture,
    /// Choices that were made in reading it.
    notes: Vec<String>,
}

impl Ask for AskOpen {
    type Answer = Opened;

    fn answer(self, _: &Host) -> Result<Opened, Failure> {
        let mut notes = Vec::new();
        let picture = match self.source {
            Source::Example(name) => Picture::built_in(example(&name)?),
            Source::Stalks(words) => {
                Picture::of(&Drawing::from_stalks_with(&words, &read_options())?)
            }
            Source::Link(text) => link::decode(&text),
            Source::Picture(picture) => Picture::of(&picture.spelt_out()?),
            Source::File(upload) => Picture::imported(&upload.first_drawing(&mut notes)?),
        }?;
        picture::position(&picture.drawing()?)?;
        Ok(Opened { picture, notes })
    }
}

fn stalk_words(text: &[u8]) -> Option<Drawing> {
    let line = str::from_utf8(text).ok()?.trim();
    (!line.contains('\n')).then(|| Drawing::from_stalks_with(line, &read_options()).ok())?
}

impl Upload {
    fn first_drawing(self, notes: &mut Vec<String>) -> Result<Drawing, Failure> {
        let bytes = STANDARD.decode(self.base64).map_err(|e| Failure::new(Kind::Request, e))?;
        let is_bare = self.name.is_empty() && self.format.is_none() && self.ground.is_empty();
        if is_bare && let Some(drawing) = stalk_words(&bytes) {
            return Ok(drawing);
        }
        let format =
            self.format.map(|name| name.parse::<Format>()).transpose().map_err(Failure::input)?;
        let options = read_options().file_name(self.name).format(format).ground(self.ground);
        let mut reading = read(&bytes, &options)?;
        notes.extend(reading.notes.iter().map(without_flags));
        if let count @ 2.. = reading.drawings.len() {
            notes.push(format!("this is the first of {count} pictures in the file"));
        }
        let drawing = reading.drawings.swap_remove(0);
        // A page saves a drawing that has yet to reach the ground, with all its places.
        let is_saved =
            drawing.first().is_some() && drawing.vertices().all(|dot| dot.point.is_some());
        if drawing.edge_count() > 0 && drawing.ground().len() == 0 && !is_saved {
            let help = "call a vertex `0` or `ground`, or name one as the “Ground”";
            return Err(Failure::input("no edge touches the ground").help(help));
        }
        Ok(drawing)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskLink {
    picture: Picture,
    /// Whether a built-in picture may go by its name.
    #[cfg_attr(test, ts(optional))]
    short: Option<bool>,
}

impl Ask for AskLink {
    type Answer = String;

    fn answer(self, _: &Host) -> Result<String, Failure> {
        let drawing = self.picture.drawing()?;
        picture::position(&drawing)?;
        let short = self.short.unwrap_or(false).then(|| link::by_name(&self.picture)).flatten();
        short.unwrap_or_else(|| link::encode(&drawing))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskExport {
    picture: Picture,
    format: ExportFormat,
}

/// A figure, or the drawing file. A figure of a game shows what stands; before any move, what does
/// not reach the ground is faint.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ExportFormat {
    Svg,
    Tikz,
    Json,
}

impl Ask for AskExport {
    type Answer = String;

    fn answer(self, _: &Host) -> Result<String, Failure> {
        let drawing = self.picture.drawing()?;
        let layout = || Layout::new(&drawing);
        Ok(match self.format {
            ExportFormat::Svg => figure(&layout(), &drawing)?.scene().carrying(&drawing).to_svg(),
            ExportFormat::Tikz => figure(&layout(), &drawing)?.for_slide().scene().to_tikz(),
            ExportFormat::Json => drawing.to_json(),
        })
    }
}

fn figure<'a>(layout: &'a Layout, drawing: &Drawing) -> Result<Figure<'a>, Failure> {
    let position = picture::position(drawing)?;
    if !drawing.moves().is_empty() {
        return Ok(Figure::new(layout).showing(&position));
    }
    let edges = (0..drawing.edge_count()).map(EdgeId::from_index);
    Ok(Figure::new(layout).fade(edges.filter(|&edge| !position.stands(edge))))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskGallery {}

/// A built-in picture.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exhibit {
    picture: Picture,
    description: String,
}

impl Ask for AskGallery {
    type Answer = Vec<Exhibit>;

    fn answer(self, _: &Host) -> Result<Vec<Exhibit>, Failure> {
        let exhibit = |example: &Example| {
            let description = example.description().to_owned();
            Ok(Exhibit { picture: Picture::built_in(example)?, description })
        };
        examples().iter().map(exhibit).collect()
    }
}
