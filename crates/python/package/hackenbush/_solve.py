"""Questions about one picture."""

import json
from collections import defaultdict
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack, cast

from . import _native
from ._budget import Budget, Limits, finished
from ._checkpoint import File
from ._drawing import Drawing, Picture
from ._names import Ground
from ._search import search
from ._value import Value
from ._words import PLAYERS, Outcome, Player, Rules

if TYPE_CHECKING:
    from distributed import Client

WINNERS = {
    "blue": "Blue wins",
    "red": "Red wins",
    "first": "whoever moves first wins",
    "second": "whoever moves first loses",
    "draw": "it is a draw",
    None: "the winner is unknown",
}


class Heights(NamedTuple):
    """The cut of a long `edge` at `height` wins. So do that player's cuts up to `until`, if any."""

    edge: int
    height: str
    until: str | None = None


class Bound(NamedTuple):
    """One end of an interval. The value may equal a closed end."""

    value: Value
    closed: bool


class Move(NamedTuple):
    """What a cut leaves. Under misère rules there is no value."""

    value: Value | None
    outcome: Outcome | None


@dataclass(frozen=True)
class Solution:
    """The value, the winner and the winning cuts.

    Under misère rules there is no value. Where an infinite picture has none, `why_no_value` says
    why. Where play can go on for ever, `loopy_value` stands in its place.
    """

    value: Value | None
    outcome: Outcome
    winning_moves: dict[Player, list[int]]
    winning_heights: dict[Player, list[Heights]] = field(repr=False)
    drawing: Drawing = field(repr=False)
    jungle_atomic_weight: Value | None = field(repr=False)
    why: str | None = field(repr=False)
    why_no_value: str | None = field(default=None, repr=False)
    loopy_value: str | None = field(default=None, repr=False)

    def _repr_svg_(self) -> str | None:
        worth = "" if self.loopy_value is None else f"Worth {self.loopy_value}, so "
        return _figure(self.drawing, self.winning_moves, worth + _caption(self.value, self.outcome))


@dataclass(frozen=True)
class PartialSolution:
    """What was proved when a limit ran out. Whatever was not is None.

    A player's `winning_moves` are None until all that player's cuts are decided, and the field
    itself is None if both are. The `known_` lists and `winning_heights` have what is decided so
    far, and `bounds` may enclose an unknown value.
    """

    value: Value | None
    outcome: Outcome | None
    winning_moves: dict[Player, list[int] | None] | None
    known_winning_moves: dict[Player, list[int]]
    known_losing_moves: dict[Player, list[int]]
    bounds: tuple[Bound | None, Bound | None]
    winning_heights: dict[Player, list[Heights]] = field(repr=False)
    drawing: Drawing = field(repr=False)
    loopy_value: str | None = field(default=None, repr=False)

    def _repr_svg_(self) -> str | None:
        caption = f"Unfinished: {_caption(self.value, self.outcome)}"
        return _figure(self.drawing, self.known_winning_moves, caption)


def solve(
    picture: Picture,
    *,
    ground: Ground = None,
    rules: Rules | None = None,
    checkpoint: File | None = None,
    client: "Client | None" = None,
    **limits: Unpack[Limits],
) -> Solution:
    """The value, the winner, and every cut that wins for each player moving first.

    A long search goes on from the file `checkpoint`, and saves its work there. With a Dask
    `client`, it runs on that cluster. `value` and `outcome` take both too.
    """
    drawing = Drawing(picture, ground=ground, rules=rules)
    report = _report(drawing, "everything", limits, checkpoint, client)
    if report["jungle_atomic_weight"] is not None:
        report["jungle_atomic_weight"] = Value(report["jungle_atomic_weight"])
    return Solution(**{each.name: report[each.name] for each in fields(Solution)})


def value(
    picture: Picture,
    *,
    ground: Ground = None,
    rules: Rules | None = None,
    checkpoint: File | None = None,
    client: "Client | None" = None,
    **limits: Unpack[Limits],
) -> Value:
    """The value alone. If there is none, or it is loopy, this raises `UnsupportedError`."""
    drawing = Drawing(picture, ground=ground, rules=rules)
    return cast(Value, _report(drawing, "value", limits, checkpoint, client)["value"])


def outcome(
    picture: Picture,
    *,
    ground: Ground = None,
    rules: Rules | None = None,
    checkpoint: File | None = None,
    client: "Client | None" = None,
    **limits: Unpack[Limits],
) -> Outcome:
    """The winner alone, which is often far cheaper than the value."""
    drawing = Drawing(picture, ground=ground, rules=rules)
    return cast(Outcome, _report(drawing, "outcome", limits, checkpoint, client)["outcome"])


def moves(
    picture: Picture, *, ground: Ground = None, rules: Rules | None = None, **limits: Unpack[Limits]
) -> dict[int, Move]:
    """What the cut of each edge leaves, by its number. Long stalks are left out."""
    drawing = Drawing(picture, ground=ground, rules=rules)
    found, stop = _native.moves(drawing._inner, Budget().but(**limits))
    return finished({edge: Move(Value._if_any(left), won) for edge, left, won in found}, stop)


def _report(
    drawing: Drawing,
    question: str,
    limits: Limits,
    checkpoint: File | None,
    client: "Client | None",
) -> dict[str, Any]:
    """The fields of the engine's report, with None for those that it leaves out."""
    found, text, stop = search(drawing, question, Budget().but(**limits), checkpoint, client)
    report: dict[str, Any] = defaultdict(lambda: None, json.loads(text))
    heights = report["winning_heights"] or {}
    report |= {
        "value": found,
        "winning_heights": {
            each: [Heights(**at) for at in heights.get(each, [])] for each in PLAYERS
        },
        "drawing": drawing,
    }
    if stop is None:
        return report
    report["bounds"] = tuple(_bound((report["bounds"] or {}).get(end)) for end in ("low", "high"))
    stop.partial = PartialSolution(
        **{each.name: report[each.name] for each in fields(PartialSolution)}
    )
    raise stop


def _caption(worth: Value | None, winner: Outcome | None) -> str:
    return ("" if worth is None else f"Worth {worth.summary(60)}, so ") + WINNERS[winner]


def _figure(drawing: Drawing, winning: dict[Player, list[int]], caption: str) -> str | None:
    edges = [edge for edges in winning.values() for edge in edges]
    return drawing._repr_svg_(highlight=edges, caption=caption)


def _bound(end: dict[str, Any] | None) -> Bound | None:
    return None if end is None else Bound(Value(end["value"]), end["closed"])
