"""Lists of edges and tables of pandas as JSON, with one edge on each line."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ._errors import InputError
from ._names import Names
from ._plain import attributes, is_instance, plain, with_vertices

if TYPE_CHECKING:
    from pandas import DataFrame


def is_table(item: object) -> bool:
    return is_instance(item, "pandas", "DataFrame")


def rows(table: "DataFrame") -> Iterable[object]:
    """Records, or bare edges if the columns were never named."""
    if is_instance(table.columns, "pandas", "RangeIndex") and not any(table.index.names):
        if table.iloc[:, :2].isna().any(axis=None):
            raise InputError("a row of this table lacks an end")
        return map(tuple, table.itertuples(index=False))
    if table.index.equals(table.columns):
        raise InputError("this table looks like a matrix; try networkx.from_pandas_adjacency")
    if any(table.index.names):
        table = table.reset_index(allow_duplicates=True)
    columns = [str(column) for column in table.columns]
    if len(set(columns)) < len(columns):
        raise InputError("two columns of this table have the same name")
    return (dict(zip(columns, row, strict=True)) for row in table.itertuples(index=False))


def to_lines(edges: Iterable[object], names: Names) -> list[str]:
    return [json.dumps(_edge(number, edge, names)) for number, edge in enumerate(edges, 1)]


def _edge(number: int, edge: Any, names: Names) -> object:  # noqa: ANN401
    if not isinstance(edge, Sequence) and hasattr(edge, "tolist"):
        edge = edge.tolist()
    try:
        match edge:
            case [start, end]:
                return names[start], names[end]
            case [start, end, str(paint)]:
                return names[start], names[end], paint
            # networkx puts a multigraph's key before the attributes.
            case [start, end, Mapping() as data] | [start, end, _, Mapping() as data]:
                return names[start], names[end], with_vertices(data, names, "foot")
            case [start, end, paint] if plain(paint) is None:
                return names[start], names[end]
            # A bare number may be a weight, a key, or a cell of a matrix.
            case [start, end, paint] if not isinstance(plain(paint), int | float):
                return names[start], names[end], {"color": plain(paint)}
            case Mapping():
                return attributes(edge)
    except TypeError as error:
        raise InputError(f"edge {number} has an end that cannot be a vertex: {error}") from None
    raise InputError(f"edge {number} should be like (0, 1, 'blue'), but is {edge!r:.60}")
