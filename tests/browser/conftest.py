"""Pages in a real Chromium, served by a real Streamlit."""

import re
from contextlib import ExitStack
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from bayesapp.ui.guard import SORRY
from benchmarks import serving
from benchmarks.relay import relayed

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
expect.set_options(timeout=20_000)


class Tab:
    """One visitor's browser tab. `page` is Playwright's."""

    def __init__(self, page):
        self.page, self.errors, self.requests, self._touches = page, [], [], None
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))

    def settle(self):
        """Wait for the run that an action started, and for the axes to finish easing."""
        for _ in range(2):
            self.page.wait_for_timeout(250)
            self.page.wait_for_function(serving.SETTLED, timeout=60_000)
        return self

    def click(self, label):
        self.page.get_by_text(label, exact=True).first.click()
        return self.settle()

    def box(self, key):
        return self.page.locator(f".st-key-box_{key} input")

    def type(self, key, text):
        box = self.box(key)
        box.fill(text)
        box.press("Enter")
        return self.settle()

    def thumb(self, key):
        return self.page.locator(f".st-key-slider_{key} input[type=range]")

    def thumb_value(self, key):
        return float(self.thumb(key).get_attribute("aria-valuetext").replace(",", ""))

    def grab(self, key):
        """Press on a slider's thumb, and return where it is."""
        box = self.thumb(key).locator("../..").bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        return x, y

    def handle(self, key):
        """The middle of a handle on the curves."""
        box = self.page.locator(f".handle[data-moves={key}]").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *points):
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        self._touches.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        )

    def painted(self):
        self.page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")

    def peaks(self):
        """The highest point of each drawn shape, in pixels."""
        paths = self.page.eval_on_selector_all(
            ".scatterlayer path.js-line", "all => all.map((p) => p.getAttribute('d'))"
        )
        points = [np.array(re.findall(r"-?[\d.]+", path or ""), dtype=float).reshape(-1, 2) for path in paths]
        return np.array([each[each[:, 1].argmin()] for each in points if each.size])

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)
        self.page.wait_for_timeout(500)
        return self.settle()

    @property
    def main(self):
        return self.page.get_by_test_id("stMain")

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.page.url).query))


@pytest.fixture(scope="session")
def server():
    with serving.applet() as running:
        yield running


@pytest.fixture(scope="module")
def browser(require):
    """Closed after each file, because it holds the event loop that other tests need."""
    require(serving.CHROMIUM, "Chromium")
    with serving.chromium() as launched:
        yield launched


@pytest.fixture
def tab(browser, server):
    """`tab("/check?example=births", phone=True, dark=True)` opens a page as a new visitor.

    Every test also checks that no script failed, no traceback showed and no other host was asked for anything.
    """
    opened = []
    with ExitStack() as contexts:

        def open_tab(path="/", *, phone=False, touch=False, dark=False, size=None, origin=server.url):
            context = browser.new_context(
                viewport=dict(zip(("width", "height"), size, strict=True))
                if size
                else PHONE
                if phone
                else LAPTOP,
                has_touch=phone or touch,
                color_scheme="dark" if dark else "light",
            )
            new = Tab(contexts.enter_context(context).new_page())
            opened.append((new, origin))
            new.page.goto(origin + path)
            return new.settle()

        yield open_tab
        for each, origin in opened:
            assert not each.errors
            assert not each.page.get_by_test_id("stException").count()
            assert not each.page.get_by_text(SORRY).count()
            hosts = {urlsplit(url).netloc for url in each.requests if not url.startswith(("blob:", "data:"))}
            assert hosts == {urlsplit(origin).netloc}


@pytest.fixture(scope="session")
def hasty_server():
    """As Streamlit Community Cloud runs it."""
    with serving.streamlit(serving.APP, "--runner.fastReruns=true") as running:
        yield running


@pytest.fixture
def far_tab(server, hasty_server, tab):
    """Like `tab`, behind a link that adds `delay` seconds each way once the page has loaded."""
    with ExitStack() as relays:

        def open_tab(path="/", *, delay=(0.25, 0.25), fast_reruns=False, seed=0, **options):
            relay = relays.enter_context(relayed(hasty_server if fast_reruns else server, seed))
            visitor = tab(path, origin=relay.url, **options)
            visitor.relay, relay.delay = relay, delay
            return visitor

        yield open_tab
