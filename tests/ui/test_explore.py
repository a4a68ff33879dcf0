import re

import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.compute.randomness import generator

ALL_DRAWERS = ["worked", "python"]
FIVE = "mu0=98.6&tau0=0.7&sigma=1&n=208&ybar=97.7"


def x_range(page, chart="curves"):
    return page.charts[chart]["figure"]["layout"]["xaxis"]["range"]


def test_opening_screen_is_ross_example_11_2(screen):
    page = screen(drawers=ALL_DRAWERS)
    for shown in (
        "Posterior mean 98.15, SD 0.50",
        "97.18 and 99.13 °F",
        "97.1795 to 99.1296",
        "2.0408",
        "4.0408",
        "98.1545",
        "2.04 observations",
    ):
        assert shown in page.text
    assert not page.alerts


def test_curves_are_the_three_densities(screen):
    traces = screen(query=FIVE).traces("curves")
    expected = {
        "Prior": (98.6, 0.7),
        "Scaled likelihood": (97.7, 208**-0.5),
        "Posterior": (97.70874, 0.06899985),
    }
    for name, (mean, sd) in expected.items():
        assert traces[name]["y"] == pytest.approx(stats.norm(mean, sd).pdf(traces[name]["x"]), abs=1e-3)
    assert traces["95% credible interval"]["x"][[0, -1]] == pytest.approx([97.574, 97.844], abs=1e-3)
    assert len({traces[name]["line"]["dash"] for name in expected}) == 3, "told apart in greyscale"


@pytest.mark.parametrize(
    "query",
    [
        "mu0=98.6&tau0=0.1&sigma=1&n=10000&ybar=90",
        "mu0=0.00002&tau0=0.000004&sigma=0.00001&n=5&ybar=0.000027",
        "mu0=1e12&tau0=1e12&sigma=1e9&n=1000000000&ybar=-1e12",
        "mu0=0&tau0=1e-12&sigma=1e-12&n=1000000000&ybar=1e-9",
        "prior=uniform&low=1&high=200&sigma=15&n=1000&ybar=900",
        "prior=cauchy&mu0=0&tau0=0.1&sigma=1&n=1&ybar=3.5",
    ],
)
def test_the_posterior_is_whole_and_has_a_shape(screen, query):
    page = screen(query=query)
    (low, high), traces = x_range(page), page.traces("curves")
    band, posterior = traces["95% credible interval"]["x"], traces["Posterior"]
    assert low < band[0] < band[-1] <= high
    assert (band[-1] - band[0]) / (high - low) > 0.02
    assert np.count_nonzero((band[0] <= posterior["x"]) & (posterior["x"] <= band[-1])) >= 20
    assert posterior["y"].max() < page.charts["curves"]["figure"]["layout"]["yaxis"]["range"][1]


def test_axes_stay_until_they_must_move(screen):
    page = screen()
    before = x_range(page)
    assert x_range(page.slide("ybar", 98)) == before
    assert x_range(page.type("ybar", "90"))[0] < 90


def test_no_data_shows_the_prior(screen):
    page = screen().type("n", "0")
    traces = page.traces("curves")
    assert traces["Scaled likelihood"]["visible"] is False
    assert traces["Posterior"]["visible"] is False
    assert "Prior mean 98.60, SD 0.70" in page.text
    assert "95% prior interval" in page.text
    assert not re.search("Posterior mean|credible", page.text)
    assert "the posterior is the prior" in page.text


@pytest.mark.parametrize(
    ("key", "typed"),
    [("tau0", "0"), ("n", "7.9"), ("sigma", "abc"), ("ybar", "3,400"), ("n", "12.000"), ("mu0", "")],
)
def test_a_bad_typed_value_is_named_and_changes_nothing(screen, key, typed):
    page = screen().type(key, typed)
    assert "98.1545" in page.text
    assert page.reply["values"][key] == typed
    assert "Still in use" in page.slide("mu0" if key == "n" else "n", 98).reply["refused"][key][1]
    assert not page.type(key, "3").alerts


def test_a_typed_value_outside_the_range_moves_the_range(screen):
    slider = screen().type("ybar", "3400,5").app.slider(key="slider_ybar")
    assert slider.min < slider.value == 3400.5 < slider.max


def test_one_level_drives_everything(screen):
    page = screen(drawers=ALL_DRAWERS)
    page.choose("level", "99%")
    everything = page.text + str([content["figure"] for content in page.charts.values()])
    assert "99%" in everything
    assert not re.search(r"\b95%|\(0\.95\)|1\.96\b", everything)


def test_switching_examples_leaves_nothing_stale(screen):
    page = screen(query="cut=98", drawers=ALL_DRAWERS)
    page.click("Pin")
    assert "Pin 1" in page.traces("curves")
    page.choose("example", "Birthweight")
    fresh = screen(query="example=birthweight", drawers=ALL_DRAWERS)
    assert page.text == fresh.text
    assert x_range(page) == x_range(fresh)
    assert "Pin 1" not in page.traces("curves")
    assert "1.9753 × 10⁻⁵" in page.text, "Ross prints this precision as 0"


