//! Sets of exercises, for the page, the command and a class's server.
//!
//! A [`Set`] is the teacher's. Each seed makes [`Question`]s of it, which hold no answers, and a
//! question marks a pupil's [`Submission`] from its own fields alone.
//!
//! ```
//! use hackenbush_api::sets::Set;
//! use hackenbush_values::Budget;
//!
//! let file = br#"{"format": "hackenbush-set", "version": 1, "title": "Halves", "exercises": [
//!     {"kind": "value", "source": {"generated":
//!         {"colours": "blue-red", "topic": "stalks", "difficulty": "easy"}}}]}"#;
//! let budget = Budget::new(64 << 20);
//! let questions = Set::read(file)?.questions(7, &budget)?;
//! let judgement = questions[0].check(&serde_json::from_str(r#"{"value": "ten"}"#)?, &budget)?;
//! assert_eq!((judgement.right, &*judgement.given), (false, "10"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod file;
mod game;
mod question;

pub use self::file::{Exercise, ExerciseKind, Set};
pub(crate) use self::game::defence;
pub use self::question::{Question, Submission};
pub use crate::judge::Judgement;
