//! A game with its players: what the screen and the lines have in common.

use std::path::Path;
use std::time::Duration;

use super::saved::SavedGame;
use crate::cli::destination::Overwrite;
use crate::cli::error::Error;
use crate::cli::limits::Limits;
use crate::{Budget, ByPlayer, Game, Opponent, TimeLimit};

pub struct Session {
    pub game: Game,
    pub is_person: ByPlayer<bool>,
    /// It plays the sides that no person does.
    pub opponent: Opponent,
    pub limits: Limits,
    pub thinking_time: Option<Duration>,
    /// Where the game is kept.
    pub file: Option<SavedGame>,
}

impl Session {
    pub fn is_computers_turn(&self) -> bool {
        !self.is_person[self.game.to_move()] && !self.is_over()
    }

    /// The computer always makes the same cut in the same picture, so if it plays itself, two
    /// passes would be repeated for ever.
    pub fn is_over(&self) -> bool {
        let is_endless = !self.is_person.blue && !self.is_person.red && self.game.is_repeating();
        self.game.winner().is_some() || is_endless
    }

    /// One thinking time, from now. A twentieth is kept back for the thinking to wind down.
    pub fn budget(&self) -> Budget {
        let budget = self.limits.budget();
        match self.thinking_time {
            Some(time) => budget.with_time_limit(time - time / 20),
            None => budget,
        }
    }

    /// Takes back a person's last move and the answer to it, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let played = self.game.moves().len();
        let last = (0..played).rfind(|&index| self.is_person[self.game.mover(index)]);
        last.inspect(|&last| self.game.rewind(last)).is_some()
    }

    /// Reverses an [`undo`](Self::undo), and says whether there was one.
    pub fn redo(&mut self) -> bool {
        let is_redone = self.game.redo().is_some();
        if is_redone && self.is_computers_turn() {
            self.game.redo();
        }
        is_redone
    }

    /// Keeps the game in `path` from now on, if it can be written.
    pub fn save_as(&mut self, path: &Path, overwrite: Overwrite) -> Result<(), Error> {
        self.file = Some(SavedGame::create(path, &self.game, overwrite)?);
        Ok(())
    }

    pub fn save(&mut self) -> Result<(), Error> {
        self.file.as_mut().map_or(Ok(()), |file| file.update(&self.game))
    }
}
