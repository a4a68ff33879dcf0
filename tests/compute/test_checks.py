import tracemalloc

import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.compute.checks import replicates
from bayesapp.compute.checks.statistics import PERCENTILES
from bayesapp.ui import budgets

BY_SCIPY = {
    "percentile": lambda samples: np.percentile(samples, 12.5, axis=-1),
    "minimum": lambda samples: samples.min(axis=-1),
    "maximum": lambda samples: samples.max(axis=-1),
    "sd": lambda samples: samples.std(axis=-1, ddof=1),
    "skewness": lambda samples: stats.skew(samples, axis=-1),
    "kurtosis": lambda samples: stats.kurtosis(samples, axis=-1, fisher=False),
    "mean": lambda samples: samples.mean(axis=-1),
}


def births(data, df=None, mu0=3400):
    return ba.Checks(ba.update(ba.Normal(mu0, 225), data, 600, df))


@pytest.mark.parametrize("df", [None, 2.5, 8, 1e5])
def test_replicates_match_a_plain_simulation(df):
    rng, data = np.random.default_rng(0), ba.Data.from_values(ba.dataset("penguins").values[:15])
    fit = ba.update(ba.Normal(200, 15), data, 6.5, df)
    noise = stats.norm() if df is None else stats.t(df, scale=np.sqrt((df - 2) / df))
    samples = fit.posterior.sample(10_000, rng)[:, None] + 6.5 * noise.rvs((10_000, 15), random_state=rng)
    checks = ba.Checks(fit)
    for name, statistic in BY_SCIPY.items():
        check = checks.statistic(name, percentile=12.5)
        assert check.observed == pytest.approx(statistic(data.values))
        assert stats.ks_2samp(check.replicated, statistic(samples)).pvalue > 0.001, name
    x, y = checks.densities()
    assert np.trapezoid(y, x) == pytest.approx(1, abs=0.15)
    assert x[0, y.mean(axis=0).argmax()] == pytest.approx(checks.thetas[0], abs=1)


def test_the_real_birthweights_against_r(real_births):
    """The expected figures are from 30,000 replicates in R."""
    normal, t = births(real_births).every_statistic(), births(real_births, df=3).every_statistic()
    observed = [normal[name].observed for name in ("percentile", "sd", "skewness", "kurtosis")]
    assert observed == pytest.approx([991.72, 631.33, -0.942, 5.625], rel=1e-3)
    assert normal["percentile"].replicated.mean() == pytest.approx(1932, abs=4)
    assert t["percentile"].replicated.mean() == pytest.approx(1815, abs=8)
    assert np.percentile(normal["kurtosis"].replicated, [50, 2.5, 97.5]) == pytest.approx(
        [2.98, 2.72, 3.33], abs=0.02
    )
    assert np.percentile(t["kurtosis"].replicated, [50, 2.5, 97.5]) == pytest.approx(
        [15.1, 6.8, 177], rel=0.15
    )
    assert normal["percentile"].as_extreme == normal["kurtosis"].as_extreme == 0
    assert t["kurtosis"].tail_area == pytest.approx(2 * 0.003, abs=0.003)
    outside = births(real_births).outside(0.99)
    assert (outside.below, outside.above, outside.expected) == (26, 4, pytest.approx(5))


@pytest.mark.parametrize("df", [None, 3])
def test_our_births_get_the_verdicts_of_the_real_ones(real_births, df):
    ours, real = births(ba.dataset("births"), df), births(real_births, df)
    for percentile in PERCENTILES:
        verdicts = [
            [check.is_surprising for check in each.every_statistic(percentile).values()]
            for each in (ours, real)
        ]
        assert verdicts[0] == verdicts[1]


def test_moving_the_prior_simulates_no_samples(monkeypatch):
    before = births(ba.dataset("births")).statistic("minimum")
    monkeypatch.setattr(replicates, "generator", None)
    after = births(ba.dataset("births"), mu0=5000).statistic("minimum")
    assert after.replicated - before.replicated == pytest.approx(1600 * (18.9066 / 225) ** 2, rel=1e-4)


def test_on_the_page_large_samples_get_fewer_replicates_in_bounded_memory():
    data = ba.Data.from_values(np.random.default_rng(1).normal(3400, 600, 200_000))
    tracemalloc.start()
    checks = ba.Checks(ba.update(ba.Normal(3400, 225), data, 600, 4), replicates=budgets.replicates(data.n))
    checks.every_statistic()
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert checks.count == 200
    assert most < 100e6


@pytest.mark.parametrize(
    ("values", "name", "message"),
    [
        ([1], "sd", "at least 2"),
        ([1, 2, 3], "kurtosis", "at least 4"),
        ([5] * 9, "skewness", "not all the same"),
        ([1], "mode", "one of"),
    ],
)
def test_a_statistic_that_the_data_lack_is_named(values, name, message):
    checks = ba.Checks(ba.update(ba.Normal(0, 1), ba.Data.from_values(values), 1))
    with pytest.raises(ba.InputError, match=message):
        checks.statistic(name)
    assert name not in checks.every_statistic()
