//! The colours of a figure.

use std::fmt;

use hackenbush_core::Colour;

/// A set of colours. In each, blue edges are solid, red ones dashed and green ones double.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Colours on white.
    #[default]
    Light,
    /// Colours on near-black.
    Dark,
    /// Black and grey on white.
    Print,
}

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rgb(pub u32);

pub(crate) struct Colours {
    pub paper: Rgb,
    pub foreground: Rgb,
    /// For the ground, and for text that matters less.
    pub quiet: Rgb,
    pub highlight: Rgb,
    blue: Rgb,
    red: Rgb,
    green: Rgb,
    /// Between the two lines of a green edge.
    pub pith: Rgb,
}

impl Theme {
    pub(crate) fn colours(self) -> Colours {
        let [paper, foreground, quiet, highlight, blue, red, green, pith] = match self {
            Self::Light => {
                [0xffffff, 0x1f2430, 0x69707d, 0xffdf80, 0x1d5fc4, 0xc93524, 0x1b7f45, 0xbfe8c8]
            }
            Self::Dark => {
                [0x15181e, 0xe9ebef, 0x99a1ae, 0x6e5a1c, 0x6aa9ff, 0xff7d6b, 0x58cc85, 0x17402a]
            }
            Self::Print => {
                [0xffffff, 0x000000, 0x555555, 0xd2d2d2, 0x000000, 0x000000, 0x000000, 0xffffff]
            }
        }
        .map(Rgb);
        Colours { paper, foreground, quiet, highlight, blue, red, green, pith }
    }
}

impl Colours {
    pub fn of(&self, colour: Colour) -> Rgb {
        match colour {
            Colour::Blue => self.blue,
            Colour::Red => self.red,
            Colour::Green => self.green,
        }
    }

    /// A colour mixed with three times as much paper. Nothing is transparent, as printers prefer.
    pub fn faded(&self, colour: Rgb) -> Rgb {
        let (colour, paper) = (colour.channels(), self.paper.channels());
        let mix = |at: usize| (u32::from(colour[at]) + 3 * u32::from(paper[at])) / 4;
        Rgb(mix(0) << 16 | mix(1) << 8 | mix(2))
    }
}

impl Rgb {
    pub const WHITE: Self = Self(0xffffff);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

/// Writes six hexadecimal digits.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:06X}", self.0)
    }
}
