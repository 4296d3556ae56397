import pickle
import signal
import threading
import time

import pytest

import hackenbush as hb

# Far more than a stop takes on a busy machine, and far less than the work would.
PATIENCE = 20


@pytest.mark.parametrize("ask", [hb.solve, hb.value, hb.moves, hb.explain])
def test_the_time_limit_raises_with_what_was_proved(tangle, ask):
    with pytest.raises(hb.TimeLimitError) as caught:
        ask(tangle, time_limit=0.05)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.partial == caught.value.partial is not None
    assert getattr(error.partial, "value", None) is None


@pytest.mark.parametrize("ask", [hb.solve, hb.value])
def test_an_unfinished_solution_does_not_look_like_a_lost_game(tangle, ask):
    with pytest.raises(hb.TimeLimitError) as caught:
        ask(tangle, time_limit=0.05)
    partial = caught.value.partial
    assert partial.winning_moves is None
    assert (
        partial.known_winning_moves.keys() == {"blue", "red"} == partial.known_losing_moves.keys()
    )
    assert repr(partial).startswith("PartialSolution(value=None")
    assert "bounds=" in repr(partial)
    assert "Unfinished" in partial._repr_svg_()


def test_the_bounds_of_an_unfinished_value_are_in_order(tangle):
    with pytest.raises(hb.TimeLimitError) as caught:
        hb.value(tangle, time_limit=0.5)
    low, high = caught.value.partial.bounds
    assert -len(tangle) <= low.value < high.value <= len(tangle)


def test_the_memory_limit_raises(tangle):
    with pytest.raises(hb.MemoryLimitError):
        hb.value(tangle, memory_limit=100_000, time_limit=PATIENCE)


@pytest.mark.parametrize(
    "limit",
    [{"time_limit": -1}, {"time_limit": float("nan")}, {"memory_limit": -1}, {"threads": 0}],
)
def test_a_senseless_limit_is_refused(limit):
    with pytest.raises(hb.InputError, match=next(iter(limit))):
        hb.solve("B", **limit)


def test_limits_may_be_infinite_but_not_misspelt():
    assert hb.value("B", time_limit=float("inf"), memory_limit=float("inf")) == 1
    with pytest.raises(TypeError, match="timeout"):
        hb.solve("B", timeout=1)


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "work",
    [
        hb.solve,
        lambda picture, **limits: list(hb.batch([picture] * 50, **limits)),
        lambda _, **limits: hb.census(11, "brg", **limits),
    ],
    ids=["solve", "batch", "census"],
)
def test_other_threads_run_meanwhile_and_ctrl_c_stops_the_work(tangle, work, threads):
    # The timer is Python code, so it fires only if the work lets go of the GIL.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    start = time.monotonic()
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            work(tangle, time_limit=PATIENCE, threads=threads)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, inherited)
    assert time.monotonic() - start < PATIENCE
