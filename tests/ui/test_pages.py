"""Check, Compute and Compare, and every view under every model."""

import re
from itertools import product

import numpy as np
import pytest
from scipy import stats

from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.scenario import PRIORS
from bayesapp.ui.pages import check, compare, compute, data

VIEWS = [
    (page.__name__.rpartition(".")[2], view)
    for page in (data, check, compute, compare)
    for view in page.VIEW.options
]


MODEL_LINKS = ["", "df=3", "sigma=unknown", "sigma=unknown&sigma0=8&nu0=2"]
PRIOR_LINKS = {key: f"prior={key}" for key in PRIORS} | {
    "earlier": "prior=earlier&earlier=example%3Dnewcomb%26prior%3Dcauchy"
}
CANNOT = {
    ("discrete", "steps"): "never lands on the points",
    ("discrete", "mcmc"): "never lands on the points",
    ("earlier", "jags"): "has a formula",
}


@pytest.mark.parametrize(
    ("prior", "model"),
    [*product(PRIORS, MODEL_LINKS), ("normal", "sigma=unknown&conjugate=yes&sigma0=8&nu0=2")],
)
def test_every_view_works_under_every_model_or_says_why_not(screen, prior, model):
    for name, view in [("explore", ""), *(each for each in VIEWS if each[1] not in ("groups", "town"))]:
        short = "&length=100&warmup=0" * (view == "mcmc")
        second = "&second=yes" * (name == "check")
        page = screen(
            name,
            f"example=newcomb&{PRIOR_LINKS[prior]}&{model}{short}{second}" + (view and f"&view={view}"),
            ["scenario", "worked"],
        )
        assert not re.search(r"\bnan\b|\binf\b", page.text), (name, view)
        if name == "compute" and (prior, view) in CANNOT:
            assert CANNOT[prior, view] in page.alerts
        else:
            assert ("here σ is known" in page.text) == (view == "gibbs" and "unknown" not in model)
            assert not page.alerts, (name, view)
            assert page.charts or view == "jags"


def test_both_models_fail_on_the_birthweights(screen):
    page = screen("check", "example=births&view=verdicts")
    assert len(page.charts) == 1
    assert "Both models fail" in page.click("Add heavy tails").text


def test_a_link_with_the_tails_degrees_of_freedom_shows_both_models(screen):
    page = screen("check", "example=newcomb&t_df=3")
    assert (len(page.charts), "t, 3 df" in page.text) == (2, True)
    assert len(page.click("Show one model").charts) == 1
    assert len(screen("check", "example=newcomb&df=4").click("Add a Normal model").charts) == 2


def test_a_cross_lies_outside_the_usual_range_and_a_dot_inside(screen):
    page = screen("check", "example=births&view=verdicts")
    _, dots, crosses = page.charts["verdicts_first"]["figure"]["data"]
    assert abs(dots["x"]).max() < 1 < abs(crosses["x"]).min()
    assert crosses["x"].size == page.text.count("Surprising (")


@pytest.mark.parametrize(
    ("name", "view", "key"),
    [
        *(("data", view, "penguins") for view in data.VIEW.options),
        *(("check", view, "newcomb") for view in check.VIEW.options),
        ("compute", "gibbs", "midges"),
    ],
)
def test_a_view_that_the_scenario_cannot_fill_shows_a_set_that_one_click_takes(screen, name, view, key):
    page = screen(name, f"example=iq&mu0=103&level=0.9&view={view}")
    assert DATASETS[key].title in page.text
    assert (page.scenario.example, page.scenario.mu0, page.alerts) == ("iq", 103, "")
    (before,) = (each["figure"]["data"][0]["y"] for each in page.charts.values())
    (after,) = (each["figure"]["data"][0]["y"] for each in page.click("Use this set").charts.values())
    assert np.array_equal(before, after, equal_nan=True)
    assert (page.scenario.data, page.scenario.level) == (key, 0.9)
    assert "Use this set" not in page.text


def test_the_bars_are_the_columns_of_the_bayes_table(screen):
    bars, theta = screen("compute", "points=5&grid_from=97&grid_to=99").traces("grid"), np.linspace(97, 99, 5)
    prior, likelihood = stats.norm.pdf(theta, 98.6, 0.7), stats.norm.pdf(97.7, theta, 0.5**0.5)
    for name, column in (("Prior", prior), ("× Likelihood", likelihood), ("∝ Posterior", prior * likelihood)):
        heights = bars[name]["y"][1::4] - bars[name]["y"][0]
        assert heights / heights.sum() == pytest.approx(column / column.sum())


