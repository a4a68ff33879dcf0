"""Run every benchmark, or those named. They need Linux, Chromium, and R with rjags."""

import argparse
import inspect
import time
from collections.abc import Callable

from benchmarks import against_baseline, against_r, hall, room, sizes, views

_PARTS: tuple[Callable[..., None], ...] = (
    against_baseline.drag,
    against_baseline.wire,
    against_baseline.cpu,
    against_baseline.capacity,
    against_baseline.first_visits,
    hall.memory,
    hall.neighbours,
    room.room,
    views.views,
    against_r.r,
    against_r.unknown_sigma,
    sizes.api,
    sizes.pages,
)
BENCHMARKS = {each.__name__: each for each in _PARTS}
REPEATED = [name for name, each in BENCHMARKS.items() if "runs" in inspect.signature(each).parameters]

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(BENCHMARKS))
    parser.add_argument("--runs", type=int, help=f"how often to repeat: {', '.join(REPEATED)}")
    arguments = parser.parse_args()
    names = arguments.names or BENCHMARKS
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark called {unknown.pop()}")
    if arguments.runs is not None and arguments.runs < 1:
        parser.error("--runs must be at least 1")
    for name in names:
        start = time.monotonic()
        BENCHMARKS[name](**({"runs": arguments.runs} if arguments.runs and name in REPEATED else {}))
        print(f"\n`{name}` took {time.monotonic() - start:.0f} s.", flush=True)
