"""What one real student costs, with Chromium behind a relay that counts the bytes sent to it."""

import time
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.relay import Relay, relayed
from benchmarks.serving import Server

SLIDERS = ("mu0", "tau0", "sigma", "n", "ybar")
MBIT, DELAY_MS = 4, 50
_LINES = ".st-key-curves .scatterlayer path.js-line"
_QUIET_S, _LONGEST_WAIT_S = 0.3, 60


class Costs(NamedTuple):
    first_visit_kb: float  # until the curves are drawn and the page is quiet, with an empty cache
    first_chart_s: float
    kb_a_change: float  # the mean over all five sliders
    cpu_ms_a_change: float


def measure(page: Page, server: Server, changes: int = 20) -> Costs:
    with relayed(server) as relay:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")

        def throttle(rate: float, delay_ms: int) -> None:
            speeds = {"downloadThroughput": rate, "uploadThroughput": rate, "latency": delay_ms}
            network.send("Network.emulateNetworkConditions", {"offline": False, **speeds})

        throttle(MBIT * 1e6 / 8, DELAY_MS)
        start = time.perf_counter()
        page.goto(relay.url, wait_until="commit")
        page.wait_for_selector(_LINES, state="attached", timeout=2000 * _LONGEST_WAIT_S)
        first_chart = time.perf_counter() - start
        page.wait_for_timeout(2000)
        _settle(page, relay, since=0)
        first_visit = relay.sent
        throttle(-1, 0)
        _move_sliders(page, relay, 4)
        sent, cpu = relay.sent, server.cpu_seconds
        _move_sliders(page, relay, changes)
        sent, cpu = relay.sent - sent, server.cpu_seconds - cpu
    return Costs(first_visit / 1000, first_chart, sent / changes / 1000, 1000 * cpu / changes)


def _move_sliders(page: Page, relay: Relay, changes: int) -> None:
    """By keyboard: each twice to the right, and then each twice to the left."""
    for change in range(changes):
        slider = page.locator(f".st-key-slider_{SLIDERS[change // 2 % len(SLIDERS)]} input[type=range]")
        before, since = slider.get_attribute("aria-valuetext"), relay.sent
        slider.press(("ArrowRight", "ArrowLeft")[change // (2 * len(SLIDERS)) % 2])
        _settle(page, relay, since)
        if slider.get_attribute("aria-valuetext") == before:
            raise SystemExit("a slider did not move")


def _settle(page: Page, relay: Relay, since: int) -> None:
    """Wait until the server has answered and then gone quiet."""
    deadline = time.perf_counter() + _LONGEST_WAIT_S
    while relay.sent == since or time.perf_counter() - relay.last_sent < _QUIET_S:
        if time.perf_counter() > deadline:
            raise SystemExit("the server did not answer, or never went quiet")
        page.wait_for_timeout(30)
