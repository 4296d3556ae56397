//! The game as a dialogue, for pipes, scripts and screen readers.

use std::fmt::Display;
use std::io::{self, BufRead};

use hackenbush_explain::english::counted;

use super::request::{HELP, Request};
use super::session::Session;
use super::words;
use crate::cli::error::Error;
use crate::cli::output::style::Label;
use crate::cli::output::{Output, remark};
use crate::cli::picture::ends;
use crate::hint;

/// The most edges that are listed unasked.
const MAX_SHOWN: usize = 40;

/// Plays until the game or the input ends.
pub fn play(session: Session) -> Result<(), Error> {
    let mut dialogue = Dialogue { session, out: Output::new().map_err(Error::Write)? };
    dialogue.say(words::heading(&dialogue.session))?;
    dialogue.show(MAX_SHOWN)?;
    let mut lines = io::stdin().lock().split(b'\n');
    while !dialogue.session.is_over() {
        if dialogue.session.is_computers_turn() {
            dialogue.answer()?;
            continue;
        }
        dialogue.say(words::state(&dialogue.session.game))?;
        let request = lines.by_ref().find(|line| !line.as_ref().is_ok_and(|line| is_blank(line)));
        let request =
            request.transpose().map_err(|why| Error::Open("standard input".into(), why))?;
        match request.map_or(Ok(Request::Quit), |line| String::from_utf8_lossy(&line).parse()) {
            Ok(Request::Quit) => {
                return words::saved(&dialogue.session).map_or(Ok(()), |s| dialogue.say(s));
            }
            Ok(request) => dialogue.obey(request)?,
            Err(why) => remark(Label::Error, why),
        }
    }
    dialogue.say(words::state(&dialogue.session.game))?;
    let game = &dialogue.session.game;
    if game.moves().is_empty() || game.is_repeating() {
        Ok(())
    } else {
        dialogue.obey(Request::Review)
    }
}

fn is_blank(line: &[u8]) -> bool {
    matches!(line.trim_ascii().first(), None | Some(b'#'))
}

struct Dialogue {
    session: Session,
    out: Output,
}

impl Dialogue {
    fn answer(&mut self) -> Result<(), Error> {
        let Session { game, opponent, .. } = &self.session;
        let cut = opponent.choose(game.position(), game.to_move(), &self.session.budget());
        let turn = cut.and_then(|cut| self.session.game.play(cut).ok());
        self.say(words::played(&turn.expect("an opponent finds a legal cut if there is one")))?;
        self.session.save()
    }

    /// A request that cannot be met gets a remark, and the game goes on.
    fn obey(&mut self, request: Request) -> Result<(), Error> {
        let session = &mut self.session;
        let played = session.game.moves().len();
        let done = |is_done, news: &str, why: &str| match is_done {
            true => Ok(news.to_owned()),
            false => Err(why.to_owned()),
        };
        let reply = match request {
            Request::Cut(cut) => session
                .game
                .play(cut)
                .map(|turn| words::played(&turn))
                .map_err(|why| why.to_string()),
            Request::Try(cut) => {
                let turn = session.game.preview(cut);
                turn.map(|turn| words::previewed(&turn)).map_err(|why| why.to_string())
            }
            Request::Hint => {
                let advice =
                    hint(session.game.position(), session.game.to_move(), &session.budget());
                Ok(advice.as_ref().map(words::hinted).unwrap_or_default())
            }
            Request::Undo => done(session.undo(), "Taken back.", words::NOTHING_TO_UNDO),
            Request::Redo => done(session.redo(), "Played again.", words::NOTHING_TO_REDO),
            Request::Restart => {
                session.game.rewind(0);
                Ok("Back at the start.".to_owned())
            }
            Request::Review => {
                Ok(words::reviewed(&session.game, &session.game.review(&session.budget())))
            }
            Request::Save(path, overwrite) => {
                let saved = session.save_as(&path, overwrite);
                saved.map(|()| "Saved.".to_owned()).map_err(|why| words::not_saved(&why))
            }
            Request::Show => return self.show(usize::MAX),
            Request::Help | Request::Quit => Ok(HELP.to_owned()),
        };
        match reply {
            Ok(news) => self.say(news)?,
            Err(why) => remark(Label::Error, why),
        }
        if self.session.game.moves().len() == played { Ok(()) } else { self.session.save() }
    }

    fn show(&mut self, most: usize) -> Result<(), Error> {
        let (drawing, position) =
            (self.session.game.drawing(), self.session.game.position().clone());
        if position.standing_count() > most {
            let edges = counted(position.standing_count(), "edge");
            return self.say(format_args!("{edges} stand; `show` lists them."));
        }
        let width = position.edge_count().to_string().len();
        let mut rows = position.standing().map(|id| {
            format!("  {id:>width$}  {:5}  {}", words::makeup(&position, id), ends(&drawing, id))
        });
        rows.try_for_each(|row| writeln!(self.out, "{row}")).map_err(Error::Write)
    }

    fn say(&mut self, sentence: impl Display) -> Result<(), Error> {
        writeln!(self.out, "{sentence}").and_then(|()| self.out.flush()).map_err(Error::Write)
    }
}
