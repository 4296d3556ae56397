"""Pictures."""

import numbers
import os
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypedDict, Unpack, final

from . import _graphs, _native, _pictures
from ._budget import counted
from ._errors import InputError, ReadingWarning, WritingWarning, warn
from ._names import Ground, listed
from ._words import Player, Rules, Theme, player_index

if TYPE_CHECKING:
    import igraph
    from networkx import Graph, MultiGraph
    from pandas import DataFrame

Edge: TypeAlias = Sequence[object] | Mapping[str, object]
Picture: TypeAlias = "Drawing | str | Iterable[Edge] | Graph[Any] | igraph.Graph | DataFrame"

# A longer list of fallen edges is abridged.
MAX_FALLEN = 6

# A larger picture shows as text, since its figure would be slow and tell little.
MAX_EDGES_SHOWN = 2000


class Marks(TypedDict, total=False):
    """The keywords of a figure."""

    highlight: Iterable[int]
    caption: str | None
    edge_numbers: bool
    vertex_names: bool
    theme: Theme


@dataclass
class Look:
    """All the marks, as the native module reads them."""

    highlight: Iterable[int] = ()
    caption: str | None = None
    edge_numbers: bool = False
    vertex_names: bool = False
    theme: Theme = "light"

    def __post_init__(self) -> None:
        self.highlight = [counted("an edge's number", edge, 1) for edge in self.highlight]


@final
class Drawing:
    """A picture with its rules of play and the cuts made in it. It never changes.

    It is made from edges such as `(0, 1, "blue")`, from stalk words such as `"BRR + G^w"`, from a
    graph of networkx or igraph, or from a DataFrame of edges. The ground is found as in a file,
    usually `0` or `"ground"`, unless `ground` names a vertex or a list of them. Edges are numbered
    from 1, and keep their numbers when others are cut or fall.
    """

    __slots__ = ("_inner",)
    _inner: _native.Drawing

    def __new__(
        cls, picture: Picture, *, ground: Ground = None, rules: Rules | None = None
    ) -> Self:
        inner = unchecked(picture, ground)
        drawing = cls._of(inner if rules is None else inner.under(rules))
        if not isinstance(picture, Drawing):
            _warn_of_fallen(inner)
        return drawing

    @classmethod
    def _of(cls, inner: _native.Drawing) -> Self:
        inner.check()
        drawing = object.__new__(cls)
        drawing._inner = inner
        return drawing

    @property
    def edges(self) -> list[tuple[str, str, str]]:
        """The ends and the colour or stalk word of each edge, standing or not."""
        return self._inner.edges()

    @property
    def standing(self) -> list[int]:
        """The numbers of the edges that are neither cut nor fallen."""
        return self._inner.standing()

    @property
    def ground(self) -> list[str]:
        """The names of the vertices on the ground."""
        return self._inner.ground()

    @property
    def rules(self) -> Rules:
        """The rules of play."""
        return self._inner.rules()

    @property
    def title(self) -> str | None:
        """The title, if its file gave one."""
        return self._inner.title()

    def legal_edges(self, player: Player) -> list[int]:
        """The numbers of the edges that `player` may cut."""
        return self._inner.legal_edges()[player_index(player)]

    def cut(self, *cuts: int | str) -> "Drawing":
        """The drawing after these cuts: each an edge's number, or in a long stalk like `"2@5"`."""
        return self._of(self._inner.after([str(cut) for cut in cuts]))

    def graft(self, vertex: Hashable, top: Picture) -> "Drawing":
        """What stands, with `top` set on a vertex as its ground. The edges are numbered afresh."""
        other = top if isinstance(top, Drawing) else Drawing(top, rules=self.rules)
        return self._of(self._inner.graft(str(vertex), other._inner))

    def __neg__(self) -> "Drawing":
        return self._of(self._inner.negative())

    def __add__(self, other: "Drawing") -> "Drawing":
        is_drawing = isinstance(other, Drawing)
        return self._of(self._inner.plus(other._inner)) if is_drawing else NotImplemented

    def __radd__(self, other: int) -> "Drawing":
        # `sum` starts from 0.
        return self if isinstance(other, int) and other == 0 else NotImplemented

    def __sub__(self, other: "Drawing") -> "Drawing":
        return self + -other if isinstance(other, Drawing) else NotImplemented

    def __mul__(self, count: int) -> "Drawing":
        if not isinstance(count, numbers.Integral):
            return NotImplemented
        return self._of(self._inner.times(counted("a multiple", count, -(2**31))))

    def __rmul__(self, count: int) -> "Drawing":
        return self.__mul__(count)

    def to_networkx(self) -> "MultiGraph[Any]":
        """What stands, with a `color` on each edge and `ground` on the vertices of the ground."""
        return _graphs.from_node_link(self._inner.write("node-link")[0])

    def to_text(self, format: str = "json") -> str:
        """The text of a file, such as `"dot"` or `"csv"`. One that changes the game is refused,
        and any other loss gives a `WritingWarning`.
        """
        text, losses = self._inner.write(format)
        for loss in losses:
            warn(f"{format} does not keep {loss}", WritingWarning)
        return text

    def to_svg(self, **marks: Unpack[Marks]) -> str:
        """A figure of what stands."""
        return self._inner.figure(Look(**marks), tikz=False)

    def to_tikz(self, **marks: Unpack[Marks]) -> str:
        """The same figure for LaTeX."""
        return self._inner.figure(Look(**marks), tikz=True)

    def _repr_svg_(self, **marks: Unpack[Marks]) -> str | None:
        return self.to_svg(**marks) if self._inner.edge_count() <= MAX_EDGES_SHOWN else None

    def __repr__(self) -> str:
        count, standing = self._inner.edge_count(), len(self.standing)
        title = f" {self.title!r}" if self.title else ""
        parts = [f"Drawing{title} of {count} edge{'s' * (count != 1)}"]
        parts += [f"{standing} standing"] * (standing != count)
        parts += [f"{self.rules} rules"] * (self.rules != "normal")
        return f"<{', '.join(parts)}>"

    def _game(self) -> Hashable:
        return tuple(self.edges), frozenset(self.ground), self.rules, frozenset(self._inner.cuts())

    def __eq__(self, other: object) -> bool:
        return self._game() == other._game() if isinstance(other, Drawing) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._game())

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return self._from_json, (self._inner.to_json(),)

    @classmethod
    def _from_json(cls, text: str) -> Self:
        return cls._of(_native.Drawing.from_json(text))


