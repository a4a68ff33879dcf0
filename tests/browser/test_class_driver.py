"""The benchmarks' students must ask of a server what a real browser asks."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks import serving
from benchmarks.against_baseline import baseline
from benchmarks.visitor import visiting

MOVES = 5


def essence(request):
    """All of it but what differs from visit to visit."""
    state = request.rerun_script
    widgets = {each.id: each for each in state.widget_states.widgets}
    for each in widgets.values():
        if each.json_value:
            entries = json.loads(each.json_value)["sent"]["entries"]
            each.json_value = json.dumps(entries)
    return (
        state.query_string,
        state.page_script_hash,
        state.fragment_id,
        widgets,
        len(state.cached_message_hashes),
    )


def in_a_browser(browser, server):
    frames, steps = [], []
    with browser.new_page() as page:
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
        page.goto(server.url)
        page.wait_for_selector(".st-key-curves path.js-line", state="attached", timeout=60_000)
        thumb = page.locator(".st-key-slider_mu0 input[type=range]")
        for _ in range(MOVES):
            page.wait_for_timeout(700)
            page.wait_for_selector("[data-test-script-state=notRunning]")
            thumb.press("ArrowRight")
            steps.append(thumb.get_attribute("aria-valuetext"))
        page.wait_for_timeout(1000)
    return [BackMsg.FromString(frame) for frame in frames[1:]], steps


async def in_the_driver(server, steps):
    requests = []
    async with visiting(server.url) as visitor:
        for step in steps:
            mu0 = next(each for each in visitor.sliders.values() if "Prior mean" in each.label)
            await visitor.slide(mu0, step)
            requests.append(visitor.request)
    return requests


@pytest.mark.parametrize("app", [serving.applet, baseline])
def test_a_slider_move_is_sent_as_a_browser_sends_it(browser, app):
    # Playwright holds this thread's event loop.
    with app() as server, ThreadPoolExecutor(1) as pool:
        real, steps = in_a_browser(browser, server)
        simulated = pool.submit(asyncio.run, in_the_driver(server, steps)).result()
    assert list(map(essence, simulated)) == list(map(essence, real))
