"""The input of a batch, cut into records: JSON that any machine can solve alone."""

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any, Literal, TypeAlias

from . import _edges, _graphs, _native
from ._drawing import Drawing, Picture, unchecked
from ._errors import InputError
from ._names import Ground

Stream: TypeAlias = os.PathLike[str] | str | IO[bytes] | IO[str]
StreamFormat = Literal["jsonl", "graph6", "sparse6", "stalks", "contest"]

LONGEST_CHARACTER = 4


def is_one_picture(source: object) -> bool:
    """Going through one of these gives its vertices, columns or fields, and no pictures."""
    if isinstance(source, Mapping):
        return "nodes" in source and ("edges" in source or "links" in source)
    return isinstance(source, Drawing) or _graphs.is_graph(source) or _edges.is_table(source)


def is_stream(source: object) -> bool:
    return isinstance(source, str | os.PathLike) or hasattr(source, "read")


def of_stream(stream: Stream, format: StreamFormat | None) -> Iterator[str]:
    if isinstance(stream, str | os.PathLike):
        try:
            with open(stream, "rb") as file:
                yield from of_stream(file, format)
        except FileNotFoundError as error:
            error.add_note("batch takes a string for a path; put stalk words in a list")
            raise
        return

    def read(most: int) -> bytes:
        # One read of a pipe gives what has come so far, so that Ctrl-C is never far off.
        once: Any = stream.read1 if isinstance(stream, io.BufferedIOBase) else stream.read
        data = once(max(most // LONGEST_CHARACTER, 1))
        return data.encode() if isinstance(data, str) else bytes(data)

    records = _native.Records(read, "graph6" if format == "sparse6" else format)
    yield from iter(records.take, None)


def of_pictures(pictures: Iterable[Picture], ground: Ground) -> Iterator[str]:
    for number, picture in enumerate(pictures, 1):
        format = "jsonl"
        if isinstance(picture, str):
            format, text = "stalks", {"Ok": picture}
        else:
            try:
                text = {"Ok": unchecked(picture, ground).to_json()}
            except InputError as error:
                text = {"Err": error.args[0]}
        yield json.dumps({"number": number, "line": number, "format": format, "text": text})
