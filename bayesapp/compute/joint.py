"""θ and σ together: the smallest regions that hold a given probability."""

from collections.abc import Sequence

import numpy as np
from scipy.special import chdtri, lambertw

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.sigma import SigmaGivenTheta, sigma_logpdf

_MIDDLES = (np.arange(150) + 0.5) / 150


def joint_regions(
    theta: Distribution, given: SigmaGivenTheta, levels: Sequence[float]
) -> tuple[Floats, Floats, Floats]:
    """Values of θ and, in a row for each level, the least and greatest σ in the region there; NaN outside it."""

    def log_density(thetas: Floats, sigmas: Floats) -> Floats:
        return theta.logpdf(thetas) + sigma_logpdf(sigmas, given.count, given.squares(thetas))

    # Equally likely pairs say how high each contour is.
    thetas = theta.quantile(_MIDDLES)[:, None]
    heights = log_density(thetas, np.sqrt(given.squares(thetas) / chdtri(given.count, _MIDDLES)))
    contours = np.quantile(heights, 1 - np.array(levels))[:, None]
    across = (
        theta.key_points()
        if theta.is_discrete
        else np.union1d(
            np.linspace(*theta.interval(0.998), 300), theta.quantile(np.linspace(1e-4, 1 - 1e-4, 200))
        )
    )
    # With x = (best σ / σ)², the log density falls from its top by (count + 1)(x - log x - 1)/2.
    best = np.sqrt(given.squares(across) / (given.count + 1))
    fall = 2 * (log_density(across, best) - contours) / (given.count + 1)
    argument = -np.exp(-1 - fall.clip(1e-15, 500))
    low, high = (
        np.where(fall > 0, best / np.sqrt(-lambertw(argument, branch).real), np.nan) for branch in (-1, 0)
    )
    return across, low, high
