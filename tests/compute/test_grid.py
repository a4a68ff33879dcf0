"""Posteriors without a formula, against SciPy's adaptive quadrature of SciPy's own densities."""

import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

import bayesapp as ba
from bayesapp.compute.distributions.families import StudentT

RNG = np.random.default_rng(7)
PROBABILITIES = np.array([0.0005, 0.025, 0.3, 0.975, 0.9995])


def scipy_twin(prior):
    match prior:
        case ba.Normal():
            return stats.norm(prior.mean, prior.sd)
        case ba.Uniform():
            return stats.uniform(prior.low, prior.high - prior.low)
        case ba.Cauchy():
            return stats.cauchy(prior.centre, prior.scale)
        case StudentT():
            return stats.t(prior.df, prior.mean, prior.sd * math.sqrt((prior.df - 2) / prior.df))
    return None


def by_quadrature(prior, values, sigma, df, breaks):
    """The posterior's density, and a function that integrates against it up to a point."""
    twin, values = scipy_twin(prior), np.asarray(values, dtype=float)

    def log_joint(theta):
        residuals = (values - theta) / sigma
        terms = -(residuals**2) / 2 if df is None else -(df + 1) / 2 * np.log1p(residuals**2 / (df - 2))
        return terms.sum() + (twin.logpdf(theta) if twin else 0)

    top = max(map(log_joint, breaks))

    def integral(function, end=math.inf):
        cells = pairwise([*(each for each in breaks if each < end), min(end, breaks[-1])])
        weighted = lambda theta: function(theta) * math.exp(log_joint(theta) - top)  # noqa: E731
        return sum(
            integrate.quad(weighted, *cell, epsabs=0, epsrel=1e-7, full_output=True)[0] for cell in cells
        )

    area = integral(lambda _: 1)
    return (lambda x: math.exp(log_joint(x) - top) / area), (lambda f, end=math.inf: integral(f, end) / area)


LARGE = 50 + 2 * RNG.standard_t(4, 200_000)
CASES = {
    "uniform, Starkweather": (ba.Uniform(1, 200), [104, 96, 111], 15, None, [1, 100, 200]),
    "uniform, cut at the mode": (ba.Uniform(0, 1), [0.9, 1.2], 0.5, None, [0, 1]),
    "uniform, far outside": (ba.Uniform(1, 200), [900] * 50, 15, None, [199.5, 199.95, 200]),
    "uniform, far outside, t": (ba.Uniform(1, 200), [900, 880, 950], 15, 3, [1, 200]),
    "cauchy, two modes": (ba.Cauchy(0, 0.1), [3.5], 1, None, [-9, -0.5, 0, 0.5, 3, 13]),
    "cauchy, needle": (ba.Cauchy(0, 1e-4), [5], 1, None, [-9, -0.1, -1e-3, 0, 1e-3, 0.1, 5, 14]),
    "cauchy, t": (ba.Cauchy(0, 1), [20, 21], 1, 3, [-1e4, -50, 0, 15, 20, 26, 100, 1e4]),
    "flat, t, two modes": (ba.Flat(), [0, 100], 1, 3, [-1e4, -10, 0, 10, 90, 100, 110, 1e4]),
    "normal against t": (ba.Normal(0, 1), [7.0], 1, 3, [-9, 0, 7, 14]),
    "normal, t, barely a variance": (ba.Normal(0, 5), [1, 2, 9], 3, 2.01, [-40, 0, 1, 2, 3, 9, 45]),
    "normal, t, near normal": (ba.Normal(0, 1), RNG.normal(1, 1, 40), 1, 1e5, [-1, 1, 3]),
    "t, rounded values": (ba.Normal(5, 3), np.round(RNG.normal(5, 2, 3000)), 2, 5, [4.5, 5, 5.5]),
    "t, large offset": (ba.Normal(3e9, 10), 3e9 + RNG.normal(0, 9, 30), 9, 3, 3e9 + np.array([-20, 0, 20])),
    "t, n = 200,000": (ba.Cauchy(0, 1), LARGE, 3, 4, [49.93, 50, 50.07]),
    "normal, n = 200,000": (ba.Cauchy(0, 1), LARGE, 3, None, [49.92, 50, 50.08]),
}


