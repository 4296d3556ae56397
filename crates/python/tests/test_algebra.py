import itertools
import pickle
from fractions import Fraction

import pytest

import hackenbush as hb

pytestmark = pytest.mark.filterwarnings("ignore::hackenbush.ReadingWarning")


def test_arithmetic_on_pictures_is_arithmetic_on_their_values(pictures):
    for a, b in itertools.pairwise(map(hb.Drawing, pictures[:30])):
        x, y = hb.value(a), hb.value(b)
        assert hb.value(sum([a, -b, b * 2]) - 2 * a) == y - x
        assert hb.value(hb.Drawing([(0, 1)]).graft(0, b)) == y + hb.Value("*")
        found = hb.compare(a, b)
        assert (found.cuts["red"] is None, found.cuts["blue"] is None) == (x >= y, x <= y)
        assert (found.order == "confused") == x.confused_with(y)


def test_a_tree_can_be_replayed(pictures):
    for drawing in map(hb.Drawing, pictures[:20]):
        tree, reached = hb.tree(drawing, depth=2), [drawing]
        for node in tree.nodes[1:]:
            reached.append(reached[node.parent].cut(node.cut))
            assert (node.value, node.outcome) == (hb.value(reached[-1]), hb.outcome(reached[-1]))
        assert tree.to_svg().startswith("<svg")


def test_a_limit_keeps_what_was_proved(tangle):
    with pytest.raises(hb.TimeLimitError) as stopped:
        hb.compare(tangle, "BR", time_limit=0)
    assert stopped.value.partial.order is None
    with pytest.raises(hb.TimeLimitError, match="up to 9 edges"):
        hb.build("^<9>", max_edges=12, time_limit=0.2)


def test_build_has_the_value():
    for text in ["2/3", "0", "^3*2", "^<2>", "1/2 + v<2>"]:
        assert hb.value(hb.build(text)) == hb.Value(text)
    assert hb.build(0, smallest=True).edges == []
    assert pickle.loads(pickle.dumps(hb.build("^<2>"))) == hb.build("^<2>")


@pytest.mark.parametrize(
    "call",
    [
        lambda: hb.build("{1|0}"),
        lambda: hb.build("^<2>", max_edges=4),
        lambda: hb.Drawing("B").graft("top", "R"),
        lambda: hb.Drawing("B") + hb.Drawing("B", rules="childish"),
        lambda: hb.tree("G^w"),
        lambda: hb.tree("G", "worst"),
        lambda: hb.Value("+-1").cool(-1),
    ],
)
def test_bad_input(call):
    with pytest.raises(hb.InputError):
        call()


def test_the_operators_on_values():
    hot = hb.Value("{5||3|2}")
    assert (hot.left_options(), hot.right_options()) == ([5], [hb.Value("{3|2}")])
    assert hot.freeze() == hot.cool(Fraction(5, 4)) == hb.Value("15/4*")
    assert hot.heat("1/2").cool("1/2") == hot
    assert hb.Value("7/16").overheat(0, 0) == hb.Value("^[3]")
    assert hb.Value("*4").nim_product("*4") == hb.Value("*4").conway_product("*4") == hb.Value("*6")
    assert hb.Value("1/2").norton_product("^") == hb.Value("{^^*|v*}")
    uptimal = hb.Value("1/2 - ^<2> + *3").uptimal_expansion()
    assert (uptimal.number, uptimal.digits, uptimal.nimber) == (Fraction(1, 2), (0, -1), 3)
    assert hot.uptimal_expansion() is None
    assert hot.thermograph().to_tikz().count("15/4") == 1
