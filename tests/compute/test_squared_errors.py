import numpy as np
import pytest
from scipy import stats

import bayesapp as ba
from bayesapp.compute.coverage import SquaredErrors

CASES = [(98.6, 0.7, 1, 2), (3400, 225, 600, 1000), (98.6, 0.1, 1, 100)]


def by_quadrature(mu0, tau0, sigma, n, theta):
    """Sum over ȳ, with each posterior mean from prior times likelihood on a grid."""
    se = sigma / n**0.5
    nodes, weights = np.polynomial.hermite_e.hermegauss(8)
    means = theta + se * nodes
    grid = np.linspace(min(mu0, theta) - 15 * se, max(mu0, theta) + 15 * se, 20_001)
    products = stats.norm.pdf(grid, mu0, tau0) * stats.norm.pdf(means[:, None], grid, se)
    estimates = products @ grid / products.sum(axis=1)
    return [np.average((each - theta) ** 2, weights=weights) for each in (estimates, means)]


@pytest.mark.parametrize(("mu0", "tau0", "sigma", "n"), CASES)
def test_the_errors_agree_with_quadrature_and_cross_where_they_are_said_to(mu0, tau0, sigma, n):
    errors = SquaredErrors(ba.Normal(mu0, tau0), sigma, n)
    for theta in mu0 + tau0 * np.array([-3, 0, 0.5, 4]):
        expected = by_quadrature(mu0, tau0, sigma, n, theta)
        assert [errors.of_posterior_mean(theta), errors.of_sample_mean] == pytest.approx(expected)
    for theta in errors.posterior_wins:
        of_posterior, of_sample = by_quadrature(mu0, tau0, sigma, n, theta)
        assert of_posterior == pytest.approx(of_sample)
