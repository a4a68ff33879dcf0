"""The curves and the numbers follow the thumb before it is let go."""

import numpy as np
import pytest
from playwright.sync_api import expect

import bayesapp as ba

OPENING = {"mu0": 98.6, "tau0": 0.7, "sigma": 1, "n": 2, "ybar": 97.7}


def shown_numbers(page):
    spans = page.locator("[data-live^=posterior], [data-live^=predictive]")
    return dict(spans.evaluate_all("all => all.map((span) => [span.dataset.live, span.textContent])"))


def assert_numbers_are_the_apis(page, values):
    fit = ba.update(
        ba.Normal(values["mu0"], values["tau0"]), ba.Data(values["n"], values["ybar"]), values["sigma"]
    )
    assert_numbers_are_of(page, fit)


def assert_numbers_are_of(page, fit):
    expected = {"posterior_mean": fit.posterior.mean, "posterior_sd": fit.posterior.sd}
    for name in ("posterior", "predictive"):
        expected[f"{name}_low"], expected[f"{name}_high"] = getattr(fit, name).interval(0.95)
    shown = shown_numbers(page)
    assert shown.keys() == expected.keys()
    for name, text in shown.items():
        half_a_digit = 0.5001 * 10.0 ** -len(text.partition(".")[2])
        assert float(text) == pytest.approx(expected[name], abs=half_a_digit, rel=0), name
    assert len(shown["posterior_sd"].replace(".", "").lstrip("0")) >= 2


def ticks(page):
    return page.eval_on_selector_all(
        ".chart .xtick text", "all => all.map((t) => t.textContent + t.getAttribute('transform'))"
    )


@pytest.mark.parametrize(
    ("key", "pixels"), [("mu0", -12), ("tau0", 6), ("sigma", -6), ("n", 4), ("ybar", 12)]
)
def test_mid_drag_equals_the_api_and_release_changes_nothing(tab, key, pixels):
    visitor = tab()
    page = visitor.page
    at_rest, axes = visitor.peaks(), ticks(page)
    x, y = visitor.grab(key)
    for distance in (3 * pixels, -pixels, pixels):
        page.mouse.move(x + distance, y, steps=3)
        visitor.painted()
        assert visitor.thumb_value(key) != OPENING[key]
        assert_numbers_are_the_apis(page, OPENING | {key: visitor.thumb_value(key)})
        assert ticks(page) == axes
    assert not visitor.query, "Python has not been told yet"
    numbers, shapes = shown_numbers(page), visitor.peaks()
    assert np.count_nonzero(np.abs(shapes - at_rest).max(axis=1) > 0.2) >= 6

    page.mouse.up()
    visitor.settle()
    assert float(visitor.query[key]) == visitor.thumb_value(key)
    assert shown_numbers(page) == numbers
    assert ticks(page) == axes
    assert visitor.peaks() == pytest.approx(shapes, abs=0.1)


def test_dragging_n_to_zero_and_back(tab):
    visitor = tab()
    likelihood = visitor.page.get_by_text("what the data say")
    x, y = visitor.grab("n")
    visitor.page.mouse.move(x - 30, y, steps=3)
    expect(likelihood).to_be_hidden()
    expect(visitor.page.locator(".headline")).to_contain_text("Prior mean 98.60, SD 0.70")
    assert_numbers_are_the_apis(visitor.page, OPENING | {"n": 0})
    visitor.page.mouse.up()
    x, y = visitor.settle().grab("n")
    visitor.page.mouse.move(x + 20, y, steps=3)
    expect(likelihood).to_be_visible()
    assert_numbers_are_the_apis(visitor.page, OPENING | {"n": visitor.thumb_value("n")})


@pytest.mark.parametrize(
    "values",
    [
        {"mu0": 0.00002, "tau0": 0.000004, "sigma": 0.00001, "n": 5, "ybar": 0.0000271234},
        {"mu0": 300000, "tau0": 200, "sigma": 80, "n": 1234, "ybar": 299852.4},
        {"mu0": -3e-10, "tau0": 2e-10, "sigma": 3e-10, "n": 3, "ybar": 1e-10},
        {"mu0": 9e11, "tau0": 5000, "sigma": 9000, "n": 7, "ybar": 900000004000},
    ],
)
def test_any_scale_follows_the_thumb(tab, values):
    visitor = tab("/?" + "&".join(f"{key}={value}" for key, value in values.items()).replace("+", ""))
    for key in ("ybar", "tau0"):
        x, y = visitor.grab(key)
        visitor.page.mouse.move(x - 25, y, steps=3)
        visitor.painted()
        assert visitor.thumb_value(key) != values[key]
        values = values | {key: visitor.thumb_value(key)}
        assert_numbers_are_the_apis(visitor.page, values)
        visitor.page.mouse.up()
        assert float(visitor.settle().query[key]) == values[key]


def test_a_value_set_by_keyboard_reaches_every_output(tab):
    visitor = tab()
    visitor.thumb("ybar").focus()
    for _ in range(15):
        visitor.page.keyboard.press("ArrowRight")
    visitor.settle()
    assert visitor.query["ybar"] == "98"
    assert_numbers_are_the_apis(visitor.page, OPENING | {"ybar": 98})
    expect(visitor.page.locator(".st-key-box_ybar input")).to_have_value("98")
    expect(visitor.page.locator("table").first).to_contain_text("98.0000")
    expect(visitor.thumb("ybar")).to_be_focused()


