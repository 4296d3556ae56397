//! Problems on paper, with their answers on pages of their own.

mod item;
mod preamble;
mod working;

use hackenbush_core::Solver;
use hackenbush_figures::{Document, Figure, Paper, Theme};

use self::item::Item;
use crate::{Exercise, Problem, UnfitExercise, problems};

/// How tall pictures may be, in points. A sheet takes the first that needs the fewest pages.
const HEIGHTS: [f64; 3] = [156.0, 132.0, 112.0];

/// Numbered questions, with the rules and room for each answer, in one version or several.
///
/// ```
/// # use hackenbush_core::Palette;
/// # use hackenbush_figures::{Paper, Theme};
/// # use hackenbush_play::{Difficulty, Puzzle, Topic};
/// # use hackenbush_teach::{Answers, Worksheet};
/// let puzzles = (1..=6).map(|seed| Puzzle::new(seed, Palette::Green, Topic::Trees, Difficulty::Easy));
/// let sheet = Worksheet::new("Homework", puzzles);
/// assert_eq!(sheet.document(Paper::A4, Theme::Print, Answers::Key).pages().len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Worksheet {
    title: String,
    versions: Vec<Vec<Item>>,
}

/// What follows the questions of a [`Worksheet`], on pages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// Nothing.
    None,
    /// The pictures again, with their answers.
    Key,
    /// The key, and then each answer worked out step by step.
    Working,
}

impl Worksheet {
    /// The most versions that the command and the app make at once.
    pub const MAX_VERSIONS: u8 = 40;

    /// A sheet of these puzzles or problems, in this order.
    pub fn new(
        title: impl Into<String>,
        problems: impl IntoIterator<Item = impl Into<Problem>>,
    ) -> Self {
        Self::in_versions(title, [problems.into_iter().map(Into::into).collect()])
    }

    /// A sheet for each list of problems. All the questions come before the first key.
    pub fn in_versions(
        title: impl Into<String>,
        versions: impl IntoIterator<Item = Vec<Problem>>,
    ) -> Self {
        let items = |problems: Vec<Problem>| (1..).zip(problems).map(Item::new).collect();
        let title = Some(title.into()).filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| "Hackenbush".to_owned());
        Self { title, versions: versions.into_iter().map(items).collect() }
    }

    /// The versions of a set that `seed` and the seeds after it name.
    pub fn of_set(
        title: &str,
        exercises: &[Exercise],
        seed: u64,
        versions: u8,
        solver: &Solver,
    ) -> Result<Self, UnfitExercise> {
        let version = |step: u8| problems(exercises, seed.wrapping_add(step.into()), solver);
        Ok(Self::in_versions(title, (0..versions).map(version).collect::<Result<Vec<_>, _>>()?))
    }

    /// The pages, for PDF or TikZ.
    pub fn document(&self, paper: Paper, theme: Theme, answers: Answers) -> Document {
        self.document_by(&Solver::default(), paper, theme, answers)
    }

    /// The same, with the working done by `solver`. Where its budget runs out, the page says so.
    pub fn document_by(
        &self,
        solver: &Solver,
        paper: Paper,
        theme: Theme,
        answers: Answers,
    ) -> Document {
        let mut document = Document::new(paper, theme);
        let mut add = |heading: &dyn Fn(&mut Document), items, figure: fn(&Item) -> Figure| {
            let lay_out = |document: &mut Document, height| {
                heading(document.new_page());
                add_grid(document, items, figure, height);
            };
            let pages = |&height: &f64| {
                let mut trial = Document::new(paper, theme);
                lay_out(&mut trial, height);
                trial.pages().len()
            };
            lay_out(&mut document, HEIGHTS.into_iter().min_by_key(pages).unwrap_or_default());
        };
        for (version, items) in self.named_versions() {
            let title = format!("{}{version}", self.title);
            add(&|page| preamble::add(page.title(&title), items), items, Item::question);
        }
        for (version, items) in self.named_versions().filter(|_| answers != Answers::None) {
            let title = format!("{}{version}: answers", self.title);
            add(&|page| preamble::add_to_key(page.title(&title), items), items, Item::key);
        }
        for (version, items) in self.named_versions().filter(|_| answers == Answers::Working) {
            document.new_page();
            items.iter().for_each(|item| working::add(&mut document, item, &version, solver));
        }
        document
    }

    /// Each version, with what sets its headings apart.
    fn named_versions(&self) -> impl Iterator<Item = (String, &[Item])> {
        let name = |number| match self.versions.len() {
            1 => String::new(),
            _ => format!(", version {number}"),
        };
        (1..).map(name).zip(self.versions.iter().map(Vec::as_slice))
    }
}

/// Small pictures go two to a row, and a large one has a taller row to itself.
fn add_grid(document: &mut Document, items: &[Item], figure: fn(&Item) -> Figure, height: f64) {
    for run in items.chunk_by(|one, other| one.is_large() == other.is_large()) {
        let (columns, height) = if run[0].is_large() { (1, 1.8 * height) } else { (2, height) };
        document.grid(&run.iter().map(figure).collect::<Vec<_>>(), columns, height);
    }
}
