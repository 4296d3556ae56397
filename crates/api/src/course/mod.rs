//! The course. Its tests have the engine confirm every value that it states for a picture.

mod beyond;
mod green;
mod halves;
pub mod help;
mod rules;
pub mod spelling;

use hackenbush_formats::{Drawing, ReadOptions, example, read};
use serde::{Deserialize, Serialize};

use crate::Host;
use crate::asks::Ask;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::Colour;

const COURSE: &[Plan] = &[
    rules::RULES,
    green::NIM,
    green::TREES,
    green::LOOPS,
    green::FUSION,
    green::GIRL_AND_DOG,
    halves::HALVES,
    beyond::INFINITY,
    beyond::NOT_NUMBERS,
];

/// A lesson as it is written.
struct Plan {
    id: &'static str,
    title: &'static str,
    summary: &'static str,
    cover: usize,
    pages: &'static [Draft],
}

/// A page as it is written.
struct Draft {
    source: PictureSource,
    text: &'static [&'static str],
    task: Option<Task>,
    prompt: &'static str,
    moral: &'static str,
}

enum PictureSource {
    Stalks(&'static str),
    Example(&'static str),
    /// An edge list, with commas for line ends.
    Edges(&'static str),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskCourse {}

/// A few pages on one idea.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    id: &'static str,
    title: &'static str,
    summary: &'static str,
    /// The index of the page whose picture stands for the lesson.
    cover: usize,
    pages: Vec<LessonPage>,
}

/// In its texts, backticks hold values, and square brackets a new term.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonPage {
    picture: Picture,
    text: Vec<&'static str>,
    task: Option<Task>,
    /// The task in words, or else the picture's caption.
    prompt: &'static str,
    /// To show once the task is done.
    moral: &'static str,
}

/// To give the `value` or the `winner`, to find a winning `cut`, to `win` a whole game, or to
/// `draw` on the picture until it has a value, starting with the pen in a `colour`.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Task {
    Value,
    Winner,
    Cut,
    Win,
    Draw { value: &'static str, colour: Colour },
}

impl Ask for AskCourse {
    type Answer = Vec<Lesson>;

    fn answer(self, _: &Host) -> Result<Vec<Lesson>, Failure> {
        let lesson = |&Plan { id, title, summary, cover, pages }| {
            let pages = pages.iter().map(Draft::page).collect::<Result<_, _>>()?;
            Ok(Lesson { id, title, summary, cover, pages })
        };
        COURSE.iter().map(lesson).collect()
    }
}

impl Draft {
    fn page(&self) -> Result<LessonPage, Failure> {
        let Self { text, task, prompt, moral, .. } = *self;
        let picture = Picture::of(&self.source.drawing()?)?;
        Ok(LessonPage { picture, text: text.to_vec(), task, prompt, moral })
    }
}

impl PictureSource {
    fn drawing(&self) -> Result<Drawing, Failure> {
        Ok(match self {
            Self::Stalks(words) => Drawing::from_stalks(words)?,
            Self::Example(name) => example(name)?.drawing(),
            Self::Edges(list) => {
                let list = list.replace(", ", "\n");
                read(list.as_bytes(), &ReadOptions::default())?.drawings.swap_remove(0)
            }
        })
    }
}
