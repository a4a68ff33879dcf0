import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

SLIDERS = ("mu0", "tau0", "sigma", "n", "ybar")


def headline(visitor):
    return visitor.page.locator(".headline")


@pytest.mark.parametrize("query", ["", "?example=birthweight", "?example=conflict"])
def test_the_first_screen_needs_no_scrolling(tab, query):
    page = tab("/" + query, size=(1280, 720)).page
    for part in (
        *(f".st-key-slider_{key}" for key in SLIDERS),
        ".headline",
        ".st-key-curves .plot",
    ):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_reload_back_forward_and_a_page_switch_keep_the_scenario(tab):
    visitor = tab().type("n", "208").type("ybar", "97")
    expect(headline(visitor)).to_contain_text("97.016")
    visitor.page.reload()
    expect(headline(visitor.settle())).to_contain_text("97.016")
    visitor.click("Compare")
    assert (visitor.query["n"], visitor.query["ybar"]) == ("208", "97")
    expect(visitor.box("ybar")).to_have_value("97")
    for expected in ("97.016", "97.709", "98.15,"):
        visitor.page.go_back()
        expect(headline(visitor.settle())).to_contain_text(expected)
    assert visitor.thumb_value("n") == 2
    visitor.page.go_forward()
    expect(headline(visitor.settle())).to_contain_text("97.709")
    expect(visitor.page.locator(".st-key-box_n input")).to_have_value("208")


def test_a_narrow_posterior_far_from_the_prior_is_drawn(tab):
    visitor = tab().type("tau0", "0.1").type("ybar", "90").type("n", "10000")
    plot = visitor.page.locator(".st-key-curves .plot").bounding_box()
    band = visitor.page.locator(".st-key-curves .scatterlayer .tracet0 path.js-fill").bounding_box()
    assert plot["x"] < band["x"] < band["x"] + 15 < band["x"] + band["width"] < plot["x"] + plot["width"]
    assert plot["height"] / 3 < band["height"] < plot["height"]
    assert visitor.thumb_value("ybar") == 90


def test_choosing_an_example_moves_every_control(tab):
    visitor = tab()
    visitor.page.get_by_label("Example", exact=True).select_option(label="Birthweight")
    visitor.settle()
    assert [visitor.thumb_value(key) for key in SLIDERS] == [3400, 225, 600, 1000, 3314.959]
    expect(headline(visitor)).to_contain_text("3316")
    expect(visitor.main).not_to_contain_text("°F")


def test_pin_and_zoom_survive_a_reload(tab):
    visitor = tab().click("Pin").type("n", "208").click("Zoom")
    visitor.page.reload()
    expect(visitor.settle().page.locator(".st-key-curves .labels")).to_contain_text("Pin 1")
    expect(visitor.page.locator(".st-key-curves .xtick text").first).to_have_text(re.compile(r"97\.[345]"))


@pytest.mark.parametrize(("kind", "start"), [("SVG", b"<svg"), ("PNG", b"\x89PNG")])
def test_a_chart_downloads(tab, kind, start):
    page = tab().page
    with page.expect_download() as download:
        page.locator(".st-key-curves").get_by_role("button", name=kind).click()
    assert Path(download.value.path()).read_bytes().startswith(start)


def test_a_hidden_posterior_is_still_hidden_after_a_visit_to_another_page(tab):
    visitor = tab().click("Hide").click("Data").click("Explore")
    expect(headline(visitor)).to_contain_text("The posterior is hidden")


def test_on_a_phone_a_refusal_is_in_view(tab):
    visitor = tab(phone=True)
    visitor.main.evaluate("main => main.scrollTo(0, 400)")
    expect(visitor.type("sigma", "0").page.get_by_role("alert")).to_be_in_viewport(ratio=1)
