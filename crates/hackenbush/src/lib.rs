//! Exact values, winners and winning cuts for Conway's game of Hackenbush.
//!
//! A picture is made of blue, red and green edges, standing on the ground. Blue cuts a blue or
//! green edge, Red cuts a red or green one, and whatever no longer reaches the ground falls.
//! A player who cannot cut loses.
//!
//! # Solving a picture
//!
//! A [`Drawing`] is a picture as it was given, with names. Its [`Position`] is the game, and a
//! [`Solver`] turns that into a [`Solution`].
//!
//! ```
//! use hackenbush::{Drawing, Outcome, Player, Solver};
//!
//! let position = Drawing::from_nim(&["1", "2"])?.position()?;
//! let solution = Solver::default().solve(&position);
//! assert_eq!(solution.value().unwrap().to_string(), "*3");
//! assert_eq!(solution.outcome(), Some(Outcome::First));
//!
//! let cut = solution.winning_cuts(Player::Blue).unwrap()[0];
//! assert_eq!(cut.number(), 3);
//! assert_eq!(Solver::default().outcome(&position.cut(cut)?)?, Outcome::Second);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Solver::value`] and [`Solver::outcome`] do less work, and [`Solver::moves`] gives the value
//! that each cut leaves.
//!
//! # Getting a picture
//!
//! [`read`] takes the bytes of a file, [`example`] names a built-in picture, and
//! [`Drawing::from_stalks`] takes stalks such as `BRRB + GB`. Or build one edge by edge:
//!
//! ```
//! use hackenbush::{Colour, Drawing, ReadOptions, Solver, read};
//!
//! let built = Drawing::builder()
//!     .edge("ground", "fork", Colour::Blue)
//!     .edge("fork", "tip", Colour::Red)
//!     .build();
//! assert_eq!(Solver::default().value(&built.position()?)?.to_string(), "1/2");
//!
//! let error = read(b"0 fork blue\nfork tip rde\n", &ReadOptions::default()).unwrap_err();
//! assert_eq!(error.to_string(), "`rde` is not a colour");
//! assert_eq!(error.place().map(|place| (place.line, place.column)), Some((2, 10)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Values as text
//!
//! [`parse_value`] reads back whatever a [`Value`] displays, and any expression of the
//! [`Calculator`]. [`build`] goes on from a value to a picture.
//!
//! ```
//! use hackenbush::{Budget, build, parse_value};
//!
//! let value = parse_value("omega/2 + *3")?;
//! assert_eq!(parse_value(&value.to_string())?, value);
//! assert_eq!(build(&value, &Budget::unlimited())?.stalks(), "B^w R^w + GGG");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Limits
//!
//! Pictures with many cycles that are not all green can take longer than anyone has. A [`Budget`]
//! bounds the work. When it runs out, the solution names the [`Limit`] and holds what was proved
//! by then: never a guess.
//!
//! ```
//! use std::time::Duration;
//!
//! use hackenbush::{Budget, Drawing, Solver, TimeLimit};
//!
//! let budget = Budget::new(500 << 20).with_time_limit(Duration::from_secs(10));
//! let position = Drawing::from_stalks("BRRB + RB")?.position()?;
//! match Solver::new(budget).value(&position) {
//!     Ok(value) => assert_eq!(value.to_string(), "-1/8"),
//!     Err(unfinished) => println!("{unfinished}: {:?}", unfinished.proved().bounds()),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! | Feature | What it adds |
//! |---|---|
//! | `json` | the module `json`: the command's answers, as types that serde can write |
//! | `png`, `pdf` | figures as those two kinds of file; SVG and TikZ need no feature |
//! | `trace` | the module `trace`: pictures from PNG and JPEG images |
//! | `cli` (default) | the `hackenbush` command, and all the above |

// Public only for the two programs that start it: the binary, and the Python package's script.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod clock;
#[cfg(feature = "json")]
pub mod json;
#[cfg(feature = "trace")]
pub mod trace;
mod tree_figure;

pub use clock::TimeLimit;
pub use hackenbush_calc::{
    Answer, Birth, BuildError, Built, CalcCause, CalcError, Calculation, Calculator, Comparison,
    Difference, Facts, Neighbours, Witness, build, evaluate, parse_value,
};
pub use hackenbush_certify::{Certificate, Uncertified, certify, certify_winner};
#[doc(inline)]
pub use hackenbush_checker as checker;
pub use hackenbush_checker::verify;
pub use hackenbush_core::{
    Bounds, Checkpoint, CheckpointError, Colour, Cut, CutError, EdgeId, Goal, Heights, LoopyValue,
    Moves, Palette, Position, Progress, Reason, Rules, Solution, Solver, Stalk, Unfinished,
    UnknownPalette, UnknownRules,
};
pub use hackenbush_explain::report::{self, Question, Report};
pub use hackenbush_explain::{
    Explanation, Frame, FrameEdge, FrameVertex, Mark, Rule, Step, explain, explain_position,
    explain_winner,
};
pub use hackenbush_figures::{
    Curve, Document, Dot, Figure, Layout, Paper, PlacedEdge, Scene, Theme,
};
pub use hackenbush_formats::{
    Cause, CombineError, Drawing, DrawingBuilder, Edge, Example, Format, Node, Note, Place, Point,
    PositionError, ReadError, ReadOptions, Reading, UnknownExample, UnknownFormat, example,
    examples, parse_cut, parse_stalk, read,
};
pub use hackenbush_formats::{Loss, PlainGraph, WriteError, Written, write, write_all};
pub use hackenbush_play::{
    Branches, Difficulty, Game, Hint, IllegalCut, Level, Opponent, Prospect, Puzzle, Review,
    TooManyCuts, Topic, Tree, TreeNode, TreeStep, Turn, UnknownKind, UnknownLevel, Verdict, hint,
};
#[doc(inline)]
pub use hackenbush_survey as survey;
pub use hackenbush_teach::{Answers, Worksheet};
pub use hackenbush_values::{
    Budget, ByPlayer, Corner, Dyadic, Limit, Ordinal, Outcome, Player, Refusal, Surreal,
    Thermograph, Unsolved, Uptimal, Value,
};
pub use tree_figure::{UndrawableTree, tree_figure};

#[cfg(doctest)]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;

// A link to the manual's page, so that the packaged crate has it too.
#[cfg(doctest)]
#[doc = include_str!("../guide.md")]
struct Guide;
