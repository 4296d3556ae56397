import io
import itertools
import pickle

import networkx as nx
import pytest

import hackenbush as hb


@pytest.mark.filterwarnings("ignore:.*reach the ground")
def test_a_batch_agrees_with_solving_one_by_one(pictures):
    rows = list(hb.batch(pictures, question="everything", rows_per_task=7, threads=3))
    assert [row["record"] for row in rows] == list(range(1, len(pictures) + 1))
    for row, solution in zip(rows, map(hb.solve, pictures), strict=True):
        assert (row["value"], row["winning_moves"]) == (str(solution.value), solution.winning_moves)
        assert hb.Row.__required_keys__ <= row.keys() <= hb.Row.__annotations__.keys()


def test_a_bad_or_hard_picture_gets_a_row_and_the_batch_goes_on(tangle):
    bad, hard, good = hb.batch([[(0, 1, "pink")], tangle, "BR"], time_limit=0.2, threads=1)
    assert "pink" in bad["error"]
    assert (hard["limit"], hard["value"], good["value"]) == ("time", None, "1/2")


def test_the_keys_of_a_mapping_name_its_pictures():
    rows = hb.batch({"BR": "RB", 7: [(0, 1, "blue")], "none": 5}, rows_per_task=2)
    named = [(row["name"], row["value"]) for row in rows]
    assert named == [("BR", "-1/2"), ("7", "1"), ("none", None)]
    assert [row["name"] for row in hb.batch({"a": "G"}, every_colouring="br")] == ["a", "a"]


def test_a_string_is_a_path_and_not_a_list_of_letters():
    with pytest.raises(FileNotFoundError, match="put stalk words in a list"):
        list(hb.batch("BRR"))


def test_the_rows_of_one_record_may_be_spread_over_tasks():
    graphs = [nx.path_graph("abc"), nx.cycle_graph("abc")]
    options = {"every_ground": True, "every_colouring": "brg"}
    whole = list(hb.batch(graphs, **options))
    assert len(whole) == 3 * 9 + 3 * 27
    assert list(hb.batch(graphs, **options, rows_per_task=10)) == whole


def test_a_batch_reads_no_further_than_it_must():
    assert next(hb.batch(itertools.repeat("GG"), rules="misere"))["outcome"] == "first"


def test_a_batch_reads_paths_and_open_files(tmp_path):
    path = tmp_path / "graphs.g6"
    path.write_bytes(b"".join(nx.to_graph6_bytes(nx.path_graph(n)) for n in (3, 4)))
    for source in [path, str(path), io.BytesIO(path.read_bytes()), io.StringIO(path.read_text())]:
        assert [row["value"] for row in hb.batch(source)] == ["*2", "*3"]
    assert [row["value"] for row in hb.batch(path, ground=1)] == ["0", "*3"]
    assert len(list(hb.batch(io.StringIO('{"id":"🌳🌳🌳","stalks":"B"}\n' * 999)))) == 999
    with pytest.raises(hb.InputError, match="format="):
        list(hb.batch(io.StringIO("BG")))
    assert next(hb.batch(io.StringIO("BG"), format="stalks"))["value"] == "1*"


def test_a_failed_read_raises_its_own_exception():
    with pytest.raises(UnicodeDecodeError):
        list(hb.batch(io.TextIOWrapper(io.BytesIO(b"\xff"), "utf-8")))


@pytest.mark.parametrize(
    "call",
    [
        lambda: hb.batch([], rules="polite"),
        lambda: hb.batch([], every_colouring="rgb"),
        lambda: hb.batch([], rows_per_task=0),
        lambda: hb.batch([], format="graph6"),
        lambda: hb.batch(b"BR"),
        lambda: hb.census(99, "g"),
        lambda: hb.census(2, "pink"),
        lambda: hb.census(2, "g", shard=1),
        lambda: hb.census(2, "g", shard=0, shards=2),
        lambda: hb.Tally.merge([hb.census(2, "g", shard=1, shards=2)] * 2),
        lambda: hb.Tally("{}"),
    ],
)
def test_bad_options_are_refused(call):
    with pytest.raises(hb.InputError):
        call()


@pytest.mark.parametrize(
    ("colours", "pictures", "values"), [("g", 74, 3), ("br", 870, 29), ("brg", 3963, 137)]
)
def test_the_census_is_the_same_whole_and_in_shards(colours, pictures, values):
    whole = hb.census(4, colours)
    assert (whole.pictures, whole.values, whole.is_complete) == (pictures, values, True)
    assert sum(entry.pictures for entry in whole.entries) == pictures
    assert all(hb.value(entry.picture) == entry.value for entry in whole.entries)
    shards = [hb.census(4, colours, shard=number, shards=3) for number in (3, 1, 2)]
    assert not shards[0].is_complete
    assert hb.Tally.merge(pickle.loads(pickle.dumps(shards))) == whole
    assert hb.census(4, colours, shards=5) == whole


def test_a_misere_census_counts_outcomes():
    for entry in hb.census(3, "brg", rules="misere").entries:
        assert (None, hb.outcome(entry.picture, rules="misere")) == entry[:2]
