"""Explore's one picture: its axes, its balance, its threshold, arriving values and Present."""

import re
from decimal import ROUND_HALF_UP, Decimal
from itertools import permutations
from urllib.parse import urlencode

import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.ui.packing import Smooth, pack

MIDGES = [1.64, 1.70, 1.72, 1.74, 1.82, 1.82, 1.82, 1.90, 2.08]


def axes(page):
    layout = page.charts["curves"]["figure"]["layout"]
    return layout["xaxis"]["range"], layout["xaxis2"]["range"]


def sliders(page):
    even = {each.key: (each.min, each.max, each.step) for each in page.app.slider}
    return even | {each.key: each.options for each in page.app.select_slider}


def steps_of(page, key):
    """The slider's values, and the table's rows for them."""
    table = page.charts["curves"]["live"]
    steps, start = (table["sliders"][key][part] for part in ("steps", "row"))
    if isinstance(steps, dict):
        steps = np.arange(steps["first"], steps["last"] + 1) * steps["digit"] * 10.0 ** steps["power"]
    rows = {
        name: column[start : start + len(steps)] if column.size > 1 else np.repeat(column, len(steps))
        for name, column in table["columns"].items()
    }
    return np.array(steps, dtype=float), rows


def test_the_balance_has_its_pivot_at_the_posterior_mean(screen):
    page = screen(query="example=temperature208")
    traces = page.traces("curves")
    assert traces["Data weigh"]["x"] == pytest.approx([97.7087, 97.7], abs=1e-4)
    assert traces["Prior weighs"]["x"] == pytest.approx([97.7087, 98.6], abs=1e-4)
    assert traces["Pivot"]["x"] == pytest.approx([97.7087], abs=1e-4)
    assert f"Data weigh {208 / (208 + 1 / 0.49):.2%} Prior weighs 0.97%" in page.text


def test_one_scale_until_the_curves_would_be_a_needle(screen):
    curves, prediction = axes(screen())
    assert curves == prediction
    page = screen(query="example=birthweight")
    curves, prediction = axes(page)
    assert prediction[0] < 2139 < curves[0] < 3315 < 3400 < curves[1] < 4492 < prediction[1]
    wedge = page.traces("curves")["The stretch that is enlarged above"]
    assert sorted(set(wedge["x"])) == [prediction[0], *curves, prediction[1]]


@pytest.mark.parametrize("start", ["example=temperature", "mu0=5&tau0=2&sigma=3&n=4&ybar=6"])
def test_ranges_and_axes_do_not_depend_on_the_order_of_typing(screen, start):
    seen = []
    for order in permutations([("ybar", "97"), ("tau0", "0.05"), ("n", "300")]):
        page = screen(query=start).type("sigma", "40").type("sigma", "1.5")
        for key, text in order:
            page.type(key, text)
        seen.append((axes(page), sliders(page)))
    fresh = screen(query=urlencode(page.query))
    assert seen == [(axes(fresh), sliders(fresh))] * 6


def test_an_examples_sliders_leave_what_its_link_gives(screen):
    page = screen().slide("ybar", 96).slide("n", 10_000).slide("sigma", 0.02).slide("n", 300)
    fresh = screen(query=urlencode(page.query))
    assert (axes(page), sliders(page)) == (axes(fresh), sliders(screen()))


@pytest.mark.parametrize(
    "query",
    [
        "",
        "example=birthweight",
        "example=conflict&show=zoom",
        "example=penguins",
        "example=midges",
        "prior=flat&sigma=unknown&s=1&n=9&ybar=3",
        "mu0=9e11&tau0=5000&sigma=9000&n=7&ybar=900000004000",
    ],
)
def test_at_every_step_of_every_slider_both_intervals_are_on_their_axes(screen, query):
    page = screen(query=query)
    for key in page.charts["curves"]["live"]["sliders"]:
        _, rows = steps_of(page, key)
        exists = np.isfinite(rows["posterior_low"])
        assert exists.mean() > 0.7
        ends = ("outer_left", "left", "posterior_low", "posterior_high", "right", "outer_right")
        assert (np.diff([rows[name][exists] for name in ends], axis=0) >= 0).all(), key
        ends = ("outer_left", "predictive_low", "predictive_high", "outer_right")
        assert (np.diff([rows[name][exists] for name in ends], axis=0) > 0).all(), key
        width = (rows["posterior_high"] - rows["posterior_low"]) / (rows["right"] - rows["left"])
        assert width[exists].min() > 0.025, key


