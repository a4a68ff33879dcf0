"""Exact, grid, direct draws and MCMC, over every prior and likelihood."""

import json
import math
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import bayesapp as ba
from bayesapp.compute.metropolis import metropolis

EACH_PRIOR = {
    "normal": ba.Normal(20, 4),
    "flat": ba.Flat(),
    "uniform": ba.Uniform(1, 27),
    "cauchy": ba.Cauchy(20, 2),
    "mixture": ba.Mixture([ba.Normal(20, 2), ba.Normal(30, 20)], [0.8, 0.2]),
}
DISCRETE = json.loads((Path(__file__).parents[1] / "reference" / "discrete-prior.json").read_text("utf-8"))
TEMPERATURE = ba.update(ba.Normal(98.6, 0.7), ba.Data(2, 97.7), 1)


@pytest.mark.parametrize("family", EACH_PRIOR)
@pytest.mark.parametrize("df", [None, 3])
def test_every_method_agrees_within_its_stated_error(family, df):
    fit = ba.update(EACH_PRIOR[family], ba.dataset("newcomb"), 11, df)
    exact, probabilities = fit.posterior, np.array([0.025, 0.5, 0.975])
    points = exact.quantile(probabilities)
    grid, direct, chains = ba.bayes_table(fit, 4000, 15, 40), ba.direct_draws(fit, 20_000), ba.mcmc(fit)
    assert chains.verdict == "mixed"
    assert grid.error(exact) < 0.01
    assert grid.cdf(points) == pytest.approx(probabilities, abs=grid.error(exact))
    assert (grid.mean, grid.sd) == pytest.approx((exact.mean, exact.sd), abs=0.01 * exact.sd)
    for draws, effective, error in (
        (direct, 20_000, direct.sd / math.sqrt(20_000)),
        (chains.draws, chains.ess, chains.time_series_se),
    ):
        assert draws.mean == pytest.approx(exact.mean, abs=4 * error)
        assert draws.sd == pytest.approx(exact.sd, rel=6 / math.sqrt(effective))
        assert draws.cdf(points) == pytest.approx(probabilities, abs=4 * 0.5 / math.sqrt(effective))
        assert draws.pdf(points[1]) == pytest.approx(exact.pdf(points[1]), rel=0.12)
    for method in (grid, direct, chains.draws):
        assert method.interval(0.9) == pytest.approx(exact.interval(0.9), abs=0.2 * exact.sd)


@pytest.mark.parametrize("example", DISCRETE)
def test_published_discrete_priors(example):
    table = ba.discrete_update(
        example["theta"], example["prior"], ba.Data.from_values(example["values"]), example["sigma"]
    )
    assert [f"{each:.4f}" for each in table.posterior] == example["expect"]["posterior"]


@pytest.mark.parametrize(
    ("theta", "weights", "message"),
    [
        ([1, 2], [1], "one weight for each"),
        ([1, 1], [1, 1], "only once"),
        ([1], [-1], "negative"),
        ([1], [0], "no weight"),
    ],
)
def test_a_bad_discrete_prior_is_named(theta, weights, message):
    with pytest.raises(ba.InputError, match=message):
        ba.discrete_update(theta, weights, ba.Data(1, 0), 1)


def test_a_finer_grid_has_less_error():
    errors = [
        ba.bayes_table(TEMPERATURE, points, 95, 101).error(TEMPERATURE.posterior)
        for points in (5, 50, 500, 5000)
    ]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] == pytest.approx(
        6 / 4999 / 2 / (0.4975 * math.sqrt(2 * math.pi)), rel=0.01
    )  # half the tallest bar


def test_metropolis_worked_by_hand():
    """On exp(-|x|): uphill is taken; downhill by 1 is taken at a uniform of 0.3 and refused at 0.4, about 1/e."""
    path = metropolis(lambda x: -abs(x), 2.0, np.array([-2.0, 1, 1, -0.5]), np.array([0.99, 0.3, 0.4, 0.99]))
    assert path.tolist() == [2, 0, 1, 1, 0.5]


