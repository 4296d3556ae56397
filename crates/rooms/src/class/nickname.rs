//! What a pupil is called.

use hackenbush_api::Failure;
use serde::{Deserialize, Serialize};

use crate::require;

const MAX_CHARS: usize = 30;

/// One short line of text, with single spaces.
#[derive(Clone, Serialize, Deserialize)]
pub struct Nickname(String);

impl Nickname {
    pub fn new(typed: &str) -> Result<Self, Failure> {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = (1..=MAX_CHARS).contains(&name.chars().count());
        require(fits, &format!("a nickname has from 1 to {MAX_CHARS} characters"))?;
        require(!name.contains(is_hidden), "a nickname may not have hidden characters")?;
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

/// Controls, spaces without width, and marks that turn the text after them round.
fn is_hidden(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
