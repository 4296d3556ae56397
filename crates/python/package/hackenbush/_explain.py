"""The working behind a value and a winning cut."""

from dataclasses import dataclass, field
from html import escape
from typing import Unpack

from . import _native
from ._budget import Budget, Limits, finished
from ._drawing import Drawing, Picture
from ._names import Ground
from ._value import Value
from ._words import PLAYERS, Player

ROW = "display:flex;flex-wrap:wrap;align-items:center;gap:1em"


@dataclass(frozen=True)
class Step:
    """One use of a rule. `before` and `after` are figures in SVG, where there is one to draw."""

    rule: str
    sentence: str
    working: list[str]
    before: str | None = field(repr=False)
    after: str | None = field(repr=False)

    def __str__(self) -> str:
        return "\n    ".join([f"{self.rule}: {self.sentence}", *self.working])

    def _repr_html_(self) -> str:
        working = escape("\n".join(self.working))
        figures = "<span>→</span>".join(filter(None, [self.before, self.after]))
        return (
            f"<p><b>{escape(self.rule)}.</b> {escape(self.sentence)}</p>"
            + (working and f"<pre>{working}</pre>")
            + f'<div style="{ROW}">{figures}</div>'
        )


@dataclass(frozen=True)
class Explanation:
    """The steps from a picture to its winner. It prints as text, and shows with its figures.

    `cuts` has the cut that the steps end on for each player who wins by cutting first: an edge's
    number, or for a long stalk text such as `"2@omega+1"`. `Drawing.cut` takes either.
    """

    steps: list[Step] = field(repr=False)
    conclusion: str
    value: Value | None
    cuts: dict[Player, int | str | None]
    _figures: list[str | None] = field(repr=False)
    _page: str = field(repr=False)

    def to_html(self) -> str:
        """A whole web page, which needs no other file."""
        return self._page

    def __str__(self) -> str:
        numbered = (f"{number}. {step}" for number, step in enumerate(self.steps, 1))
        return "\n".join([*numbered, self.conclusion])

    def _repr_html_(self) -> str:
        # The whole page has styles that would spill into the notebook.
        steps = "".join(f"<li>{step._repr_html_()}</li>" for step in self.steps)
        first, last = (figure or "" for figure in self._figures)
        return f"<div>{first}<ol>{steps}</ol><p>{escape(self.conclusion)}</p>{last}</div>"


def explain(picture: Picture, *, ground: Ground = None, **limits: Unpack[Limits]) -> Explanation:
    """Works out the value, the winner and a winning cut, step by step."""
    found, stop = _native.explain(Drawing(picture, ground=ground)._inner, Budget().but(**limits))
    told, conclusion, value, sites, pictures, page = found
    steps = [Step(rule, sentence, working, *figures) for rule, sentence, working, figures in told]
    cuts = {player: _cut(site) for player, site in zip(PLAYERS, sites, strict=True)}
    explanation = Explanation(steps, conclusion, Value._if_any(value), cuts, pictures, page)
    return finished(explanation, stop)


def _cut(site: tuple[int, str | None] | None) -> int | str | None:
    if site is None:
        return None
    edge, height = site
    return edge if height is None else f"{edge}@{height}"
