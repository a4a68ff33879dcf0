"""Odd links and odd sequences of controls, on every page."""

import re
from urllib.parse import urlencode

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bayesapp as ba
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.settings import Choice, Words
from bayesapp.ui.pages import PAGES, load_page

DRAWERS = ["scenario", "worked", "python"]
NUMBERS = [
    "0",
    "1/5",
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
        **{each.key: each for each in load_page(page).SETTINGS},
    }


def links(page):
    def texts_for(setting):
        if isinstance(setting, Words):  # a name is shown as it was typed, and "nan" there is no fault
            return texts.map("“{}”".format)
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
        assert not re.search(r"\b(nan|inf)\b", re.sub(r"“.*?”", "", layout["meta"]["alt"]))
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
                if key in ("df", "se", "sigma0", "nu0") and not text.strip():  # blank, it chooses no model
                    continue
                assert f"({key})" in page.alerts, "a refused value is never replaced in silence"

    check()


@pytest.mark.parametrize("name", PAGES)
def test_odd_sequences_of_controls(screen, name):
    @settings(max_examples=12)
    @given(st.randoms(use_true_random=True))
    def check(rng):
        page = screen(
            name,
            rng.choice(
                [
                    "",
                    "example=newcomb",
                    "example=temperatures&df=3",
                    "example=midges",
                    "sigma=unknown&s=1&prior=flat",
                ]
            ),
            DRAWERS,
        )
        for _ in range(10):
            sliders = [each for each in (*page.app.slider, *page.app.select_slider) if not each.disabled]
            others = [each for tag in ("input", "select", "button", "form") for each in page.controls(tag)]
            control = rng.choice(sliders + others)
            if not isinstance(control, dict):
                steps = [control.min, control.max] if control.type == "slider" else control.options
                page.slide(control.key.removeprefix("slider_"), str(rng.choice(steps)).replace(",", ""))
            elif control.get("type") == "text":
                key, typed = control["data-entry"], rng.choice(NUMBERS + JUNK)
                # A name is shown as it was typed, and "nan" there is no fault.
                is_name = isinstance(settings_of(name).get(key), Words)
                page.type(key, f"“{typed}”" if is_name else typed)
            elif control["tag"] == "form":
                page.submit(*rng.choices(NUMBERS + JUNK, k=2))
            elif control["tag"] == "select":
                page.choose(control["data-entry"], rng.choice(list(control["options"])))
            else:
                page.click(control["words"])
            assert_sound(page)

    check()
