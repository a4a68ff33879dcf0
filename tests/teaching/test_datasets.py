import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from bayesapp import Data, Normal, update
from bayesapp.scenario.datasets import DATASETS

ROOT = Path(__file__).parents[2]
REAL_BIRTHS = ROOT.parent / "shared" / "data" / "birthweight.csv"
PERCENTILES = [1, 5, 10, 25, 50, 75, 90, 95, 99]
# What is surprising about Ross's real births, under the Normal model (None) and under t with 3 df.
SURPRISING = {
    None: {1, 5, 10, 25, 95, "minimum", "sd", "skewness", "kurtosis"},
    3: {1, 5, 10, 25, 75, 90, "maximum", "kurtosis", "mean"},
}


# The first two are from R (MASS::newcomb, morley), and the third from pandas.
@pytest.mark.parametrize(
    ("key", "n", "mean", "sd"),
    [
        ("newcomb", 66, 26.212121, 10.745325),
        ("michelson", 100, 299_852.4, 79.010548),
        ("penguins", 151, 189.953642, 6.539457),
    ],
)
def test_real_sets_match_their_sources(key, n, mean, sd):
    data = DATASETS[key].data
    assert (data.n, data.mean, data.sd) == pytest.approx((n, mean, sd), abs=1e-6)


@pytest.mark.parametrize("dataset", DATASETS.values(), ids=list(DATASETS))
def test_the_prior_and_sigma_suit_the_data(dataset):
    assert abs(dataset.data.mean - dataset.mu0) < 2 * dataset.tau0
    assert dataset.data.n == 2 or dataset.sigma == pytest.approx(dataset.data.sd, rel=0.1)


def test_the_births_are_labelled_and_have_the_real_n_and_mean():
    births = DATASETS["births"]
    assert "simulated" in births.title
    assert "simulated" in births.story
    assert (births.data.n, births.data.mean) == (1000, 3314.959)
    assert abs(stats.spearmanr(np.arange(1000), births.data.values).statistic) < 0.1


def statistics(samples):
    return dict(zip(PERCENTILES, np.percentile(samples, PERCENTILES, axis=-1), strict=True)) | {
        "minimum": samples.min(axis=-1),
        "maximum": samples.max(axis=-1),
        "sd": samples.std(axis=-1, ddof=1),
        "skewness": stats.skew(samples, axis=-1),
        "kurtosis": stats.kurtosis(samples, axis=-1),
        "mean": samples.mean(axis=-1),
    }


def surprising(values, df, replicates=5000):
    rng = np.random.default_rng(0)
    theta = update(Normal(3400, 225), Data.from_values(values), 600, df).posterior.sample(replicates, rng)
    shape = (replicates, values.size)
    noise = rng.standard_normal(shape) if df is None else rng.standard_t(df, shape) * np.sqrt((df - 2) / df)
    replicated = statistics(theta[:, None] + 600 * noise)
    below = {name: np.mean(replicated[name] <= observed) for name, observed in statistics(values).items()}
    return {name for name, share in below.items() if 2 * min(share, 1 - share) < 0.05}


@pytest.mark.parametrize("df", SURPRISING)
def test_the_simulated_births_get_the_verdicts_of_the_real_ones(df):
    assert surprising(DATASETS["births"].data.values, df) == SURPRISING[df]


@pytest.mark.skipif(not REAL_BIRTHS.exists(), reason="needs a file that is not in the repository")
@pytest.mark.parametrize("df", SURPRISING)
def test_those_are_the_verdicts_on_the_real_births(df):
    assert surprising(np.loadtxt(REAL_BIRTHS, skiprows=1), df) == SURPRISING[df]


def test_nothing_is_read_on_import_and_pandas_is_never_loaded():
    code = (
        "import sys; from bayesapp.scenario.datasets import DATASETS as sets;"
        "print(any('data' in vars(one) for one in sets.values()));"
        "[one.data for one in sets.values()]; print('pandas' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["False", "False"]
