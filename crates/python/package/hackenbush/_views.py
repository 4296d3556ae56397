"""Ways to see a value: as an uptimal, and as a thermograph."""

from dataclasses import dataclass, field
from fractions import Fraction

from . import _native
from ._words import Player, Theme


@dataclass(frozen=True)
class Uptimal:
    """`number`, plus each of `digits` times the next of ↑, ↑², …, plus a Nim heap of the size
    `nimber`. Its `str` is an expression that `Value` reads.
    """

    number: Fraction
    digits: tuple[int, ...]
    nimber: int
    _spellings: tuple[str, str, str] = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._spellings[0]

    def pretty(self) -> str:
        """The sum for people, such as `↑ − 2·↑³ + *`."""
        return self._spellings[1]

    def latex(self) -> str:
        """The same sum for LaTeX's mathematics mode."""
        return self._spellings[2]


@dataclass(frozen=True)
class Thermograph:
    """The stops of a game that is cooled by each tax. It shows as a figure.

    Each player's wall is its corners `(tax, stop)`, from the foot of the mast down to the tax −1.
    """

    mean: Fraction
    temperature: Fraction
    walls: dict[Player, list[tuple[Fraction, Fraction]]]
    _inner: _native.Thermograph = field(repr=False, compare=False)

    def to_svg(self, theme: Theme = "light") -> str:
        """The figure, with greater values to the left."""
        return self._inner.figure(theme, tikz=False)

    def to_tikz(self, theme: Theme = "light") -> str:
        """The same figure for LaTeX."""
        return self._inner.figure(theme, tikz=True)

    def _repr_svg_(self) -> str:
        return self.to_svg()