def test_coverage_shows_the_errors_where_they_have_a_formula(screen):
    page = screen("compare", "view=coverage")
    assert "from 97.4 to 99.8" in page.text
    assert page.traces("errors")["Sample mean ȳ"]["y"] == pytest.approx(0.5)
    assert "errors" not in screen("compare", "view=coverage&prior=flat").charts


def test_kurtosis_under_t_stays_readable(screen):
    figure = screen("check", "example=births&view=statistic&statistic=kurtosis&t_df=3").charts[
        "statistic_second"
    ]["figure"]
    assert figure["layout"]["xaxis"]["range"][1] < 100
    assert "off the chart" in figure["data"][0]["name"]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("grid_from=98&grid_to=101", "cuts the posterior short"),
        ("example=birthweight&grid_from=3400&grid_to=6000", "The posterior is outside this grid"),
        ("example=birthweight&grid_from=2700&grid_to=4100", "too far apart"),
        ("prior=cauchy&n=0", "cuts the posterior short"),
    ],
)
def test_a_grid_that_misses_says_why_and_offers_one_that_does_not(screen, query, said):
    page = screen("compute", query)
    assert said in page.alerts
    assert not page.click("Use that grid").alerts


def test_a_textbooks_grid_can_be_typed(screen):
    page = screen("compute", "example=birthweight")
    assert not page.alerts
    assert "grid of 43 points" in page.type("points", "43").text


def test_a_small_grid_can_be_edited_into_the_published_discrete_prior(screen):
    page = screen("compute", "points=5&grid_from=97.6&grid_to=99.6", ["scenario"]).click(
        "Make these points a discrete prior"
    )
    assert page.query["thetas"] == "97.6 98.1 98.6 99.1 99.6"
    assert "one weight for each" in page.type("weights", "1 2").alerts
    page.type("weights", "0.1, 0.25, 0.3, 0.25, 0.1")
    for posterior in ("0.2048", "0.4407", "0.2761", "0.0728"):  # reference/discrete-prior.json
        assert posterior in page.text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("prior=cauchy&tau0=0.1&n=10&step=0.001", "A step of 0.001 is too small"),
        ("prior=cauchy&tau0=0.1&n=10&step=100", "A step of 100 is too large"),
        ("step=1000", "A step of 1,000 is too large: a chain is stuck"),
        ("length=100&chains=2", "with 10,000 draws a chain and 3 chains"),
        ("prior=cauchy&n=0&length=300", "have not mixed"),
    ],
)
def test_chains_that_have_not_mixed_say_why_and_offer_a_run_that_does(screen, query, said):
    page = screen("compute", f"example=temperature&view=mcmc&{query}")
    assert said in page.text
    assert "The chains have mixed" in page.click("Run that").text


def test_a_wasteful_step_that_meets_the_aims_has_mixed(screen):
    assert re.search("have mixed.* A step of 30 has 4.\\d%", screen("compute", "view=mcmc&step=30").text)


@pytest.mark.parametrize("step", [2.4, 30, 1000])
def test_a_walk_on_a_heavy_tailed_curve_has_a_readable_axis(screen, step):
    figure = screen("compute", f"prior=cauchy&n=0&view=steps&step={step}").charts["first_steps"]["figure"]
    low, high = figure["layout"]["xaxis"]["range"]
    assert high - low < 30 * 2 * 0.7  # the distance between the quartiles
    assert all(low <= x <= high for each in figure["frames"] for trace in each["data"] for x in trace["x"])


@pytest.mark.parametrize(
    ("query", "said", "unsaid"),
    [
        ("view=coverage&prior=uniform&low=98&high=100&theta=96.5", "exact rate is 0%.*rules out", "doubts"),
        ("view=coverage&prior=uniform&low=98&high=100&theta=98.04", "the prior allows", "doubts"),
        (
            "view=coverage&thetas=97.12345+98+99&weights=1+1+1",
            "97.12345, a value that the prior allows",
            "rules",
        ),
        ("view=coverage&prior=flat&truth=prior", "Keep θ fixed, or choose a Normal prior", "hold θ:"),
        ("example=temperature208&view=test", "favours the prior at every width", "loses"),
        ("example=temperature208&view=test&n=0", "Make n at least 1", "times as well"),
    ],
)
def test_compare_says_what_holds_here(screen, query, said, unsaid):
    text = screen("compare", query).text
    assert re.search(said, text)
    assert unsaid not in text


