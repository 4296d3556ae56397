"""Exact values, winners and winning cuts for Conway's game of Hackenbush.

>>> solve([(0, 1, "blue"), (1, 2, "red")]).value
Value('1/2')
"""

from ._algebra import Comparison, Node, Tree, build, compare, tree
from ._batch import Row, batch
from ._census import Entry, Tally, census
from ._drawing import Drawing, Picture, example, examples, parse, read, read_all
from ._errors import (
    CertificateError,
    HackenbushError,
    InputError,
    LimitError,
    MemoryLimitError,
    ReadingWarning,
    TimeLimitError,
    UnsupportedError,
    WritingWarning,
)
from ._explain import Explanation, Step, explain
from ._native import VERSION as _VERSION
from ._proofs import Certificate, certify, verify
from ._solve import Bound, Heights, Move, PartialSolution, Solution, moves, outcome, solve, value
from ._trace import Doubt, Tracing, trace
from ._value import Value
from ._views import Thermograph, Uptimal
from ._words import Outcome, Palette, Player, Rules

__version__ = _VERSION

__all__ = [
    "Bound",
    "Certificate",
    "CertificateError",
    "Comparison",
    "Doubt",
    "Drawing",
    "Entry",
    "Explanation",
    "HackenbushError",
    "Heights",
    "InputError",
    "LimitError",
    "MemoryLimitError",
    "Move",
    "Node",
    "Outcome",
    "Palette",
    "PartialSolution",
    "Picture",
    "Player",
    "ReadingWarning",
    "Row",
    "Rules",
    "Solution",
    "Step",
    "Tally",
    "Thermograph",
    "TimeLimitError",
    "Tracing",
    "Tree",
    "UnsupportedError",
    "Uptimal",
    "Value",
    "WritingWarning",
    "batch",
    "build",
    "census",
    "certify",
    "compare",
    "example",
    "examples",
    "explain",
    "moves",
    "outcome",
    "parse",
    "read",
    "read_all",
    "solve",
    "trace",
    "tree",
    "value",
    "verify",
]

# Tracebacks and pickles name the package, so that its private modules are free to move.
for _item in map(globals().get, __all__):
    if isinstance(_item, type):
        _item.__module__ = __name__
