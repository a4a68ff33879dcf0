"""The next observation: θ from a prior or a posterior, and then y about θ."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesapp.compute.conjugate import compromise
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
    if isinstance(theta, Normal) and isinstance(noise, Normal):
        sd = compromise(theta.mean, theta.sd, noise.sd, 0, 0).prior_predictive_sd
        return Normal(theta.mean, sd, derived=True)
    return Convolution(theta, noise)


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

    def _average(self, y: Floats, of_noise: str) -> Floats:
        """The mean over θ of the noise's pdf, cdf or sf at y - θ."""
        own, noises = self._both_key_points
        results = []
        for block in np.array_split(y.ravel(), math.ceil(y.size / _ROWS_A_BLOCK) or 1):
            near_y = np.clip(block[:, None] - noises, own[0], own[-1])
            edges = np.sort(np.hstack([np.broadcast_to(own, (block.size, own.size)), near_y]))
            widths = np.diff(edges)[..., None]
            thetas = edges[:, :-1, None] + widths * (_NODES + 1) / 2
            shape = _WEIGHTS * self.theta.pdf(thetas) + np.finfo(float).tiny
            # Each cell gets its exact mass, so that a spike between the nodes is not lost.
            below, above = self.theta.cdf(edges), self.theta.sf(edges)
            masses = np.where(below[:, 1:] < 0.5, np.diff(below), -np.diff(above)).clip(0)
            weights = masses[..., None] * shape / shape.sum(axis=2, keepdims=True)
            values = getattr(self.noise, of_noise)(block[:, None, None] - thetas)
            results.append(np.average(values, axis=(1, 2), weights=weights))
        return np.concatenate(results).reshape(y.shape)

    def _logpdf(self, x: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(self._average(x, "pdf"))

    def _cdf(self, x: Floats) -> Floats:
        return self._average(x, "cdf")

    def _sf(self, x: Floats) -> Floats:
        return self._average(x, "sf")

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

    def sample(self, size: int, rng: np.random.Generator) -> Floats:
        return simulate(self.theta, self.noise, size, rng)[1]

    def key_points(self) -> Floats:
        own, noises = self._both_key_points
        middle = self.theta.quantile(0.5)
        return np.unique(np.concatenate([own, middle + noises, own[0] + noises, own[-1] + noises]))
