"""Pages run without a browser, through Streamlit's AppTest."""

import base64
import html
import json
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import parse_qs

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest
from streamlit.testing.v1.util import patch_config_options

from bayesapp.ui import journal, shell
from bayesapp.ui.guard import SORRY
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.entries import Entry

APP = str(Path(__file__).parents[2] / "app.py")


class Controls(HTMLParser):
    """The elements that make entries, with the words that stand on them."""

    def __init__(self, markup):
        super().__init__()
        self.found, self._open = [], None
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if "data-entry" in attributes:
            self._open = {"tag": tag, "words": "", "options": {}, **attributes}
            self.found.append(self._open)
        elif tag == "option":
            self._open["option"] = attributes.get("value")
        elif tag in ("input", "textarea") and self._open:
            self._open["options"][attributes["name"]] = attributes.get("value")

    def handle_data(self, words):
        if self._open and self._open.get("option"):
            self._open["options"][words] = self._open["option"]
        elif self._open:
            self._open["words"] += words

    def handle_endtag(self, tag):
        if self._open and tag in (self._open["tag"], "label" if self._open["tag"] == "input" else ""):
            self._open = None


class Screen:
    """One visitor's page. `app` is the AppTest; the rest reads the screen, and stands in for the journal."""

    may_fail = False

    def __init__(self, page, query, drawers):
        self.page, self.app = page, AppTest.from_file(APP, default_timeout=60)
        self.drawers, self.entries = drawers, []
        self.app.query_params = parse_qs(query, keep_blank_values=True)
        self.run()

    def go(self, query):
        """Follow a new address, as Back does."""
        return self.enter("go", f"/{self.page}?{query}")

    def run(self):
        for key in self.drawers:
            self.app.session_state[f"drawer_{key}"] = True
        with pytest.MonkeyPatch.context() as patch, patch_config_options({"client.showErrorDetails": "full"}):
            # AppTest can only open the first page of those that are functions.
            patch.setattr(shell, "PAGES", (self.page, *(name for name in PAGES if name != self.page)))
            patch.setattr(journal, "_entries", lambda *_: self.entries)
            self.app.run()
        assert SORRY not in self.html or self.may_fail
        assert not self.app.exception, [(each.message, each.stack_trace) for each in self.app.exception]
        return self

    def enter(self, key, text, by_slider=False):
        self.entries.append(Entry(len(self.entries) + 1, self.page, key, text, by_slider))
        return self.run()

    def upload(self, name, content):
        assert 'type="file"' in self.html
        self.enter("piece", "0," + base64.b64encode(content).decode())
        return self.enter("upload", json.dumps([name, len(content)]))

    def controls(self, tag, **attributes):
        found = Controls(self.html).found
        return [each for each in found if each["tag"] == tag and attributes.items() <= each.items()]

    def type(self, key, text):
        assert self.controls("input", **{"data-entry": key, "type": "text"}), f"no box for {key}"
        return self.enter(key, text)

    def slide(self, key, value):
        assert f"slider_{key}" in {each.key for each in (*self.app.slider, *self.app.select_slider)}
        return self.enter(key, str(value), by_slider=True)

    def choose(self, key, words):
        return self.enter(key, self.controls("select", **{"data-entry": key})[0]["options"][words])

    def click(self, words):
        """A button, a link, or one of a row of choices."""
        control = next(each for each in Controls(self.html).found if each["words"] == words)
        key = control["data-entry"]
        if control["tag"] != "input":
            return self.enter(key, control["data-text"])
        return self.enter(
            key, "" if control["type"] == "checkbox" and self.reply["values"][key] else control["value"]
        )

    def submit(self, *texts):
        (form,), texts = self.controls("form"), iter(texts)
        fields = {name: next(texts) if value is None else value for name, value in form["options"].items()}
        return self.enter(form["data-entry"], json.dumps(fields))

    @property
    def reply(self):
        return next(json.loads(each.proto.json)[0] for each in self._components("journal"))

    def _components(self, name):
        return [each for each in self.app.get("bidi_component") if each.proto.component_name == name]

    @property
    def scenario(self):
        return self.app.session_state["visit"].address.scenario

    @property
    def query(self):
        return {
            key: each if isinstance(each, str) else each[0] for key, each in self.app.query_params.items()
        }

    @property
    def charts(self):
        contents = [unpack(element.proto.bytes) for element in self._components("chart")]
        return {content["name"]: content for content in contents}

    def traces(self, chart):
        return {trace["name"]: trace for trace in self.charts[chart]["figure"]["data"]}

    @property
    def html(self):
        above = [content["above"] + content["below"] + content["after"] for content in self.charts.values()]
        above += [
            f"<p>{trace['meta']['label'].replace('<small>', ' <small>')}</p>"
            for content in self.charts.values()
            for trace in content["figure"]["data"]
            if "label" in (trace.get("meta") or {}) and trace.get("visible", True)
        ]
        return "".join(
            above
            + [each.value for each in self.app.html if not each.value.startswith(("<style>", "<script"))]
        )

    @property
    def text(self):
        spaced = re.sub(r"</(p|td|th|dt|dd|h\d)>", " ", re.sub("<select.*?</select>", "", self.html))
        others = [each.value for each in (*self.app.markdown, *self.app.latex)]
        return " ".join([html.unescape(re.sub(r"<[^>]*>", "", spaced)), *others])

    @property
    def alerts(self):
        found = re.findall(r'role="alert">(.*?)</div>', self.html, re.DOTALL)
        refused = [": ".join(each) for each in self.reply["refused"].values()]
        return " ".join([html.unescape(re.sub(r"<[^>]*>", " ", " ".join(found))), *refused]).strip()


def unpack(payload):
    start = 4 + int.from_bytes(payload[:4], "little")
    (rows, larges, runs), _ = json.loads(payload[4:start])
    sizes = [size for size, *_ in runs]
    small = np.frombuffer(payload, np.uint8, sum(sizes), start)
    digits = np.frombuffer(payload, np.uint8, rows * larges, start + small.size).reshape(rows, larges)
    unsigned = small.astype(np.int64)
    unsigned[small >= 253] = 256 ** np.arange(rows) @ digits
    gaps = np.maximum(small, 253) - 253
    wholes = np.split(
        np.where(unsigned % 2, -(unsigned + 1) // 2, unsigned // 2).cumsum().cumsum(), np.cumsum(sizes)
    )

    def array(item):
        if "~" in item:
            (place,) = item["~"]
            _, unit, first = runs[place]
            kinds = gaps[sum(sizes[:place]) :][: sizes[place]]
            return np.choose(kinds, [(first + wholes[place] + 0.5) * unit, np.nan, np.inf])
        if "$" in item:
            at, size, bits = item["$"]
            return np.frombuffer(payload, f"<f{bits // 8}", size, start + small.size + digits.size + at)
        return item

    return json.loads(payload[4:start], object_hook=array)[1]


@pytest.fixture(scope="session")
def screen():
    """`screen("check", "example=births", drawers=["worked"])` opens a page with those expanders open."""
    return lambda page="explore", query="", drawers=(): Screen(page, query, drawers)


@pytest.fixture(scope="session")
def unpacked():
    return unpack
