//! What a teacher asks for, and the problems that a seed makes of it.

use hackenbush_core::{Palette, Solver};
use hackenbush_formats::Drawing;
use hackenbush_play::{Difficulty, Topic};
use hackenbush_values::Value;

use crate::generate::generate;
use crate::{Kind, Problem, Unfit};

/// One exercise of a set.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// What is asked.
    pub kind: Kind,
    /// What it is asked about.
    pub source: Source,
    /// The teacher's own words, which go with the question.
    pub note: String,
}

/// What an exercise is about.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a set has few exercises")]
pub enum Source {
    /// The same picture for everyone.
    Picture(Drawing),
    /// A value to draw.
    Value(Value),
    /// Another picture for each seed.
    Generated(Palette, Topic, Difficulty),
}

/// The exercise that keeps a set from being set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("exercise {number}: {cause}")]
pub struct UnfitExercise {
    /// Its place in the set, from 1.
    pub number: usize,
    /// What is wrong with it.
    pub cause: Unfit,
}

/// The version of a set that `seed` names, on every platform.
pub fn problems(
    exercises: &[Exercise],
    seed: u64,
    solver: &Solver,
) -> Result<Vec<Problem>, UnfitExercise> {
    let mut problems = Vec::new();
    for (number, exercise) in (1..).zip(exercises) {
        // Turning the seed keeps those of neighbouring versions apart.
        let seed = seed.rotate_left(16) ^ number as u64;
        let problem = exercise.problem(seed, &problems, solver);
        problems.push(problem.map_err(|cause| UnfitExercise { number, cause })?);
    }
    Ok(problems)
}

impl Exercise {
    fn problem(&self, seed: u64, earlier: &[Problem], solver: &Solver) -> Result<Problem, Unfit> {
        solver.budget().check()?;
        let problem = match self.source {
            Source::Picture(ref drawing) => Problem::new(drawing, self.kind, solver),
            Source::Value(ref value) if self.kind == Kind::Draw => Problem::to_draw(value, solver),
            Source::Value(_) => Err(Unfit::NoPicture),
            Source::Generated(palette, topic, difficulty) => {
                let drawing = generate(self.kind, (palette, topic, difficulty), seed, earlier);
                Problem::new(&drawing, self.kind, solver)
            }
        };
        Ok(Problem { note: self.note.trim().to_owned(), ..problem? })
    }
}