def unchecked(picture: Picture, ground: Ground) -> _native.Drawing:
    """The native drawing, which may yet lack a ground."""
    if not isinstance(picture, Drawing):
        return _pictures.convert(picture, ground)
    if ground is not None:
        raise InputError("a Drawing has a ground of its own")
    return picture._inner


def example(name: str) -> Drawing:
    """The built-in picture with this name."""
    return Drawing._of(_native.Drawing.example(name))


def examples() -> dict[str, str]:
    """The name of each built-in picture, and what it shows."""
    return dict(_native.Drawing.examples())


def parse(text: str | bytes, *, format: str | None = None, ground: Ground = None) -> Drawing:
    """The picture in the text of a file. The format is guessed unless it is named."""
    return _only(_read(text.encode() if isinstance(text, str) else text, format, None, ground))


def read(
    path: str | os.PathLike[str], *, format: str | None = None, ground: Ground = None
) -> Drawing:
    """The picture in a file, in any format that the command reads."""
    return _only(read_all(path, format=format, ground=ground))


def read_all(
    path: str | os.PathLike[str], *, format: str | None = None, ground: Ground = None
) -> list[Drawing]:
    """Every picture in a file."""
    return _read(Path(path).read_bytes(), format, Path(path).name, ground)


def _read(data: bytes, format: str | None, file_name: str | None, ground: Ground) -> list[Drawing]:
    names = [str(vertex) for vertex in listed(ground)]
    drawings = [Drawing._of(inner) for inner in _pictures.read(data, format, file_name, names)]
    for number, drawing in enumerate(drawings, 1):
        _warn_of_fallen(drawing._inner, f"picture {number}: " * (len(drawings) > 1))
    return drawings


def _warn_of_fallen(inner: _native.Drawing, where: str = "") -> None:
    if fallen := inner.fallen():
        rest = len(fallen) - MAX_FALLEN
        edges = ", ".join(map(str, fallen[:MAX_FALLEN])) + f" and {rest} more" * (rest > 0)
        one = f"edge {edges} does not reach the ground, and falls before play"
        several = f"edges {edges} do not reach the ground, and fall before play"
        warn(where + (one if len(fallen) == 1 else several), ReadingWarning)


def _only(drawings: list[Drawing]) -> Drawing:
    if len(drawings) != 1:
        raise InputError(f"there are {len(drawings)} pictures here; read_all reads several")
    return drawings[0]
