"""A row of answers for each of many pictures."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict, Unpack, cast

from . import _native, _records
from ._budget import Budget, Limits, cores, counted
from ._drawing import Picture
from ._errors import InputError
from ._names import Ground, listed
from ._records import Stream, StreamFormat
from ._tasks import in_order
from ._words import Outcome, Palette, Player, Rules

if TYPE_CHECKING:
    from distributed import Client

# A record, and the range of its cases that one task solves.
Slice = tuple[str, int, int]

SECONDS_A_PICTURE = 60

# Records of this many characters fill a task, however few rows they have.
MAX_TASK_TEXT = 2**22


class Row(TypedDict):
    """The answer for one picture, with the fields of a line from `hackenbush batch`."""

    record: int
    name: NotRequired[str]
    ground: NotRequired[str]
    colours: NotRequired[str]
    edges: int | None
    fallen: NotRequired[int]
    value: str | None
    subforms: NotRequired[list[dict[str, str]]]
    outcome: Outcome | None
    winning_moves: NotRequired[dict[Player, list[int] | None]]
    winning_heights: NotRequired[dict[Player, list[dict[str, Any]]]]
    jungle_atomic_weight: NotRequired[str]
    loopy_value: NotRequired[str]
    why_no_value: NotRequired[str]
    why: NotRequired[str]
    limit: NotRequired[str]
    bounds: NotRequired[dict[str, Any] | None]
    known_winning_moves: NotRequired[dict[Player, list[int]]]
    known_losing_moves: NotRequired[dict[Player, list[int]]]
    error: NotRequired[str]


def batch(
    pictures: Iterable[Picture] | Mapping[Any, Picture] | Stream,
    *,
    question: Literal["outcome", "value", "everything"] = "value",
    rules: Rules | None = None,
    ground: Ground = None,
    every_ground: bool = False,
    every_colouring: Palette | None = None,
    format: StreamFormat | None = None,
    client: "Client | None" = None,
    rows_per_task: int = 1000,
    **limits: Unpack[Limits],
) -> Iterator[Row]:
    """Solves pictures, or those in a file (a path, or an open one), and yields rows in order.

    The keys of a mapping are the names of its pictures.

    A bad or hard picture gets a row with an `error` or a `limit`, and the batch goes on. The time
    limit is for each picture, 60 seconds unless given. The work runs on all cores, or on the
    cluster of a Dask `client`.
    """
    budget = Budget(SECONDS_A_PICTURE, threads=cores() if client is None else 1).but(**limits)
    size = counted("rows_per_task", rows_per_task, 1)
    if every_ground and ground is not None:
        raise InputError("every_ground= and ground= cannot both be given")
    if _records.is_one_picture(pictures):
        raise InputError("a batch takes many pictures, but this is one; put it in a list")
    if isinstance(pictures, bytes | bytearray):
        raise InputError("a batch takes pictures or a file; put bytes in an io.BytesIO")
    keys = None
    if isinstance(pictures, Mapping):
        keys, pictures = list(pictures), list(pictures.values())
    if _records.is_stream(pictures):
        records = _records.of_stream(cast(Stream, pictures), format)
        names = [str(vertex) for vertex in listed(ground)]
    elif format is not None:
        raise InputError("format= is for a file; put lines of text in an io.StringIO")
    else:
        records, names = _records.of_pictures(cast("Iterable[Picture]", pictures), ground), []
    asked = {"question": question, "rules": rules, "ground": names}
    job = json.dumps(asked | {"every_ground": every_ground, "every_colouring": every_colouring})
    # Bad options are refused now, and not at the first row.
    _solve(job, Budget(), [])
    multiplies = every_ground or every_colouring is not None
    counts = ((each, _native.count_cases(job, each) if multiplies else 1) for each in records)
    results = in_order(partial(_solve, job, budget), _tasks(counts, size), client)
    rows = (row for rows in results for row in json.loads(rows))
    return rows if keys is None else (_named(row, str(keys[row["record"] - 1])) for row in rows)


def _named(row: Row, name: str) -> Row:
    row.pop("name", None)
    return {"record": row["record"], "name": name} | row


def _solve(job: str, budget: Budget, task: list[Slice]) -> str:
    return _native.solve_cases(job, task, budget)


def _tasks(counts: Iterable[tuple[str, int]], size: int) -> Iterator[list[Slice]]:
    """Tasks of `size` rows. A record with more is spread over several."""
    task: list[Slice] = []
    rows = text = 0
    for record, count in counts:
        start = 0
        while start < count:
            stop = min(count, start + size - rows)
            task.append((record, start, stop))
            rows, text, start = rows + stop - start, text + len(record), stop
            if rows == size or text >= MAX_TASK_TEXT:
                yield task
                task, rows, text = [], 0, 0
    if task:
        yield task
