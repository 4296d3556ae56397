//! The places where two readings are near, and what a person has said of them.

use std::fmt;

use hackenbush_core::Colour;
use kurbo::Vec2;

use crate::measure::distance;

/// One way to read a place in an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The strokes meet at a vertex.
    Joined,
    /// The strokes pass each other.
    Crossing,
    /// There is a vertex on the stroke.
    Dot,
    /// The stroke runs on.
    NoDot,
    /// The stroke goes on across the gap.
    Connected,
    /// The stroke ends at the gap.
    Apart,
    /// The two lines are a double stroke.
    OneEdge,
    /// The two lines are parallel edges.
    TwoEdges,
    /// The marks belong to the picture.
    Kept,
    /// The marks are something else.
    LeftOut,
    /// The edge has this colour, as do any others that are drawn like it.
    Colour(Colour),
    /// The line is the ground.
    GroundLine,
    /// The next most likely line is the ground.
    OtherLine,
    /// The lowest vertices are on the ground.
    LowestDots,
    /// The largest dot is the ground.
    LargestDot,
    /// The highest vertices are on the ground.
    HighestDots,
}

impl Reading {
    /// The one that displays as these words.
    pub fn named(words: &str) -> Option<Self> {
        use Reading::*;
        let colours =
            [self::Colour::Blue, self::Colour::Red, self::Colour::Green].map(Self::Colour);
        let strokes =
            [Joined, Crossing, Dot, NoDot, Connected, Apart, OneEdge, TwoEdges, Kept, LeftOut];
        let grounds = [GroundLine, OtherLine, LowestDots, LargestDot, HighestDots];
        colours.into_iter().chain(strokes).chain(grounds).find(|it| it.to_string() == words)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Joined => "joined",
            Self::Crossing => "crossing",
            Self::Dot => "a dot",
            Self::NoDot => "no dot",
            Self::Connected => "connected",
            Self::Apart => "apart",
            Self::OneEdge => "one edge",
            Self::TwoEdges => "two edges",
            Self::Kept => "part of the picture",
            Self::LeftOut => "not part of the picture",
            Self::Colour(colour) => return colour.fmt(f),
            Self::GroundLine => "ground along this line",
            Self::OtherLine => "ground along another line",
            Self::LowestDots => "ground at the bottom",
            Self::LargestDot => "ground at the largest dot",
            Self::HighestDots => "ground at the top",
        })
    }
}

/// A place where the tracing is a guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Doubt {
    /// In pixels from the image's left side.
    pub x: f64,
    /// In pixels from the image's top.
    pub y: f64,
    /// At least two. The tracing follows the first.
    pub readings: Vec<Reading>,
}

impl Doubt {
    /// The choice of one of its readings.
    pub fn choose(&self, reading: Reading) -> Choice {
        Choice { x: self.x, y: self.y, reading }
    }
}

/// Writes, for example, `at (120, 45): read as crossing, but may be joined`.
impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.readings.iter().map(Reading::to_string).collect();
        let (Self { x, y, .. }, others) = (self, words[1..].join(" or "));
        write!(f, "at ({x:.0}, {y:.0}): read as {}, but may be {others}", words[0])
    }
}

/// What a person says of a [`Doubt`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// That of the doubt.
    pub x: f64,
    /// That of the doubt.
    pub y: f64,
    /// One of its readings.
    pub reading: Reading,
}

/// Every stage asks here when it is unsure, and so obeys the choices without knowing of them.
pub(crate) struct Doubts<'a> {
    choices: &'a [Choice],
    /// Working pixels to one of the image's.
    zoom: f64,
    /// Each with its place in working pixels.
    pub open: Vec<(Vec2, Doubt)>,
}

impl<'a> Doubts<'a> {
    pub fn new(choices: &'a [Choice], zoom: f64) -> Self {
        Self { choices, zoom, open: Vec::new() }
    }

    /// The reading that was chosen for this place. Failing that it is the first, in doubt.
    pub fn ask(&mut self, at: Vec2, readings: &[Reading]) -> Reading {
        let place = ((at + Vec2::new(0.5, 0.5)) / self.zoom).round();
        let is_here = |x, y| distance(Vec2::new(x, y), place) * self.zoom <= 4.0;
        let fits = |it: &&Choice| is_here(it.x, it.y) && readings.contains(&it.reading);
        if let Some(choice) = self.choices.iter().rfind(fits) {
            return choice.reading;
        }
        if !self.open.iter().any(|(_, it)| is_here(it.x, it.y) && it.readings == readings) {
            self.open.push((at, Doubt { x: place.x, y: place.y, readings: readings.to_vec() }));
        }
        readings[0]
    }

    /// Whether the place is read as `yes`, which is the guess if the `evidence` is positive. That
    /// is beyond doubt from 1 up and from −1 down.
    pub fn weigh(&mut self, at: Vec2, evidence: f64, [yes, no]: [Reading; 2]) -> bool {
        if evidence.abs() >= 1.0 {
            return evidence > 0.0;
        }
        self.ask(at, &if evidence > 0.0 { [yes, no] } else { [no, yes] }) == yes
    }
}
