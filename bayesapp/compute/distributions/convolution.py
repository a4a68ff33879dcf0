"""The next observation: θ from a prior or a posterior, and then y about θ."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(5)
_ROWS_A_BLOCK = 64
_MOST_KEY_POINTS = 500


def predictive(theta: Distribution, noise: Distribution) -> Distribution:
    """The distribution of θ plus noise that is centred on 0."""
    if not theta.is_proper:
        raise InputError("A flat prior predicts nothing before the data: its area is infinite.")
    return theta.plus(noise) or Convolution(theta, noise)


def simulate(
    theta: Distribution, noise: Distribution, size: int, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Draw θ, then y given θ, and return both."""
    if not (isinstance(theta, Normal) and isinstance(noise, Normal)):
        thetas = theta.sample(size, rng)
        return thetas, thetas + noise.sample(size, rng)
    # Two independent standard Normals stay so when rotated. This angle makes the standardised y
    # the same in every scenario, so the histogram moves with a slider and does not shimmer.
    u, v = rng.standard_normal((2, size))
    angle = math.atan2(noise.sd, theta.sd)
    thetas = theta.mean + theta.sd * (u * math.cos(angle) - v * math.sin(angle))
    return thetas, thetas + noise.sd * (u * math.sin(angle) + v * math.cos(angle))


@dataclass(frozen=True)
class Convolution(Distribution):
    """θ plus noise, by quadrature between the key_points of both."""

    theta: Distribution
    noise: Distribution
    why_not_a_prior = (
        "A prediction is of one new observation, not of θ. Take the posterior as the next prior."
    )

    @property
    def has_moments(self) -> bool:
        return self.theta.has_moments

    @property
    def mean(self) -> float:
        return self.theta.mean

    @property
    def sd(self) -> float:
        return math.hypot(self.theta.sd, self.noise.sd)

    @cached_property
    def _both_key_points(self) -> tuple[Floats, Floats]:
        own = self.theta.key_points()
        return np.append(own[: -1 : math.ceil(own.size / _MOST_KEY_POINTS)], own[-1]), self.noise.key_points()

    def _nodes(self, y: Floats) -> tuple[Floats, Floats]:
        """For each y, a row of values of θ and a row of their weights."""
        own, noises = self._both_key_points
        near_y = np.clip(y[:, None] - noises, own[0], own[-1])
        edges = np.sort(np.hstack([np.broadcast_to(own, (y.size, own.size)), near_y]))
        thetas = edges[:, :-1, None] + np.diff(edges)[..., None] * (_NODES + 1) / 2
        shape = _WEIGHTS * self.theta.rough_pdf(thetas) + np.finfo(float).tiny
        # Each cell gets its exact mass, so that a spike between the nodes is not lost.
        below, above = self.theta.cdf(edges), self.theta.sf(edges)
        masses = np.where(below[:, 1:] < 0.5, np.diff(below), -np.diff(above)).clip(0)
        weights = masses[..., None] * shape / shape.sum(axis=2, keepdims=True)
        return thetas.reshape(y.size, -1), weights.reshape(y.size, -1)

    def _average(self, y: Floats, of_noise: Callable[[Floats], Floats]) -> Floats:
        """The mean over θ of the noise's pdf, cdf or sf at y - θ."""
        flat, results = np.ravel(y), np.empty(np.size(y))
        for start in range(0, flat.size, _ROWS_A_BLOCK):
            block = slice(start, start + _ROWS_A_BLOCK)
            thetas, weights = self._nodes(flat[block])
            results[block] = np.average(of_noise(flat[block, None] - thetas), axis=1, weights=weights)
        return results.reshape(np.shape(y))

    def _logpdf(self, x: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self._average(x, self.noise.pdf))

    def _cdf(self, x: Floats) -> Floats:
        return self._average(x, self.noise.cdf)

    def _sf(self, x: Floats) -> Floats:
        return self._average(x, self.noise.sf)

    def _quantile(self, p: Floats) -> Floats:
        return np.reshape([self._solve(float(each)) for each in p.ravel()], p.shape)

    def _solve(self, p: float) -> float:
        from scipy.optimize import brentq  # slow to import, and the Normal-Normal model never needs it

        if p in (0, 1):
            return math.copysign(math.inf, p - 0.5)
        # A sum is below the sum of two quantiles at most twice as often as either term is.
        tails = np.clip([p / 2, (1 + p) / 2], 1e-300, 1 - 1e-16)
        low, high = (self.theta.quantile(tails) + self.noise.quantile(tails)).tolist()

        def excess(y: float) -> float:
            return self.cdf(y) - p if p < 0.5 else 1 - p - self.sf(y)

        if excess(low) * excess(high) > 0:
            raise InputError("That probability is too near 0 or 1 to find the prediction's quantile.")
        return float(brentq(excess, low, high, xtol=1e-9 * self.noise.sd, maxiter=500))

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return simulate(self.theta, self.noise, size, rng)[1]

    def key_points(self) -> Floats:
        own, noises = self._both_key_points
        middle = self.theta.quantile(0.5)
        points = np.concatenate([own, middle + noises, own[0] + noises, own[-1] + noises])
        finest = np.diff(noises).min()  # the noise smooths out anything finer
        return np.asarray(middle + np.unique(np.round((points - middle) / finest)) * finest)
