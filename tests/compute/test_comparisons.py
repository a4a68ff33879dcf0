import math

import mpmath
import numpy as np
import pytest
from scipy import integrate, stats

import bayesapp as ba
from bayesapp.compute.models.heavy_tails import HeavyTails
from bayesapp.ui import budgets

PRIOR = ba.Normal(98.6, 0.7)


def temperature(n, ybar=97.7):
    return ba.update(PRIOR, ba.Data(n, ybar), 1)


def test_published_bayes_factors():
    assert 10 ** ba.log10_bayes_factor(temperature(2), 98.6) == pytest.approx(1.0612, abs=5e-5)
    assert ba.log10_bayes_factor(temperature(208), 98.6) == pytest.approx(35.223, abs=5e-4)


def test_factors_and_p_values_far_past_a_float():
    fit = temperature(10_000)
    exact = mpmath.npdf(97.7, 98.6, math.sqrt(0.4901)) / mpmath.npdf(97.7, 98.6, 0.01)
    assert ba.log10_bayes_factor(fit, 98.6) == pytest.approx(float(mpmath.log10(exact)), abs=1e-6)
    assert ba.z_test(fit, 98.6, "less").log10_p == pytest.approx(
        float(mpmath.log10(mpmath.ncdf(-90))), abs=1e-6
    )


@pytest.mark.parametrize(
    ("prior", "twin"), [(ba.Uniform(1, 200), stats.uniform(1, 199)), (ba.Cauchy(90, 5), stats.cauchy(90, 5))]
)
@pytest.mark.parametrize("df", [None, 4])
@pytest.mark.parametrize("null", [100, 0])
def test_bayes_factor_by_quadrature(prior, twin, df, null):
    values = np.array([104, 96, 111])
    noise = stats.norm(0, 15) if df is None else stats.t(4, scale=15 / math.sqrt(2))
    marginal, _ = integrate.quad(
        lambda theta: twin.pdf(theta) * noise.pdf(values - theta).prod(),
        -300,
        500,
        points=[1, 100, 200],
        epsabs=0,
    )
    factor = ba.log10_bayes_factor(ba.update(prior, ba.Data.from_values(values), 15, df), null)
    assert factor == pytest.approx(math.log10(marginal / noise.pdf(values - null).prod()), abs=1e-5)


def test_a_flat_prior_has_no_bayes_factor_and_matches_the_frequentist():
    fit = ba.update(ba.Flat(), ba.Data(10, 107), 15)
    with pytest.raises(ba.InputError, match="no Bayes factor"):
        ba.log10_bayes_factor(fit, 100)
    assert ba.confidence_interval(fit, 0.9) == pytest.approx(stats.norm(107, 15 / 10**0.5).interval(0.9))
    assert ba.z_test(fit, 100, "greater").p == pytest.approx(fit.posterior.cdf(100))
    assert ba.z_test(fit, 100).p == pytest.approx(2 * stats.norm.sf(7 / 15 * 10**0.5))


def test_t_test_on_students_sleep_data():
    """The paired differences in R's `sleep`: t = 4.0621, p = 0.002833."""
    data = ba.Data.from_values([1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4])
    result = ba.t_test(ba.update(ba.Flat(), data, 1), 0)
    assert (result.statistic, result.p) == pytest.approx((4.0621, 0.002833), rel=2e-4)


@pytest.mark.parametrize(("theta", "rate"), [(96.5, 0.403), (98.6, 0.995), (None, 0.95)])
def test_published_coverage(theta, rate):
    assert ba.coverage(PRIOR, 2, 1, theta=theta).credible.exact == pytest.approx(rate, abs=5e-4)


@pytest.mark.parametrize(
    ("prior", "df", "theta"),
    [
        *(
            (prior, None, theta)
            for prior in (PRIOR, ba.Cauchy(98.6, 0.3), ba.Uniform(96.4, 99))
            for theta in (96.5, None)
        ),
        (ba.Flat(), None, 96.5),
        (ba.Uniform(97, 99), None, 96.5),
        (PRIOR, 3, None),
    ],
)
def test_simulated_coverage_agrees_with_the_exact_rate(prior, df, theta):
    result = ba.coverage(
        prior, 2, 1, df, theta=theta, studies=10_000 if prior is PRIOR and df is None else 400
    )
    for kind in (result.credible, result.confidence) if df is None else (result.credible,):
        assert stats.binomtest(int(kind.covers.sum()), kind.covers.size, kind.exact).pvalue > 0.001


def test_what_coverage_cannot_do_is_said():
    assert ba.coverage(PRIOR, 2, 1, 3, theta=98).credible.exact is None
    with pytest.raises(ba.InputError, match="cannot be drawn from"):
        ba.coverage(ba.Flat(), 2, 1)
    with pytest.raises(ba.InputError, match="at most 10,000"):
        budgets.studies(100, PRIOR, HeavyTails(1, 3), 20_000)


@pytest.mark.parametrize("seed", range(5))
def test_the_town(seed):
    town = ba.town(seed)
    assert town.scores.std() == pytest.approx(15, abs=0.02)
    assert 1.9 < abs(town.mean - 100) < 6.1
    assert town.sample(10_000).mean == pytest.approx(town.mean), "nobody is drawn twice"
    assert town.sample(1000).mean == pytest.approx(town.mean, abs=2)


@pytest.mark.parametrize(("df", "theta", "studies"), [(None, 96.5, 100), (None, None, 1000), (3, 98, 100)])
def test_the_range_that_is_usual_by_chance(df, theta, studies):
    intervals = ba.coverage(PRIOR, 2, 1, df, theta=theta, studies=studies).credible
    assert intervals.usual == stats.binom(studies, intervals.exact or 0.95).interval(0.95)


def test_over_many_seeds_the_counts_are_binomial():
    counts = [ba.coverage(PRIOR, 2, 1, seed=seed).credible.covers.sum() for seed in range(400)]
    assert np.mean(counts) == pytest.approx(95, abs=4 * (4.75 / 400) ** 0.5)
    assert np.var(counts) == pytest.approx(4.75, rel=0.3)


def test_a_notebook_gets_what_it_asks_for():
    assert ba.coverage(ba.Cauchy(0, 1), 2, 1, studies=500).thetas.size == 500
    assert ba.mcmc(temperature(2), chains=6, length=100).kept.shape == (6, 100)
    assert ba.bayes_table(temperature(2), 6000, 90, 100).theta.size == 6000