@pytest.mark.parametrize("case", CASES)
def test_right_to_a_ten_thousandth_of_an_sd(case):
    prior, values, sigma, df, breaks = CASES[case]
    posterior = ba.update(prior, ba.Data.from_values(values), sigma, df).posterior
    density, expect = by_quadrature(prior, values, sigma, df, list(breaks))
    mean = breaks[0] + expect(lambda theta: theta - breaks[0])
    sd = math.sqrt(expect(lambda theta: (theta - mean) ** 2))
    assert (posterior.mean, posterior.sd) == pytest.approx((mean, sd), abs=1e-4 * sd, rel=0)
    for p, point in zip(PROBABILITIES, posterior.quantile(PROBABILITIES), strict=True):
        assert abs(expect(lambda _: 1, point) - p) / density(point) < 1e-4 * sd
        assert (posterior.cdf(point), posterior.sf(point)) == pytest.approx((p, 1 - p), abs=1e-6)
        assert posterior.pdf(point) == pytest.approx(density(point), rel=1e-4)


def test_a_sample_mean_very_far_outside_leaves_an_exponential_at_the_edge():
    posterior = ba.update(ba.Uniform(-1, 0), ba.Data(10_000, 1e6), 1).posterior
    assert (posterior.mean, posterior.sd) == pytest.approx((-1e-10, 1e-10), rel=1e-4)


@settings(max_examples=60)
@given(st.floats(-9, 9), st.floats(-3, 3), st.floats(-2, 2), st.integers(1, 10**6), st.floats(-30, 30))
def test_uniform_prior_gives_a_truncated_normal_at_any_scale(power, log_width, position, n, offset):
    unit = 10.0**power
    se, low = unit / math.sqrt(n), offset * unit
    high = low + max(se * 10**log_width, 2e-12)
    ybar = low + position * min(high - low, 4 * se)
    posterior = ba.update(ba.Uniform(low, high), ba.Data(n, ybar), unit).posterior
    twin = stats.truncnorm((low - ybar) / se, (high - ybar) / se, ybar, se)
    assert posterior.quantile(PROBABILITIES) == pytest.approx(
        twin.ppf(PROBABILITIES), abs=1e-4 * posterior.sd, rel=0
    )


@pytest.mark.parametrize(
    ("case", "count"),
    [("cauchy, two modes", 2), ("flat, t, two modes", 2), ("uniform, far outside", 1), ("t, n = 200,000", 1)],
)
def test_modes_are_counted(case, count):
    prior, values, sigma, df, _ = CASES[case]
    assert len(ba.update(prior, ba.Data.from_values(values), sigma, df).posterior.modes) == count


def test_a_sigma_far_too_small_for_many_values_is_refused():
    with pytest.raises(ba.InputError, match="Choose a σ nearer"):
        ba.update(ba.Flat(), ba.Data.from_values(LARGE), 1e-4, df=3)


@pytest.mark.parametrize(
    "family", [ba.Normal(3, 2), ba.Uniform(1, 200), ba.Cauchy(-4, 0.5), StudentT.with_sd(1, 600, 3)]
)
def test_families_agree_with_scipy(family):
    twin = scipy_twin(family)
    points = twin.ppf(PROBABILITIES)
    assert family.quantile(PROBABILITIES) == pytest.approx(points)
    assert family.pdf(points) == pytest.approx(twin.pdf(points))
    assert family.cdf(points) == pytest.approx(PROBABILITIES)
    assert family.sf(points) == pytest.approx(1 - PROBABILITIES)
    assert stats.kstest(family.sample(5000, np.random.default_rng(0)), twin.cdf).pvalue > 0.01
    assert not family.has_moments or (family.mean, family.sd) == pytest.approx((twin.mean(), twin.std()))


@pytest.mark.parametrize("case", ["uniform, cut at the mode", "cauchy, two modes", "flat, t, two modes"])
def test_predictive_is_the_posterior_blurred_by_the_noise(case):
    prior, values, sigma, df, breaks = CASES[case]
    fit = ba.update(prior, ba.Data.from_values(values), sigma, df)
    _, expect = by_quadrature(prior, values, sigma, df, breaks)
    noise = scipy_twin(fit.model.noise(sigma))
    for p, y in zip((0.005, 0.995), fit.predictive.interval(0.99), strict=True):
        assert expect(lambda theta, y=y: noise.cdf(y - theta)) == pytest.approx(p, abs=1e-6)
        assert expect(lambda theta, y=y: noise.pdf(y - theta)) == pytest.approx(
            fit.predictive.pdf(y), rel=1e-3
        )


@pytest.mark.parametrize("scale", [0.01, 1, 100])
def test_cauchy_prior_predictive_is_a_voigt_profile(scale):
    from scipy.special import voigt_profile

    predictive = ba.update(ba.Cauchy(0, scale), ba.Data(0, 0), 1).prior_predictive
    y = np.array([0, 0.5, 3, 40, 900])
    assert predictive.pdf(y) == pytest.approx(voigt_profile(y, 1, scale), rel=1e-4)
