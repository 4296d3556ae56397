"""Python's objects as JSON can hold them. What they mean is left to the reader."""

import math
import sys
from collections.abc import Hashable, Mapping
from typing import Any

from ._names import Names

# Anything nested deeper is no colour and no place, and may even hold itself.
MAX_DEPTH = 4


def is_instance(item: object, module: str, name: str) -> bool:
    """Whoever has such an object has imported its module, so this need not."""
    return isinstance(item, getattr(sys.modules.get(module), name, ()))


def plain(item: Any, depth: int = MAX_DEPTH) -> object:  # noqa: ANN401
    """The item in JSON's types, with None for every way to say that there is nothing."""
    if item is None or isinstance(item, str | int):
        return item
    if hasattr(type(item), "tolist"):
        item = item.tolist()
    match item:
        case None | str() | int():
            return item
        case float() if not math.isinf(item):
            return None if math.isnan(item) else item
        case Mapping() if depth:
            return {str(key): plain(each, depth - 1) for key, each in item.items()}
        case list() | tuple() if depth:
            return [plain(each, depth - 1) for each in item]
    return None if item is getattr(sys.modules.get("pandas"), "NA", None) else str(item)


def attributes(data: Mapping[Any, object]) -> dict[str, object]:
    return {str(key): plain(item) for key, item in data.items()}


def with_vertices(data: Mapping[Any, object], names: Names, *keys: str) -> dict[str, object]:
    """The attributes, in which a vertex under one of these keys has become its name."""
    found = attributes(data)
    for key in keys:
        item = data.get(key)
        if isinstance(item, Hashable) and not isinstance(item, bool | None) and item in names:
            found[key] = names[item]
    return found
