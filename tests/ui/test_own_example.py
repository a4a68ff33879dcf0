"""A visitor's own words and values, and what they do not inherit from an example."""

import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.figures.checks import replicated_samples

SCORES = [81, 95, 88, 79, 92, 93]
PASTED = " ".join(map(str, SCORES))
HERS = "question=How+long+did+you+sleep%3F&quantity=sleep&unit=hours&mu0=7&tau0=1&sigma=1.2&n=24&ybar=6.5"


def t_interval(values):
    return stats.t.interval(0.95, len(values) - 1, np.mean(values), stats.sem(values))


@pytest.mark.parametrize(
    "query", ["", "example=iq", "example=midges", "mu0=98.6&tau0=0.7&sigma=1&n=2&ybar=97.7"]
)
def test_new_values_meet_no_leftover_prior(screen, query):
    page = screen("data", query).submit(PASTED)
    assert page.scenario.fit.posterior.interval() == pytest.approx(t_interval(SCORES))
    assert "between 81.0 and 95.0" in page.text
    assert "The prior is flat" in page.text
    assert page.submit("1700 1650 1810").scenario.fit.posterior.interval() == pytest.approx(
        t_interval([1700, 1650, 1810])
    )
    assert page.enter("prior_menu", "normal").scenario.mu0 == 1720


@pytest.mark.parametrize("look", [[], ["newcomb"], ["midges", "births"]])
def test_what_the_visitor_set_is_kept_also_after_a_look_at_bundled_sets(screen, look):
    page = screen("data").enter("mu0", "80").enter("tau0", "5").enter("sigma", "7").enter("quantity", "mark")
    for key in look:
        page.enter("dataset", key)
    scenario = page.submit("score\n" + PASTED.replace(" ", "\n")).scenario
    assert scenario.fit.posterior.mean == pytest.approx((80 / 25 + 6 * 88 / 49) / (1 / 25 + 6 / 49))
    assert scenario.quantity == "mark"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Height (cm)\n170\n165", ("", "Height", "cm")),
        ("mass\n70 kg\n65 kg", ("", "mass", "kg")),
        ("How long did you sleep?\n7\n8", ("How long did you sleep?", "", "")),
        ("7\n8", ("", "", "")),
    ],
)
def test_a_header_names_the_example_and_the_next_one_renames_it(screen, text, words):
    scenario = screen("data").submit("age (years)\n20\n31").submit(text).scenario
    assert (scenario.question, scenario.quantity, scenario.unit) == words


def test_her_words_are_on_every_axis_and_in_a_guessing_round(screen):
    page = screen("explore", HERS)
    assert not page.alerts
    assert page.reply["values"]["example"] == "own"
    assert "How long did you sleep?" in page.text
    assert "mean sleep is between" in page.text
    assert page.charts["curves"]["figure"]["layout"]["xaxis2"]["title"]["text"] == "Sleep (hours)"
    guess = screen("learn", HERS + "&view=guess").charts["guess"]
    assert guess["figure"]["layout"]["xaxis"]["title"]["text"] == "θ, the mean sleep (hours)"


def test_words_stay_text_within_a_length(screen):
    page = screen("explore", HERS).click("Rename").type("quantity", "<img src=x>").type("unit", "x" * 21)
    assert "<img" not in page.html
    assert "at most 20 characters" in page.alerts


def test_a_mean_far_outside_drops_the_story_until_it_is_mended(screen):
    page = screen().type("ybar", "176")
    assert "mean body temperature" not in page.text
    assert "mean body temperature" in page.type("ybar", "97.6").text
    assert page.type("ybar", "176").click("Name your own example").type("unit", "cm").query["unit"] == "cm"


def test_an_impossible_prediction_is_pointed_out(screen):
    page = screen("explore", "example=birthweight")
    assert "cannot occur" not in page.text
    assert "cannot occur" in page.type("sigma", "2000").text


def test_values_in_a_link_make_every_page_work(screen):
    page = screen("check", "values=" + PASTED)
    assert (bool(page.charts), page.alerts) == (True, "")
    assert page.scenario.fit.posterior.interval() == pytest.approx(t_interval(SCORES))
    assert "not those of its values" in screen("data", f"n=3&values={PASTED}").alerts
    assert "at most 100" in screen("data", "values=" + "1 " * 101).alerts


def test_one_mistyped_value_leaves_the_bulk_readable_and_is_named(screen):
    heights = np.random.default_rng(1).normal(170, 8, 10_000).round().tolist()
    page = screen("data").submit("\n".join(map(str, [*heights, 1710])))
    assert page.charts["histogram"]["figure"]["layout"]["xaxis"]["range"][1] < 220
    assert "Far from the rest: 1710" in page.traces("histogram")


def test_ratings_are_drawn_at_heights_in_proportion_to_their_counts():
    counts = np.array([300, 1208, 1757, 3705, 3030])
    figure = replicated_samples(
        ba.Checks(ba.update(ba.Flat(), ba.Data.from_values(np.repeat([1, 2, 3, 4, 5], counts)))), 0.95
    )
    bars = next(trace for trace in figure["data"] if trace["name"] == "Observed")
    assert np.unique(bars["y"])[1:] == pytest.approx(np.sort(counts) / 10_000)
    assert figure["layout"]["yaxis"]["range"][1] > 0.3705


def test_a_prior_that_has_only_been_switched_on_does_not_count_the_values_twice(screen):
    page = screen("explore", "values=98.2+97.9+98.6+99.1")
    flat = page.scenario.fit.posterior.interval()
    page.enter("prior_menu", "normal")
    assert page.scenario.fit.posterior.interval() == pytest.approx(flat, abs=0.05)
    assert "only marks a place" in page.text
    assert "only marks a place" not in page.type("mu0", "98.6").text
