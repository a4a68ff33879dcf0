import math
import pickle

import mpmath
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy import stats

import bayesapp as ba
from bayesapp.compute.distributions.convolution import simulate
from bayesapp.compute.models.sweep import sweep

sds = st.floats(-12, 12).map(lambda power: min(max(10.0**power, 1e-12), 1e12))
means = st.one_of(
    st.floats(-1e12, 1e12), st.builds(lambda size, sign: size * sign, sds, st.sampled_from([-1, 1]))
)
counts = st.one_of(st.integers(0, 20), st.integers(0, 10**9))


@given(means, sds, sds, counts, means, st.sampled_from([0.01, 0.5, 0.95, 0.999999]))
@example(1e12, 1e-3, 3e-3, 9, -1e12, 0.95)  # the two means cancel
@example(1e12, 1e12, 1e-6, 100, 1e-3, 0.95)  # the prior mean dwarfs the answer
@example(0, 1e-12, 1e-12, 10**9, 0, 0.95)
@example(0, 1e12, 1e12, 0, 0, 0.95)
def test_agrees_with_100_digit_arithmetic_or_refuses(mu0, tau0, sigma, n, ybar, level):
    with mpmath.workdps(100):
        m, t, s, y = map(mpmath.mpf, (mu0, tau0, sigma, ybar))
        variance = t**2 * s**2 / (s**2 + n * t**2)
        mean, sd = variance * (m / t**2 + n * y / s**2), mpmath.sqrt(variance)
        z = mpmath.sqrt(2) * mpmath.erfinv(level)
        if sd < 1e-10 * abs(mean) * 1.000001:
            if sd < 1e-10 * abs(mean) * 0.999999:
                with pytest.raises(ba.InputError, match="Subtract an offset"):
                    ba.update(ba.Normal(mu0, tau0), ba.Data(n, ybar), sigma)
            return
        fit = ba.update(ba.Normal(mu0, tau0), ba.Data(n, ybar), sigma)
        assert abs(fit.posterior.sd / sd - 1) < 1e-14
        assert abs(fit.posterior.mean - mean) < 2e-5 * sd
        for distribution, width in ((fit.posterior, sd), (fit.predictive, mpmath.hypot(sd, s))):
            low, high = distribution.interval(level)
            assert max(abs(low - (mean - z * width)), abs(high - (mean + z * width))) < 2e-5 * width
            assert abs(distribution.cdf(high) - mpmath.ncdf(high, mean, width)) < 1e-5


def test_no_data_leaves_the_prior():
    assert ba.update(ba.Normal(98.6, 0.7), ba.Data(0, 5), 1).posterior == ba.Normal(98.6, 0.7)


