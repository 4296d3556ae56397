"""Values in f-strings."""

import re
from decimal import ROUND_05UP, Context
from fractions import Fraction

from ._errors import InputError

# A fill, an alignment and a width only pad. Anything more would cut or garble `1/64` as text.
PADDING = re.compile(r"(.?[<>^])?([1-9]\d*)?s?", re.DOTALL)
NUMERIC = re.compile(r"(?P<layout>.*?)(?:\.(?P<precision>\d+))?(?P<kind>[a-zA-Z%]?)", re.DOTALL)

USUAL_PLACES = 6

# A percentage shows two more digits, and rounding looks at the next.
SPARE_DIGITS = 5


def only_pads(spec: str) -> bool:
    return PADDING.fullmatch(spec) is not None


def number(fraction: Fraction, spec: str) -> str:
    """As Python formats an int or a float, but with every digit right."""
    parts = NUMERIC.fullmatch(spec)
    assert parts is not None, "every part is optional"
    if not parts["precision"] and parts["kind"] not in set("eEfFgG%"):
        if fraction.denominator == 1:
            return format(fraction.numerator, spec)
        raise InputError(f"the format {spec!r} is for whole numbers; add a precision, as in '.3f'")
    if abs(fraction) < 2**1023 and float(fraction) == fraction:
        return format(float(fraction), spec)
    places = int(parts["precision"] or USUAL_PLACES)
    # This rounding leaves room for the format's own to come out right.
    context = Context(int(fraction).bit_length() // 3 + places + SPARE_DIGITS, ROUND_05UP)
    decimal = context.divide(fraction.numerator, fraction.denominator)
    return format(decimal, f"{parts['layout']}.{places}{parts['kind'] or 'g'}")
