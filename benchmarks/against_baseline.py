"""Explore beside the same applet written the ordinary way."""

import asyncio
import statistics
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import psutil

from benchmarks import drag as meter
from benchmarks.classroom import Plan, hold_class
from benchmarks.report import print_table
from benchmarks.serving import Server, chromium, streamlit

LAPTOP: Any = {"width": 1366, "height": 768}
SLIDERS = ("mu0", "tau0", "sigma", "n", "ybar")
SIGMA_UNKNOWN = "/?example=temperature&sigma=unknown&s=1&n=4"
SLOWEST_P95_MS = 250
FIRST_VISITS = 100


def baseline() -> AbstractContextManager[Server]:
    script = Path(__file__).with_name("baseline_app.py")
    return streamlit(script, "--runner.postScriptGC=false", "--browser.gatherUsageStats=false")


def run_class(
    server: Server, students: int, seconds: float, interval: float = 2, **more: int
) -> dict[str, Any]:
    plan = Plan(server.url, students, seconds, interval, ramp=min(5, students / 10), **more)
    return asyncio.run(hold_class(plan, server.process.pid))


@contextmanager
def on_one_core(starting: AbstractContextManager[Server]) -> Iterator[Server]:
    """A warmed-up server on the first core, with this process on the others."""
    driver = psutil.Process()
    cores = driver.cpu_affinity()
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
    with baseline() as theirs, streamlit() as ours, chromium() as browser:
        for slider, link in (
            *((each, "") for each in SLIDERS),
            ("ybar", SIGMA_UNKNOWN),
            ("tau0", SIGMA_UNKNOWN),
        ):
            results = []
            for url in (theirs.url, ours.url + link):
                with browser.new_page(viewport=LAPTOP) as page:
                    results.append(meter.measure(page, url, slider))
            base, app = results
            rows.append(
                [
                    *(slider + ", σ unknown" * bool(link), app["followed"], app["blank_frames"]),
                    *(base["lag_ms"], app["lag_ms"], app["lag_ms"] / base["lag_ms"]),
                    *(base["thumb_fps"], app["fps"], app["fps"] / base["thumb_fps"]),
                ]
            )
    lag, pictures = (
        ["Baseline lag, ms", "Ours", "Ratio"],
        ["Baseline thumb, a second", "Our pictures", "Ratio"],
    )
    print_table(["Slider", "Followed", "Blank frames", *lag, *pictures], rows)


def cpu() -> None:
    with on_one_core(baseline()) as theirs, on_one_core(streamlit()) as ours:
        rounds = [[run_class(server, 30, 20, seed=seed) for server in (theirs, ours)] for seed in range(3)]
    rows = []
    for name, key in (("Server CPU a change, ms", "cpu_ms_per_run"), ("Bytes a change", "bytes_per_rerun")):
        base, app = (float(statistics.median(pair[side][key] for pair in rounds)) for side in (0, 1))
        rows.append([name, base, app, app / base])
    print_table(["30 students", "Baseline", "Ours", "Ratio"], rows)


def capacity() -> None:
    sizes = []
    for starting in (baseline, streamlit):
        held, failed = 0, 960
        while failed - held > 15:
            students = (held + failed) // 2
            with on_one_core(starting()) as server:
                report = run_class(server, students, 15)
            holds = not report["errors"] and report["reruns"] and report["p95_ms"] < SLOWEST_P95_MS
            held, failed = (students, failed) if holds else (held, students)
        sizes.append(held)
    print_table(["One core", "Baseline", "Ours", "Ratio"], [["Largest class", *sizes, sizes[1] / sizes[0]]])


def first_visits() -> None:
    cold: list[list[float]] = [[], []]
    costs = []
    with chromium() as browser:

        def visit(server: Server) -> float:
            with browser.new_page(viewport=LAPTOP) as page:  # a new page has an empty cache
                return meter.seconds_to_first_chart(page, server.url)

        for _ in range(5):
            for times, starting in zip(cold, (baseline, streamlit), strict=True):
                with starting() as server:
                    times.append(visit(server))
        for starting in (baseline, streamlit):
            with starting() as server:
                visit(server)
                process = psutil.Process(server.process.pid)
                before = sum(process.cpu_times()[:2])
                for _ in range(FIRST_VISITS):
                    visit(server)
                costs.append(sum(process.cpu_times()[:2]) - before)
    waits = [statistics.median(times) for times in cold]
    rows: list[list[object]] = [
        ["First chart on a cold server, s", *waits, waits[1] / waits[0]],
        [f"Server CPU for {FIRST_VISITS} first visits, s", *costs, costs[1] / costs[0]],
    ]
    print_table(["", "Baseline", "Ours", "Ratio"], rows)