def test_on_a_phone_a_finger_drags_a_slider_and_scrolls_over_a_chart(tab):
    visitor = tab(phone=True)
    page = visitor.page
    chart = page.locator(".st-key-curves .plot").bounding_box()
    visitor.touch("touchStart", (200, chart["y"] + 200))
    for step in range(1, 11):
        visitor.touch("touchMove", (200, chart["y"] + 200 - 30 * step))
        page.wait_for_timeout(30)
    page.wait_for_timeout(200)
    visitor.touch("touchEnd")
    visitor.settle()
    assert visitor.main.evaluate("main => main.scrollTop") > 200
    expect(page.locator(".st-key-curves .plot")).to_be_in_viewport(ratio=1)
    expect(page.locator(".st-key-slider_ybar")).to_be_in_viewport(ratio=1)

    box = visitor.thumb("ybar").locator("../..").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    visitor.touch("touchStart", (x, y))
    for step in range(1, 6):
        visitor.touch("touchMove", (x + 12 * step, y))
    visitor.painted()
    assert visitor.thumb_value("ybar") > 98
    assert not visitor.query
    assert_numbers_are_the_apis(page, OPENING | {"ybar": visitor.thumb_value("ybar")})


def test_a_swipe_across_a_sliders_track_scrolls_and_changes_nothing(tab):
    visitor = tab(phone=True)
    y = visitor.thumb("mu0").bounding_box()["y"]
    visitor.touch("touchStart", (50, y))
    for step in range(1, 6):
        visitor.touch("touchMove", (50, y - 25 * step))
    visitor.touch("touchEnd")
    assert visitor.settle().thumb_value("mu0") == 98.6
    assert visitor.main.evaluate("main => main.scrollTop") > 50


def test_on_a_slow_network_a_second_change_does_not_undo_the_first(tab):
    visitor = tab()
    held, holding = [], []

    def relay(browser_end):
        server_end = browser_end.connect_to_server()
        server_end.on_message(
            lambda message: held.append((browser_end, message)) if holding else browser_end.send(message)
        )

    visitor.page.route_web_socket("**/stream", relay)
    visitor.page.reload()
    visitor.settle()
    holding.append(True)
    for key in ("ybar", "mu0", "sigma"):
        visitor.thumb(key).press("ArrowRight")
        visitor.page.wait_for_timeout(400)
    holding.clear()
    for browser_end, message in held:
        browser_end.send(message)
    moved = {"ybar": 97.72, "mu0": 98.62, "sigma": 1.02}
    assert {key: float(visitor.settle().query[key]) for key in moved} == moved
    assert_numbers_are_the_apis(visitor.page, OPENING | moved)
    assert visitor.type("ybar", "97.7").query["ybar"] == "97.7", "an old value can still be asked for"


UNKNOWN = {"mu0": 98.6, "tau0": 0.7, "s": 1, "n": 4, "ybar": 97.7, "sigma0": 1, "nu0": 2}


@pytest.mark.parametrize(
    ("link", "sliders"),
    [
        ("", "mu0 tau0 s n ybar"),
        ("&prior=flat", "s n ybar"),
        ("&sigma0=1&nu0=2&conjugate=yes", "tau0 n sigma0 nu0"),
    ],
)
def test_with_sigma_unknown_the_curves_follow_the_thumb_too(tab, link, sliders):
    visitor, values = tab("/?example=temperature&sigma=unknown&s=1&n=4" + link), dict(UNKNOWN)
    for key in sliders.split():
        visitor.thumb(key).scroll_into_view_if_needed()
        at_rest, address = visitor.peaks(), visitor.page.url
        x, y = visitor.grab(key)
        visitor.page.mouse.move(x + 9, y, steps=3)
        visitor.painted()
        values[key] = visitor.thumb_value(key)
        assert (values[key] > UNKNOWN[key], visitor.page.url) == (True, address)
        prior = ba.Flat() if "flat" in link else ba.Normal(values["mu0"], values["tau0"])
        sigma = (
            ba.UnknownSigma(values["sigma0"], values["nu0"], conjugate=True) if "conjugate" in link else None
        )
        assert_numbers_are_of(
            visitor.page, ba.update(prior, ba.Data(values["n"], values["ybar"], values["s"]), sigma)
        )
        shapes, axes = visitor.peaks()[:5], ticks(visitor.page)[:4]
        assert np.abs(shapes - at_rest[:5]).max() > 0.5
        visitor.page.mouse.up()
        if ticks(visitor.settle().page)[:4] == axes:
            assert visitor.peaks()[:5, 1] == pytest.approx(shapes[:, 1], abs=2)


def test_a_prior_stated_by_its_variance_follows_the_thumb(tab):
    visitor = tab("/?example=temperature&prior_by=variance")
    x, y = visitor.grab("variance0")
    visitor.page.mouse.move(x + 40, y, steps=3)
    visitor.painted()
    assert visitor.thumb_value("variance0") > 0.6
    assert_numbers_are_the_apis(visitor.page, OPENING | {"tau0": visitor.thumb_value("variance0") ** 0.5})


def test_in_mid_drag_no_number_stands_for_a_posterior_that_does_not_exist(tab):
    visitor = tab("/?example=temperature&sigma=unknown&s=1&n=9&prior=flat")
    x, y = visitor.grab("n")
    visitor.page.mouse.move(x - 60, y, steps=3)
    expect(visitor.page.locator(".headline b").first).to_have_text("…")
    visitor.page.mouse.move(x, y, steps=3)
    expect(visitor.page.locator(".headline b").first).to_have_text("97.70")


def test_back_undoes_use_as_prior(tab):
    visitor = tab().click("Use as prior")
    assert (visitor.box("mu0").input_value()[:7], visitor.box("n").input_value()) == ("98.1545", "0")
    visitor.page.go_back()
    expect(visitor.box("mu0")).to_have_value("98.6")
    expect(visitor.box("n")).to_have_value("2")
