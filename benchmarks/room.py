"""A hall that answers in a room, on one server and on two, and while one of them is killed."""

import asyncio
import json
import random
import re
import secrets
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import dataclass, field
from html import unescape

import numpy as np
from websockets.exceptions import WebSocketException

from benchmarks import serving
from benchmarks.against_baseline import on_one_core
from benchmarks.report import print_table
from benchmarks.serving import Server
from benchmarks.visitor import Visitor, visiting

STUDENTS, SECONDS = 300, 10
_AT_THE_DOOR = 8
_WAITING_S = 10


@dataclass
class Outcome:
    """The times are by the value that each student sends, which is theirs alone."""

    sent: dict[int, float] = field(default_factory=dict)
    acknowledged: set[int] = field(default_factory=set)
    shown: dict[int, float] = field(default_factory=dict)
    cut_off: int = 0
    following_s: float = 0
    idle_share: float = 0  # of a core

    @property
    def lost(self) -> int:
        return len(self.acknowledged - self.shown.keys())

    def wait_s(self, percentile: float) -> float:
        return float(np.percentile([self.shown[each] - self.sent[each] for each in self.shown], percentile))


async def _come_in(hall: AsyncExitStack, url: str, address: str, key: str) -> Visitor:
    visitor = await hall.enter_async_context(visiting(url, address))
    visitor.stored = {"key": key}
    await visitor.enter("recall", "")
    return visitor


async def _send(student: Visitor, value: int) -> bool:
    """Return whether the phone says that it was sent."""
    (topic,) = re.findall(r'name="topic" value="(.*?)"', student.html)
    await student.enter("send_value", json.dumps({"topic": topic, "value": str(value)}))
    return f"Sent: {value} " in student.html


async def hold_room(
    servers: Sequence[Server],
    urls: Sequence[str],
    students: int,
    seconds: float,
    *,
    kills: bool,
    waits_s: float = 0,
) -> Outcome:
    """The projector is at the first address. With `kills`, the last server dies half-way, and its students move."""
    outcome, door, rng = Outcome(), asyncio.Semaphore(_AT_THE_DOOR), random.Random(1)
    async with AsyncExitStack() as hall:
        projector = await _come_in(
            hall,
            urls[0],
            "class?quantity=score&unit=points&mu0=150&tau0=50&sigma=90&n=0&ybar=0",
            secrets.token_hex(),
        )
        await projector.enter("open_room", "")
        address = f"class?room={projector.reply['values']['room']}"

        async def join(url: str, key: str) -> Visitor:
            async with door:
                return await _come_in(hall, url, address, key)

        keys = [secrets.token_hex() for _ in range(students)]
        phones = await asyncio.gather(*(join(urls[place % len(urls)], key) for place, key in enumerate(keys)))

        async def follow(phone: Visitor) -> None:
            while 'name="topic"' not in phone.html:
                await phone.next_run()

        start = time.perf_counter()
        await asyncio.gather(projector.enter("activity", "data"), *map(follow, phones))
        outcome.following_s = time.perf_counter() - start

        async def watch() -> None:
            while len(outcome.shown) < students:
                await projector.next_run()
                for chip in re.findall(r'data-entry="strike" data-text="(.*?)"', projector.html):
                    outcome.shown.setdefault(int(json.loads(unescape(chip))[1]), time.perf_counter())

        async def answer(value: int, delay: float) -> None:
            await asyncio.sleep(delay)
            outcome.sent[value] = time.perf_counter()
            try:
                is_sent = await _send(phones[value], value)
            except (OSError, WebSocketException):  # a browser connects again, and sends what had no reply
                outcome.cut_off += 1
                is_sent = await _send(await join(urls[0], keys[value]), value)
            outcome.acknowledged |= {value} if is_sent else set()

        if kills:
            asyncio.get_running_loop().call_later(seconds / 2, servers[-1].process.kill)
        watching = asyncio.create_task(watch())
        await asyncio.gather(*(answer(value, rng.uniform(0, seconds)) for value in range(students)))
        with suppress(TimeoutError):
            await asyncio.wait_for(watching, 10)
        living = servers[: len(servers) - kills]
        cpu = sum(each.cpu_seconds for each in living)
        await asyncio.sleep(waits_s)
        outcome.idle_share = (sum(each.cpu_seconds for each in living) - cpu) / (waits_s or 1)
    return outcome


def room(runs: int = 3) -> None:
    """On one core, the driver has the other. Two replicas share both with it."""
    rows = []
    for name, replicas, kills in (
        ("One core", 1, False),
        ("Two replicas", 2, False),
        ("One of two is killed", 2, True),
    ):
        for _ in range(runs):
            with ExitStack() as stack:
                stack.enter_context(serving.own_rooms())
                starts = [serving.applet() for _ in range(replicas)]
                servers = [
                    stack.enter_context(on_one_core(each) if replicas == 1 else each) for each in starts
                ]
                urls = [each.url for each in servers]
                found = asyncio.run(
                    hold_room(servers, urls, STUDENTS, SECONDS, kills=kills, waits_s=_WAITING_S)
                )
            rows.append(
                [
                    name,
                    len(found.acknowledged),
                    found.cut_off,
                    found.lost,
                    found.wait_s(50),
                    found.wait_s(95),
                    found.following_s,
                    100 * found.idle_share,
                ]
            )
    header = [
        "Acknowledged",
        "Cut off",
        "Lost",
        "To the projector, median s",
        "p95 s",
        "All phones follow, s",
    ]
    print_table([f"{STUDENTS} answer in {SECONDS} s", *header, "Waiting, % of a core"], rows)
