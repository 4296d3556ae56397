//! Colours and emphasis.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use hackenbush_explain::english::name;

use crate::{Colour, Outcome, Player};

/// The styles of standard output, which are all plain unless it is a terminal.
#[derive(Clone, Copy)]
pub struct Styles {
    coloured: bool,
}

impl Styles {
    pub(super) fn new(coloured: bool) -> Self {
        Self { coloured }
    }

    pub fn has_colours(self) -> bool {
        self.coloured
    }

    pub fn strong<T>(self, text: T) -> Painted<T> {
        self.paint(Style::new().bold(), text)
    }

    pub fn faint<T>(self, text: T) -> Painted<T> {
        self.paint(Style::new().dimmed(), text)
    }

    pub fn coloured<T>(self, colour: Colour, text: T) -> Painted<T> {
        let colour = match colour {
            Colour::Blue => AnsiColor::BrightBlue,
            Colour::Red => AnsiColor::Red,
            Colour::Green => AnsiColor::Green,
        };
        self.paint(colour.on_default(), text)
    }

    /// The player's name, in the player's colour.
    pub fn player(self, player: Player) -> Painted<&'static str> {
        self.coloured(player.into(), name(player))
    }

    /// Who wins, in a few words.
    pub fn winner(self, outcome: Outcome) -> String {
        let always = |player| format!("{}, no matter who starts", self.player(player));
        match outcome {
            Outcome::Blue => always(Player::Blue),
            Outcome::Red => always(Player::Red),
            Outcome::First => "whoever moves first".to_owned(),
            Outcome::Second => "whoever moves second".to_owned(),
        }
    }

    /// A game without an outcome is drawn.
    pub fn winner_or_draw(self, outcome: Option<Outcome>) -> String {
        let draw = || "nobody: it is a draw, no matter who starts".to_owned();
        outcome.map_or_else(draw, |outcome| self.winner(outcome))
    }

    fn paint<T>(self, style: Style, text: T) -> Painted<T> {
        Painted { style: if self.coloured { style } else { Style::new() }, text }
    }
}

/// Text in a style. Width and alignment apply to the text alone.
pub struct Painted<T> {
    style: Style,
    text: T,
}

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.style.is_plain() {
            return self.text.fmt(f);
        }
        write!(f, "{}", self.style)?;
        self.text.fmt(f)?;
        write!(f, "{:#}", self.style)
    }
}

/// What a line on standard error is.
#[derive(Clone, Copy)]
pub enum Label {
    Note,
    Warning,
    Stopped,
    Error,
    Help,
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (text, colour) = match self {
            Self::Note => ("note:", AnsiColor::Green),
            Self::Warning => ("warning:", AnsiColor::Yellow),
            Self::Stopped => ("stopped:", AnsiColor::Yellow),
            Self::Error => ("error:", AnsiColor::Red),
            Self::Help => ("help:", AnsiColor::Cyan),
        };
        Painted { style: colour.on_default().bold(), text }.fmt(f)
    }
}
