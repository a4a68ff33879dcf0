"""What was stored with a released version still opens, whole. The expected values are that version's."""

import hashlib
import json
from pathlib import Path

import pytest

import bayesapp as ba
from bayesapp.compute.models.heavy_tails import HeavyTails
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.scenario.link import scenario_from_query
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.practice.guess import guess_round
from bayesapp.teaching.practice.problems import make_problem
from bayesapp.teaching.practice.progress import Record, Task, read_place, read_work

PROBLEMS, SERIES = (
    json.loads((Path(__file__).parent / "reference" / f"released-{name}.json").read_text("utf-8"))
    for name in ("problems", "series")
)


@pytest.mark.parametrize("released", PROBLEMS)
def test_a_number_or_a_seed_keeps_its_problem(released):
    problem = make_problem(released["number"], released["kind"], released["sheet"])
    assert f"{problem.given} {problem.question} {problem.answer}" == released["text"]


@pytest.mark.parametrize("released", SERIES, ids=lambda each: f"{each['kind']}-{each['sheet']}")
def test_a_whole_series_keeps_its_problems(released):
    problems = (make_problem(n, released["kind"], released["sheet"]) for n in range(1, released["count"] + 1))
    text = "\n".join(f"{each.given} {each.question} {each.answer}" for each in problems)
    assert hashlib.sha256(text.encode()).hexdigest() == released["sha256"]


def test_a_browsers_answers_keep_their_meaning():
    text = (
        '{"format": 1, "heading": "H", "question": "Q?", "first": "a", "final": "b", "tries": 2, '
        '"is_right": true, "saw_solution": false}'
    )
    assert read_work({"learn step three-curves 2": text, "learn problem t_credible 7": text}) == {
        task: Record("H", "Q?", "a", "b", 2, is_right=True)
        for task in (Task("step", "three-curves", 2), Task("problem", "t_credible", 7))
    }
    assert read_place('{"format": 1, "view": "practice", "problem": "4"}') == {
        "view": "practice",
        "problem": "4",
    }


def test_a_seed_keeps_its_town_and_a_round_its_study():
    assert (ba.town(1).mean, ba.town(7).sample(10).mean) == (94.1985, 103.5)
    assert guess_round(7).scenario == Scenario(37, 1.9, 3.8, 16, 40.5)


@pytest.mark.parametrize(
    ("query", "prior", "model"),
    [
        ("example=iq&prior=uniform", ba.Uniform(1, 200), KnownSigma(15)),
        ("example=iq&prior=uniform&high=150", ba.Uniform(1, 150), KnownSigma(15)),
        ("example=iq&prior=cauchy&low=160&high=175&df=", ba.Cauchy(100, 5), KnownSigma(15)),
        ("mu0=1&tau0=2&sigma=3&n=1,000&ybar=4&level=0.95&seed=1&df=4", ba.Normal(1, 2), HeavyTails(3, 4)),
    ],
)
def test_a_link_keeps_its_meaning(query, prior, model):
    scenario = scenario_from_query(query)
    assert (scenario.make_prior(), scenario.make_model()) == (prior, model)


def test_a_links_discrete_prior_and_typed_range_are_kept():
    table = scenario_from_query(
        "example=temperature&thetas=97.6 98.1 98.6 99.1 99.6&weights=2 5 6 5 2"
    ).fit.posterior
    assert table.posterior[0] == pytest.approx(0.2048, abs=5e-5)  # reference/discrete-prior.json
    unused = scenario_from_query("example=birthweight&level=0.9&sure_from=2950&sure_to=3850")
    assert unused.make_prior() == ba.Normal(3400, 225)
    assert unused.changed(prior_by="interval").make_prior().interval(0.9) == pytest.approx((2950, 3850))
