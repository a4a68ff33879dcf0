import pytest

from bayesapp.compute.distributions.families import Normal
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.practice.guess import guess_round, judge

# Precisions 1 and 4, so the posterior is Normal(8, 0.447) and the data have 80% of the weight.
SCENARIO = Scenario(mu0=0, tau0=1, sigma=1, n=4, ybar=10)


@pytest.mark.parametrize(
    ("mean", "said"),
    [
        (8.1, "Well placed"),
        (5, "halfway"),
        (7, "near the prior"),
        (9, "near the likelihood"),
        (11, "outside"),
    ],
)
def test_the_centre_is_judged(mean, said):
    centre = judge(Normal(mean, 1), SCENARIO).centre
    assert said in centre
    assert "the data have 80.0%" in centre


@pytest.mark.parametrize(("sd", "said"), [(0.45, "About right"), (0.5, "Too wide"), (0.3, "Too narrow")])
def test_the_width_is_judged(sd, said):
    width = judge(Normal(8, sd), SCENARIO).width
    assert said in width
    assert "89% as wide as the likelihood" in width


def test_a_width_under_both_curves_can_still_be_too_wide():
    equal = Scenario(mu0=0, tau0=1, sigma=1, n=1, ybar=3)
    assert "still too wide" in judge(Normal(1.5, 0.9), equal).width


def test_the_starting_curve_is_never_right():
    for number in range(1, 300):
        scenario = guess_round(number).scenario
        verdict = judge(Normal(scenario.mu0, scenario.tau0), scenario)
        assert verdict.centre.startswith("Too near the prior")
        assert verdict.width.startswith("Too wide")