def test_the_address_spells_everything_out_and_restores_it(screen):
    page = screen(drawers=["python"]).type("n", "9").click("Simulate the prediction again")
    spelled = "mu0=98.6&tau0=0.7&sigma=1&n=9&ybar=97.7&level=0.95&seed=2&example=temperature"
    assert "&".join(f"{key}={value}" for key, value in page.query.items()) == spelled
    again = screen(query=spelled)
    bars = [each.traces("curves")["10,000 simulated"]["y"] for each in (page, again, screen().type("n", "9"))]
    assert np.array_equal(bars[0], bars[1])
    assert not np.array_equal(bars[0], bars[2])


def test_five_numbers_alone_bring_no_story(screen):
    page = screen(query=FIVE)
    assert not re.search("°F|temperature|Ross", page.text)
    assert not page.alerts


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("example=iq&tau0=0", "tau0"),
        ("example=iq&n=7.9", "7.9"),
        ("level=95", "level"),
        ("example=nope", "nope"),
        ("mu=5", "mu"),
        ("mu0=1&mu0=2", "more than once"),
        ("mu0=5", "tau0 = 0.7"),
        ("show=all", "show"),
        ("pin=junk", "pin"),
        ("data=births&n=5", "not those of its data set"),
        ("mu0=1e12&tau0=1&sigma=1&n=1&ybar=1e12", "Subtract an offset"),
        ("prior=flat&n=0&sigma=1&ybar=0", "flat prior needs data"),
        (FIVE + "&df=3", "individual values"),
    ],
)
def test_what_a_link_gets_wrong_is_named(screen, query, named):
    page = screen(query=query)
    assert named in page.alerts
    assert page.app.slider(key="slider_sigma") is not None


def test_probabilities_under_prior_and_posterior(screen):
    text = screen(query="mu0=110&tau0=10.954451150103322&sigma=8.94427190999916&n=1&ybar=98&cut=100").text
    assert "below 100 18.1% 34.3%" in text  # the IQ example in reference/published.json
    assert "between 97.9 and 99.3 68.3%" in screen(query="cut=99.3+97.9").text


def test_disagreement_gets_a_quiet_word(screen):
    assert "Prior and data disagree" in screen(query="example=conflict").text
    assert "disagree" not in screen(query="example=temperature208").text


def test_prior_from_a_range(screen):
    query = (
        screen(query="example=birthweight")
        .enter("prior_menu", "interval")
        .type("sure_from", "2950")
        .type("sure_to", "3850")
        .query
    )
    assert (float(query["mu0"]), float(query["tau0"])) == pytest.approx((3400, 450 / 1.959964), abs=0.01)


def test_hiding_the_posterior_hides_all_that_gives_it_away(screen):
    page = screen(query="show=hide", drawers=ALL_DRAWERS)
    assert not re.search(
        r"98\.15|0\.497|97\.18|4\.04|Posterior|50\.5%",
        page.text + str(page.charts["curves"]["figure"]["layout"]),
    )
    assert list(page.charts) == ["curves"]
    assert list(filter(None, page.traces("curves"))) == ["Prior", "Scaled likelihood", "Sample mean ȳ"]
    assert not [
        name for name in page.charts["curves"]["live"]["columns"] if re.search("post|pred|weight", name)
    ]


def test_the_histogram_is_that_of_the_two_stage_draws(screen):
    from bayesapp.compute.distributions.convolution import simulate

    fit = ba.update(ba.Normal(98.6, 0.7), ba.Data(2, 97.7), 1)
    _, draws = simulate(fit.posterior, ba.Normal(0, 1), 10_000, generator(4, "prediction"))
    bars = screen(query="seed=4").traces("curves")["10,000 simulated"]
    centres = (bars["x"][1::4] + bars["x"][2::4]) / 2
    width = np.diff(centres).mean()
    counts, _ = np.histogram(draws, np.append(centres - width / 2, centres[-1] + width / 2))
    assert bars["y"][1::4] * width * 10_000 == pytest.approx(counts, abs=1.01), "a draw may lie on an edge"


def test_a_pin_does_not_give_a_hidden_posterior_away(screen):
    page = screen()
    page.click("Pin").click("Hide")
    assert "Pin 1" not in page.traces("curves")
    assert "Pin 1" not in page.slide("ybar", 97.72).traces("curves")
    assert not {"Pin", "Use as prior"} & {each["words"] for each in page.controls("button")}
    assert "Pin 1" in page.click("Hide").traces("curves")


def test_the_story_can_be_dropped(screen):
    page = screen()
    assert "°F" not in page.enter("example", "own").text
    assert "98.1545" in page.text


def test_a_t_likelihood_without_values_offers_some(screen):
    query = screen(query="df=4").click("Birthweights (simulated)").query
    assert (query["data"], query["df"]) == ("births", "4")


def test_a_pin_whose_values_are_gone_can_be_undone(screen):
    page = screen(query="pin=mu0%3D0%26tau0%3D1%26sigma%3D1%26n%3D3%26ybar%3D2%26data%3Down%26df%3D3")
    assert "Pin 1 cannot be drawn" in page.alerts
    assert "98.1545" in page.text
    assert not page.click("Unpin 1").alerts
