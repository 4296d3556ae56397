//! The ways to spell a colour: the game's own names, and those of CSS, matplotlib and Graphviz.

use std::ops::Range;

use csscolorparser::Color;
use hackenbush_core::Colour::{self, Blue, Green, Red};
use hackenbush_core::Stalk;

use crate::error::{Cause, Fault, quote};
use crate::read::rows::{Field, MAX_WIDTH};
use crate::spelling;
use crate::word::{self, Letters};

const NAMES: [(&str, Colour); 12] = [
    ("green", Green),
    ("blue", Blue),
    ("red", Red),
    ("g", Green),
    ("b", Blue),
    ("r", Red),
    ("e", Green),
    ("l", Blue),
    ("neutral", Green),
    ("left", Blue),
    ("right", Red),
    ("azure", Blue),
];

/// What programs write where there is no value.
const MISSING: [&str; 6] = ["", "none", "nan", "na", "<na>", "null"];

/// Names of matplotlib and X11 that CSS lacks.
const ALIASES: [(&str, &str); 5] =
    [("c0", "blue"), ("c2", "green"), ("c3", "red"), ("k", "black"), ("navyblue", "navy")];

const SCHEMES: [&str; 5] = ["tab:", "xkcd:", "/x11/", "/svg/", "//"];

/// What stands in the place of an edge's colour.
#[derive(Clone)]
pub enum Paint {
    Missing,
    Colour(Colour),
    /// Its owner depends on the picture's other colours. The span is where it is written.
    Black(Range<usize>),
    Word(Stalk),
}

impl Paint {
    /// Reads a colour in any spelling, or a stalk word in capitals.
    pub fn read(field: Field) -> Result<Self, Fault> {
        if let Some(colour) = named(field.text) {
            return Ok(Self::Colour(colour));
        }
        if is_missing(field.text) {
            return Ok(Self::Missing);
        }
        let fault = match word::in_file(field.text, field.start) {
            Ok(word) => return Ok(Self::Word(word)),
            Err(fault) => fault,
        };
        match Self::shade(field) {
            Some(paint) => Ok(paint),
            None if css(field.text).is_some() => Err(unclear(field)),
            None if !field.text.contains(['^', '(', ')']) => Err(unknown(field)),
            None if word::only_word(field.text, 0, Letters::Any).is_ok_and(|w| !w.is_empty()) => {
                Err(fault.help("in a file, write a stalk word with the capitals B, R and G"))
            }
            None => Err(fault),
        }
    }

    /// As [`Self::read`], but three bare numbers are Graphviz's hue, saturation and value.
    pub fn of_attribute(field: Field) -> Result<Self, Fault> {
        match numbers(field.text).as_deref() {
            Some(&[hue, saturation, value]) => {
                let colour = Color::from_hsva(hue * 360.0, saturation, value, 1.0);
                by_hue(&colour, "", field).ok_or_else(|| unclear(field))
            }
            _ => Self::read(field),
        }
    }

    /// The colour or the black that a text means, if it clearly means one.
    pub fn shade(field: Field) -> Option<Self> {
        named(field.text).map(Self::Colour).or_else(|| {
            let (colour, name) = css(field.text)?;
            by_hue(&colour, &name, field)
        })
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Colour(one), Self::Colour(other)) => one == other,
            _ => matches!((self, other), (Self::Black(_), Self::Black(_))),
        }
    }
}

/// The colour that `text` means in any picture. No text at all means green.
pub fn parse_colour(text: &str) -> Option<Colour> {
    match Paint::read(Field { text, start: 0 }) {
        Ok(Paint::Colour(colour)) => Some(colour),
        Ok(Paint::Missing) => Some(Green),
        _ => None,
    }
}

pub fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

/// Whether this is a colour or a stalk word.
pub fn is_paint(field: Field) -> bool {
    !matches!(Paint::read(field), Ok(Paint::Missing) | Err(_))
}

