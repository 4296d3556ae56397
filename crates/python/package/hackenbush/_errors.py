"""The package's exceptions and warnings. The native module raises them too."""

import sys
import warnings
from typing import Any


class HackenbushError(Exception):
    """The base of all the package's exceptions."""


class InputError(HackenbushError, ValueError):
    """A picture, a cut, an expression or an option is wrong. In text, `line` and `column` say
    where, counted from 1.
    """

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.line else ""
        return place + super().__str__()


class CertificateError(HackenbushError, ValueError):
    """A text does not prove its claim, or is no certificate."""


class LimitError(HackenbushError):
    """The work stopped short of an answer. Raised as itself, it says that a value is too large."""

    partial: Any = None
    """What was proved by then: a `PartialSolution`, `moves` so far, an `Explanation`, or None."""


class TimeLimitError(LimitError):
    """The time limit ran out."""


class MemoryLimitError(LimitError):
    """The memory limit ran out."""


class UnsupportedError(LimitError):
    """No limit would help: there is no such answer, or it cannot be held exactly."""


class ReadingWarning(UserWarning):
    """A reader made a choice that you should know of, or some edges do not reach the ground."""


class WritingWarning(UserWarning):
    """A format does not keep something that the drawing has."""


def warn(message: str, category: type[Warning]) -> None:
    """Warns at the nearest line outside the package."""
    depth, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        depth, frame = depth + 1, frame.f_back
    warnings.warn(message, category, stacklevel=depth)
