import pickle
from fractions import Fraction
from functools import cache

import pytest

import hackenbush as hb

OTHER = {"blue": "red", "red": "blue"}


def standing(edges):
    reached = {0}
    for _ in edges:
        reached.update(end for _, a, b, _ in edges if {a, b} & reached for end in (a, b))
    return frozenset(edge for edge in edges if edge[1] in reached)


def options(edges, player, rules):
    for edge in edges:
        left = standing(edges - {edge})
        barred = rules == "childish" and edge[3] != "green" and len(left) < len(edges) - 1
        if edge[3] != OTHER[player] and not barred:
            yield edge[0], left


@cache
def wins(edges, player, rules):
    after = [left for _, left in options(edges, player, rules)]
    return (
        any(not wins(left, OTHER[player], rules) for left in after) if after else rules == "misere"
    )


@pytest.mark.filterwarnings("ignore:.*reach the ground")
@pytest.mark.parametrize("rules", ["normal", "misere", "childish"])
def test_answers_agree_with_the_plain_rules(pictures, rules):
    outcomes = {(1, 0): "blue", (0, 1): "red", (1, 1): "first", (0, 0): "second"}
    for picture in pictures:
        edges = standing([(number, *edge) for number, edge in enumerate(picture, 1)])
        drawing = hb.Drawing(picture, rules=rules)
        solution = hb.solve(drawing)
        expected = outcomes[wins(edges, "blue", rules), wins(edges, "red", rules)]
        assert solution.outcome == hb.outcome(picture, rules=rules) == expected
        assert solution.value == (None if rules == "misere" else hb.value(drawing))
        for player, other in OTHER.items():
            after = dict(options(edges, player, rules))
            assert drawing.legal_edges(player) == sorted(after)
            winning = [edge for edge in sorted(after) if not wins(after[edge], other, rules)]
            assert solution.winning_moves[player] == winning
        for edge, move in hb.moves(drawing).items():
            left = hb.solve(drawing.cut(edge))
            assert move == (left.value, left.outcome)


def test_moves_lists_every_cut():
    assert hb.moves("BRR") == {1: (0, "second"), 2: (1, "blue"), 3: (Fraction(1, 2), "blue")}


def test_a_misere_picture_has_no_value():
    with pytest.raises(hb.UnsupportedError, match="no value"):
        hb.value("G + G", rules="misere")


def test_a_long_stalk_is_cut_at_a_height():
    drawing = hb.Drawing("G^w + GGG")
    assert hb.solve(drawing).winning_heights["red"] == [hb.Heights(1, "3")]
    assert hb.value(drawing.cut("1@3")) == 0


def test_a_solution_pickles():
    solution = hb.solve(hb.Drawing("GB + B^w").cut(2))
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_an_explanation_arrives_at_the_value():
    explanation = hb.explain(hb.example("dog"))
    assert explanation.value == hb.Value("*")
    assert explanation.cuts == {"blue": 9, "red": 9}
    assert "Fuse cycles" in [step.rule for step in explanation.steps]
    assert str(explanation).endswith(explanation.conclusion)
    assert explanation.to_html().startswith("<!doctype html>")


def test_an_explanation_ends_on_a_cut_that_can_be_made():
    beanstalk = hb.example("beanstalk")
    assert hb.value(beanstalk.cut(hb.explain(beanstalk).cuts["red"])) == 0


def test_a_long_form_shows_as_a_summary():
    garden = hb.value("GGGBB + GGRRR + GGGGB + GGB + BR")
    assert garden.summary() == "1/2 + a positive infinitesimal of atomic weight 2"
    assert repr(garden) == f"<Value: {garden.summary()}>"
    assert str(garden).startswith("{")


def test_infinite_pictures_without_an_ordinary_value() -> None:
    flower = hb.solve("G B^w")
    assert (flower.value, flower.outcome) == (None, "first")
    assert flower.winning_heights["red"] == [hb.Heights(1, "0")]
    assert "no finite canonical form" in str(flower.why_no_value)
    loopy = hb.solve("B R*w + BR")
    assert (loopy.value, loopy.loopy_value, loopy.outcome) == (None, "1/2+over", "blue")
    assert hb.outcome([(0, 1, "G*w")]) == "draw"
    with pytest.raises(hb.UnsupportedError, match="loopy"):
        hb.value("B*w")
