import re
from statistics import NormalDist

import numpy as np
import pytest

from bayesapp.scenario.link import scenario_from_query
from bayesapp.teaching.lessons import files
from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.practice.guess import guess_round
from bayesapp.teaching.practice.problems import KINDS
from bayesapp.ui.state.address import Address
from bayesapp.ui.state.entries import Entry, Ledger

LESSONS = {name: files.read_lesson(path, CHARTS) for name, path in files.lesson_files().items()}


def by_hand(text):
    """The posterior from the numbers on screen, as a product of two Normal densities."""
    mu0, tau0, sigma, n, ybar = (
        float(re.search(rf"(?:{name}) ([\d.]*\d)", text)[1])
        for name in ("μ₀ =|prior mean", "τ₀ =|prior SD", "σ =", "n =", "ȳ =")
    )
    prior, data = tau0**2, sigma**2 / n
    return NormalDist((mu0 * data + ybar * prior) / (prior + data), (prior * data / (prior + data)) ** 0.5)


def labels(page):
    return [button["words"] for button in page.controls("button")]


def answer(page, *texts):
    return page.submit(*texts)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_plays_from_the_list_to_its_end(screen, name):
    page = screen("learn")
    page.click(next(label for label in labels(page) if LESSONS[name].title in label))
    for number, written in enumerate(LESSONS[name].steps, 1):
        step = written.filled()
        assert (page.query["lesson"], page.query.get("step", "1")) == (name, str(number))
        assert step.title in page.text
        assert not page.app.slider
        assert not page.app.select_slider
        assert 'role="status"' not in page.html
        assert "Next step" not in labels(page)
        address = f"lesson={name}&step={number}"
        for letter, option in zip("abcdef", step.options, strict=False):
            page.go(address).click(option.text.replace("*", ""))
            assert page.query["choice"] == letter
            assert ("Right." in page.text, "Not quite." in page.text) == (
                option.is_marked,
                not option.is_marked,
            )
            assert option.reply.replace("*", "") in page.text
            assert page.charts
            assert not page.alerts
        assert len(page.app.slider) + len(page.app.select_slider) == len(step.sliders)
        link = page.controls("a")[-1]["href"]
        opened = screen(CHARTS[step.chart].page, link.partition("?")[2])
        assert not opened.alerts
        assert opened.scenario == step.then
        if number < len(LESSONS[name].steps):
            page.click("Next step")


@pytest.mark.parametrize("address", ["three-curves&step=3", "compromise", "compromise&step=4", "confidence"])
def test_a_question_about_the_posterior_does_not_show_it(screen, address):
    page = screen("learn", f"lesson={address}")
    assert page.traces("lesson0").keys() == {"Prior", "Scaled likelihood"}
    assert "posterior" not in str(page.charts).lower()


def test_a_steps_slider_moves_its_chart_and_not_the_visitors_scenario(screen):
    page = screen("learn", "example=iq&lesson=compromise&choice=a")
    page.slide("try_n", 2)
    assert "mean 98.15, SD 0.50" in page.text  # Ross, Example 11.2
    assert (page.query["try_n"], page.query["n"]) == ("2", "10")
    assert not {"try_n", "choice"} & page.click("Next step").query.keys()
    assert page.scenario == scenario_from_query("example=iq")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("lesson=../../README", "must be one of three-curves"),
        ("lesson=compromise&step=9", "has 4 steps"),
        ("lesson=compromise&choice=f", "no choice f"),
        ("lesson=compromise&choice=a&try_n=x", "is not a number"),
        ("view=guess&guess_sd=0", "Your width"),
        ("view=practice&problem=0", "Problem (problem) must be"),
        ("view=worksheet&seed=x", "Seed (seed)"),
        ("view=worksheet&count=5000", "from 1 to 50"),
    ],
)
def test_a_bad_link_says_why(screen, query, cause):
    assert cause in screen("learn", query).alerts


@pytest.mark.parametrize(
    "query",
    [
        "lesson=three-curves&step=3&choice=a&try_n=12345&try_tau0=1e-6",
        "lesson=three-curves&step=2&choice=a&try_n=0",
        "view=guess&guess_mean=-1e9&guess_sd=1e-9",
        "view=guess&guess_mean=1e12&guess_sd=1e12&reveal=yes",
    ],
)
def test_a_link_can_put_a_slider_far_outside_its_range(screen, query):
    page = screen("learn", query)
    assert page.charts
    assert not page.alerts


def test_a_broken_lesson_is_named_and_the_others_still_open(screen, tmp_path, monkeypatch):
    good = files.lesson_files()["compromise"].read_text(encoding="utf-8")
    (tmp_path / "good.md").write_text(good.replace("A larger study", "<img src=x>"), encoding="utf-8")
    (tmp_path / "bare.md").write_text("No header", encoding="utf-8")
    (tmp_path / "typo.md").write_text(good.replace("{mu0}", "{mu}"), encoding="utf-8")
    monkeypatch.setattr(files, "FOLDER", tmp_path)
    page = screen("learn")
    assert "bare.md: It must start with a header" in page.alerts
    assert "&lt;img src=x&gt;" in page.go("lesson=good").html
    assert "typo.md, step 1: There is no number called “mu”" in page.go("lesson=typo").alerts


def test_a_guess_starts_on_the_prior_with_no_posterior_sent(screen):
    page = screen("learn", "view=guess&round=4")
    traces = page.traces("guess")
    assert traces.keys() == {"Your guess", "Prior", "Scaled likelihood"}
    assert np.array_equal(traces["Your guess"]["x"], traces["Prior"]["x"])
    assert "posterior" not in str(page.charts["guess"]["figure"]).lower()
    assert "posterior_" not in str(page.charts)


