//! The game as a dialogue, for pipes, scripts and screen readers.

use std::fmt::Display;
use std::io::{self, BufRead};

use hackenbush_explain::english::counted;

use super::order::{HELP, Order};
use super::table::Table;
use super::words;
use crate::cli::error::Error;
use crate::cli::output::style::Label;
use crate::cli::output::{Output, remark};
use crate::cli::picture::ends;
use crate::hint;

/// The most edges that are listed unasked.
const MAX_SHOWN: usize = 40;

/// Plays until the game or the input ends.
pub fn play(table: Table) -> Result<(), Error> {
    let mut dialogue = Dialogue { table, out: Output::new().map_err(Error::Write)? };
    dialogue.say(words::heading(&dialogue.table))?;
    dialogue.show(MAX_SHOWN)?;
    let mut lines = io::stdin().lock().split(b'\n');
    while dialogue.table.game.winner().is_none() {
        if dialogue.table.is_computers_turn() {
            dialogue.answer()?;
            continue;
        }
        dialogue.say(words::state(&dialogue.table.game))?;
        let order = lines.by_ref().find(|line| !line.as_ref().is_ok_and(|line| is_blank(line)));
        let order = order.transpose().map_err(|why| Error::Open("standard input".into(), why))?;
        match order.map_or(Ok(Order::Quit), |line| String::from_utf8_lossy(&line).parse()) {
            Ok(Order::Quit) => {
                return words::saved(&dialogue.table).map_or(Ok(()), |s| dialogue.say(s));
            }
            Ok(order) => dialogue.obey(order)?,
            Err(why) => remark(Label::Error, why),
        }
    }
    dialogue.say(words::state(&dialogue.table.game))?;
    if dialogue.table.game.moves().is_empty() { Ok(()) } else { dialogue.obey(Order::Review) }
}

fn is_blank(line: &[u8]) -> bool {
    matches!(line.trim_ascii().first(), None | Some(b'#'))
}

struct Dialogue {
    table: Table,
    out: Output,
}

impl Dialogue {
    fn answer(&mut self) -> Result<(), Error> {
        let Table { game, opponent, .. } = &self.table;
        let cut = opponent.choose(game.position(), game.to_move(), &self.table.budget());
        let turn = cut.and_then(|cut| self.table.game.play(cut).ok());
        self.say(words::played(&turn.expect("an opponent finds a legal cut if there is one")))?;
        self.table.save()
    }

    /// An order that cannot be obeyed gets a remark, and the game goes on.
    fn obey(&mut self, order: Order) -> Result<(), Error> {
        let table = &mut self.table;
        let played = table.game.moves().len();
        let done = |is_done, news: &str, why: &str| match is_done {
            true => Ok(news.to_owned()),
            false => Err(why.to_owned()),
        };
        let reply = match order {
            Order::Cut(cut) => {
                table.game.play(cut).map(|turn| words::played(&turn)).map_err(|why| why.to_string())
            }
            Order::Try(cut) => {
                let turn = table.game.preview(cut);
                turn.map(|turn| words::previewed(&turn)).map_err(|why| why.to_string())
            }
            Order::Hint => {
                let advice = hint(table.game.position(), table.game.to_move(), &table.budget());
                Ok(advice.as_ref().map(words::hinted).unwrap_or_default())
            }
            Order::Undo => done(table.undo(), "Taken back.", words::NOTHING_TO_UNDO),
            Order::Redo => done(table.redo(), "Played again.", words::NOTHING_TO_REDO),
            Order::Restart => {
                table.game.rewind(0);
                Ok("Back at the start.".to_owned())
            }
            Order::Review => Ok(words::reviewed(&table.game, &table.game.review(&table.budget()))),
            Order::Save(path, overwrite) => {
                let saved = table.save_as(&path, overwrite);
                saved.map(|()| "Saved.".to_owned()).map_err(|why| words::not_saved(&why))
            }
            Order::Show => return self.show(usize::MAX),
            Order::Help | Order::Quit => Ok(HELP.to_owned()),
        };
        match reply {
            Ok(news) => self.say(news)?,
            Err(why) => remark(Label::Error, why),
        }
        if self.table.game.moves().len() == played { Ok(()) } else { self.table.save() }
    }

    fn show(&mut self, most: usize) -> Result<(), Error> {
        let (drawing, position) = (self.table.game.drawing(), self.table.game.position().clone());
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
