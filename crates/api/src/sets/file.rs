//! The set file, and the exercises that it stands for.

use hackenbush_core::Solver;
use hackenbush_teach::{self as teach, Problem, Unfit, UnfitExercise};
use hackenbush_values::Budget;
use serde::{Deserialize, Serialize};

use super::Question;
use crate::course::spelling;
use crate::failure::{Failure, Kind};
use crate::picture::Picture;
use crate::terms::{Difficulty, Palette, Recipe, Topic, spelling};

/// What the field `format` says.
const FORMAT: &str = "hackenbush-set";

/// The version that is written. All up to it are read.
const VERSION: u32 = 1;

const MAX_EXERCISES: usize = 60;
const MAX_TITLE_CHARS: usize = 100;
const MAX_NOTE_CHARS: usize = 300;

/// A teacher's exercises, as their file has them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ExerciseSet"))]
#[serde(deny_unknown_fields, expecting = "a set of exercises")]
pub struct Set {
    format: String,
    version: u32,
    /// Any text.
    #[serde(default)]
    pub title: String,
    /// In the order of asking.
    pub exercises: Vec<Exercise>,
}

/// One exercise of a set.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields, expecting = "an exercise")]
pub struct Exercise {
    /// What is asked.
    pub kind: ExerciseKind,
    source: ExerciseSource,
    /// The teacher's own words, which go with the question.
    #[serde(default)]
    pub note: String,
}

spelling!(
    /// To find a winning `cut`, the `winner` or the `value`, to `draw` a value, or to `win` a game.
    #[allow(missing_docs)]
    ExerciseKind = teach::Kind: Cut, Winner, Value, Draw, Win
);

/// What an exercise is about.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum ExerciseSource {
    /// The same picture for everyone.
    Picture(Picture),
    /// The same puzzle for everyone.
    Puzzle(Recipe),
    /// Another picture for each seed.
    Generated { colours: Palette, topic: Topic, difficulty: Difficulty },
    /// A value to draw.
    Value(String),
}

/// The fields that a file of any version has.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u32,
}

impl Set {
    /// Whether a file says that it is a set, of any version.
    pub fn is_in(file: &[u8]) -> bool {
        heading(file).is_some()
    }

    /// Reads a set file. Only [`questions`](Self::questions) tells whether it can be answered.
    pub fn read(file: &[u8]) -> Result<Self, Failure> {
        check_version(heading(file).ok_or_else(not_a_set)?.version)?;
        let set: Self = serde_json::from_slice(without_mark(file)).map_err(Failure::input)?;
        set.check_shape()?;
        Ok(set)
    }

    /// The version that `seed` names, on every platform. It solves every question, and so fails
    /// for a set that cannot be answered within the budget, naming the exercise.
    pub fn questions(&self, seed: u32, budget: &Budget) -> Result<Vec<Question>, Failure> {
        let solver = Solver::new(budget.clone());
        let problems = teach::problems(&self.resolved(budget)?, seed.into(), &solver)?;
        problems.iter().map(Question::of).collect()
    }

    /// The exercises in the engine's own types. There is at least one.
    pub fn resolved(&self, budget: &Budget) -> Result<Vec<teach::Exercise>, Failure> {
        self.check_shape()?;
        if self.exercises.is_empty() {
            return Err(Failure::input("the set has no exercises"));
        }
        let resolve = |(number, exercise): (usize, &Exercise)| {
            exercise.resolved(budget).map_err(|failure| failure.about(format!("exercise {number}")))
        };
        (1..).zip(&self.exercises).map(resolve).collect()
    }

    pub(crate) fn check_shape(&self) -> Result<(), Failure> {
        if self.format != FORMAT {
            return Err(not_a_set());
        }
        check_version(self.version)?;
        let notes = self.exercises.iter().map(|exercise| exercise.note.chars().count());
        for (count, most, whole, parts) in [
            (self.exercises.len(), MAX_EXERCISES, "set", "exercises"),
            (self.title.chars().count(), MAX_TITLE_CHARS, "title", "characters"),
            (notes.max().unwrap_or(0), MAX_NOTE_CHARS, "note", "characters"),
        ] {
            if count > most {
                return Err(Failure::input(format!("a {whole} has at most {most} {parts}")));
            }
        }
        Ok(())
    }

    /// Whether every picture can be shown, which needs no search.
    pub(crate) fn check_pictures(&self) -> Result<(), Failure> {
        self.exercises.iter().try_for_each(|exercise| match &exercise.source {
            ExerciseSource::Picture(picture) => picture.drawing().map(drop),
            _ => Ok(()),
        })
    }
}

impl Exercise {
    /// Whether each seed makes another question of it.
    pub fn varies(&self) -> bool {
        matches!(self.source, ExerciseSource::Generated { .. })
    }

    /// The problem that `seed` makes of this exercise alone.
    pub(crate) fn problem(&self, seed: u32, budget: &Budget) -> Result<Problem, Failure> {
        let solver = Solver::new(budget.clone());
        let problems = teach::problems(&[self.resolved(budget)?], seed.into(), &solver);
        Ok(problems.map_err(|unfit| unfit.cause)?.remove(0))
    }

    fn resolved(&self, budget: &Budget) -> Result<teach::Exercise, Failure> {
        let source = match self.source {
            ExerciseSource::Picture(ref picture) => teach::Source::Picture(picture.drawing()?),
            ExerciseSource::Puzzle(recipe) => {
                teach::Source::Picture(recipe.puzzle().drawing().clone())
            }
            ExerciseSource::Generated { colours, topic, difficulty } => {
                teach::Source::Generated(colours.into(), topic.into(), difficulty.into())
            }
            ExerciseSource::Value(ref text) => teach::Source::Value(spelling::value(text, budget)?),
        };
        Ok(teach::Exercise { kind: self.kind.into(), source, note: self.note.clone() })
    }
}

impl From<Unfit> for Failure {
    fn from(unfit: Unfit) -> Self {
        match unfit {
            Unfit::Position(cause) => cause.into(),
            Unfit::Unsolved(cause) if cause.limit().is_some() => Self::new(Kind::Limit, unfit),
            _ => Self::input(unfit),
        }
    }
}

impl From<UnfitExercise> for Failure {
    fn from(UnfitExercise { number, cause }: UnfitExercise) -> Self {
        Self::from(cause).about(format!("exercise {number}"))
    }
}

fn heading(file: &[u8]) -> Option<Heading> {
    serde_json::from_slice(without_mark(file)).ok().filter(|it: &Heading| it.format == FORMAT)
}

/// Some editors start a file with a byte order mark.
fn without_mark(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
}

fn check_version(version: u32) -> Result<(), Failure> {
    match version {
        0 => Err(not_a_set()),
        1..=VERSION => Ok(()),
        _ => Err(Failure::new(Kind::Version, "the set was made by a newer version of this app")),
    }
}

fn not_a_set() -> Failure {
    Failure::input("this is not a set of exercises, or it is damaged")
}
