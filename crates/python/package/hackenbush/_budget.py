"""What a computation may spend."""

import operator
import os
import sys
from dataclasses import dataclass
from typing import TypedDict, TypeVar, Unpack

from ._errors import InputError, LimitError

T = TypeVar("T")

MAX_THREADS = 1024


class Limits(TypedDict, total=False):
    """The keywords that bound a computation: seconds or None, bytes, and threads."""

    time_limit: float | None
    memory_limit: int
    threads: int


@dataclass(frozen=True)
class Budget:
    """Limits that have been checked, as the native module reads them."""

    seconds: float | None = None
    memory: int = 2**30
    threads: int = 1

    def but(self, **limits: Unpack[Limits]) -> "Budget":
        """This budget, with the limits that a caller gave in place of its own."""
        for keyword in limits.keys() - Limits.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
        seconds = limits.get("time_limit", self.seconds)
        memory = limits.get("memory_limit", self.memory)
        if seconds is not None and not seconds >= 0:
            raise InputError("time_limit is a number of seconds from 0 up, or None")
        if not memory >= 0:
            raise InputError("memory_limit is a number of bytes from 0 up")
        threads = counted("threads", limits.get("threads", self.threads), 1, MAX_THREADS)
        return Budget(seconds, int(min(memory, sys.maxsize)), threads)


def counted(name: str, number: int, least: int, most: int = 2**31) -> int:
    """The argument called `name`, which must be a whole number in a range."""
    if not least <= operator.index(number) <= most:
        raise InputError(f"{name} must be from {least} to {most}, but is {number}")
    return int(number)


def cores() -> int:
    """How many cores this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MAX_THREADS)


def finished(answer: T, stop: LimitError | None) -> T:
    """The answer, unless a limit cut it short: then the exception carries it."""
    if stop is not None:
        stop.partial = answer
        raise stop
    return answer
