//! The file that a game is kept in.

use std::path::Path;
use std::{fs, io};

use crate::Game;
use crate::cli::destination::{Destination, Overwrite};
use crate::cli::error::Error;

pub struct SavedGame {
    destination: Destination,
    /// What this process last wrote there.
    text: String,
}

impl SavedGame {
    pub fn create(path: &Path, game: &Game, overwrite: Overwrite) -> Result<Self, Error> {
        if path == Path::new("-") {
            let why = io::Error::other("the game is shown there, so name a file");
            return Err(Error::Save("to standard output".to_owned(), why));
        }
        let drawing = game.drawing();
        let destination = Destination::for_game(path, &drawing, overwrite)?;
        let text = drawing.to_json();
        destination.write(text.as_bytes())?;
        Ok(Self { destination, text })
    }

    pub fn path(&self) -> &Path {
        self.destination.path()
    }

    pub fn update(&mut self, game: &Game) -> Result<(), Error> {
        // The same file may be in play in another window, whose moves must not be lost.
        if self.destination.is_regular()
            && fs::read(self.path()).is_ok_and(|now| now != self.text.as_bytes())
        {
            *self = Self::create(self.path(), game, Overwrite::default())?;
            return Ok(());
        }
        let text = game.drawing().to_json();
        self.destination.write(text.as_bytes())?;
        self.text = text;
        Ok(())
    }
}