/// Whether this is a colour that hardly anyone would give as a name, unlike `b` or `left`.
pub fn is_plain(text: &str) -> bool {
    let colours = ["blue", "red", "green", "azure", "black", "neutral"];
    colours.iter().any(|colour| colour.eq_ignore_ascii_case(text))
}

fn named(text: &str) -> Option<Colour> {
    NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|&(_, colour)| colour)
}

/// Any colour at all, with its spelling in CSS.
fn css(text: &str) -> Option<(Color, String)> {
    let text = Some(text).filter(|text| text.len() <= 2 * MAX_WIDTH)?.to_ascii_lowercase();
    if let Some(inside) = text.strip_prefix(['(', '[']) {
        let channels = numbers(inside.strip_suffix([')', ']'])?)?;
        let &[red, green, blue, ref alpha @ ..] = &channels[..] else { return None };
        let unit = if red.max(green).max(blue) > 1.0 { 255.0 } else { 1.0 };
        let alpha = alpha.first().copied().unwrap_or(1.0);
        return Some((Color::new(red / unit, green / unit, blue / unit, alpha), String::new()));
    }
    let name = SCHEMES.iter().find_map(|scheme| text.strip_prefix(scheme)).unwrap_or(&text);
    let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |&(_, name)| name);
    if name.contains(['#', '(']) {
        return Some((csscolorparser::parse(name).ok()?, String::new()));
    }
    // X11 numbers its shades, as in `red3`. The library would take `bad` for a hex code.
    let name = name.strip_suffix(['1', '2', '3', '4']).unwrap_or(name).replace(' ', "");
    let is_name = !name.bytes().all(|letter| letter.is_ascii_hexdigit());
    is_name.then(|| Some((csscolorparser::parse(&name).ok()?, name)))?
}

fn numbers(text: &str) -> Option<Vec<f32>> {
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    let numbers = parts.map(|part| part.parse().ok().filter(|n| (0.0..=255.0).contains(n)));
    numbers.take(5).collect::<Option<Vec<_>>>().filter(|numbers| numbers.len() < 5)
}

/// Greys, browns, and hues between the three such as orange, cyan and purple, mean nothing. A pale
/// tint means a colour only if its name says which.
fn by_hue(colour: &Color, name: &str, field: Field) -> Option<Paint> {
    let [hue, saturation, value, alpha] = colour.to_hsva();
    let meant = match hue.round() {
        _ if alpha == 0.0 || name.ends_with("brown") => return None,
        _ if value <= 0.15 => return Some(Paint::Black(field.span())),
        ..=15.0 | 340.0.. => Red,
        85.0..=165.0 => Green,
        195.0..=255.0 => Blue,
        _ => return None,
    };
    (saturation >= 0.4 || name.ends_with(&meant.to_string())).then_some(Paint::Colour(meant))
}

fn unclear(field: Field) -> Fault {
    let cause =
        Cause::Invalid(format!("`{}` is not clearly blue, red or green", quote(field.text)));
    cause.at(field.span()).help("write blue, red or green")
}

/// The error for a field that names no colour, with the likeliest fix.
fn unknown(field: Field) -> Fault {
    let words = NAMES.iter().map(|&(name, _)| name).filter(|name| name.len() > 1).chain(["black"]);
    let help = if field.text.contains(char::is_whitespace) {
        "a line has two names and a colour; put a name with spaces in quotes, `#` before a comment, \
         and a header such as `from to colour weight` above further columns"
            .into()
    } else if matches!(field.text, "0" | "1") {
        "0 and 1 are colours only in a contest file; if this is one, use --format contest".into()
    } else if field.text.parse::<f64>().is_ok() {
        "if this is a weight, put a header such as `from to weight` above the edges".into()
    } else if let Some(meant) = spelling::nearest(field.text, words) {
        format!("did you mean {meant}?")
    } else {
        "write blue, red, green, or a stalk word in capitals such as BRR".into()
    };
    Cause::UnknownColour(quote(field.text)).at(field.span()).help(help)
}
