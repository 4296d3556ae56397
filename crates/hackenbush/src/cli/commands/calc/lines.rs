//! One calculation a line, from a prompt or a pipe. Each line has the whole time limit.

use std::io::{self, BufRead, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};
use serde_json::json;

use super::{Calc, calculator};
use crate::Calculator;
use crate::cli::error::Error;
use crate::cli::limits::Limits;
use crate::cli::output::{Output, to_stderr};
use crate::cli::signals;

const GREETING: &str =
    "Type an expression, such as ^ + * or omega/2. `help` shows more; Ctrl-D leaves.";

const HELP: &str = "\
values       3/4  0.75  *2  ^  v3*  {1|0}  {3||2|1}  +-1  Tiny(1)  ^<2>  omega  *omega
arithmetic   a + b  a - b  a × b  a / b  a ** b  a : b       (3*2 is 3 plus *2)
loopy        on  off  dud  over  under
comparisons  a ? b  a < b  a >= b  a == b  a <> b            (<> is \"confused with\")
names        a = {2|1}; the last value is ans
measures     mean(a)  temperature(a)  left_stop(a)  birthday(a)  atomic_weight(a)
temperature  cool(a, t)  heat(a, t)  overheat(a, s, t)  freeze(a)  thermograph(a)
products     nim_product(a, b)  norton_product(a, b)  conway_product(a, b)
forms        left_options(a)  right_options(a)  uptimal_expansion(a)  uptimal(1, 0, -2)
pictures     stalks(B R^w)  nim(3, 5)  example(dog)  picture(0 a B; a b G)  file(NAME)";

pub fn answer_each(calc: &Calc, out: &mut Output) -> Result<(), Error> {
    let limits = calc.limits.enforce_memory();
    let mut lines = Lines { calc, calculator: calculator(limits.threads()), limits, out, count: 0 };
    if io::stdin().is_terminal() { lines.prompt() } else { lines.pipe() }
}

struct Lines<'a> {
    calc: &'a Calc,
    calculator: Calculator,
    limits: Limits,
    out: &'a mut Output,
    count: usize,
}

impl Lines<'_> {
    fn prompt(&mut self) -> Result<(), Error> {
        let unread = |cause| unreadable(io::Error::other(cause));
        let config = Config::builder().auto_add_history(true).behavior(Behavior::PreferTerm);
        let mut editor = DefaultEditor::with_config(config.build()).map_err(unread)?;
        // The editor has a handler of its own, which this must come after.
        signals::catch_interrupts();
        to_stderr(GREETING);
        loop {
            match editor.readline("> ") {
                Ok(line) if matches!(line.trim(), "quit" | "exit") => return Ok(()),
                Ok(line) if line.trim() == "help" => to_stderr(HELP),
                Ok(line) => drop(self.answer(&line)?),
                Err(ReadlineError::Interrupted) => {}
                Err(ReadlineError::Eof) => return Ok(()),
                Err(cause) => return Err(unread(cause)),
            }
        }
    }

    fn pipe(&mut self) -> Result<(), Error> {
        let (mut failed, mut only_limits) = (0, true);
        for line in io::stdin().lock().split(b'\n') {
            if let Some(error) =
                self.answer(&String::from_utf8_lossy(&line.map_err(unreadable)?))?
            {
                failed += 1;
                only_limits &= matches!(error, Error::Limit(_));
            }
        }
        if failed == 0 { Ok(()) } else { Err(Error::Lines { failed, only_limits }) }
    }

    /// Reports and returns the line's own error, if it has one. Any other ends the run.
    fn answer(&mut self, line: &str) -> Result<Option<Error>, Error> {
        self.count += 1;
        let limits = self.limits.renewed();
        let shown = match self.calculator.answer(line, &limits.budget()) {
            Ok(Some(answer)) => self.calc.show(&answer, &limits, self.out),
            Ok(None) => Ok(()),
            Err(cause) => {
                // Line by line, the answers must still match the questions.
                let stand_in = match (self.calc.json, cause.limit()) {
                    (true, None) => self.out.json(&json!({ "error": cause.to_string() })),
                    _ if self.calc.is_bare() => writeln!(self.out, "unknown"),
                    _ => Ok(()),
                };
                let written =
                    stand_in.and_then(|()| self.calc.show_nothing(cause.limit(), self.out));
                written.map_err(Error::Write)?;
                Err(Error::expression(line, self.count, cause, limits))
            }
        };
        match shown {
            Ok(()) => Ok(None),
            Err(error @ Error::Write(_)) => Err(error),
            Err(error) => {
                error.report();
                Ok(Some(error))
            }
        }
    }
}

fn unreadable(cause: io::Error) -> Error {
    Error::Open("standard input".to_owned(), cause)
}
