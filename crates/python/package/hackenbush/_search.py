"""One question to the solver: here or on a Dask cluster, and perhaps from a checkpoint."""

import math
import time
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._budget import Budget
from ._checkpoint import File, kept_in
from ._drawing import Drawing
from ._errors import LimitError, TimeLimitError
from ._value import Value

if TYPE_CHECKING:
    from distributed import Client, Future

# Between these, a job gets a quarter of the time so far. Shorter jobs lose more by starting
# afresh, and longer ones by repeating each other's work.
SHORTEST_JOB = 2.0
LONGEST_JOB = 900.0
# How long after the time limit the last jobs are waited for.
GRACE = 2.0
# How often a cluster is asked whether it has grown.
LOOK_PERIOD = 5.0


class Answer(NamedTuple):
    """The value, the rest of the report as JSON, and the limit that cut them short, if one did."""

    value: Value | None
    report: str
    stop: LimitError | None


def search(
    drawing: Drawing, question: str, budget: Budget, file: File | None, client: "Client | None"
) -> Answer:
    with ExitStack() as stack:
        checkpoint = None
        if file is not None:
            checkpoint = stack.enter_context(kept_in(file, drawing._inner, budget.memory))
        if client is None:
            return _here(drawing, question, budget, checkpoint)
        checkpoint = checkpoint or _native.Checkpoint(drawing._inner, b"", budget.memory)
        return _on_cluster(drawing, question, budget, checkpoint, client)


def _here(
    drawing: Drawing,
    question: str,
    budget: Budget,
    checkpoint: _native.Checkpoint | None,
    share: tuple[int, int] = (0, 1),
) -> Answer:
    (value, report), stop = _native.solve(drawing._inner, question, budget, checkpoint, share)
    return Answer(Value._if_any(value), report, stop)


def _job(
    drawing: Drawing, question: str, budget: Budget, saved: bytes, share: tuple[int, int]
) -> tuple[Answer, bytes]:
    """Searches one share of the open positions for a while, and hands back what it proved."""
    checkpoint = _native.Checkpoint(drawing._inner, saved, budget.memory)
    return _here(drawing, question, budget, checkpoint, share), checkpoint.additions_to_bytes()


def _on_cluster(
    drawing: Drawing,
    question: str,
    budget: Budget,
    checkpoint: _native.Checkpoint,
    client: "Client",
) -> Answer:
    """Keeps a job on each worker thread, and merges their results until one has the answer."""
    import dask
    from distributed import wait

    start, shortest = time.monotonic(), SHORTEST_JOB
    deadline = start + (math.inf if budget.seconds is None else budget.seconds)
    shares: dict[Future, int] = {}
    answer: Answer | None = None
    try:
        while (now := time.monotonic()) < deadline + (GRACE if shares else 0):
            count = max(1, sum(client.nthreads().values()))
            if now < deadline and (idle := set(range(count)) - set(shares.values())):
                seconds = min(max(min((now - start) / 4, LONGEST_JOB), shortest), deadline - now)
                task = drawing, question, replace(budget, seconds=seconds), checkpoint.to_bytes()
                # Dask's advice is to scatter large data, but that would die with its worker.
                with dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"}):
                    for index in idle:
                        shares[client.submit(_job, *task, (index, count), pure=False)] = index
            try:
                patience = min(LOOK_PERIOD, deadline + GRACE - now)
                done = wait(list(shares), patience, "FIRST_COMPLETED").done
            except TimeoutError:
                continue
            for job in done:
                del shares[job]
                result: tuple[Answer, bytes] = job.result()
                answer, additions = result
                job.release()
                revision = checkpoint.revision()
                checkpoint.merge(additions)
                if not isinstance(answer.stop, TimeLimitError):
                    return answer
                if checkpoint.revision() == revision:
                    # Some searches leave nothing to keep, and must end within one job.
                    shortest *= 2
    finally:
        client.cancel(list(shares))
    return answer or _here(drawing, question, replace(budget, seconds=0), None)
