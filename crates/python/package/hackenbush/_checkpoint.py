"""A search's checkpoint, kept in the file that `hackenbush solve --checkpoint` uses."""

import os
import secrets
import threading
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from . import _native
from ._errors import InputError

File: TypeAlias = str | os.PathLike[str]

# Between these, a save is due after a tenth of the time so far, as in the command.
SHORTEST_WAIT = 0.25
LONGEST_WAIT = 300.0


@contextmanager
def kept_in(file: File, drawing: _native.Drawing, memory: int) -> Iterator[_native.Checkpoint]:
    """The checkpoint in `file`, which is saved now and then, and however the block ends."""
    path = Path(file).resolve()
    if path.exists() and not path.is_file():
        raise InputError(f"{file} is not a regular file, as a checkpoint must be")
    try:
        checkpoint = _native.Checkpoint(
            drawing, path.read_bytes() if path.exists() else b"", memory
        )
    except InputError as error:
        raise InputError(f"{file} {error}; name another file, or delete this one") from None
    # A new file is written at once, so that a place that cannot be written costs no search.
    saved_revision = checkpoint.revision() or None
    done = threading.Event()

    def save() -> None:
        nonlocal saved_revision
        if (revision := checkpoint.revision()) != saved_revision:
            _replace(path, checkpoint.to_bytes())
            saved_revision = revision

    def keep_saving() -> None:
        start, wait = time.monotonic(), SHORTEST_WAIT
        while not done.wait(wait):
            saving = time.monotonic()
            try:
                save()
            except OSError as error:
                warnings.warn(f"cannot write {file}: {error}", RuntimeWarning, stacklevel=1)
            now = time.monotonic()
            wait = min(max((now - start) / 10, (now - saving) * 10, SHORTEST_WAIT), LONGEST_WAIT)

    save()
    saver = threading.Thread(target=keep_saving, daemon=True)
    saver.start()
    try:
        yield checkpoint
    finally:
        done.set()
        saver.join()
        save()


def _replace(path: Path, data: bytes) -> None:
    """Leaves the file either wholly new or wholly as it was."""
    temporary = path.with_name(f".hackenbush-{secrets.token_hex(6)}")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
