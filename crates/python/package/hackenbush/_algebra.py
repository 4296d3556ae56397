"""Comparing pictures, following their game trees, and finding one for a value."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, Unpack

from . import _native
from ._budget import Budget, Limits, counted, finished
from ._drawing import Drawing, Picture
from ._errors import InputError
from ._names import Ground
from ._value import Operand, Value
from ._words import Outcome, Player, Theme, player_index


@dataclass(frozen=True)
class Comparison:
    """How one picture compares with another, and why.

    `cuts` has a winning first cut in `first - second` for each player who has one, as the picture
    that it is in and the cut there. Red's shows that the first is not at least the second, and
    Blue's that it is not at most the second. Only in a `partial` answer can `order` be None.
    """

    order: Literal["less", "equal", "greater", "confused"] | None
    cuts: dict[Player, tuple[Literal["first", "second"], int | str] | None]


def compare(first: Picture, second: Picture, **limits: Unpack[Limits]) -> Comparison:
    """Compares two pictures by playing their difference, which needs neither value."""
    both = Drawing(first)._inner, Drawing(second)._inner
    text, stop = _native.compare(*both, Budget().but(**limits))
    answer = json.loads(text)
    cuts = {who: site and (site["picture"], _cut(site)) for who, site in answer["cuts"].items()}
    return finished(Comparison(answer["order"], cuts), stop)


@dataclass(frozen=True)
class Node:
    """A position in a `Tree`, which `player` reached by making `cut` in the node at the place
    `parent`. The root has none of the three. A `value` that is hard to find is None.
    """

    parent: int | None
    player: Player | None
    cut: int | str | None
    value: Value | None
    outcome: Outcome
    loopy_value: str | None = None


@dataclass(frozen=True)
class Tree:
    """Part of a game tree: the root, and then each branch in full. It shows as a figure."""

    nodes: list[Node]
    _inner: _native.Tree = field(repr=False, compare=False)

    def to_svg(self, theme: Theme = "light") -> str:
        """The tree with a small picture at each node."""
        return self._inner.figure(theme, tikz=False)

    def to_tikz(self, theme: Theme = "light") -> str:
        """The same figure for LaTeX."""
        return self._inner.figure(theme, tikz=True)

    def _repr_svg_(self) -> str | None:
        try:
            return self.to_svg()
        except InputError:
            return None


def tree(
    picture: Picture,
    follow: Literal["all", "replies", "best"] = "all",
    *,
    depth: int = 1,
    first: Player | None = None,
    ground: Ground = None,
    **limits: Unpack[Limits],
) -> Tree:
    """Follows `"all"` cuts to some `depth`, each first cut with its winning `"replies"`, or
    `"best"` play to the end. Unless `first` names who starts, each player does in turn.
    """
    drawing, budget = Drawing(picture, ground=ground)._inner, Budget().but(**limits)
    starter = None if first is None else player_index(first)
    inner, stop = _native.Tree.grow(drawing, follow, counted("depth", depth, 0), starter, budget)
    text, values = inner.nodes()
    nodes = [
        Node(
            it["parent"],
            it["player"],
            it["cut"] and _cut(it["cut"]),
            Value._if_any(value),
            it["outcome"],
            it.get("loopy_value"),
        )
        for it, value in zip(json.loads(text)["nodes"], values, strict=True)
    ]
    return finished(Tree(nodes, inner), stop)


def build(
    value: "Operand | str", *, smallest: bool = False, max_edges: int = 7, **limits: Unpack[Limits]
) -> Drawing:
    """A picture with this value. A number plus ups plus a nimber is built by rule, unless you ask
    for the `smallest`. Any other is the smallest, by a search of the census up to `max_edges`.
    """
    exact, most = Value(value, **limits)._inner, counted("max_edges", max_edges, 0, 16)
    return Drawing._of(_native.build(exact, smallest, most, Budget().but(**limits)))


def _cut(site: dict[str, Any]) -> int | str:
    return f"{site['edge']}@{site['height']}" if "height" in site else int(site["edge"])
