"""A lecture hall: memory over a long class, and heavy neighbours."""

import asyncio
import re
from pathlib import Path

import psutil

from benchmarks.against_baseline import on_one_core
from benchmarks.classroom import HEAVY_JOBS, Tally, hold_class, run_class, seated, wait_ms
from benchmarks.report import print_table
from benchmarks.serving import Server, applet
from benchmarks.sizes import SIZES, UPLOAD, sample_file
from benchmarks.visitor import Visitor

HALL = 200
_LARGE_UPLOADS = 5
_USUAL_ROWS = 1_000
_ROUND_S = 30


def memory(runs: int = 5) -> None:
    """Each run is a new hall of visitors. Those who left are kept for two minutes, so it levels off by then."""
    rows, changes = [], 0
    with applet() as server:
        run_class(server, 1, 1, heavy=len(HEAVY_JOBS))  # loads every library
        for number in range(1, runs + 1):
            tally = asyncio.run(_upload_and_explore(server, number))
            changes += len(tally.answers)
            now = psutil.Process(server.process.pid).memory_info().rss / 1e6
            rows.append([number * HALL, f"{changes:,}", _peak_mb(server), now, tally.errors.total()])
    print_table(["Visitors and uploads so far", "Changes so far", "Peak MB so far", "MB now", "Errors"], rows)


async def _upload_and_explore(server: Server, number: int) -> Tally:
    """Everyone uploads a file of their own, and a few of those are the largest that is allowed."""

    async def upload(place: int, student: Visitor) -> None:
        rows = SIZES[-1] if place < _LARGE_UPLOADS else _USUAL_ROWS
        await student.upload("sample.csv", sample_file(rows, seed=number * HALL + place))
        await student.enter("page", "explore")

    async with seated(server, HALL, UPLOAD) as students:
        await asyncio.gather(*map(upload, range(HALL), students))
        return await hold_class(server, students, _ROUND_S)


def _peak_mb(server: Server) -> float:
    """Linux keeps the peak, so none is missed between samples."""
    (kib,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
    return int(kib) * 1024 / 1e6


def neighbours() -> None:
    rows = []
    with on_one_core(applet()) as server:
        run_class(server, 1, 1, heavy=len(HEAVY_JOBS))
        for students, heavy in ((HALL // 2, 0), (HALL // 2, 5), (HALL, 0), (HALL, 5)):
            tally = run_class(server, students, 20, heavy=heavy)
            waits = wait_ms(tally.answers, 50), wait_ms(tally.answers, 95)
            heavy_wait = wait_ms(tally.heavy_answers, 95) if heavy else ""
            rows.append([students, heavy, *waits, heavy_wait, tally.errors.total()])
    print_table(
        ["Students, one core", "Heavy visitors", "p50, ms", "p95, ms", "Heavy p95, ms", "Errors"], rows
    )
