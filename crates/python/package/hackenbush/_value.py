"""Values, as Python numbers."""

import math
import numbers
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Self, TypeAlias, Unpack, final

from . import _format, _native
from ._budget import Budget, Limits, counted
from ._errors import InputError
from ._views import Thermograph, Uptimal
from ._words import PLAYERS, Outcome

Operand: TypeAlias = "Value | Fraction | int"

USUAL = Budget()

# A longer form shows as its summary, and `str` gives it in full.
LONGEST_BRACES = 80


@final
class Value:
    """The exact value of a game, made from a whole number, a `Fraction` or an expression such as
    `"{1|0} + *2"`.

    A value that is a rational number equals, and hashes as, that `Fraction`. The order is partial,
    as with sets: greater is better for Blue, and `*` is neither less than, equal to nor more
    than 0.
    """

    __slots__ = ("_inner",)
    _inner: _native.Value

    def __new__(cls, value: "Operand | str" = 0, **limits: Unpack[Limits]) -> Self:
        if isinstance(value, str):
            return cls._of(_native.Value.evaluate(value, USUAL.but(**limits)))
        exact = _exact(value)
        if exact is None:
            raise TypeError(f"a Value is made from an int, a Fraction or a str, not {value!r:.40}")
        return cls._of(exact)

    @classmethod
    def _of(cls, inner: _native.Value) -> Self:
        value = object.__new__(cls)
        value._inner = inner
        return value

    @classmethod
    def _if_any(cls, inner: _native.Value | None) -> Self | None:
        return None if inner is None else cls._of(inner)

    @property
    def outcome(self) -> Outcome:
        """Who wins a game of this value."""
        return self._inner.outcome()

    @property
    def is_number(self) -> bool:
        """Whether it is a number, finite or not."""
        return self._inner.is_number()

    def as_fraction(self) -> Fraction | None:
        """The rational number that it equals, if there is one."""
        ratio = self._inner.ratio()
        return None if ratio is None else Fraction(int(ratio[0], 16), int(ratio[1], 16))

    def as_nimber(self) -> int | None:
        """The size of the finite Nim heap that it equals, if there is one."""
        heap = self._inner.heap()
        size = Value(heap).as_fraction() if heap and heap.isdigit() else None
        return None if size is None else size.numerator

    def stops(self) -> "tuple[Value, Value]":
        """The number that best play first reaches when Blue starts, and when Red does."""
        blue, red = self._inner.stops()
        return self._of(blue), self._of(red)

    def mean(self, **limits: Unpack[Limits]) -> "Value":
        """What each copy is worth when very many are played side by side."""
        return self._of(self._inner.mean(USUAL.but(**limits)))

    def temperature(self, **limits: Unpack[Limits]) -> "Value | None":
        """The tax on moves at which nobody wants to start. A number that is not dyadic has none."""
        return self._if_any(self._inner.temperature(USUAL.but(**limits)))

    def atomic_weight(self, **limits: Unpack[Limits]) -> "Value | None":
        """About how many ups it is worth, if it is all-small."""
        return self._if_any(self._inner.atomic_weight(USUAL.but(**limits)))

    def left_options(self, **limits: Unpack[Limits]) -> "list[Value]":
        """Blue's options in the canonical form of a finite game."""
        return [self._of(option) for option in self._inner.options(True, USUAL.but(**limits))]

    def right_options(self, **limits: Unpack[Limits]) -> "list[Value]":
        """Red's options in the canonical form of a finite game."""
        return [self._of(option) for option in self._inner.options(False, USUAL.but(**limits))]

    def uptimal_expansion(self, **limits: Unpack[Limits]) -> Uptimal | None:
        """The value as a number plus powers of up plus a nimber, if it is such a sum."""
        found = self._inner.uptimal(USUAL.but(**limits))
        if found is None:
            return None
        number, digits, heap, spellings = found
        whole = tuple(int(digit, 16) for digit in digits)
        return Uptimal(self._of(number)._fraction(), whole, int(heap, 16), spellings)

    def thermograph(self, **limits: Unpack[Limits]) -> Thermograph:
        """The stops of a finite game when it is cooled by each tax."""
        inner = self._inner.thermograph(USUAL.but(**limits))
        walls = {
            player: [(self._of(tax)._fraction(), self._of(stop)._fraction()) for tax, stop in wall]
            for player, wall in zip(PLAYERS, inner.walls(), strict=True)
        }
        temperature, mean = walls["blue"][0]
        return Thermograph(mean, temperature, walls, inner)

    def cool(self, tax: "Operand | str", **limits: Unpack[Limits]) -> "Value":
        """The game with a tax above −1 on every move, until it has frozen to its mean."""
        return _evaluate("cool(a, b)", [self, tax], limits)

    def freeze(self, **limits: Unpack[Limits]) -> "Value":
        """The game cooled by its own temperature."""
        return _evaluate("freeze(a)", [self], limits)

    def heat(self, gain: "Operand | str", **limits: Unpack[Limits]) -> "Value":
        """The game in which every move gains `gain`, until a number is reached."""
        return _evaluate("heat(a, b)", [self, gain], limits)

    def overheat(
        self, unit: "Operand | str", gain: "Operand | str", **limits: Unpack[Limits]
    ) -> "Value":
        """The same until an integer is reached, which becomes that many copies of `unit`."""
        return _evaluate("overheat(a, b, c)", [self, unit, gain], limits)

    def nim_product(self, other: "Operand | str", **limits: Unpack[Limits]) -> "Value":
        """The nim product of two finite nimbers, or of two whole numbers."""
        return _evaluate("nim_product(a, b)", [self, other], limits)

    def norton_product(self, unit: "Operand | str", **limits: Unpack[Limits]) -> "Value":
        """This many of `unit`, by Norton's rule."""
        return _evaluate("norton_product(a, b)", [self, unit], limits)

    def conway_product(self, other: "Operand | str", **limits: Unpack[Limits]) -> "Value":
        """Conway's product of the two canonical forms."""
        return _evaluate("conway_product(a, b)", [self, other], limits)

    def latex(self) -> str:
        """The value for LaTeX's mathematics mode."""
        return self._inner.latex()

    def pretty(self, width: int = 200) -> str:
        """The notation for people, such as `↑*` or `ω²`, abridged to `width` characters."""
        return self._inner.pretty(counted("width", width, 1))

    def summary(self, width: int = 80) -> str:
        """Its number plus its ups and star, or else its infinitesimal's sign and atomic weight."""
        return self._inner.summary(counted("width", width, 1))

    def confused_with(self, other: Operand) -> bool:
        """Whether neither is at least the other, so that the starter wins their difference."""
        return self._inner.compare(Value(other)._inner, USUAL) is None

    def __str__(self) -> str:
        return self._inner.plain()

    def __repr__(self) -> str:
        plain = str(self)
        is_thicket = "{" in plain and len(plain) > LONGEST_BRACES
        return f"<Value: {self.summary()}>" if is_thicket else f"Value({plain!r})"

    def __format__(self, spec: str) -> str:
        if _format.only_pads(spec):
            return format(str(self), spec)
        return _format.number(self._fraction(), spec)

    def __reduce__(self) -> "tuple[type[Value], tuple[str]]":
        return Value, (str(self),)

    def __hash__(self) -> int:
        fraction = self.as_fraction()
        return hash(self._inner if fraction is None else fraction)

    def __bool__(self) -> bool:
        return self.outcome != "second"

    def __float__(self) -> float:
        return float(self._fraction())

    def __int__(self) -> int:
        return int(self._fraction())

    def _fraction(self) -> Fraction:
        fraction = self.as_fraction()
        if fraction is None:
            raise InputError(f"{self.pretty(40)} is not a real number")
        return fraction

    def __eq__(self, other: object) -> bool:
        if isinstance(other, float):
            return self.as_fraction() == other
        exact = _exact(other)
        return NotImplemented if exact is None else self._inner == exact

    def _ordered(self, other: object, holds: Callable[[float, float], bool]) -> bool:
        if isinstance(other, float) and not math.isfinite(other):
            return holds(0, other)
        exact = _exact(Fraction(other) if isinstance(other, float) else other)
        if exact is None:
            return NotImplemented  # type: ignore[no-any-return]
        order = self._inner.compare(exact, USUAL)
        return order is not None and holds(order, 0)

    def __lt__(self, other: "Operand | float") -> bool:
        return self._ordered(other, operator.lt)

    def __le__(self, other: "Operand | float") -> bool:
        return self._ordered(other, operator.le)

    def __gt__(self, other: "Operand | float") -> bool:
        return self._ordered(other, operator.gt)

    def __ge__(self, other: "Operand | float") -> bool:
        return self._ordered(other, operator.ge)

    def __pos__(self) -> "Value":
        return self

    def __neg__(self) -> "Value":
        return self._of(self._inner.negative())

    def __add__(self, other: Operand) -> "Value":
        exact = _exact(other)
        return NotImplemented if exact is None else self._of(self._inner.plus(exact, USUAL))

    def __radd__(self, other: Operand) -> "Value":
        return self.__add__(other)

    def __sub__(self, other: Operand) -> "Value":
        return NotImplemented if _exact(other) is None else self + -Value(other)

    def __rsub__(self, other: Operand) -> "Value":
        return (-self).__add__(other)

    def __mul__(self, other: Operand) -> "Value":
        return _calculate(self, "×", other)

    def __rmul__(self, other: Operand) -> "Value":
        return _calculate(other, "×", self)

    def __truediv__(self, other: Operand) -> "Value":
        return _calculate(self, "/", other)

    def __rtruediv__(self, other: Operand) -> "Value":
        return _calculate(other, "/", self)


def _exact(item: object) -> _native.Value | None:
    if isinstance(item, Value):
        return item._inner
    if isinstance(item, numbers.Rational):
        return _native.Value.from_ratio(f"{int(item.numerator):x}", f"{int(item.denominator):x}")
    return None


def _calculate(left: Operand, sign: str, right: Operand) -> Value:
    if _exact(left) is None or _exact(right) is None:
        return NotImplemented  # type: ignore[no-any-return]
    if sign == "/" and right == 0:
        raise ZeroDivisionError("nothing can be divided by 0")
    return _evaluate(f"a {sign} b", [left, right], {})


def _evaluate(formula: str, operands: "list[Operand | str]", limits: Limits) -> Value:
    """The calculator's value for a formula in which the operands are a, b and c."""
    definitions = [_defined(name, operand) for name, operand in zip("abc", operands, strict=False)]
    try:
        return Value("; ".join([*definitions, formula]), **limits)
    except InputError as error:
        raise InputError(error.args[0]) from None


def _defined(name: str, operand: "Operand | str") -> str:
    """Statements that give the operand a name. A large form prints with definitions of its own."""
    *parts, whole = str(Value(operand)).split(";")
    return ";".join([*parts, f"{name} = {whole}"])
