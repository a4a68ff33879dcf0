"""Explore's picture as it is seen and handled."""

import io
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from scipy import stats

LONG = "question=" + "How+long+is+it+" * 7 + "&quantity=" + "long+name+" * 5 + "&unit=milligrams+per+litre"
SCENES = [
    "",
    "example=birthweight&cut=3330",
    "example=conflict",
    "example=midges",
    "example=temperature&ybar=98.6&n=1&tau0=1&pin=example%3Dtemperature&pin2=example%3Dtemperature208",
    f"{LONG}&mu0=7&tau0=1&sigma=1.2&n=24&ybar=6.5&cut=6+7",
    "prior=discrete",
]
GO = "(address) => { history.pushState({}, '', address); dispatchEvent(new PopStateEvent('popstate')); }"
MIDGES = [1.64, 1.70, 1.72, 1.74, 1.82, 1.82, 1.82, 1.90, 2.08]


def boxes(page, selector):
    return [
        box for each in page.locator(selector).all() if each.is_visible() and (box := each.bounding_box())
    ]


def assert_labels_are_clear(page):
    labels, (plot,) = boxes(page, ".st-key-curves .label"), boxes(page, ".st-key-curves .plot")
    assert len(labels) >= 4
    for label in labels:
        for start, size in (("x", "width"), ("y", "height")):
            assert plot[start] - 1 <= label[start] <= plot[start] + plot[size] - label[size] + 1, page.url
    for one, other in combinations(labels, 2):
        assert any(
            min(one[start] + one[size], other[start] + other[size]) - max(one[start], other[start]) <= 1
            for start, size in (("x", "width"), ("y", "height"))
        ), page.url


def tallest(page):
    lines = page.locator(".st-key-curves .xy .scatterlayer path.js-line")
    return max(lines.evaluate_all("all => all.map((line) => line.getBoundingClientRect().height)"))


def number(page, name):
    return float(page.locator(f"[data-live={name}]").inner_text())


def posterior(mu0=98.6, tau0=0.7, sigma=1, n=2, ybar=97.7):
    precision = tau0**-2 + n / sigma**2
    return stats.norm((mu0 / tau0**2 + n * ybar / sigma**2) / precision, precision**-0.5)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (390, 844)])
def test_the_curves_are_large_and_no_labels_collide(tab, size):
    visitor = tab(size=size)
    for scene in SCENES:
        visitor.page.evaluate(GO, "/?" + scene)
        assert_labels_are_clear(visitor.settle().page)
        assert size[0] < 800 or tallest(visitor.page) >= size[1] / 3, scene


@pytest.mark.parametrize("by_finger", [False, True])
def test_each_handle_stays_under_the_hand_and_its_controls_follow(tab, by_finger):
    visitor, values = tab(phone=by_finger), {}
    page, scale = visitor.page, 0.4 if by_finger else 1
    for key, pixels in (("mu0", 90), ("tau0", -40), ("ybar", -70), ("n", 45)):
        (x, y), address = visitor.handle(key), page.url
        path = [(x + pixels * scale * share, y + 5) for share in (0.3, 0.6, 1)]
        if by_finger:
            visitor.touch("touchStart", (x, y))
            for point in path:
                visitor.touch("touchMove", point)
        else:
            page.mouse.move(x, y)
            page.mouse.down()
            for point in path:
                page.mouse.move(*point)
        visitor.painted()
        values[key] = visitor.thumb_value(key)
        assert visitor.handle(key)[0] == pytest.approx(path[-1][0], abs=4)
        assert (float(visitor.box(key).input_value()), page.url) == (values[key], address)
        assert number(page, "posterior_mean") == pytest.approx(posterior(**values).mean(), abs=0.0051)
        assert_labels_are_clear(page)
        visitor.touch("touchEnd") if by_finger else page.mouse.up()
        assert float(visitor.settle().query[key]) == values[key]
    assert (values["mu0"] > 99, values["tau0"] < 0.5, values["ybar"] < 97.4, values["n"] > 4) == (True,) * 4