def test_a_posterior_serves_as_the_next_prior():
    belief = ba.Normal(98.6, 0.7)
    for value in (97.9, 97.5):
        belief = ba.update(belief, ba.Data.from_values([value]), 1).posterior
    assert (belief.mean, belief.sd) == pytest.approx((98.1545, 0.4975), abs=5e-5)  # Ross, Example 11.2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ba.Normal(0, 0), r"tau0.*1e-12 to 1e12, not 0"),
        (lambda: ba.Normal(0, 2e12), "tau0"),
        (lambda: ba.Normal(math.nan, 1), "mu0"),
        (lambda: ba.Normal("1", 1), "mu0"),
        (lambda: ba.Normal(10**400, 1), "mu0"),
        (lambda: ba.Data(7.9, 0), r"\(n\).*whole number from 0 to 1,000,000,000"),
        (lambda: ba.Data(-1, 0), r"\(n\)"),
        (lambda: ba.Data(True, 0), r"\(n\)"),
        (lambda: ba.Data(1, math.inf), "ybar"),
        (lambda: ba.Data.from_values([]), "at least one"),
        (lambda: ba.Data.from_values([1, math.nan]), "value 2"),
        (lambda: ba.Data.from_values(np.ma.array([1, 2], mask=[0, 1])), "value 2"),
        (lambda: ba.Data.from_values([[1, 2], [3, 4]]), "one list"),
        (lambda: ba.Data.from_values(["a"]), "numbers"),
        (lambda: ba.Data(5, 1).sd, "individual values"),
        (lambda: ba.Uniform(2, 2), "high"),
        (lambda: ba.Cauchy(0, 1).mean, "no mean"),
        (lambda: ba.Flat().sample(3, np.random.default_rng(0)), "cannot be drawn from"),
        (lambda: ba.Normal(0, 1).interval(95), "level.*above 0 and below 1"),
        (lambda: ba.Normal(0, 1).quantile(1.5), "from 0 to 1"),
        (lambda: ba.Normal(0, 1).cdf(math.nan), "none missing"),
        (lambda: ba.update(ba.Normal(0, 1), ba.Data(1, 0), sigma=-1), "sigma"),
        (lambda: ba.update(ba.Normal(0, 1), [1, 2], sigma=1), "from_values"),
        (lambda: ba.update((0, 1), ba.Data(1, 0), sigma=1), "prior must be"),
        (lambda: ba.update(ba.Normal(0, 1), ba.Data.from_values([1]), 1, df=2), "df.*above 2"),
        (
            lambda: ba.update(ba.Normal(0, 1), ba.Data(5, 0), 1, df=3),
            "t likelihood needs the individual values",
        ),
        (lambda: ba.update(ba.Flat(), ba.Data(0, 0), 1), "flat prior needs data"),
        (lambda: ba.dataset("nothing"), "one of .*births"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ba.InputError, match=message):
        call()


def test_a_prior_from_a_range_has_that_interval():
    prior = ba.Normal.from_interval(2950, 3850, 0.95)
    assert stats.norm(prior.mean, prior.sd).interval(0.95) == pytest.approx((2950, 3850))


def test_a_fit_survives_pickling():
    fit = pickle.loads(pickle.dumps(ba.update(ba.Normal(98.6, 0.7), ba.Data(208, 97.7), 1)))
    assert fit.posterior.mean == pytest.approx(97.7087, abs=5e-5)


def test_two_stage_draws_have_the_right_joint_distribution():
    thetas, ys = simulate(ba.Normal(5, 2), ba.Normal(0, 3), 50_000, np.random.default_rng(0))
    assert stats.kstest(thetas, stats.norm(5, 2).cdf).pvalue > 0.01
    assert stats.kstest(ys - thetas, stats.norm(0, 3).cdf).pvalue > 0.01
    assert abs(np.corrcoef(thetas, ys - thetas)[0, 1]) < 0.015


@pytest.mark.parametrize("slider", ["mu0", "tau0", "sigma", "n", "ybar"])
def test_a_sweep_gives_to_the_last_bit_what_each_step_gives_alone(slider):
    values = {"mu0": 98.6, "tau0": 0.7, "sigma": 1.0, "n": 2, "ybar": 97.7}
    steps = np.arange(40.0) if slider == "n" else np.linspace(0.1, 99, 40)
    swept = sweep(**{**values, slider: steps}, level=0.9, before=False)
    for index, step in enumerate(steps):
        at = {**values, slider: float(step)}
        fit = ba.update(ba.Normal(at["mu0"], at["tau0"]), ba.Data(at["n"], at["ybar"]), at["sigma"])
        for name, each in (("posterior", fit.posterior), ("predictive", fit.predictive)):
            row = [
                np.broadcast_to(swept[f"{name}_{part}"], 40)[index] for part in ("mean", "sd", "low", "high")
            ]
            assert row == [each.mean, each.sd, *each.interval(0.9)]


def test_surprise_is_the_prior_predictive_tail_area_of_the_sample_mean():
    fit = ba.update(ba.Normal(98.6, 0.7), ba.Data(4, 96.6), 1)
    assert fit.surprise == pytest.approx(2 * stats.norm(98.6, math.sqrt(0.49 + 0.25)).cdf(96.6))
