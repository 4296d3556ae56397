//! The engine's small types, as JSON spells them.

use std::cmp::Ordering;
use std::ops::Bound;

use hackenbush_core::{self as core, Bounds, Cut, EdgeId};
use hackenbush_explain::report::{is_named, summary};
use hackenbush_formats::parse_height;
use hackenbush_play::Puzzle;
use hackenbush_values::{self as values, Dyadic, Unsolved, Value};
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Kind};

/// The room for a value that people read.
pub const VALUE_CHARS: usize = 60;
const LABEL_CHARS: usize = 14;

/// Declares the JSON spelling of one of the engine's enums, and converts both ways.
macro_rules! spelling {
    ($(#[$doc:meta])* $name:ident = $own:ty: $($variant:ident),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($variant),+ }

        impl From<$own> for $name {
            fn from(own: $own) -> Self {
                // Some of the engine's enums may grow, so a match would need a last arm too.
                let spelt = [$(Self::$variant),+].into_iter().find(|&spelt| <$own>::from(spelt) == own);
                spelt.expect("every variant has a spelling")
            }
        }

        impl From<$name> for $own {
            fn from(spelt: $name) -> Self {
                match spelt { $($name::$variant => Self::$variant),+ }
            }
        }
    };
}
pub(crate) use spelling;

spelling!(Colour = core::Colour: Blue, Red, Green);
spelling!(Player = values::Player: Blue, Red);
spelling!(Rules = core::Rules: Normal, Misere, Childish);
spelling!(Mark = hackenbush_explain::Mark: Highlight, Cut, Falling);
spelling!(Palette = core::Palette: Green, BlueRed, Mixed);
spelling!(Topic = hackenbush_play::Topic: Stalks, Trees, Loops, Cycles);
spelling!(Difficulty = hackenbush_play::Difficulty: Easy, Medium, Hard);
spelling!(Level = hackenbush_play::Level: Beginner, Casual, Skilled, Expert);
spelling!(
    /// What is proved of a cut: that it `wins`, that every cut `loses`, that it `draws`, or nothing.
    Prospect = hackenbush_play::Prospect: Wins, Loses, Draws, Unknown
);
spelling!(
    /// Who wins: `blue` or `red` whoever starts, or else whoever moves `first` or `second`.
    Outcome = values::Outcome: Blue, Red, First, Second
);

/// What names a puzzle, on every platform.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub seed: u32,
    pub colours: Palette,
    pub topic: Topic,
    pub difficulty: Difficulty,
}

impl Recipe {
    pub fn puzzle(self) -> Puzzle {
        let Self { seed, colours, topic, difficulty } = self;
        Puzzle::new(seed.into(), colours.into(), topic.into(), difficulty.into())
    }
}

/// A cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Edges are numbered from 1.
    pub edge: u32,
    /// In a long stalk, how many edges are left below the cut, as in `ω·2+4` or `w*2+4`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub height: Option<String>,
}

impl From<&Cut> for Move {
    fn from(cut: &Cut) -> Self {
        Self { edge: cut.edge.number(), height: cut.height.as_ref().map(|at| readable(at.brief())) }
    }
}

impl Move {
    pub fn cut(&self) -> Result<Cut, Failure> {
        let edge = EdgeId::from_number(self.edge)
            .ok_or_else(|| Failure::new(Kind::Request, "edges are numbered from 1"))?;
        Ok(Cut { edge, height: self.height.as_deref().map(parse_height).transpose()? })
    }
}

/// A height or a stalk word, exactly, in a form that people read and the parsers read back.
pub fn readable(typed: impl ToString) -> String {
    typed.to_string().replace('w', "ω").replace('*', "·")
}

pub fn numbers(edges: impl IntoIterator<Item = EdgeId>) -> Vec<u32> {
    edges.into_iter().map(EdgeId::number).collect()
}

/// A value for people to read, without nested braces. A very long one is cut short.
pub fn pretty(value: &Value) -> String {
    summary(value, VALUE_CHARS)
}

/// The same, to write on a picture, where there is no room for words.
pub fn label(value: &Value) -> String {
    summary(value, if is_named(value) { VALUE_CHARS } else { LABEL_CHARS })
}

/// An interval of numbers.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Range {
    low: Option<End>,
    high: Option<End>,
}

/// One end of an interval.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct End {
    number: String,
    included: bool,
}

impl From<&Bounds> for Range {
    fn from(bounds: &Bounds) -> Self {
        let end = |bound: &Bound<Dyadic>| {
            let (Bound::Included(number) | Bound::Excluded(number)) = bound else { return None };
            let included = matches!(bound, Bound::Included(_));
            Some(End { number: pretty(&number.clone().into()), included })
        };
        Self { low: end(&bounds.low), high: end(&bounds.high) }
    }
}

/// Who wins, whoever starts, if the bounds lie wholly on one side of 0.
pub fn winner_within(bounds: &Bounds) -> Option<Outcome> {
    let excludes_zero = |bound: &Bound<Dyadic>, side: Ordering| match bound {
        Bound::Included(number) => number.sign() == side,
        Bound::Excluded(number) => number.sign() != side.reverse(),
        Bound::Unbounded => false,
    };
    let blue = excludes_zero(&bounds.low, Ordering::Greater).then_some(Outcome::Blue);
    blue.or(excludes_zero(&bounds.high, Ordering::Less).then_some(Outcome::Red))
}

/// Why an answer is incomplete, for people to read.
pub fn shortfall(limit: Option<Unsolved>) -> Option<String> {
    limit.as_ref().map(Unsolved::to_string)
}

#[test]
fn bounds_name_the_winner_only_if_they_leave_out_zero() {
    use Bound::{Excluded, Included, Unbounded};
    let number = |whole: i64| Dyadic::from(whole);
    for (low, high, winner) in [
        (Included(number(13)), Included(number(18)), Some(Outcome::Blue)),
        (Excluded(number(0)), Unbounded, Some(Outcome::Blue)),
        (Included(number(0)), Included(number(1)), None),
        (Excluded(number(-1)), Excluded(number(1)), None),
        (Unbounded, Included(number(0)), None),
        (Included(number(-1)), Excluded(number(0)), Some(Outcome::Red)),
    ] {
        assert_eq!(winner_within(&Bounds { low, high }), winner);
    }
}
