"""Sums of independent quantities, such as the next observation: θ, and then noise about it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats, Numbers
from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.errors import InputError

_ROWS_A_BLOCK = 64
_MOST_KEY_POINTS = 300


def predictive(theta: Distribution, noise: Distribution) -> Distribution:
    """The distribution of θ plus noise."""
    if not theta.is_proper:
        raise InputError("A flat prior predicts nothing before the data: its area is infinite.")
    return theta.plus(noise) or Convolution(theta, noise)


def simulate(theta: Normal, noise: Normal, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Draw θ, then y given θ, and return both."""
    # Two independent standard Normals stay so when rotated. This angle makes the standardised y
    # the same in every scenario, so the histogram moves with a slider and does not shimmer.
    u, v = rng.standard_normal((2, size))
    angle = math.atan2(noise.sd, theta.sd)
    thetas = theta.mean + theta.sd * (u * math.cos(angle) - v * math.sin(angle))
    return thetas, thetas + noise.sd * (u * math.sin(angle) + v * math.cos(angle))


@dataclass(frozen=True)
class Convolution(Distribution):
    """θ plus noise, by quadrature between the key points of both."""

    theta: Distribution
    noise: Distribution
    why_not_a_prior = (
        "A prediction is of one new observation, not of θ. Take the posterior as the next prior."
    )

    def _stretch(self, theta: Floats) -> Numbers:
        """What the noise is multiplied by at each θ."""
        return 1.0

    @property
    def has_mean(self) -> bool:
        return self.theta.has_mean and self.noise.has_mean

    @property
    def has_moments(self) -> bool:
        return self.theta.has_moments and self.noise.has_moments

    @property
    def mean(self) -> float:
        return self.theta.mean + self.noise.mean

    @property
    def sd(self) -> float:
        return math.hypot(self.theta.sd, self.noise.sd)

    @cached_property
    def _both_key_points(self) -> tuple[Floats, Floats]:
        return self.theta.few_key_points(_MOST_KEY_POINTS), self.noise.few_key_points(_MOST_KEY_POINTS)

    @cached_property
    def _fixed_nodes(self) -> tuple[Floats, Floats] | None:
        """One set serves every y, if the noise is a smooth hill that is wider than any cell with mass."""
        own = self._both_key_points[0]
        if self.theta.is_discrete:
            return self.theta.quadrature(own[None, :])
        if not isinstance(self.noise, Normal | StudentT):
            return None
        is_wide = np.diff(own) * self.noise.peak > 0.4 * self._stretch((own[:-1] + own[1:]) / 2)
        return (
            None
            if np.diff(self.theta.cdf(own))[is_wide].sum() > 1e-8
            else self.theta.quadrature(own[None, :])
        )

    def _nodes_near(self, y: Floats) -> tuple[Floats, Floats]:
        own, noises = self._both_key_points
        near_y = np.clip(y - noises * self._stretch(y.clip(own[0], own[-1])), own[0], own[-1])
        return self.theta.quadrature(np.sort(np.hstack([np.broadcast_to(own, (y.size, own.size)), near_y])))

    def _average(
        self, y: Floats, of_noise: Callable[[Floats], Floats], *, is_density: bool = False
    ) -> Floats:
        """The mean over θ of the noise's pdf, cdf or sf at y - θ."""
        flat, results = np.reshape(y, (-1, 1)), np.empty(np.size(y))
        for start in range(0, flat.size, _ROWS_A_BLOCK):
            block = flat[start : start + _ROWS_A_BLOCK]
            thetas, weights = self._fixed_nodes or self._nodes_near(block)
            stretch = self._stretch(thetas)
            values = of_noise((block - thetas) / stretch) / (stretch if is_density else 1)
            results[start : start + _ROWS_A_BLOCK] = (values * weights).sum(1) / weights.sum(1)
        return results.reshape(np.shape(y))

    def _logpdf(self, x: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self._average(x, self.noise.rough_pdf, is_density=True))

    def _cdf(self, x: Floats) -> Floats:
        return self._average(x, self.noise.cdf)

    def _sf(self, x: Floats) -> Floats:
        return self._average(x, self.noise.sf)

    def _quantile(self, p: Floats) -> Floats:
        return np.reshape([self._solve(float(each)) for each in p.ravel()], p.shape)

    def _solve(self, p: float) -> float:
        if p in (0, 1):
            return math.copysign(math.inf, p - 0.5)
        # A sum is beyond the sum of its terms' quantiles at most as often as they all are, added up.
        tail = max(min(p, 1 - p) / 4, 1e-16)
        tails = np.array([tail, 1 - tail])
        thetas = self.theta.quantile(tails)
        noises, widest = self.noise.quantile(tails), np.max(self._stretch(thetas))
        narrowest = float(np.min(self._stretch(self._both_key_points[0])))
        low, high = thetas + noises * widest
        return solve_quantile(self, p, low, high, 1e-9 * narrowest * self.noise.spread)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        thetas = self.theta.sample(size, rng)
        return thetas + self._stretch(thetas) * self.noise.sample(size, rng)

    def key_points(self) -> Floats:
        own, noises = self._both_key_points
        centres = self.theta.quantile(np.array([0.5]))
        noises, offset = noises * self._stretch(centres), self.noise.quantile(0.5)
        points = np.concatenate([own + offset, centres + noises, own[0] + noises, own[-1] + noises]) - centres
        finest = np.diff(noises).min()  # the noise smooths out anything finer
        return np.asarray(centres + np.unique(np.round(points / finest)) * finest)


def solve_quantile(distribution: Distribution, p: float, low: float, high: float, tolerance: float) -> float:
    from scipy.optimize import brentq  # slow to import, and the Normal-Normal model never needs it

    def excess(x: float) -> float:
        return distribution.cdf(x) - p if p < 0.5 else 1 - p - distribution.sf(x)

    try:
        return float(brentq(excess, low, high, xtol=tolerance, maxiter=500))
    except ValueError:
        raise InputError("That probability is too near 0 or 1 to find its quantile.") from None