def test_another_town_opens_hidden_and_a_changed_prior_is_carried_over(screen):
    page = screen("compare", "view=town&reveal=yes")
    assert "(SD 5):" in page.charts["town"]["figure"]["layout"]["annotations"][0]["text"]
    assert "true mean is" in page.text
    assert "true mean is" not in page.click("Another town").text
    page.click("Use this sample on every page").type("town_tau0", "9").click("Use this sample on every page")
    assert (page.scenario.tau0, page.scenario.seed) == (9, 2)


@pytest.mark.parametrize(
    ("name", "query", "key", "typed", "said"),
    [
        ("explore", "", "tau0", "0", "Prior SD τ₀"),
        ("explore", "", "cut", "1e13", "not 1e13"),
        ("explore", "prior_by=worth&sigma=1e-9&tau0=1e-9", "worth", "1e12", "Prior SD τ₀ must be"),
        ("explore", "prior=uniform&low=97&high=99", "high", "96", "above “Lowest θ”, 97"),
        ("check", "example=newcomb&second=yes", "t_df", "2", "below 1000000,"),
    ],
)
def test_only_a_links_notice_names_a_parameter(screen, name, query, key, typed, said):
    alerts = screen(name, query).type(key, typed).alerts
    assert said in alerts
    assert not re.search(r"\([a-z_0-9]+\)|e\+|e-?0", alerts)
    assert f"({key})" in screen(name, f"{query}&{key}=x").alerts


def test_huge_factors_and_tiny_p_values_print(screen):
    text = screen("compare", "example=temperature&n=10000&view=test&alternative=two-sided").text
    assert re.search(r"Bayes factor .* × 10¹⁷⁵⁶", text)
    assert "× 10⁻¹⁷⁶¹" in text


def test_coverage_at_a_doubted_theta_and_under_the_prior(screen):
    assert "exact rate is 40.3%" in screen("compare", "view=coverage").text
    assert screen("compare", "view=coverage&truth=prior").text.count("exact rate is 95%") == 2


def test_the_town_hides_its_mean_and_hands_over_its_sample(screen):
    page = screen("compare", "view=town&tested=1000")
    assert "true mean is" not in page.text
    query = page.click("Use this sample on every page").query
    assert [query[key] for key in ("mu0", "tau0", "sigma", "n", "data")] == ["100", "5", "15", "1000", "own"]


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("check", "example=newcomb"),
        ("compute", "view=draws"),
        ("compute", "view=mcmc"),
        ("compare", "view=coverage"),
    ],
)
def test_the_seed_fixes_the_picture_and_draw_again_changes_it(screen, name, query):
    def picture(page):
        return np.concatenate(
            [trace[axis] for trace in next(iter(page.charts.values()))["figure"]["data"] for axis in "xy"]
        )

    again = screen(name, query).click("Draw again")
    assert again.query["seed"] == "2"
    assert np.array_equal(picture(again), picture(screen(name, f"{query}&seed=2")), equal_nan=True)
    assert not np.array_equal(picture(again), picture(screen(name, query)), equal_nan=True)


@pytest.mark.parametrize(
    ("name", "query", "said"),
    [
        ("compute", "example=births&thetas=3200.5+3300.5&weights=1+1", "3300.5"),
        ("compute", "view=mcmc&prior=mixture&n=0&mu0=90&tau0=1e-4&mu1=105&tau1=1e-4", "more than one peak"),
        ("compare", "view=coverage&level=0.9999", "exact rate is 99.99%"),
        ("compare", "view=test&prior=uniform&low=90&high=97&null=99", "above 99 is 0%"),
        ("compare", "view=test&prior=uniform&low=3&high=1e6&n=1e9&ybar=3&sigma=1", "Bayes factor"),
        ("check", "example=newcomb&view=verdicts&percentile=0.1", "0.1th percentile"),
        ("explore", "prior=uniform&low=1&high=200&sigma=1&n=1e9&ybar=1e9", "too narrow"),
        ("explore", "example=michelson&df=3&prior=flat&sigma=1e-12&show=zoom", "too narrow"),
        ("explore", "example=temperatures&df=3&level=0.9999999999999999", "at most 0.999999999"),
        ("explore", "prior=cauchy&mu0=1e12&tau0=1e-6&sigma=1&n=2&ybar=1", "Posterior mean"),
    ],
)
def test_corners(screen, name, query, said):
    assert said in screen(name, query).text


def test_a_prior_that_the_town_cannot_use_can_be_mended(screen):
    page = screen("compare", "view=town").type("town_tau0", "1e-9")
    assert "too narrow" in page.alerts
    assert not page.type("town_tau0", "5").alerts
