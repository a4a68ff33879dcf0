import numpy as np
import pytest
from scipy import optimize, stats

import bayesapp as ba


def test_a_tables_modes_are_its_tallest_bars():
    assert ba.discrete_update([1, 2, 3, 4], [5, 3, 2, 1], ba.Data(0, 0), 1).modes == (1,)
    assert ba.discrete_update([1, 2, 3, 4], [5, 1, 0, 4], ba.Data(0, 0), 1).modes == (1, 4)


def test_a_skewed_prediction_peaks_away_from_its_median():
    fit, twin = ba.update(ba.Uniform(0, 100), ba.Data(1, -1), 1), stats.truncnorm(1, 101, -1)
    best = optimize.minimize_scalar(
        lambda y: -twin.expect(lambda theta: stats.norm.pdf(y - theta), ub=10), (0, 1)
    )
    assert fit.predictive.modes == pytest.approx((best.x,), abs=1e-4)
    assert abs(best.x - fit.predictive.quantile(0.5)) > 0.01


def test_two_hills_give_two_modes_to_the_prediction_and_to_draws():
    fit = ba.update(ba.Flat(), ba.Data.from_values([0, 100]), 1, df=3)
    assert fit.predictive.modes == pytest.approx((0, 100), abs=0.1)
    assert ba.direct_draws(
        ba.update(ba.Mixture([ba.Normal(0, 1), ba.Normal(9, 1)], [1, 1]), ba.Data(0, 0), 1), 20_000
    ).modes == pytest.approx((0, 9), abs=0.3)


@pytest.mark.parametrize("seed", range(5))
def test_noise_in_draws_makes_no_mode(seed):
    draws = ba.direct_draws(ba.update(ba.Normal(5, 2), ba.Data(0, 0), 1), 10_000, seed)
    assert draws.modes == pytest.approx((5,), abs=0.5)


def test_a_mixtures_modes_are_where_its_slope_is_zero():
    def slope(x):
        return -x * stats.norm.pdf(x) - (x - 3) * stats.norm.pdf(x - 3)

    expected = [optimize.brentq(slope, *ends) for ends in ((-1, 1), (2, 4))]
    assert np.allclose(ba.Mixture([ba.Normal(0, 1), ba.Normal(3, 1)], [1, 1]).modes, expected, atol=1e-5)