@pytest.mark.parametrize(("mean", "sd"), [(0, 1e-12), (2e-5, 1e-6), (3e11, 1e3), (0, 1e11)])
def test_the_default_step_mixes_at_any_scale(mean, sd):
    chains = ba.mcmc(ba.update(ba.Normal(mean, sd), ba.Data(50, mean + sd), 3 * sd), length=3000)
    assert chains.verdict == "mixed"
    assert chains.acceptance == pytest.approx(
        2 / math.pi * math.atan(2 / 2.4), abs=0.03
    )  # Gelman et al. 1996


@pytest.mark.parametrize(
    ("step", "verdict"), [(0.01, "step too small"), (30, "mixed"), (90, "step too large"), (1e6, "stuck")]
)
def test_a_bad_step_is_called_by_its_name(step, verdict):
    chains = ba.mcmc(TEMPERATURE, step=step)
    assert chains.verdict == verdict
    assert (chains.ess is None) == (verdict == "stuck")


def test_chains_get_shorter_where_steps_are_slow():
    data = ba.Data.from_values(np.random.default_rng(0).normal(0, 100, 6000))
    chains = ba.mcmc(ba.update(ba.Flat(), data, 1, df=3), length=30_000, most_terms=2e7)
    assert chains.is_shortened
    assert chains.kept.shape[1] < 30_000


def test_the_same_seed_gives_the_same_draws():
    runs = [ba.mcmc(TEMPERATURE, length=100, seed=seed).kept for seed in (1, 1, 2)]
    assert np.array_equal(runs[0], runs[1])
    assert not np.array_equal(runs[0], runs[2])


@pytest.mark.parametrize(
    ("prior", "data", "df"),
    [
        ("normal", "newcomb", None),
        ("normal", "newcomb", 3),
        ("uniform", "newcomb", None),
        ("cauchy", "newcomb", 5),
        ("mixture", "newcomb", None),
        ("flat", "newcomb", None),
        ("normal", None, None),
    ],
)
def test_real_jags_agrees_with_us_on_our_script(prior, data, df, require, tmp_path):
    rscript = require(shutil.which("jags") and shutil.which("Rscript"), "R with JAGS")
    fit = ba.update(EACH_PRIOR[prior], ba.dataset(data) if data else ba.Data(0, 0), 11, df)
    (tmp_path / "model.R").write_text(ba.jags_script(fit))
    printed = subprocess.run(
        [rscript, "model.R"], cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout
    mean, sd, _, error = map(float, re.search(r"Time-series SE\s*\n(.*)", printed)[1].split())
    assert mean == pytest.approx(fit.posterior.mean, abs=4 * error)
    assert sd == pytest.approx(fit.posterior.sd, rel=0.03)


@pytest.mark.parametrize(
    ("prior", "sigma"),
    [
        (ba.Flat(), None),
        (ba.Normal(1.9, 0.95), ba.UnknownSigma(0.1, 1)),
        (ba.Normal(1.9, 0.1), ba.UnknownSigma(0.1, 1, conjugate=True)),
        (ba.Cauchy(1.9, 0.1), None),
        (ba.Discrete([1.7, 1.8, 1.9], [1, 1, 2]), None),
    ],
)
def test_real_jags_agrees_with_sigma_unknown(prior, sigma, require, tmp_path):
    rscript = require(shutil.which("jags") and shutil.which("Rscript"), "R with JAGS")
    fit = ba.update(prior, ba.dataset("midges"), sigma)
    (tmp_path / "model.R").write_text(ba.jags_script(fit))
    printed = subprocess.run(
        [rscript, "model.R"], cwd=tmp_path, capture_output=True, text=True, check=True
    ).stdout
    for name, exact in (("theta", fit.posterior), ("sigma", fit.sigma_posterior)):
        mean, sd, _, error = map(float, re.search(rf"^{name} (.*)", printed, re.MULTILINE)[1].split())
        assert mean == pytest.approx(exact.mean, abs=4 * error + 1e-4)
        assert sd == pytest.approx(exact.sd, rel=0.06)
