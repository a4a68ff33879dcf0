"""A lecture hall: memory over a long class, heavy neighbours, and the bytes of a first visit."""

from concurrent.futures import ThreadPoolExecutor

import psutil

from benchmarks.against_baseline import LAPTOP, on_one_core, run_class
from benchmarks.drag import seconds_to_first_chart
from benchmarks.report import print_table
from benchmarks.serving import behind_nginx, chromium, streamlit
from benchmarks.sizes import SIZES, sample_file, upload

HALL = 200
_ROUNDS = 6
_UPLOADS_A_ROUND = 5


def memory() -> None:
    """Each round is a new hall of visitors. Those who left are kept for two minutes, so it levels off by then."""
    rows, changes = [], 0
    with streamlit() as server, chromium() as browser, ThreadPoolExecutor(1) as pool:
        # Classes run in a thread, because Playwright holds this one's event loop.
        pool.submit(run_class, server, 1, 1, heavy=3).result()  # loads every library
        process = psutil.Process(server.process.pid)
        for number in range(1, _ROUNDS + 1):
            hall = pool.submit(run_class, server, HALL, 50, seed=number)
            for each in range(_UPLOADS_A_ROUND):
                with browser.new_page(viewport=LAPTOP) as page:
                    upload(page, server.url, sample_file(SIZES[-1], seed=10 * number + each))
            report = hall.result()
            changes += report["reruns"]
            peak, end = report["rss_mib"]["peak"], process.memory_info().rss >> 20
            rows.append(
                [f"{changes:,}", number * _UPLOADS_A_ROUND, peak, end, sum(report["errors"].values())]
            )
    print_table(["Changes so far", "Uploads of 200,000 rows", "Peak MiB", "MiB at the end", "Errors"], rows)


def neighbours() -> None:
    rows = []
    with on_one_core(streamlit()) as server:
        run_class(server, 1, 1, heavy=3)
        for students, heavy in ((HALL // 2, 0), (HALL // 2, 5), (HALL, 0), (HALL, 5)):
            report = run_class(server, students, 25, heavy=heavy)
            waits = report["p50_ms"], report["p95_ms"], report["heavy_p95_ms"] or ""
            rows.append([students, heavy, *waits, sum(report["errors"].values())])
    print_table(
        ["Students, one core", "Heavy visitors", "p50, ms", "p95, ms", "Heavy p95, ms", "Errors"], rows
    )


def proxy() -> None:
    sizes = []
    with behind_nginx() as (front, replicas), chromium() as browser:
        for server in (replicas[0], front):
            with browser.new_page(viewport=LAPTOP) as page:
                seconds_to_first_chart(page, f"{server.url}/bayes/")
                page.wait_for_load_state("networkidle")
                sizes.append(
                    page.evaluate(
                        "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
                    )
                    / 1e6
                )
    print_table(
        ["", "Direct", "Through nginx", "Ratio"], [["A first visit, MB", *sizes, sizes[1] / sizes[0]]]
    )
