import numpy as np
import pytest
from scipy import stats

import bayesapp as ba

BOLSTAD = ba.Mixture([ba.Normal(3, 2), ba.Normal(0, 100)], [0.8, 0.2])


def test_bolstads_example():
    posterior = ba.update(BOLSTAD, ba.Data.from_values([2.99, 5.56, 2.83, 3.47]), 1).posterior
    assert (posterior.mean, posterior.sd, posterior.weights[0]) == pytest.approx(
        (3.67082, 0.48516, 0.99456), abs=5e-6
    )


def test_it_agrees_with_scipys_mixture():
    twin = stats.Mixture([stats.Normal(mu=3, sigma=2), stats.Normal(mu=0, sigma=100)], weights=[0.8, 0.2])
    probabilities = np.array([1e-6, 0.025, 0.5, 0.9, 0.9995])
    points = twin.icdf(probabilities)
    assert BOLSTAD.quantile(probabilities) == pytest.approx(points)
    assert BOLSTAD.pdf(points) == pytest.approx(twin.pdf(points))
    assert BOLSTAD.sf(points) == pytest.approx(1 - probabilities)
    assert (BOLSTAD.mean, BOLSTAD.sd) == pytest.approx((twin.mean(), twin.standard_deviation()))
    assert stats.kstest(BOLSTAD.sample(5000, np.random.default_rng(0)), twin.cdf).pvalue > 0.001
    assert BOLSTAD.quantile(np.array([0.0, 1.0])).tolist() == [-np.inf, np.inf]


@pytest.mark.parametrize(
    ("parts", "weights", "cause"),
    [
        ([ba.Normal(0, 1)], [1, 1], "one weight for each"),
        ([ba.Normal(0, 1), ba.Flat()], [1, 1], "cannot be flat"),
        ([ba.Normal(0, 1)] * 2, [1, -1], "negative"),
        ([ba.Normal(0, 1)] * 2, [0, 0], "no weight"),
        ([3, 4], [1, 1], "list of priors"),
    ],
)
def test_a_bad_mixture_is_named(parts, weights, cause):
    with pytest.raises(ba.InputError, match=cause):
        ba.Mixture(parts, weights)
