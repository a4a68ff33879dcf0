"""Pages run without a browser, through Streamlit's AppTest."""

import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qs

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

from bayesapp.ui import shell

APP = str(Path(__file__).parents[2] / "app.py")
PAGES = shell.PAGES


class Screen:
    """One visitor's page. `app` is the AppTest; the rest reads what a visitor would see."""

    def __init__(self, page, query, drawers):
        self.page, self.app = page, AppTest.from_file(APP, default_timeout=60)
        self.drawers = drawers
        self.go(query)

    def go(self, query):
        """Follow a new address, as Back does."""
        self.app.query_params = parse_qs(query, keep_blank_values=True)
        return self.run()

    def run(self, *_staged):
        for key in self.drawers:
            self.app.session_state[f"drawer_{key}"] = True
        with pytest.MonkeyPatch.context() as patch:
            # AppTest can only open the first page of those that are functions.
            patch.setattr(shell, "PAGES", (self.page, *(name for name in PAGES if name != self.page)))
            self.app.run()
        assert not self.app.exception, [(each.message, each.stack_trace) for each in self.app.exception]
        return self

    def type(self, key, text):
        return self.run(self.app.text_input(key=f"box_{key}").set_value(text))

    def click(self, label):
        return self.run(next(button for button in self.app.button if button.label == label).click())

    @property
    def query(self):
        return {
            key: each if isinstance(each, str) else each[0] for key, each in self.app.query_params.items()
        }

    @property
    def charts(self):
        contents = [unpack(element.proto.bytes) for element in self.app.get("bidi_component")]
        return {content["name"]: content for content in contents}

    def traces(self, chart):
        return {trace["name"]: trace for trace in self.charts[chart]["figure"]["data"]}

    @property
    def html(self):
        above = [content["above"] for content in self.charts.values()]
        return "".join(
            above
            + [each.value for each in self.app.html if not each.value.startswith(("<style>", "<script"))]
        )

    @property
    def text(self):
        spaced = re.sub(r"</(p|td|th|dt|dd|h\d)>", " ", self.html)
        others = [each.value for each in (*self.app.markdown, *self.app.latex, *self.app.code)]
        return " ".join([html.unescape(re.sub(r"<[^>]*>", "", spaced)), *others])

    @property
    def alerts(self):
        found = re.findall(r'role="alert">(.*?)</div>', self.html, re.DOTALL)
        return html.unescape(re.sub(r"<[^>]*>", " ", " ".join(found))).strip()


def unpack(payload):
    start = 4 + int.from_bytes(payload[:4], "little")
    numbers = np.frombuffer(payload[start:], "<f8")

    def array(item):
        return numbers[item["$"][0] :][: item["$"][1]] if "$" in item else item

    return json.loads(payload[4:start], object_hook=array)


@pytest.fixture(scope="session")
def screen():
    """`screen("check", "example=births", drawers=["scenario"])` opens a page with those expanders open."""
    return lambda page="explore", query="", drawers=(): Screen(page, query, drawers)
