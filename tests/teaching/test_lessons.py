"""The bundled lessons, and the numbers that a lesson can name."""

import re

import numpy as np
import pytest
from scipy import stats

from bayesapp.scenario.link import scenario_from_query
from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.lessons.files import lesson_files, read_lesson
from bayesapp.teaching.lessons.quantities import QUANTITIES, Case

STEPS = {
    f"{name}-{number}": step
    for name, path in lesson_files().items()
    for number, step in enumerate(read_lesson(path, CHARTS).steps, 1)
}


def prose(step):
    return " ".join(
        [step.question, step.explanation, *(f"{each.text} {each.reply}" for each in step.options)]
    )


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_the_marked_choice_alone_is_true(step):
    numbers = step.numbers()
    assert [numbers.holds(each.claim) for each in step.options] == [each.is_marked for each in step.options]
    replies = [each.reply for each in step.options if not each.is_marked]
    assert len(set(replies)) == len(replies)


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_every_number_in_the_prose_is_computed(step):
    assert not re.search("[0-9]", re.sub(r"\{.*?\}", "", prose(step)))
    assert not re.search(r"[{}]|\bnan\b|\binf\b", prose(step.filled()))


def test_the_right_choice_has_no_usual_place():
    places = [[each.is_marked for each in step.options].index(True) for step in STEPS.values()]
    assert np.bincount(places).max() < len(places) / 2


# From Ross's Examples 11.2 and 11.3, or from SciPy with his posterior put in.
@pytest.mark.parametrize(
    ("query", "theta", "name", "expected"),
    [
        ("example=temperature", None, "posterior_mean", 98.1545),
        ("example=temperature", None, "prior_precision", 2.0408),
        ("example=temperature", None, "likelihood_sd", 0.7071),
        ("example=temperature", None, "grid_sd", 0.4975),
        ("example=temperature", None, "taller_grid_mean", 98.1545),
        ("example=temperature", None, "prior_height", stats.norm.pdf(0, scale=0.7)),
        ("example=temperature", None, "prior_width", 2 * 1.95996 * 0.7),
        ("example=temperature", None, "next_means_in_confidence", 2 * stats.norm.cdf(1.95996 / 2**0.5) - 1),
        ("example=temperature", 98.6, "p_value", 2 * stats.norm.sf(0.9 * 2**0.5)),
        ("example=temperature", 98, "posterior_above_theta", stats.norm.sf(98, 98.15455, 0.49747)),
        (
            "example=temperature",
            98.6,
            "bayes_factor",
            stats.norm.pdf(0.9, 0, 0.99**0.5) / stats.norm.pdf(0.9, 0, 0.5**0.5),
        ),
        (
            "example=temperature208",
            None,
            "individuals_in_credible",
            2 * stats.norm.cdf(0.13524 / 1.00238) - 1,
        ),
        ("example=temperatures", None, "shuffled_sd", 0.4975),
        ("example=temperatures", None, "first_narrowing", 0.7 - 3.0408**-0.5),
        ("example=temperatures", None, "second_narrowing", 3.0408**-0.5 - 4.0408**-0.5),
        ("example=birthweight", None, "posterior_sd", 18.9066),
        ("example=iq&prior=uniform&low=1&high=200", 130, "prior_above_theta", 70 / 199),
    ],
)
def test_quantities_match_independent_values(query, theta, name, expected):
    assert QUANTITIES[name].value(Case(scenario_from_query(query), theta)) == pytest.approx(
        expected, abs=1e-4
    )


def test_the_confidence_lessons_chances_match_a_simulation():
    rng, se, weight = np.random.default_rng(0), 0.5**0.5, 2 / 4.0408
    means = rng.normal(96.5, se, 200_000)
    covers = np.abs(98.6 + weight * (means - 98.6) - 96.5) < 1.96 * 0.4975
    assert STEPS["confidence-2"].numbers().value("credible_coverage") == pytest.approx(
        covers.mean(), abs=0.005
    )
    thetas = rng.normal(98.6, 0.7, 400_000)
    weights = stats.norm.pdf(96.6, thetas, se)
    inside = np.average(np.abs(thetas - 96.6) < 1.96 * se, weights=weights)
    assert STEPS["confidence-1"].numbers().value("theta_in_confidence") == pytest.approx(inside, abs=0.01)


def test_every_quantity_can_be_written():
    known = Case(scenario_from_query("example=penguins"), given_theta=190)
    unknown = Case(scenario_from_query("example=midges"), given_theta=1.8)
    for name, quantity in QUANTITIES.items():
        case = unknown if re.match("plug_in|sigma_(?!over)", name) else known
        assert re.search(r"\d", quantity.write(quantity.value(case), case)), name
