"""Explore beside the same applet written the ordinary way."""

import asyncio
import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks import drag as meter
from benchmarks.classroom import INTERVAL_S, hold_class, run_class, seated, wait_ms
from benchmarks.report import print_table
from benchmarks.serving import Server, applet, chromium, streamlit
from benchmarks.wire import MBIT, SLIDERS, Costs, measure

LAPTOP: Any = {"width": 1366, "height": 768}
SIGMA_UNKNOWN = "/?example=temperature&sigma=unknown&s=1&n=4"
SLOWEST_P95_MS = 250
TRIAL_S = 10
HALVINGS = 5
WARM_VISITS = 8


def baseline() -> AbstractContextManager[Server]:
    script = Path(__file__).with_name("baseline_app.py")
    return streamlit(script, "--runner.postScriptGC=false", "--browser.gatherUsageStats=false")


@cache
def _cores() -> list[int]:
    """As they were at first, so that a second server gets the same core as the first."""
    return psutil.Process().cpu_affinity()


@contextmanager
def on_one_core(starting: AbstractContextManager[Server]) -> Iterator[Server]:
    """A warmed-up server on the first core, with this process on the others."""
    driver, cores = psutil.Process(), _cores()
    try:
        driver.cpu_affinity(cores[:1])
        with starting as server:
            driver.cpu_affinity(cores[1:] or cores)
            run_class(server, 2, 1, interval=0.2)
            yield server
    finally:
        driver.cpu_affinity(cores)


def drag() -> None:
    rows = []
    with baseline() as theirs, applet() as ours, chromium() as browser:

        @cache
        def dragged(url: str, slider: str, *, by_handle: bool = False) -> dict[str, Any]:
            with browser.new_page(viewport=LAPTOP) as page:
                return meter.measure(page, url, slider, by_handle=by_handle)

        for slider, link, by_handle in (
            *((each, "", False) for each in SLIDERS),
            *((each, "", True) for each in ("mu0", "tau0")),
            *((each, SIGMA_UNKNOWN, False) for each in ("ybar", "tau0")),
        ):
            base, app = dragged(theirs.url, slider), dragged(ours.url + link, slider, by_handle=by_handle)
            name = slider + ", σ unknown" * bool(link) + ", by its handle" * by_handle
            rows.append(
                [
                    *(name, app["followed"], app["blank_frames"]),
                    *(base["lag_ms"], app["lag_ms"], app["lag_ms"] / base["lag_ms"]),
                    *(base["thumb_fps"], app["fps"], app["fps"] / base["thumb_fps"]),
                ]
            )
    lag, pictures = (
        ["Baseline lag, ms", "Ours", "Ratio"],
        ["Baseline thumb, a second", "Our pictures", "Ratio"],
    )
    print_table(["Slider", "Followed", "Blank frames", *lag, *pictures], rows)


def _print_ratios(title: str, names: Sequence[str], runs: Sequence[Sequence[Sequence[float]]]) -> None:
    """Each run holds the baseline's figures and then ours. The table has their medians."""
    medians = np.median(runs, axis=0).T.tolist()
    rows = [[name, base, app, app / base] for name, (base, app) in zip(names, medians, strict=True)]
    print_table([title, "Baseline", "Ours", "Ratio"], rows)


def wire(runs: int = 3) -> None:
    with baseline() as theirs, applet() as ours, chromium() as browser:

        def visit(server: Server) -> Costs:
            with browser.new_page(viewport=LAPTOP) as page:  # a new page has an empty cache
                return measure(page, server)

        for server in (theirs, ours):
            with browser.new_page() as page:
                meter.seconds_to_first_chart(page, server.url)  # loads its libraries
        costs = [[visit(theirs), visit(ours)] for _ in range(runs)]
    names = (
        "A first visit, kB",
        f"First chart at {MBIT} Mbit/s, s",
        "A slider change, kB",
        "Server CPU a change, ms",
    )
    _print_ratios("One student in Chromium", names, costs)


def cpu(runs: int = 3) -> None:
    with on_one_core(baseline()) as theirs, on_one_core(applet()) as ours:
        tallies = [[run_class(server, 30, TRIAL_S) for server in (theirs, ours)] for _ in range(runs)]
    if errors := [each.errors for pair in tallies for each in pair if each.errors]:
        raise SystemExit(f"the class met errors: {errors}")
    costs = [[(each.cpu_ms_a_change, each.kb_a_change) for each in pair] for pair in tallies]
    _print_ratios("30 students", ["Server CPU a change, ms", "A change, kB"], costs)


async def _largest_class(server: Server) -> int:
    """Halve the range up to the class that would fill the core, with one set of students who stay seated."""
    async with seated(server, 10) as few:
        flat_out = await hold_class(server, few, 2, interval=0)
    held, failed = 0, round(1.2 * 1000 * INTERVAL_S / flat_out.cpu_ms_a_change)
    async with seated(server, failed) as students:
        for _ in range(HALVINGS):
            size = (held + failed) // 2
            tally = await hold_class(server, students[:size], TRIAL_S)
            if tally.errors:
                raise SystemExit(f"a class of {size} met errors: {tally.errors}")
            held, failed = (size, failed) if wait_ms(tally.answers, 95) < SLOWEST_P95_MS else (held, size)
    return held


def capacity(runs: int = 3) -> None:
    def largest(starting: AbstractContextManager[Server]) -> int:
        with on_one_core(starting) as server:
            return asyncio.run(_largest_class(server))

    sizes = [(largest(baseline()), largest(applet())) for _ in range(runs)]
    rows = [[base, app, app / base if base else math.inf] for base, app in sizes]
    ranges = [f"{min(column):.3g} to {max(column):.3g}" for column in zip(*rows, strict=True)]
    print_table(
        ["Largest class on one core", "Baseline", "Ours", "Ratio"],
        [*([f"Run {number}", *row] for number, row in enumerate(rows, 1)), ["Range", *ranges]],
    )


def first_visits(runs: int = 3) -> None:
    with chromium() as browser:

        def visit(server: Server) -> float:
            with browser.new_page(viewport=LAPTOP) as page:
                return meter.seconds_to_first_chart(page, server.url)

        def cold_and_warm(starting: AbstractContextManager[Server]) -> tuple[float, float]:
            with starting as server:
                cold, before = visit(server), server.cpu_seconds
                for _ in range(WARM_VISITS):
                    visit(server)
                return cold, 1000 * (server.cpu_seconds - before) / WARM_VISITS

        costs = [[cold_and_warm(baseline()), cold_and_warm(applet())] for _ in range(runs)]
    _print_ratios("", ["First chart on a cold server, s", "Server CPU a first visit, ms"], costs)
