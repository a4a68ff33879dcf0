"""Run every benchmark, or those named. They need Linux, Chromium, nginx, and R with rjags."""

import argparse

from benchmarks import against_baseline, against_r, hall, sizes

BENCHMARKS = {
    each.__name__: each
    for each in (
        against_baseline.drag,
        against_baseline.cpu,
        against_baseline.capacity,
        against_baseline.first_visits,
        hall.memory,
        hall.neighbours,
        hall.proxy,
        against_r.r,
        against_r.unknown_sigma,
        sizes.api,
        sizes.pages,
    )
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or BENCHMARKS
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark called {unknown.pop()}")
    for name in names:
        BENCHMARKS[name]()
