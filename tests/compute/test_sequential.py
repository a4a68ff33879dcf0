import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.compute.sequential import product_of_likelihoods


def test_each_posterior_is_the_next_prior():
    values = ba.dataset("newcomb").values
    mean, variance = 25.0, 400.0
    for update in ba.one_at_a_time(ba.update(ba.Normal(25, 20), ba.dataset("newcomb"), 11)):
        assert update.before.mean == pytest.approx(mean)
        assert np.array_equal(update.new, values[update.n - update.new.size : update.n])
        for value in update.new:  # a Kalman filter's recursion
            gain = variance / (variance + 121)
            mean, variance = mean + gain * (value - mean), (1 - gain) * variance
        assert (update.after.mean, update.after.sd) == pytest.approx((mean, variance**0.5))
    assert update.n == 66


@pytest.mark.parametrize("prior", [ba.Normal(25, 20), ba.Flat(), ba.Uniform(1, 200), ba.Cauchy(25, 5)])
@pytest.mark.parametrize("df", [None, 3])
def test_shuffling_changes_the_path_and_not_the_end(prior, df):
    fit = ba.update(prior, ba.dataset("newcomb"), 11, df)
    given, shuffled = ba.one_at_a_time(fit), ba.one_at_a_time(fit, shuffle=True, seed=3)
    assert abs(given[5].after.mean - shuffled[5].after.mean) > 0.1
    assert given[-1].after.interval() == pytest.approx(shuffled[-1].after.interval(), rel=1e-6)


def test_the_product_of_the_likelihoods_is_that_of_the_mean():
    """Ross, Example 11.1, parts 4 and 5."""
    product, theta = product_of_likelihoods(np.array([97.9, 97.5]), ba.Normal(0, 1)), np.linspace(95, 101, 13)
    assert product.pdf(theta) == pytest.approx(stats.norm(97.7, 2**-0.5).pdf(theta), rel=1e-4)
