"""Pictures from photographs and figures."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import final

from . import _native
from ._drawing import Drawing
from ._errors import ReadingWarning, warn


@dataclass(frozen=True)
class Doubt:
    """A place where a tracing is a guess, in pixels from the image's top left."""

    x: float
    y: float
    readings: tuple[str, ...]
    """Such as `"joined"` and `"crossing"`. The tracing follows the first."""


@final
class Tracing:
    """What `trace` made of an image. A notebook shows it over the image, with its doubts ringed."""

    __slots__ = ("_inner",)

    def __init__(self, inner: _native.Tracing) -> None:
        self._inner = inner

    @property
    def drawing(self) -> Drawing:
        """The picture, with the places of its dots and its curves."""
        return Drawing._of(self._inner.drawing())

    @property
    def doubts(self) -> list[Doubt]:
        """The places where another reading was near."""
        return [Doubt(x, y, tuple(readings)) for x, y, readings in self._inner.doubts()]

    def settle(self, doubt: Doubt, reading: str) -> "Tracing":
        """The tracing that follows this one of the doubt's readings."""
        return Tracing(self._inner.settle(doubt.x, doubt.y, reading))

    def to_png(self) -> bytes:
        """The tracing over the faded image, with a ring round each doubt."""
        return self._inner.to_png()

    def _repr_png_(self) -> bytes:
        return self.to_png()

    def __repr__(self) -> str:
        return f"<Tracing: edges={len(self.drawing.edges)}, doubts={len(self.doubts)}>"


def trace(image: str | os.PathLike[str] | bytes) -> Tracing:
    """Finds the picture in a PNG or JPEG file, given by its path or its bytes.

    The result is a guess. If it has doubts, there is a `ReadingWarning`.
    """
    data = image if isinstance(image, bytes) else Path(image).read_bytes()
    tracing = Tracing(_native.Tracing.of_file(data))
    if tracing.doubts:
        warn("the tracing is a guess in some places: see its `doubts`", ReadingWarning)
    return tracing
