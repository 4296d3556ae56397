"""From Python's objects to the names of vertices."""

from collections.abc import Hashable, Iterable
from typing import TypeAlias

from ._errors import InputError

Ground: TypeAlias = Hashable | Iterable[Hashable]


class Names(dict[Hashable, str]):
    """Each vertex's name. Two vertices are one exactly if Python finds them equal."""

    def __init__(self) -> None:
        self._named: dict[str, Hashable] = {}

    def __missing__(self, vertex: Hashable) -> str:
        name = "0" if vertex == 0 else str(vertex)
        other = self._named.setdefault(name, vertex)
        if other is not vertex:
            raise InputError(f"the vertices {other!r:.40} and {vertex!r:.40} would share a name")
        self[vertex] = name
        return name

    def of_ground(self, ground: Ground) -> list[str]:
        """The names of the ground's vertices, which must have been seen, unless none has."""
        if not self:
            return [str(vertex) for vertex in listed(ground)]
        names = []
        for vertex in listed(ground):
            name = self.get(vertex, str(vertex))
            if name not in self._named:
                raise InputError(f"the ground {vertex!r:.40} is not in the picture")
            names.append(name)
        return names


def listed(ground: Ground) -> list[Hashable]:
    """A tuple is one vertex, as in the grids of networkx."""
    if ground is None:
        return []
    if isinstance(ground, Hashable) and not isinstance(ground, frozenset | range):
        return [ground]
    if not (vertices := list(ground)):
        raise InputError("ground= names no vertex")
    return vertices
