from contextlib import suppress

import pytest

import hackenbush as hb


def test_short_runs_add_up_to_the_answer(knot, tmp_path):
    file, solution = tmp_path / "search", None
    for _ in range(200):
        with suppress(hb.TimeLimitError):
            solution = hb.solve(knot, checkpoint=file, time_limit=0.4)
            break
    assert solution == hb.solve(knot)
    assert list(tmp_path.iterdir()) == [file]
    assert file.stat().st_size > 10_000


def test_a_file_that_cannot_be_used_is_left_as_it_is(tmp_path):
    file = tmp_path / "search"
    hb.outcome("BR", checkpoint=file)
    saved = file.read_bytes()
    for data, picture, cause in [
        (saved, "RB", "another picture"),
        (saved[:-1], "BR", "damaged"),
        (b"notes", "BR", "not the checkpoint"),
    ]:
        file.write_bytes(data)
        with pytest.raises(hb.InputError, match=cause):
            hb.value(picture, checkpoint=file)
        assert file.read_bytes() == data
    with pytest.raises(hb.InputError, match="regular file"):
        hb.value("BR", checkpoint=tmp_path)
    with pytest.raises(FileNotFoundError):
        hb.value("BR", checkpoint=tmp_path / "missing" / "search")
