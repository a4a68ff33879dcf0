"""Where things are on the screen, in the views that share the frame and on Learn."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from bayesapp.ui.pages import check, compare, compute, data

GO = "(address) => { history.pushState({}, '', address); dispatchEvent(new PopStateEvent('popstate')); }"
PROJECTOR = 1280, 720
CUT_OFF = """(all) => all.filter((part) => part.getBoundingClientRect().right > innerWidth - 8)
    .map((part) => part.textContent)"""


@pytest.mark.parametrize("page", [data, check, compute, compare])
def test_every_view_opens_on_a_picture_that_fills_the_first_screen(tab, page):
    visitor = tab(size=PROJECTOR)
    for view in page.VIEW.options.keys() - {"jags"}:
        visitor.page.evaluate(GO, f"/{page.__name__.rpartition('.')[2]}?view={view}")
        plots = [each.bounding_box() for each in visitor.settle().page.locator(".st-key-picture .plot").all()]
        top, bottom = min(each["y"] for each in plots), max(each["y"] + each["height"] for each in plots)
        assert top + 400 < bottom <= 720, view
        side = visitor.page.locator(".st-key-side").bounding_box()
        assert side["x"] + side["width"] < min(each["x"] for each in plots), view


def test_the_controls_stay_at_hand_when_the_page_is_scrolled(tab):
    visitor = tab("/compare?view=test", size=PROJECTOR)
    visitor.main.evaluate("(main) => main.scrollTo(0, main.scrollHeight)")
    expect(visitor.box("null")).to_be_in_viewport(ratio=1)


def test_the_coverage_intervals_stand_apart(tab):
    page = tab("/compare?view=coverage", size=PROJECTOR).page
    strokes = page.locator(".st-key-coverage_credible path.js-line").evaluate_all(
        "(all) => all.map((path) => [path.getAttribute('d'), parseFloat(path.style.strokeWidth)])"
    )[:100]
    places = np.sort([float(re.match(r"M([\d.]+)", path)[1]) for path, _ in strokes])
    assert np.diff(places).min() > 2 * max(width for _, width in strokes)


def test_the_first_step_draws_no_later_interval(tab):
    page = tab("/data?example=penguins&view=steps", size=PROJECTOR).page
    widest = "(all) => Math.max(...all.map((path) => path.getBoundingClientRect().width))"
    assert page.locator(".x2y2 .scatterlayer path").evaluate_all(widest) < 5
    page.get_by_label("Step", exact=True).press("End")
    assert page.locator(".x2y2 .scatterlayer path").evaluate_all(widest) > 700


def test_the_lessons_have_pictures_and_fetch_no_plotly(tab):
    visitor = tab("/learn", size=PROJECTOR)
    pictures = visitor.page.locator(".st-key-contents img")
    assert pictures.evaluate_all("(all) => all.filter((each) => each.naturalWidth).length") == 10
    expect(pictures.last).to_be_in_viewport(ratio=1)
    assert not [url for url in visitor.requests if "plotly" in url.lower()]


@pytest.mark.parametrize(
    "query",
    ["example=birthweight", "example=michelson", "example=midges", "example=midges&conjugate=yes&tau0=0.1"],
)
def test_no_formula_is_cut_off_on_a_phone(tab, query):
    visitor = tab(f"/?{query}", phone=True)
    visitor.page.locator(".st-key-drawer_worked summary").press("Enter")
    parts = visitor.settle().page.locator(".katex-html > *")
    expect(parts.first).to_be_visible()
    assert not parts.evaluate_all(CUT_OFF)


@pytest.mark.parametrize("path", ["/", "/compare"])
def test_the_message_for_a_t_with_no_values_comes_into_view(tab, path):
    visitor = tab(path, size=(390, 600))
    visitor.main.evaluate("(main) => main.scrollTo(0, 900)")
    visitor.page.locator("select[data-entry=data_menu]").select_option("t")
    expect(visitor.page.get_by_text("needs the individual values")).to_be_in_viewport(ratio=1)


def test_a_reply_and_a_solution_come_into_view_on_a_short_phone(tab):
    visitor = tab("/learn?lesson=compromise&step=3", size=(390, 420))
    visitor.page.locator(".st-key-choices button").first.evaluate("(button) => button.scrollIntoView()")
    visitor.click("It would grow, because the sources disagree")
    expect(visitor.page.get_by_text("Not quite.")).to_be_in_viewport(ratio=1)
    visitor.click("Practice").click("Show the solution")
    expect(visitor.page.get_by_text("Precision is one over the variance")).to_be_in_viewport()
    assert not visitor.page.locator(".katex-html > *").evaluate_all(CUT_OFF)


def test_a_refused_answers_box_is_marked_until_it_is_mended(tab):
    visitor = tab("/learn?view=practice&kind=credible")
    low, high = (visitor.page.get_by_label(name) for name in ("Lower end", "Upper end"))
    low.fill("1")
    for typed, is_refused in (("1o", "true"), ("10", "false")):
        high.fill(typed)
        visitor.click("Check my answer")
        expect(high).to_have_attribute("aria-invalid", is_refused)
        expect(low).to_have_attribute("aria-invalid", "false")


def test_pasted_values_come_into_view_on_a_phone_and_the_prior_is_offered_beside_its_sentence(tab):
    visitor = tab("/data", size=(390, 600))
    visitor.page.get_by_label("Your numbers").fill("6 7.5 8 6.5 7")
    page = visitor.click("Use these numbers").page
    expect(page.locator(".headline")).to_be_in_viewport(ratio=1)
    assert page.locator(".plot").bounding_box()["y"] < page.locator("textarea").bounding_box()["y"]
    page.set_viewport_size({"width": 1920, "height": 1080})
    visitor.settle()
    said, button = (page.get_by_text(each).bounding_box() for each in ("The prior is flat", "Set a prior"))
    assert said["width"] < 700
    assert 0 < button["x"] - said["x"] - said["width"] < 30
