from pathlib import Path

import hackenbush as hb

SAMPLES = Path(__file__).parents[2] / "hackenbush/tests/samples/version-1"


def test_an_old_shard_merges_with_new_ones_into_one_new_run():
    old = hb.Tally((SAMPLES / "shard.json").read_text())
    assert hb.Value("1+^3*") in [entry.value for entry in old.entries]
    new = [hb.census(5, "brg", shard=shard, shards=12) for shard in range(1, 13) if shard != 4]
    assert hb.Tally.merge([old, *new]) == hb.census(5, "brg")
