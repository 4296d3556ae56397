//! The questions of a sheet that was given no pictures.

use clap::{Args, value_parser};
use hackenbush_teach::{Exercise, Kind, Problem, Source};

use crate::cli::choices::{named, palettes};
use crate::{Difficulty, Palette, Puzzle, Topic};

/// The seeds of a sheet's puzzles start at this many times its own, so that sheets share none.
const SEEDS_PER_SHEET: u64 = 1000;

/// How many seeds are tried for a picture that is not on the sheet yet.
const SEEDS_PER_PUZZLE: u64 = 10;

#[derive(Args)]
#[command(next_help_heading = "Without a picture")]
#[group(conflicts_with_all = ["source", "format", "ground", "cut", "rules"])]
pub struct Generated {
    /// How many questions; six fill a page
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=60))]
    count: u8,

    /// The colours; each that is listed gets a share of the sheet
    #[arg(long, alias = "colors", value_delimiter = ',', default_value = "blue-red", ignore_case = true, value_parser = palettes())]
    colours: Vec<Palette>,

    /// The shapes; those listed take turns
    #[arg(long, value_delimiter = ',', default_value = "stalks,trees,loops,cycles", ignore_case = true, value_parser = named(Topic::ALL, Topic::name))]
    topic: Vec<Topic>,

    /// How hard; those listed follow one another within each choice of colours
    #[arg(long, value_delimiter = ',', default_value = "easy,medium", ignore_case = true, value_parser = named(Difficulty::ALL, Difficulty::name))]
    difficulty: Vec<Difficulty>,

    /// Set only puzzles, in each of which exactly one cut wins
    #[arg(long, conflicts_with = "ask")]
    pub puzzles: bool,
}

impl Generated {
    /// Exercises in which these kinds take turns.
    pub fn exercises(&self, kinds: &[Kind]) -> Vec<Exercise> {
        let exercise = |((colours, topic, difficulty), &kind)| {
            let source = Source::Generated(colours, topic, difficulty);
            Exercise { kind, source, note: String::new() }
        };
        self.recipes().zip(kinds.iter().cycle()).map(exercise).collect()
    }

    pub fn puzzles(&self, seed: u64) -> Vec<Problem> {
        let mut seeds = (1..).map(|step| seed.wrapping_mul(SEEDS_PER_SHEET).wrapping_add(step));
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for (colours, topic, difficulty) in self.recipes() {
            let mut tries = (1..=SEEDS_PER_PUZZLE)
                .zip(&mut seeds)
                .map(|(attempt, seed)| (attempt, Puzzle::new(seed, colours, topic, difficulty)));
            let found = tries.find(|(attempt, puzzle)| {
                *attempt == SEEDS_PER_PUZZLE
                    || !puzzles.iter().any(|other| are_alike(puzzle, other))
            });
            puzzles.extend(found.map(|(_, puzzle)| puzzle));
        }
        puzzles.into_iter().map(Problem::from).collect()
    }

    fn recipes(&self) -> impl Iterator<Item = (Palette, Topic, Difficulty)> {
        let count = usize::from(self.count);
        (0..count).map(move |place| {
            let progress = place * self.colours.len();
            let difficulty = self.difficulty[progress % count * self.difficulty.len() / count];
            (self.colours[progress / count], self.topic[place % self.topic.len()], difficulty)
        })
    }
}

/// Whether one may be the other with its parts in another order.
fn are_alike(one: &Puzzle, other: &Puzzle) -> bool {
    let traits = |puzzle: &Puzzle| {
        (puzzle.topic(), puzzle.drawing().edge_count(), puzzle.drawing().ground().len())
    };
    traits(one) == traits(other) && one.value() == other.value()
}
