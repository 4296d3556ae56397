//! Games of Hackenbush: turns, opponents, hints, reviews and puzzles.
//! `docs/contributing/methods.md` has the methods.
//!
//! ```
//! use hackenbush_formats::Drawing;
//! use hackenbush_play::{Game, Level, Opponent};
//! use hackenbush_values::{Budget, Player};
//!
//! let mut game = Game::new(Drawing::from_stalks("BRBRB + RBBBB")?, Player::Red)?;
//! let opponent = Opponent::new(Level::Expert, 1);
//! while let Some(cut) = opponent.choose(game.position(), game.to_move(), &Budget::new(64 << 20)) {
//!     game.play(cut)?;
//! }
//! assert_eq!(game.winner(), Some(Player::Blue));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyser;
mod cut_graph;
mod game;
mod opponent;
mod puzzle;
mod random;
mod review;
mod tree;

pub use game::{Game, IllegalCut, Turn};
pub use opponent::{Hint, Level, Opponent, Prospect, UnknownLevel, hint};
pub use puzzle::{Difficulty, Puzzle, Topic, UnknownKind, find_picture};
pub use review::{Review, Verdict};
pub use tree::{Branches, TooManyCuts, Tree, TreeNode, TreeStep};