def test_the_threshold_is_dragged_with_its_probability(tab):
    visitor = tab().click("Threshold")
    page, (x, y) = visitor.page, visitor.handle("cut1")
    shaded = page.locator(".st-key-curves .tracet0 .js-fill")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 100, y, steps=4)
    visitor.painted()
    cut = float(visitor.box("cut1").input_value())
    assert number(page, "tail_percent") == pytest.approx(100 * posterior().sf(cut), abs=0.051)
    assert shaded.bounding_box()["x"] == pytest.approx(x - 100, abs=6)
    expect(page.get_by_text(f"that θ is above {cut:g}")).to_be_visible()
    page.mouse.up()
    assert float(visitor.settle().query["cut"]) == cut


@pytest.mark.parametrize(("key", "pixels"), [("n", 160), ("ybar", -300), ("sigma", -300), ("tau0", -300)])
def test_in_mid_drag_nothing_leaves_the_chart_and_no_old_number_shows(tab, key, pixels):
    visitor = tab(size=(1366, 1100))
    page, at_rest = visitor.page, tallest(visitor.page)
    visitor.main.evaluate("main => main.scrollTo(0, 0)")
    (plot,), (x, y) = boxes(page, ".st-key-curves .plot"), visitor.grab(key)
    for share in (0.2, 0.5, 1):
        page.mouse.move(x + share * pixels, y)
        visitor.painted()
        assert tallest(page) == pytest.approx(at_rest, abs=4)
        band = page.locator(".st-key-curves .tracet0 .js-fill").bounding_box()
        assert plot["x"] < band["x"] < band["x"] + band["width"] < plot["x"] + plot["width"]
        assert float(visitor.box(key).input_value()) == visitor.thumb_value(key)
        expect(page.get_by_text("98.1545")).to_be_hidden()
    page.mouse.up()
    expect(page.locator("td").filter(has_text=".").first).to_be_visible()


def test_where_there_is_no_sweep_the_prior_still_moves_and_no_number_is_stale(tab):
    visitor = tab("/?example=temperature&prior=cauchy")
    page, (x, y) = visitor.page, visitor.handle("mu0")
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y, steps=3)
    expect(page.locator("[data-live=posterior_mean]")).to_have_text("…")
    expect(page.locator(".st-key-curves .scatterlayer .tracet1")).to_have_css("opacity", "0.25")
    assert visitor.handle("mu0")[0] == pytest.approx(x + 60, abs=4)
    page.mouse.up()
    assert 97.7 < number(visitor.settle().page, "posterior_mean") < visitor.thumb_value("mu0")


def test_over_a_slow_link_two_quick_drags_both_count(far_tab):
    visitor, values = far_tab(), {}
    for key, pixels in (("mu0", 60), ("ybar", -60)):
        x, y = visitor.handle(key)
        visitor.page.mouse.move(x, y)
        visitor.page.mouse.down()
        visitor.page.mouse.move(x + pixels, y, steps=3)
        values[key] = visitor.thumb_value(key)
        visitor.page.mouse.up()
    assert {key: float(visitor.settle().query[key]) for key in values} == values
    assert number(visitor.page, "posterior_mean") == pytest.approx(posterior(**values).mean(), abs=0.0051)


@pytest.mark.parametrize("model", ["sigma=0.13", "sigma=0.13&df=4"])
def test_play_lets_the_values_arrive_one_by_one(tab, model):
    visitor = tab(f"/?example=midges&{model}")
    page, counts = visitor.page, set()
    seen = "() => [...document.querySelectorAll('.xy .point')].filter((p) => p.style.opacity === '1').length"
    others = page.evaluate(seen) - 9
    page.get_by_role("button", name="Play").click()
    while page.get_by_role("button", name="Pause").count():
        counts.add(page.evaluate(seen))
        page.wait_for_timeout(40)
    assert counts >= {others + n for n in range(1, 10)}
    assert "seen" not in visitor.settle().query
    assert page.get_by_role("button", name="Play").is_visible()