def test_packed_numbers_round_as_the_numbers_themselves_do(unpacked):
    rng = np.random.default_rng(0)
    texts = [f"{value:.4f}" for value in rng.uniform(-200, 200, 3000)] + [
        "98.155",
        "-98.155",
        "0.125",
        "1.005",
    ]
    values = np.array([*map(float, texts), np.nan, np.inf])
    *back, missing, infinite = unpacked(pack({"a": Smooth(np.ones(3), 1), "b": Smooth(values, 1e-4)}))["b"]
    expected = [float(Decimal(text).quantize(Decimal("0.01"), ROUND_HALF_UP)) for text in texts]
    assert [float(f"{value:.2f}") for value in back] == expected
    assert (np.isnan(missing), infinite) == (True, np.inf)


def test_a_threshold_shades_its_tail_and_gives_its_probability(screen):
    posterior, page = stats.norm(98.154545, 0.497468), screen().click("Threshold")
    assert f"{posterior.sf(98.6):.1%} that θ is above 98.6" in page.text
    assert f"{posterior.sf(98):.1%} that θ is above 98 " in page.slide("cut1", 98).text
    tail = page.traces("curves")["Tail"]
    assert np.trapezoid(tail["y"], tail["x"]) == pytest.approx(posterior.sf(98), abs=1e-3)
    cuts, rows = steps_of(page, "cut1")
    assert rows["tail_percent"] == pytest.approx(100 * posterior.sf(cuts), abs=2e-3)
    assert f"{posterior.cdf(99) - posterior.cdf(98):.1%} that θ is between" in page.type("cut", "99 98").text
    assert "cut" not in page.click("Threshold").query


def test_with_sigma_unknown_the_tail_follows_every_slider(screen):
    counts, rows = steps_of(screen(query="prior=flat&sigma=unknown&s=2&n=9&ybar=3&cut=3.1"), "n")
    expected = stats.t(counts[2:] - 1, 3, 2 / np.sqrt(counts[2:])).sf(3.1)
    assert rows["tail_percent"][2:] == pytest.approx(100 * expected, abs=2e-3)
    page = screen(query="example=midges&cut=1.7")
    counts, rows = steps_of(page, "n")
    fit = ba.update(ba.Normal(1.9, 0.95), ba.Data.from_values(MIDGES[:4]), ba.UnknownSigma(0.1, 1))
    assert rows["tail_percent"][4] == pytest.approx(100 * fit.posterior.sf(1.7), abs=0.01)


@pytest.mark.parametrize(
    "start", ["example=midges&prior=flat&sigma=unknown", "values=" + " ".join(map(str, MIDGES))]
)
def test_n_takes_the_first_n_values(screen, start):
    page = screen(query=start).enter("data_menu", "unknown")
    assert page.traces("curves")["Values"]["x"] == pytest.approx(MIDGES)
    _, rows = steps_of(page, "n")
    for n in (4, 9, 2):
        expected = stats.t.interval(0.95, n - 1, np.mean(MIDGES[:n]), stats.sem(MIDGES[:n]))
        assert (rows["posterior_low"][n], rows["posterior_high"][n]) == pytest.approx(expected, abs=1e-4)
        assert page.slide("n", n).scenario.fit.posterior.interval() == pytest.approx(expected)
    for link in (
        page.query,
        page.query | {"values": " ".join(map(str, MIDGES))} if "values" in start else page.query,
    ):
        again = screen(query=urlencode(link))
        assert (again.scenario.fit.posterior.interval(), again.alerts) == (pytest.approx(expected), "")
    assert "only 9 values" in page.type("n", "10").alerts
    assert page.slide("n", 0).slide("n", 9).scenario.sample.values.tolist() == MIDGES


