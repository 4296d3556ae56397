"""The corpus that the command and the JSON requests are held to as well."""

import json
from pathlib import Path

import pytest

import hackenbush as hb

CORPUS = Path(__file__).parents[3] / "tests" / "corpus" / "answers.jsonl"


@pytest.mark.filterwarnings("ignore::hackenbush.ReadingWarning")
@pytest.mark.parametrize("case", [json.loads(line) for line in CORPUS.read_text().splitlines()])
def test_the_answers_of_the_corpus(case):
    wanted, solution = case["report"], hb.solve(case["edges"], rules=case["rules"])
    for name in ("value", "jungle_atomic_weight"):
        text = wanted.get(name)
        assert getattr(solution, name) == (text and hb.Value(text))
    assert (solution.outcome, solution.winning_moves) == (
        wanted["outcome"],
        wanted["winning_moves"],
    )
    [row] = hb.batch([case["edges"]], rules=case["rules"], question="everything")
    assert {name: row[name] for name in wanted} == wanted
    assert row.get("why") == solution.why
