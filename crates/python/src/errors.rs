//! The library's errors as the package's exceptions, which are defined in Python.

use std::fmt::Display;

use hackenbush::{Limit, Place, PositionError, ReadError, Unsolved};
use pyo3::{PyErr, import_exception};

import_exception!(hackenbush._errors, InputError);
import_exception!(hackenbush._errors, LimitError);
import_exception!(hackenbush._errors, MemoryLimitError);
import_exception!(hackenbush._errors, TimeLimitError);
import_exception!(hackenbush._errors, UnsupportedError);

pub fn bad_input(cause: impl Display) -> PyErr {
    bad_input_at(cause, None, None)
}

pub fn bad_input_at(cause: impl Display, help: Option<&str>, place: Option<&Place>) -> PyErr {
    let message = help.map_or_else(|| cause.to_string(), |help| format!("{cause}; {help}"));
    let message = message.replace("--ground", "ground=").replace("--format ", "format=");
    let message = message.replace("hackenbush trace", "hackenbush.trace");
    let (line, column) = place.map(|place| (place.line, place.column)).unzip();
    InputError::new_err((message.replace("--format", "format="), line, column))
}

pub fn unreadable(error: ReadError) -> PyErr {
    bad_input_at(&error, error.help(), error.place())
}

pub fn unplayable(error: PositionError) -> PyErr {
    bad_input_at(&error, error.help(), None)
}

pub fn stopped(cause: impl Into<Unsolved>) -> PyErr {
    let cause = cause.into();
    stopped_saying(cause, cause.to_string())
}

pub fn stopped_saying(cause: impl Into<Unsolved>, message: String) -> PyErr {
    match cause.into() {
        Unsolved::Limit(Limit::Time) => TimeLimitError::new_err(message),
        Unsolved::Limit(Limit::Memory) => MemoryLimitError::new_err(message),
        Unsolved::Unsupported(_) => UnsupportedError::new_err(message),
        _ => LimitError::new_err(message),
    }
}
