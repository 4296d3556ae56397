//! `play`: a game against the computer or another person.

mod lines;
mod request;
mod saved;
mod screen;
mod session;
mod words;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use hackenbush_explain::english::{counted, grouped};

pub use self::screen::write_still;
use self::session::Session;
use crate::cli::choices::{named, new_seed};
use crate::cli::destination::Overwrite;
use crate::cli::error::Error;
use crate::cli::limits::LimitArgs;
use crate::cli::limits::units::{Bytes, Seconds};
use crate::cli::output::remark;
use crate::cli::output::style::Label;
use crate::cli::picture::{Picture, PictureArgs};
use crate::{ByPlayer, Game, Level, Opponent, Player, Puzzle};

/// The picture when none is given. Whoever starts can win it.
const USUAL_EXAMPLE: &str = "dog";

/// More edges than this are only a blur on a terminal.
const MAX_EDGES_ON_SCREEN: usize = 2_000;

/// Play against the computer or another person
///
/// On a terminal the picture fills the screen. Piped, it reads a move from each line.
#[derive(Args)]
#[command(after_help = "Example:\n  hackenbush play --example horse --side red --level skilled")]
pub struct Play {
    /// Whose moves you make [default: blue, or in a saved game the player to move]
    #[arg(long, ignore_case = true)]
    side: Option<Side>,

    /// Who starts a new game on the picture as it stands [default: blue]
    #[arg(long, value_name = "PLAYER", ignore_case = true, value_parser = players())]
    first: Option<Player>,

    /// How well the computer plays
    #[arg(long, default_value = "casual", ignore_case = true, value_parser = named(Level::ALL, Level::name))]
    level: Level,

    /// The same seed gives the same answers to the same moves [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The longest that a move of the computer's, a hint or a review may take
    #[arg(long, value_name = "SECONDS", default_value = "2", allow_negative_numbers = true)]
    thinking_time: Seconds,

    /// Keep the game in this drawing file after every move; `play FILE` goes on with it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    #[command(flatten)]
    overwrite: Overwrite,

    /// Play line by line, even on a terminal
    #[arg(long)]
    lines: bool,

    /// Use at most this much memory, as in 500M or 4G [default: half of what there is, up to 4G]
    #[arg(long, value_name = "SIZE")]
    memory_limit: Option<Bytes>,

    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Blue,
    Red,
    /// Two people
    Both,
    /// The computer against itself
    Neither,
}

fn players() -> impl TypedValueParser<Value = Player> {
    let named = |name: String| name.eq_ignore_ascii_case("blue").then_some(Player::Blue);
    PossibleValuesParser::new(["blue", "red"]).map(move |name| named(name).unwrap_or(Player::Red))
}

fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Plays a puzzle against the expert, who needs no clock for so small a picture.
pub fn puzzle(puzzle: &Puzzle) -> Result<(), Error> {
    let game = Game::resume(puzzle.drawing().clone());
    let session = Session {
        game: game.map_err(|cause| Error::Position("the puzzle".to_owned(), cause))?,
        is_person: ByPlayer::from_fn(|player| player == puzzle.to_move()),
        opponent: Opponent::new(Level::Expert, puzzle.seed()),
        limits: LimitArgs::untimed(None).enforce(),
        thinking_time: None,
        file: None,
    };
    if io::stdin().is_terminal() && has_screen() {
        screen::play(session)
    } else {
        lines::play(session)
    }
}

impl Play {
    pub fn run(mut self) -> Result<(), Error> {
        self.picture.default_to_example(USUAL_EXAMPLE);
        let limits = LimitArgs::untimed(self.memory_limit).enforce();
        let mut pictures = self.picture.read(limits.threads())?;
        let picture = pictures.next().ok_or(Error::NoPicture)??;
        if pictures.len() > 0 {
            let others = counted(pictures.len(), "more picture");
            remark(Label::Note, format_args!("playing the first, and leaving {others}"));
        }
        let game = self.game(&picture)?;
        let is_saved = picture.drawing().first().is_some() && self.first.is_none();
        let usual_side = if is_saved { game.to_move() } else { Player::Blue };
        let is_person = ByPlayer::from_fn(|player| match self.side {
            None => player == usual_side,
            Some(Side::Blue) => player == Player::Blue,
            Some(Side::Red) => player == Player::Red,
            Some(Side::Both) => true,
            Some(Side::Neither) => false,
        });
        let seed = self.seed.unwrap_or_else(new_seed);
        let fills_screen = self.fills_screen(&game);
        let mut session = Session {
            game,
            is_person,
            opponent: Opponent::new(self.level, seed),
            limits,
            thinking_time: self.thinking_time.0,
            file: None,
        };
        if let Some(path) = self.save {
            session.save_as(&path, self.overwrite)?;
        }
        if fills_screen { screen::play(session) } else { lines::play(session) }
    }

    fn game(&self, picture: &Picture) -> Result<Game, Error> {
        let (drawing, position) = (picture.drawing(), picture.position());
        let first = self.first.or(drawing.to_move()).unwrap_or(Player::Blue);
        let has_turns = drawing.first().is_some() && self.first.is_none();
        let has_cuts = !self.picture.cuts().is_empty();
        let game = if has_cuts || !has_turns && !drawing.moves().is_empty() {
            remark(Label::Note, "the game starts from what stands, with its edges numbered afresh");
            Game::new(drawing.standing_in(position), first)
        } else if has_turns {
            Game::resume(drawing.clone())
        } else {
            Game::new(drawing.clone(), first)
        };
        game.map_err(|cause| Error::Position("the game".to_owned(), cause))
    }

    fn fills_screen(&self, game: &Game) -> bool {
        // When the picture came down a pipe, keys are read from the terminal itself.
        let has_keys = io::stdin().is_terminal() || self.picture.is_standard_input();
        if self.lines || !has_keys || !has_screen() {
            return false;
        }
        let fits = game.start().edge_count() <= MAX_EDGES_ON_SCREEN;
        if !fits {
            let most = grouped(MAX_EDGES_ON_SCREEN);
            remark(Label::Note, format_args!("over {most} edges are played line by line"));
        }
        fits
    }
}
