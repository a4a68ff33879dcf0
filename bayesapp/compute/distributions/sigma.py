"""An unknown σ: what is known of it at each θ, and what follows for σ and for the next observation."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import special

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Numbers, T
from bayesapp.compute.distributions.convolution import Convolution, solve_quantile
from bayesapp.compute.distributions.families import StudentT, too_heavy

_MOST_KEY_POINTS = 150


@dataclass(frozen=True)
class SigmaGivenTheta:
    """Given θ, σ² is a sum of squares over a χ² with `count` degrees of freedom.

    The sum of squares is floor + weight·(θ - centre)². Data add to it, and so does a guess at σ.
    """

    count: float = 0
    floor: float = 0
    weight: float = 0
    centre: float = 0

    def squares(self, theta: T) -> T:
        return self.floor + self.weight * (theta - self.centre) ** 2

    def after(self, data: Data) -> "SigmaGivenTheta":
        weight = self.weight + data.n
        between = self.weight * data.n / weight * (data.mean - self.centre) ** 2
        centre = self.weight / weight * self.centre + data.n / weight * data.mean
        return SigmaGivenTheta(self.count + data.n, self.floor + data.squares + between, weight, centre)

    def log_area(self, theta: Floats) -> Floats:
        """What is left at each θ once σ is integrated out, less a constant: a t in shape."""
        if not self.weight:
            return 0 * theta
        return np.asarray(-self.count / 2 * np.log1p(self.weight / self.floor * (theta - self.centre) ** 2))

    def draw(self, thetas: Floats, rng: np.random.Generator) -> Floats:
        return np.sqrt(self.squares(thetas) / rng.chisquare(self.count, thetas.shape))


def sigma_logpdf(sigma: Floats, count: float, squares: Numbers) -> Floats:
    half = squares / (2 * sigma * sigma)
    return np.asarray(special.xlogy(count / 2, half) - half - special.gammaln(count / 2) + np.log(2 / sigma))


@dataclass(frozen=True, eq=False)
class SigmaPosterior(Distribution):
    """σ, averaged over sums of squares that have these probabilities."""

    count: float
    squares: Floats
    weights: Floats
    why_not_a_prior = (
        "This is a distribution of σ, not of θ. The posterior of θ carries it to the next update."
    )

    @classmethod
    def over(cls, theta: Distribution, given: SigmaGivenTheta) -> "SigmaPosterior":
        if not given.weight:
            return cls(given.count, np.array([given.floor]), np.ones(1))
        nodes, weights = theta.quadrature(theta.few_key_points(_MOST_KEY_POINTS)[None, :])
        return cls(given.count, np.asarray(given.squares(nodes[0])), weights[0] / weights.sum())

    def __repr__(self) -> str:
        return f"SigmaPosterior(median={self.quantile(0.5)!r})"

    @property
    def has_mean(self) -> bool:
        return self.count > 1

    @property
    def has_moments(self) -> bool:
        return self.count > 2

    @property
    def mean(self) -> float:
        if not self.has_mean:
            raise too_heavy("mean")
        return float(self.weights @ np.sqrt(self.squares / 2) / special.poch((self.count - 1) / 2, 0.5))

    @property
    def sd(self) -> float:
        if not self.has_moments:
            raise too_heavy("SD")
        return math.sqrt(self.weights @ self.squares / (self.count - 2) - self.mean**2)

    @property
    def support(self) -> tuple[float, float]:
        return 0, math.inf

    def _average(self, sigma: Floats, function: Callable[[Floats], Any]) -> Floats:
        return np.asarray(function(np.clip(np.expand_dims(sigma, -1), 1e-100, 1e100)) @ self.weights)

    def _logpdf(self, x: Floats) -> Floats:
        with np.errstate(divide="ignore"):
            return np.log(
                self._average(x, lambda sigma: np.exp(sigma_logpdf(sigma, self.count, self.squares)))
            )

    def _cdf(self, x: Floats) -> Floats:
        return self._average(x, lambda sigma: special.chdtrc(self.count, self.squares / sigma**2))

    def _sf(self, x: Floats) -> Floats:
        return self._average(x, lambda sigma: special.chdtr(self.count, self.squares / sigma**2))

    def _bracket(self, p: Numbers) -> Floats:
        """The quantile at the least and at the greatest sum of squares."""
        with np.errstate(divide="ignore"):
            return np.sqrt(
                np.divide.outer([self.squares.min(), self.squares.max()], special.chdtri(self.count, p))
            )

    def _quantile(self, p: Floats) -> Floats:
        def solve(each: float) -> float:
            low, high = self._bracket(each).tolist()
            return low if low == high else solve_quantile(self, each, low * 0.999, high * 1.001, 1e-12 * low)

        return np.reshape([solve(each) for each in p.ravel().tolist()], p.shape)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return np.asarray(
            np.sqrt(rng.choice(self.squares, size, p=self.weights) / rng.chisquare(self.count, size))
        )

    def key_points(self) -> Floats:
        return np.geomspace(self.quantile(1e-7), min(self.quantile(1 - 1e-7), 1e100), _MOST_KEY_POINTS)


@dataclass(frozen=True)
class PredictionOverSigma(Convolution):
    """The mean of m new observations. Given θ it is a t, whose scale grows with θ's distance from the data."""

    given: SigmaGivenTheta
    m: int

    @classmethod
    def over(cls, theta: Distribution, given: SigmaGivenTheta, m: int) -> "PredictionOverSigma":
        return cls(theta, StudentT(0, 1, given.count), given, m)

    def _stretch(self, theta: Floats) -> Numbers:
        return np.sqrt(self.given.squares(theta) / (self.given.count * self.m))

    @property
    def sd(self) -> float:
        theta, given = self.theta, self.given
        squares = given.squares(theta.mean) + given.weight * theta.sd**2
        return math.sqrt(theta.sd**2 + squares / (given.count * self.m) * self.noise.sd**2)
