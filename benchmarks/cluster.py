"""One hard picture on a local Dask cluster, against one thread. See docs/reference/speed.md."""

import re
import time
from contextlib import suppress
from pathlib import Path

from distributed import Client, LocalCluster

import hackenbush as hb

PICTURES = Path(__file__).parents[1] / "crates/bench/hard-pictures.txt"
CASES = [("blue-red cubic 36 4", hb.value), ("jungle grid 32 5", hb.value)]
SECONDS = 110
COLOURS = {"b": "blue", "r": "red", "g": "green"}


def picture(name: str) -> list[tuple[int, int, str]]:
    lines = PICTURES.read_text().splitlines()
    line = next(line.removeprefix(name) for line in lines if line.startswith(f"{name} "))
    return [(int(a), int(b), COLOURS[c]) for a, c, b in re.findall(r"(\d+)([brg])(\d+)", line)]


def main() -> None:
    print("| Work | One thread | Two workers | Speed-up |\n|---|--:|--:|--:|")
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        for name, question in CASES:
            answers, times = set(), []
            for where in (None, client):
                start = time.monotonic()
                with suppress(hb.TimeLimitError):
                    answers.add(question(picture(name), client=where, time_limit=SECONDS))
                times.append(time.monotonic() - start)
            assert len(answers) == 1, answers
            (colours, family, edges, _), (one, two) = name.split(), times
            work = f"{colours} {question.__name__}, `{family}` of {edges}"
            rest = (
                f"{two:.1f} s | {one / two:.2f} ×" if two < SECONDS else f"over {SECONDS} s | none"
            )
            print(f"| {work} | {one:.1f} s | {rest} |", flush=True)


if __name__ == "__main__":
    main()
