//! Puzzles, by recipe and by day.

use serde::Deserialize;

use super::Ask;
use crate::Host;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::terms::{Difficulty, Palette, Recipe, Topic};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskPuzzle {
    recipe: Recipe,
}

impl Ask for AskPuzzle {
    type Answer = Picture;

    fn answer(self, _: &Host) -> Result<Picture, Failure> {
        Picture::of(self.recipe.puzzle().drawing())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AskDaily {
    /// Counted from Thursday 1 January 1970.
    day: u32,
}

impl Ask for AskDaily {
    type Answer = Recipe;

    /// The week starts easy on Monday, and ends hard.
    fn answer(self, _: &Host) -> Result<Recipe, Failure> {
        let difficulty = match (self.day % 7 + 3) % 7 {
            0 | 1 => Difficulty::Easy,
            2..=4 => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        let colours = [Palette::Green, Palette::BlueRed][self.day as usize % 2];
        let topic = [Topic::Trees, Topic::Loops, Topic::Cycles][self.day as usize % 3];
        Ok(Recipe { seed: self.day, colours, topic, difficulty })
    }
}