def test_a_drawn_sample_is_simulated_from_a_theta_that_stays_hidden(screen):
    page = screen().click("Draw a sample").type("n", "200")
    values, theta = page.scenario.sample.values, page.scenario.drawn.theta
    assert "Simulated data" in page.text
    assert stats.kstest(values, stats.norm(theta, 1).cdf).pvalue > 0.001
    assert "True θ" not in page.text
    assert f"{theta:.3f}" not in urlencode(page.query)
    assert f"True θ = {theta:.2f}" in page.click("Reveal θ").text
    again = screen(query=urlencode(page.type("mu0", "97").type("sigma", "2").type("n", "5").query))
    assert (again.scenario.sample.values.tolist(), again.alerts) == (values[:5].tolist(), "")
    assert "True θ" not in page.click("Draw again").text
    assert page.scenario.drawn.theta != theta
    assert "drawn" not in page.click("Set n and ȳ with the sliders again").query


def test_the_true_theta_is_a_draw_from_the_prior(screen):
    scenario, thetas = screen(query="prior=uniform&low=1&high=3&sigma=5&n=2&ybar=2").scenario, []
    for _ in range(300):
        scenario = scenario.with_sample_drawn()
        thetas.append(scenario.drawn.theta)
    assert stats.kstest(thetas, stats.uniform(1, 2).cdf).pvalue > 0.001


@pytest.mark.parametrize("query", ["drawn=1+2", "drawn=1+1+0+1", "data=simulated", "example=midges&seen=10"])
def test_a_faulty_link_to_values_is_named(screen, query):
    assert re.search("simulated|only 9", screen(query=query).alerts)


def test_present_reveals_one_part_at_a_time(screen):
    page, names = screen(query="example=midges&cut=1.8").click("Pin").click("Present"), []
    for _ in range(5):
        names.append(set(page.traces("curves")))
        if "Posterior" not in names[-1]:
            assert not re.search(r"1\.805|1\.71|Pin 1|% that θ", page.text)
        page.enter("reveal_next", "on")
    firsts = [
        next(step for step, each in enumerate(names) if name in each)
        for name in ("Prior", "Values", "Scaled likelihood", "Posterior", "Exact")
    ]
    assert firsts == [0, 1, 2, 3, 4]
    assert page.query["present"] == "prediction"
    assert "present" not in page.click("Leave").query


def test_a_value_off_the_chart_is_named(screen):
    assert "The value -44 lies off the chart" in screen(query="example=newcomb").text


def test_a_fault_of_ours_is_logged_and_gets_a_plain_sentence(screen, monkeypatch, caplog):
    page = screen()
    page.may_fail = True
    monkeypatch.setattr("bayesapp.ui.pages.explore.picture.picture", lambda *_: 1 / 0)
    assert "Something went wrong" in page.type("n", "5").alerts
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in page.text
    assert page.reply["values"]["n"] == "5", "the controls still work"
    monkeypatch.setattr("bayesapp.scenario.scenario.Scenario.entered", lambda *_: 1 / 0)
    assert page.type("n", "6").alerts.count("Something went wrong") == 2


def x_range(page):
    return page.charts["curves"]["figure"]["layout"]["xaxis"]["range"]


def test_the_prior_is_presented_whole_on_an_axis_that_says_nothing_of_the_data(screen):
    low, high = x_range(screen(query="example=penguins&present=prior"))
    assert low < 200 - 3 * 15 < 200 + 3 * 15 < high
    links = (f"mu0=0&tau0=1&sigma=1&n={n}&ybar={ybar}&present=prior" for n, ybar in ((2, 1), (10_000, -2)))
    assert len({tuple(x_range(screen(query=link))) for link in links}) == 1


@pytest.mark.parametrize("example", ["temperature", "conflict", "temperature208", "iq"])
def test_the_axis_stays_as_the_posterior_is_revealed(screen, example):
    page = screen(query=f"example={example}&present=likelihood")
    low, high = x_range(page)
    assert x_range(page.enter("reveal_next", "on")) == pytest.approx([low, high], abs=(high - low) / 200)


def test_a_threshold_starts_in_view_and_one_that_is_not_is_named(screen):
    page = screen(query="example=temperature&n=10000").click("Threshold")
    assert x_range(page)[0] < float(page.query["cut"]) < x_range(page)[1]
    assert "The threshold 98.6 lies off the chart" in page.type("cut", "98.6").text


def test_use_as_prior_says_that_unseen_values_are_left_behind(screen):
    assert (
        "The other 5 are no longer in use"
        in screen(query="example=midges&seen=4").click("Use as prior").alerts
    )
