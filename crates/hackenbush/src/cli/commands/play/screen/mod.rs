//! The game on a whole terminal. Events change the [`State`], and the view draws it.

mod board;
mod fit;
mod input;
mod state;
mod still;
mod terminal;
mod thinking;
mod view;

use std::io;
use std::time::Duration;

use self::board::Board;
use self::input::Action;
use self::state::State;
pub use self::still::write_still;
use self::terminal::Terminal;
use super::session::Session;
use super::words;
use crate::cli::error::Error;
use crate::cli::output::Output;

/// How often signals and finished thoughts are looked for.
const TICK: Duration = Duration::from_millis(25);

pub fn play(session: Session) -> Result<(), Error> {
    let mut board = Board::new(&session.game.drawing());
    let mut state = State::new(session);
    run(&mut state, &mut board).map_err(Error::Terminal)?;
    state.session.save()?;
    leave_a_record(&state.session).map_err(Error::Write)
}

fn run(state: &mut State, board: &mut Board) -> io::Result<()> {
    let mut terminal = Terminal::open()?;
    let mut is_stale = true;
    while !state.has_quit {
        // Events that are waiting come first, so that a burst of them costs one drawing.
        let event = terminal.next_event(if is_stale { Duration::ZERO } else { TICK })?;
        if is_stale && (event.is_none() || !board.is_placed()) {
            terminal.draw(|frame| view::draw(frame, state, board))?;
            is_stale = false;
        }
        match event.and_then(|event| input::action(&event, state, board)) {
            Some(Action::Interrupt) => terminal.interrupt(),
            Some(Action::Suspend) => terminal.suspend(),
            Some(Action::Game(step)) => {
                state.update(step);
                is_stale = true;
            }
            Some(Action::Redraw) => is_stale = true,
            None => {}
        }
        is_stale |= state.collect_result();
    }
    Ok(())
}

/// What stays on the terminal once the picture has gone.
fn leave_a_record(session: &Session) -> io::Result<()> {
    let mut out = Output::new()?;
    let result = session.game.winner().map(|_| words::state(&session.game));
    result.into_iter().chain(words::saved(session)).try_for_each(|line| writeln!(out, "{line}"))?;
    out.flush()
}
