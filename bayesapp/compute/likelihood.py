"""What the data say about θ, under a Normal or a t model for one observation."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.polynomial import chebyshev

from bayesapp.compute.conjugate import standard_error
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.adaptive import find_mass
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.errors import InputError

_BLOCK = 1 << 16  # terms summed at a time, so that memory stays flat and in cache
_MOST_SEARCH_TERMS = 5e7
_MOST_TERMS = 20_000
_NODES_A_BIN = 14


@dataclass(frozen=True)
class Likelihood(ABC):
    """The likelihood of at least one observation, as a function of θ."""

    data: Data
    sigma: float

    @abstractmethod
    def log(self, theta: Floats, anchor: float) -> Floats:
        """The log likelihood less a constant, with all its digits for θ near `anchor`."""

    @property
    def terms(self) -> int:
        """What one value of θ costs, in terms summed."""
        return 1

    @abstractmethod
    def key_points(self) -> Floats:
        """Values of θ, with at least one on each hill of the likelihood."""

    @property
    @abstractmethod
    def scaled(self) -> Distribution:
        """The likelihood scaled to unit area, which is the posterior under a flat prior."""


@dataclass(frozen=True)
class NormalLikelihood(Likelihood):
    @cached_property
    def scaled(self) -> Normal:
        return Normal(self.data.mean, float(standard_error(self.sigma, self.data.n)), derived=True)

    def log(self, theta: Floats, anchor: float) -> Floats:
        # A difference of squares, factored so that it keeps its digits far from ȳ.
        ybar = self.data.mean
        return (anchor - theta) * ((theta - ybar) + (anchor - ybar)) * self.scaled.precision / 2

    def key_points(self) -> Floats:
        return self.scaled.key_points()


@dataclass(frozen=True)
class TLikelihood(Likelihood):
    """Each value adds -(df + 1)/2 · log(1 + ((y - θ)/width)²), where width = σ√(df - 2)."""

    df: float

    def __post_init__(self) -> None:
        if self.terms > _MOST_TERMS or self.terms * self.key_points().size > _MOST_SEARCH_TERMS:
            raise InputError(
                f"σ = {self.sigma:g} with {self.df:g} degrees of freedom is far too narrow for these "
                f"{self.data.n:,} values, whose SD is {self.data.sd:.3g}: the t likelihood breaks into "
                "thousands of spikes. Choose a σ nearer to that SD, or more degrees of freedom."
            )

    @property
    def _width(self) -> float:
        return self.sigma * math.sqrt(self.df - 2)

    @cached_property
    def _weighted_points(self) -> tuple[float, Floats, Floats]:
        values = np.sort(self.data.raw("A t likelihood"))
        origin = float(values[values.size // 2])
        return origin, *_condense((values - origin) / self._width)

    @property
    def terms(self) -> int:
        """A few hundred at any n, if σ suits the data."""
        return self._weighted_points[1].size

    def log(self, theta: Floats, anchor: float = 0) -> Floats:
        origin, points, weights = self._weighted_points
        positions = (theta.ravel() - origin) / self._width
        sums = np.empty_like(positions)
        rows = max(_BLOCK // points.size, 1)
        for start in range(0, positions.size, rows):
            block = positions[start : start + rows, None] - points
            sums[start : start + rows] = np.log1p(np.square(block, out=block), out=block) @ weights
        return -(self.df + 1) / 2 * sums.reshape(theta.shape)

    def key_points(self) -> Floats:
        origin, points, _ = self._weighted_points
        hills = origin + np.unique(np.round(points * 4)) / 4 * self._width
        return np.concatenate([hills, origin + np.array([-1, 1]) * self._width])

    @cached_property
    def scaled(self) -> Distribution:
        if self.data.n == 1:
            return StudentT(self.data.mean, self.sigma, self.df)
        return find_mass(self.log, self.key_points(), (-np.inf, np.inf))


def _condense(points: Floats) -> tuple[Floats, Floats]:
    """Replace sorted points by fewer weighted ones that give the same sum of log(1 + (point - θ)²).

    Across a bin half a unit wide that function equals its Chebyshev interpolant to about 1e-13,
    whatever θ is. So a crowded bin needs only the interpolant's nodes, weighted to match its points.
    """
    bins, counts = np.unique(np.floor(points * 2), return_counts=True)
    crowded = counts > _NODES_A_BIN
    in_crowd = np.repeat(crowded, counts)
    centres, counts = (bins[crowded] + 0.5) / 2, counts[crowded]
    across = (points[in_crowd] - np.repeat(centres, counts)) * 4
    moments = np.add.reduceat(chebyshev.chebvander(across, _NODES_A_BIN - 1), np.cumsum(counts) - counts)
    nodes = chebyshev.chebpts1(_NODES_A_BIN)
    weights = moments @ np.linalg.inv(chebyshev.chebvander(nodes, _NODES_A_BIN - 1))
    alone = points[~in_crowd]
    return np.append(centres[:, None] + nodes / 4, alone), np.append(weights, np.ones_like(alone))