def test_the_first_few_of_her_values_outlast_a_reload(tab):
    visitor = tab("/data")
    visitor.page.locator("textarea").fill(" ".join(map(str, MIDGES)))
    visitor.click("Use these numbers").click("Explore").type("n", "4")
    visitor.page.reload()
    expect(visitor.settle().page.get_by_text("The first n of 9 values")).to_be_visible()
    assert number(visitor.page, "posterior_mean") == pytest.approx(np.mean(MIDGES[:4]), abs=1e-3)
    assert number(visitor.type("n", "9").page, "posterior_mean") == pytest.approx(np.mean(MIDGES), abs=1e-3)


def test_present_fills_the_screen_and_keys_reveal_each_part(tab):
    visitor = tab().click("Present")
    page, names = visitor.page, ["Sample mean ȳ", "Likelihood", "Posterior", "The next person's temperature"]
    labels = page.locator(".st-key-curves .labels")
    expect(page.get_by_role("navigation")).to_be_hidden()
    assert boxes(page, ".st-key-curves .plot")[0]["width"] > 0.9 * page.viewport_size["width"]
    for key, name in zip(("ArrowRight", "PageDown") * 2, names, strict=True):
        expect(labels.get_by_text(name, exact=True)).to_be_hidden()
        page.keyboard.press(key)
        expect(labels.get_by_text(name, exact=True)).to_be_visible()
    assert visitor.main.evaluate("main => main.scrollHeight <= main.clientHeight")
    page.keyboard.press("PageUp")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".headline")).to_contain_text("The posterior is hidden")
    assert visitor.settle().query["present"] == "likelihood"
    visitor.click("Leave")
    expect(page.get_by_role("navigation")).to_be_visible()


@pytest.mark.parametrize("phone", [False, True])
def test_a_download_is_on_white_with_its_labels_whole(tab, phone):
    page = tab(f"/?{SCENES[5]}", dark=True, phone=phone).page
    files = {}
    for kind in ("PNG", "SVG"):
        with page.expect_download() as download:
            page.locator(".st-key-curves").get_by_role("button", name=kind).click()
        files[kind] = Path(download.value.path()).read_bytes()
    pixels = np.array(Image.open(io.BytesIO(files["PNG"])).convert("RGBA"))
    assert all((edge == 255).all() for edge in (pixels[:4], pixels[-4:], pixels[:, :4], pixels[:, -4:]))
    assert pixels[..., :3].max(axis=2).min() < 60, "the type is dark"
    assert all(name in files["SVG"].decode() for name in ("Prior", "Likelihood", "Posterior", "credible"))


def test_the_controls_stay_at_hand_down_the_page(tab):
    visitor = tab()
    visitor.click("The worked solution").main.evaluate("main => main.scrollTo(0, 1200)")
    expect(visitor.page.locator(".st-key-curves .plot")).not_to_be_in_viewport()
    expect(visitor.page.locator(".st-key-slider_mu0")).to_be_in_viewport()


def test_play_from_no_posterior_draws_one_as_soon_as_there_is_one(tab):
    page = tab("/?seen=0&values=" + "+".join(map(str, MIDGES * 4))).page
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".label").get_by_text("Posterior", exact=True)).to_be_visible()
    page.get_by_role("button", name="Pause").click()
    assert int(page.locator(".st-key-box_n input").input_value()) < 36


@pytest.mark.parametrize("key", ["mu0", "tau0", "ybar", "n"])
def test_back_undoes_the_drag_of_a_handle(tab, key):
    visitor = tab()
    before, (x, y) = visitor.thumb_value(key), visitor.handle(key)
    visitor.page.mouse.move(x, y)
    visitor.page.mouse.down()
    visitor.page.mouse.move(x + 60, y, steps=4)
    visitor.page.mouse.up()
    assert visitor.settle().thumb_value(key) != before
    visitor.page.go_back()
    expect(visitor.settle().page.locator("p.headline")).to_contain_text("mean 98.15, SD 0.50")
    assert visitor.thumb_value(key) == before
