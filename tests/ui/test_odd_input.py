"""Odd links and odd sequences of controls, on every page."""

import re
from importlib import import_module
from urllib.parse import urlencode

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bayesapp as ba
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.settings import Choice
from bayesapp.ui.shell import PAGES

DRAWERS = ["scenario", "worked", "python", "range", "model"]
NUMBERS = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.5",
    "2.001",
    "97,7",
    "300",
    "1e-12",
    "1e12",
    "-1e12",
    "1e9",
    "1e-9",
    "5e-324",
    "0.999999999999",
]
JUNK = [
    "",
    " ",
    "nan",
    "inf",
    "1e999",
    "3,400",
    "7.9",
    "<b>x</b>",
    "![x](y)",
    "٣",
    "1 2",
    "9" * 400,
    "\x00",
    "a=b&c",
]
texts = st.one_of(st.sampled_from(NUMBERS), st.sampled_from(NUMBERS), st.sampled_from(JUNK))


def settings_of(page):
    return {
        **SCENARIO_SETTINGS,
        **{each.key: each for each in import_module(f"bayesapp.ui.pages.{page}").SETTINGS},
    }


def links(page):
    def texts_for(setting):
        return (
            st.one_of(*[st.sampled_from(list(setting.options))] * 5, texts)
            if isinstance(setting, Choice)
            else texts
        )

    known = settings_of(page)
    pairs = st.sampled_from(list(known)).flatmap(lambda key: st.tuples(st.just(key), texts_for(known[key])))
    view = {"view": st.sampled_from(list(known["view"].options))} if "view" in known else {}
    return st.builds(
        lambda first, more: first | dict(more), st.fixed_dictionaries(view), st.lists(pairs, max_size=7)
    )


def assert_sound(page):
    assert not re.search(r"\b(nan|inf|None)\b", re.sub(r"“.*?”", "", page.text))
    for content in page.charts.values():
        layout = content["figure"]["layout"]
        assert not re.search(r"\b(nan|inf)\b", layout["meta"]["alt"])
        low, high = layout["xaxis"]["range"]
        assert low < high
        for trace in content["figure"]["data"]:
            assert not np.isinf(trace["y"]).any()


@pytest.mark.parametrize("name", PAGES)
def test_odd_links(screen, name):
    @settings(max_examples=60)
    @given(links(name))
    def check(link):
        page = screen(name, urlencode(link), DRAWERS)
        assert_sound(page)
        for key, text in link.items():
            try:
                settings_of(name)[key].read(text)
            except ba.InputError:
                assert f"({key})" in page.alerts, "a refused value is never replaced in silence"

    check()


@pytest.mark.parametrize("name", PAGES)
def test_odd_sequences_of_controls(screen, name):
    @settings(max_examples=12)
    @given(st.randoms(use_true_random=True))
    def check(rng):
        page = screen(name, rng.choice(["", "example=newcomb", "example=temperatures&df=3"]), DRAWERS)
        for _ in range(10):
            app = page.app
            kinds = [
                app.text_input,
                app.slider,
                app.select_slider,
                app.button,
                app.segmented_control,
                app.text_area,
            ]
            widget = rng.choice([each for kind in kinds for each in kind if not each.disabled])
            match widget.type:
                case "text_input" | "text_area":
                    widget.set_value(rng.choice(NUMBERS + JUNK))
                case "slider":
                    widget.set_value(rng.choice([widget.min, widget.max]))
                case "select_slider":
                    widget.set_value(type(widget.value)(rng.choice(widget.options).replace(",", "")))
                case "button":
                    widget.click()
                case _ if setting := settings_of(name).get(widget.key.removeprefix("switch_")):
                    widget.set_value(rng.choice(list(setting.options)))
            assert_sound(page.run())

    check()
