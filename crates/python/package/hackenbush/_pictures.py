"""From whatever may stand for a picture to a native drawing, whose game is not yet checked."""

from collections.abc import Iterable, Mapping

from . import _edges, _graphs, _native
from ._errors import InputError, ReadingWarning, warn
from ._names import Ground, Names


def convert(picture: object, ground: Ground) -> _native.Drawing:
    """The drawing of stalk words, a graph, a table, or edges."""
    if isinstance(picture, str):
        if ground is not None:
            raise InputError("stalk words have a ground of their own")
        return _native.Drawing.from_stalks(picture)
    if _graphs.is_graph(picture):
        return _of_graph(picture, ground)
    if _edges.is_table(picture):
        return _of_edges(_edges.rows(picture), ground)
    # The keys of a mapping, such as `graph.edges`, would pass for edges and lose their colours.
    if not isinstance(picture, Iterable) or isinstance(picture, Mapping | bytes):
        kinds = "a picture is a Drawing, a graph, a DataFrame, stalk words or a list of edges"
        raise InputError(f"{kinds}, but this has the type {type(picture).__name__}")
    return _of_edges(picture, ground)


def read(
    data: bytes, format: str | None, file_name: str | None, ground: list[str]
) -> list[_native.Drawing]:
    drawings, notes = _native.Drawing.read(data, format, file_name, ground)
    for note in notes:
        warn(note, ReadingWarning)
    return drawings


def _of_graph(graph: object, ground: Ground) -> _native.Drawing:
    names = Names()
    text = _graphs.to_node_link(graph, names)
    try:
        return read(text, "node-link", None, names.of_ground(ground))[0]
    except InputError as error:
        # The caller never saw the text, so a place in it would mean nothing.
        raise InputError(error.args[0]) from None


def _of_edges(edges: Iterable[object], ground: Ground) -> _native.Drawing:
    names = Names()
    lines = _edges.to_lines(edges, names)
    if not lines:
        return _native.Drawing.empty()
    text = "[\n" + ",\n".join(lines) + "\n]"
    try:
        return read(text.encode(), "json", None, names.of_ground(ground))[0]
    except InputError as error:
        number = (error.line or 0) - 1
        raise InputError(f"edge {number}: " * (0 < number <= len(lines)) + error.args[0]) from None
