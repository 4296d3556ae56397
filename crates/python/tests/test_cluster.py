"""Surveys and long searches on a real Dask cluster of several processes."""

import os
import signal
from contextlib import contextmanager, suppress

import dask
import pytest
from distributed import Client, KilledWorker, LocalCluster, WorkerPlugin

import hackenbush as hb


@pytest.fixture(scope="module")
def client():
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        # On a busy machine, Dask would give up on a killed worker before it has restarted.
        dask.config.set({"distributed.deploy.lost-worker-timeout": "10 minutes"}),
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        yield client


@contextmanager
def one_worker_killed(client, grave, tasks=5):
    """The first worker to start so many tasks dies there, with all that it holds."""

    class Killer(WorkerPlugin):
        started = 0

        def transition(self, key, start, finish, **details):
            self.started += finish == "executing"
            if self.started == tasks:
                with suppress(FileExistsError):
                    with grave.open("x") as file:
                        file.write(str(os.getpid()))
                    os.kill(os.getpid(), signal.SIGKILL)

    client.wait_for_workers(2, timeout=120)
    before = set(client.run(os.getpid).values())
    client.register_plugin(Killer(), name="killer")
    yield
    client.unregister_worker_plugin("killer")
    assert before - set(client.run(os.getpid).values()) == {int(grave.read_text())}


def test_a_batch_is_the_same_though_a_worker_is_killed(client, pictures, tmp_path):
    pictures = [*pictures, [(0, 1, "pink")]]
    options = {"question": "everything", "every_ground": True, "rows_per_task": 4}
    with one_worker_killed(client, tmp_path / "grave"):
        rows = list(hb.batch(pictures, **options, client=client))
    assert rows == list(hb.batch(pictures, **options))


def test_a_census_is_the_same_though_a_worker_is_killed(client, tmp_path):
    with one_worker_killed(client, tmp_path / "grave"):
        tally = hb.census(5, "br", shards=20, client=client)
    assert (tally.pictures, tally.values) == (6384, 61)
    assert tally == hb.census(5, "br")


def test_a_limit_on_a_worker_raises_here(client):
    with pytest.raises(hb.TimeLimitError):
        hb.census(11, "brg", shards=2, time_limit=0.01, client=client)


@pytest.fixture
def short_jobs(monkeypatch):
    monkeypatch.setattr("hackenbush._search.SHORTEST_JOB", 0.15)


@pytest.mark.usefixtures("short_jobs")
def test_one_picture_is_solved_though_a_worker_is_killed(client, knot, tmp_path):
    with one_worker_killed(client, tmp_path / "grave", tasks=2):
        solution = hb.solve(knot, client=client)
    assert solution == hb.solve(knot)


@pytest.mark.usefixtures("short_jobs")
def test_when_dask_gives_up_the_checkpoint_has_the_finished_jobs(
    client, thicket, tmp_path, monkeypatch
):
    monkeypatch.setattr(client.cluster.scheduler, "allowed_failures", 0)
    file = tmp_path / "search"
    with one_worker_killed(client, tmp_path / "grave", tasks=4), pytest.raises(KilledWorker):
        hb.value(thicket, client=client, checkpoint=file)
    assert file.stat().st_size > 100
    with pytest.raises(hb.TimeLimitError) as stopped:
        hb.value(thicket, client=client, checkpoint=file, time_limit=0.5)
    assert stopped.value.partial.value is None
