//! Taking the terminal over, and giving it back however the game ends.

use std::ffi::c_int;
use std::io::{self, IsTerminal, Stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{panic, thread};

use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use signal_hook::consts::signal;
use signal_hook::low_level::emulate_default_handler;

use crate::cli::limits;
use crate::cli::signals::Hold;

#[cfg(unix)]
const CAUGHT: &[c_int] = {
    use signal::*;
    &[SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU]
};
#[cfg(not(unix))]
const CAUGHT: &[c_int] = crate::cli::signals::ENDING;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The whole screen, the keys and the mouse, until this is dropped.
pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Stdout>>,
    events: Receiver<io::Result<Event>>,
    signals: Hold,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // Nothing else may end the process now, since nothing else would restore the terminal.
        limits::trust_budgets();
        let signals = Hold::new(CAUGHT);
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |fault| {
            give_back();
            report(fault);
        }));
        let screen = ratatui::Terminal::new(CrosstermBackend::new(io::stdout()))?;
        // Reading never returns from a terminal that has hung up, so it has a thread of its own.
        let (sender, events) = mpsc::channel();
        let opened = Self { screen, events, signals };
        take_over()?;
        thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(opened)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.screen.draw(paint).map(drop)
    }

    /// The next event, if it comes within `patience`.
    pub fn next_event(&mut self, patience: Duration) -> io::Result<Option<Event>> {
        match self.signals.take() {
            None if !io::stdout().is_terminal() => Err(io::ErrorKind::BrokenPipe.into()),
            None => self.events.recv_timeout(patience).ok().transpose(),
            Some(signal) => {
                give_back();
                emulate_default_handler(signal)?;
                // Only a stop comes back. Its end is treated as a new size, which redraws it all.
                take_over()?;
                let size = self.screen.size()?;
                self.screen.resize(size.into())?;
                Ok(Some(Event::Resize(size.width, size.height)))
            }
        }
    }

    /// Does what Ctrl-C does on a terminal that is not in raw mode.
    pub fn interrupt(&self) {
        self.signals.feign(signal::SIGINT);
    }

    /// The same for Ctrl-Z, where there is such a thing.
    pub fn suspend(&self) {
        #[cfg(unix)]
        self.signals.feign(signal::SIGTSTP);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)
}

fn give_back() {
    if IS_TAKEN.swap(false, SeqCst) {
        // A terminal that refuses has gone, and needs no restoring.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
