"""Proofs that others can check."""

import json
from dataclasses import dataclass, field
from typing import Unpack

from . import _native
from ._budget import Budget, Limits
from ._drawing import Drawing, Picture
from ._names import Ground
from ._value import Value
from ._words import Outcome, Rules


@dataclass(frozen=True)
class Certificate:
    """A proof that has been checked. Its `text` is the file that `hackenbush verify` reads.

    The `drawing` has the edges that stand, on numbered vertices. `value` is None if only the
    winner is proved.
    """

    value: Value | None
    outcome: Outcome
    lemmas: int
    drawing: Drawing = field(repr=False)
    text: str = field(repr=False)


def certify(
    picture: Picture,
    *,
    winner_only: bool = False,
    ground: Ground = None,
    rules: Rules | None = None,
    **limits: Unpack[Limits],
) -> Certificate:
    """A proof of the value of a blue-red picture under normal rules, or else of the winner.

    An answer that rests on a shortcut which certificates lack raises `UnsupportedError`.
    """
    drawing = Drawing(picture, ground=ground, rules=rules)
    return _certificate(*_native.certify(drawing._inner, winner_only, Budget().but(**limits)))


def verify(text: str, *, time_limit: float | None = None) -> Certificate:
    """Checks the text of a certificate. One that proves nothing raises `CertificateError`."""
    return _certificate(text, _native.verify(text, Budget().but(time_limit=time_limit)))


def _certificate(text: str, proved: str) -> Certificate:
    fields = json.loads(proved)
    value = None if fields["value"] is None else Value(fields["value"])
    drawing = Drawing(fields["picture"], rules=fields["rules"])
    return Certificate(value, fields["outcome"], fields["lemmas"], drawing, text)
