import copy
import math
import pickle
from fractions import Fraction

import pytest

import hackenbush as hb
from hackenbush import Value

TEXTS = ["0", "-3/8", "2/3", "*", "*7", "1^*", "{2|{1|0}}", "omega-1/2", "*omega", "1/omega"]
RATIONALS = [0, 1, -1, 2**70, Fraction(-3, 8), Fraction(2, 3), Fraction(1, 2**61 - 1)]


@pytest.mark.parametrize("text", TEXTS)
def test_a_value_survives_printing_copying_and_pickling(text):
    value = Value(text)
    twins = [Value(str(value)), eval(repr(value)), pickle.loads(pickle.dumps(value))]
    assert {value, copy.deepcopy(value), *twins} == {value}
    assert [other for other in TEXTS if Value(other) == value] == [text]
    assert value - value == 0
    assert value + value + value == 3 * value == -value * -3
    assert bool(value) == (text != "0")


@pytest.mark.parametrize("a", RATIONALS)
def test_rational_values_behave_as_fractions(a):
    assert hash(Value(a)) == hash(a)
    assert (float(Value(a)), int(Value(a))) == (float(a), int(a))
    for b in RATIONALS:
        for x, y in [(Value(a), b), (a, Value(b)), (Value(a), Value(b))]:
            assert [x + y, x - y, x * y] == [a + b, a - b, a * b]
            assert [x < y, x <= y, x == y, x >= y, x > y] == [a < b, a <= b, a == b, a >= b, a > b]
            assert b == 0 or x / y == Fraction(a) / b


def test_numbers_may_be_longer_than_python_prints():
    tiny = hb.value("B R^20000")
    assert tiny.as_fraction() == Fraction(1, 2**20000)
    assert pickle.loads(pickle.dumps(tiny)) == Fraction(1, 2**20000)
    assert Value("*" + "1" + "0" * 5000).as_nimber() == 10**5000


def test_forms_too_large_or_deep_to_print_plainly_survive():
    doubling = "".join(f"a = {{{n} + a|a - {n}}}; " for n in range(1, 17))
    large = Value(f"a = 0; {doubling} a")
    deep = Value("a = 0; " + "".join(f"a = {{{n}|a}}; " for n in range(1, 1200)) + "a")
    assert ";" in str(large)
    for value in large, deep:
        assert pickle.loads(pickle.dumps(value)) == value
        assert value * -1 == -value


def test_the_order_is_partial():
    star, up = Value("*"), Value("^")
    assert not any([star < 0, star <= 0, star == 0, star >= 0, star > 0])
    assert up.confused_with(star)
    assert not up.confused_with(0)
    assert 0 < up < Fraction(1, 2**100)


def test_floats_compare_exactly_but_do_not_add():
    assert Value("1/2") == 0.5
    assert Value("1/10") != 0.1
    assert Value("1/10") < 0.1
    assert 1e300 < Value("omega") < math.inf
    assert not Value(0) <= math.nan
    for wrong in [lambda: Value(0.5), lambda: Value(1) + 0.5, lambda: Value(1) < "2"]:
        with pytest.raises(TypeError):
            wrong()


def test_measures():
    hot = Value("{4|1}")
    assert (hot.stops(), hot.mean(), hot.temperature()) == ((4, 1), 2.5, 1.5)
    assert (hot.outcome, hot.is_number, hot.as_fraction()) == ("blue", False, None)
    assert (Value("^^*").atomic_weight(), hot.atomic_weight()) == (2, None)
    assert [Value(text).as_nimber() for text in ["0", "*5", "1", "*omega"]] == [0, 5, None, None]
    assert f"{Value('*2'):>4}" == "  *2"


def test_what_has_no_answer_raises():
    with pytest.raises(hb.InputError, match="line 1, column 5: nothing is called `x`"):
        Value("1 + x")
    with pytest.raises(hb.InputError, match="not a real number"):
        float(Value("*"))
    with pytest.raises(hb.InputError):
        Value("*") * Value("^")
    with pytest.raises(ZeroDivisionError):
        Value(1) / 0
    with pytest.raises(hb.UnsupportedError):
        1 / Value("omega+1")


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        ("1/64", "", "1/64"),
        ("1/64", "*^8", "**1/64**"),
        ("1/64", "6", "1/64  "),
        ("1/64", ".3", "0.0156"),
        ("1/64", "+08.3f", "+000.016"),
        ("1/64", ".1%", "1.6%"),
        ("1234567", ",", "1,234,567"),
        ("-12", "05", "-0012"),
        ("2/3", "f", "0.666667"),
        ("2/3", ">24.20f", "  0.66666666666666666667"),
        (2**70 + 1, ".1f", "1180591620717411303425.0"),
        (Fraction(1, 2**1100), ".3", "7.36e-332"),
        (Fraction(1, 8) + Fraction(1, 10**40), ".2f", "0.13"),
    ],
)
def test_a_format_pads_the_text_or_rounds_the_number(value, spec, text):
    assert format(Value(value), spec) == text


@pytest.mark.parametrize(
    ("value", "spec"), [("1/64", "08"), ("1/64", "d"), ("1/64", ".3s"), ("*123", ".3"), ("w", "f")]
)
def test_a_format_that_would_garble_a_value_is_refused(value, spec):
    with pytest.raises(ValueError, match=r"whole numbers|not a real number|format code"):
        format(Value(value), spec)
