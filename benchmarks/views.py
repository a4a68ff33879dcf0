"""What each view costs the server and the network, with the smallest sample and with the largest."""

import asyncio
import statistics
from itertools import count

from benchmarks.report import print_table
from benchmarks.serving import Server, applet
from benchmarks.sizes import SIZES, UPLOAD, every_view, in_each_model, sample_file
from benchmarks.visitor import Visitor, visiting

# Each is among the costliest that a link can ask for.
_LINKS = ("data?example=penguins&df=2.001&view=steps&order=shuffled",)
_seeds = count(2)


def views(runs: int = 1) -> None:
    """Each cell is σ known / heavy tails / σ unknown, and is for arriving at the view with nothing cached."""
    with applet() as server:
        asyncio.run(_each_view(server, SIZES[0], 1))  # loads every library
        small, large = (asyncio.run(_each_view(server, n, runs)) for n in (SIZES[0], SIZES[-1]))
        links = asyncio.run(_each_link(server, runs))
    header = [f"n = {n:,}: {unit}" for n in (SIZES[0], SIZES[-1]) for unit in ("kB", "CPU ms")]
    print_table(["View", *header], [[name, *small[name], *large[name]] for name in small])
    print_table(["Link", "kB", "CPU ms"], links)


async def _each_view(server: Server, n: int, runs: int) -> dict[str, list[str]]:
    cells = {}
    async with visiting(server.url, UPLOAD) as visitor:
        await visitor.upload("sample.csv", sample_file(n))
        for name, address in every_view(visitor.reply["links"]["explore"]).items():
            costs = [await _cost(server, visitor, each, runs) for each in in_each_model(address)]
            cells[name] = [" / ".join(f"{each:,.0f}" for each in kind) for kind in zip(*costs, strict=True)]
    return cells


async def _each_link(server: Server, runs: int) -> list[list[object]]:
    async with visiting(server.url) as visitor:
        return [[f"`/{link}`", *await _cost(server, visitor, link, runs)] for link in _LINKS]


async def _cost(server: Server, visitor: Visitor, address: str, runs: int) -> tuple[float, float]:
    """Kilobytes, and milliseconds of CPU. A new seed and a nudged prior defeat every cache."""
    sizes, times = [], []
    for _ in range(runs):
        seed, cpu = next(_seeds), server.cpu_seconds
        answer = await visitor.enter("go", f"{address.replace('tau0=8', f'tau0=8.{seed:04}')}&seed={seed}")
        sizes.append(answer.size / 1000)
        times.append(1000 * (server.cpu_seconds - cpu))
    return statistics.median(sizes), statistics.median(times)