@pytest.mark.parametrize("number", range(1, 9))
def test_the_sliders_can_reach_the_posterior(screen, number):
    page = screen("learn", f"view=guess&round={number}")
    truth, axes = by_hand(page.text), page.charts["guess"]["figure"]["layout"]["xaxis"]
    for key, value in (("guess_mean", truth.mean), ("guess_sd", truth.stdev)):
        page.slide(key, value)
    page.click("Reveal the posterior")
    assert "Well placed" in page.text
    assert "About right" in page.text
    posterior = page.traces("guess")["Posterior"]
    assert posterior["y"] == pytest.approx([truth.pdf(x) for x in posterior["x"]], abs=1e-5)
    assert page.charts["guess"]["figure"]["layout"]["xaxis"] == axes
    page.click("New round")
    assert "Posterior" not in page.traces("guess")
    assert page.app.slider(key="slider_guess_mean").value == guess_round(number + 1).scenario.mu0


def test_practice_names_a_slip_then_marks_right_and_moves_on(screen):
    page = screen("learn", "view=practice")
    truth = by_hand(page.text)
    assert "Posterior SD: “<b>” is not a number" in answer(page, "1", "<b>").alerts
    reply = answer(page, f"{truth.mean:.2f}", f"{truth.variance:.3f}").text
    assert "The posterior mean is right. The posterior SD seems to come from" in reply
    assert "Variance for SD" in reply
    assert not page.app.latex
    assert "Right." in answer(page, f"{truth.mean:.3f}".replace(".", ","), f"{truth.stdev:.2f}").text
    assert f"{truth.mean:.2f}" in page.app.latex[-1].value
    page.click("Next problem")
    assert page.query["problem"] == "2"
    assert "Right." not in page.text
    assert not page.alerts
    assert not page.app.latex
    assert page.click("Show the solution").app.latex


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_a_solution_that_opens_on_explore(screen, kind):
    page = screen("learn", f"view=practice&kind={kind}&problem=2").click("Show the solution")
    assert page.app.latex
    assert not screen("explore", page.controls("a")[-1]["href"].partition("?")[2]).alerts


def test_the_other_kinds_are_one_press_away_and_a_wrong_choice_is_named(screen):
    page = screen("learn", "view=practice").click("Which picture?")
    truth = by_hand(page.text)
    shown = dict(re.findall(r'<b>(\w)</b> <img alt="A curve with (.*?)"', page.html))
    assert len(shown) == 4
    for letter, words in shown.items():
        said = page.click(f"{letter} ").text
        is_right = list(map(float, words.split()[1::3])) == pytest.approx(
            [truth.mean, truth.stdev], abs=0.06 * truth.stdev
        )
        assert ("Right." in said, "seems to come from" in said) == (is_right, not is_right)
    assert "✓ Solved" in page.text


def test_the_worksheet_follows_its_count_and_seed(screen):
    page = screen("learn", "view=worksheet&count=7&seed=1")
    first = page.text
    assert page.html.count("<li>") == 7
    assert page.type("seed", "2").text != first
    assert page.type("seed", "1").text == first
    assert "could guess so short a seed" in first
    assert "could guess" not in page.click("New problems").text


def test_a_worksheet_is_no_tab_and_starts_from_a_long_random_seed(screen):
    assert "Worksheet" not in screen("learn").text
    pages = [screen("learn", f"view=worksheet{more}") for more in ("", "", "&seed=new")]
    seeds = {page.query["seed"] for page in pages}
    assert (len(seeds), {len(seed) for seed in seeds}) == (3, {12})
    page = pages[0]
    seed, first = page.query["seed"], page.text
    assert page.reply["values"]["seed"] == seed
    assert screen("learn", f"view=worksheet&seed={seed}").text == first
    assert page.click("New problems").go("view=worksheet").text == first


@pytest.mark.parametrize(
    "leaving",
    [("page", "check"), ("page", "learn"), ("view", "practice"), ("go", "/learn?view=guess")],
)
@pytest.mark.parametrize("typed", ["2718", "27l8"])
def test_a_worksheets_seed_is_in_its_own_address_and_nowhere_else(leaving, typed):
    ledger = Ledger(Address())
    ledger.arrive("learn", "example=iq&view=worksheet&count=10&seed=2718")
    ledger.apply([Entry(1, "learn", "seed", typed)])
    assert "seed=2718" in ledger.address.query
    assert "2718" not in str(ledger.reply()["links"])
    ledger.apply([Entry(2, "learn", *leaving)])
    assert not re.search("2718|worksheet", ledger.address.query + str(ledger.reply()["links"]))
    assert ledger.address.scenario.seed == 1
    if leaving[0] != "view":
        assert "2718" not in str([ledger.reply()[part] for part in ("values", "refused")])


def test_a_released_worksheet_link_gives_its_problems(screen):
    text = screen("learn", "view=worksheet&count=10&seed=2718").text
    assert "n = 10 students has mean ȳ = 491" in text  # reference/released-problems.json


def test_an_explanations_numbers_follow_the_slider(screen):
    step = screen("learn", "lesson=compromise&choice=a")
    assert "With n = 208 the data get 99.03%" in " ".join(step.text.split())
    # 2 / (2 + 1 / 0.49)
    assert "With n = 2 the data get 49.5%" in " ".join(step.slide("try_n", 2).text.split())
