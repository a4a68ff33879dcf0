"""Observations with a known SD and heavier tails than a Normal's: a t distribution."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial import chebyshev

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Jags
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.families import StudentT
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.errors import InputError
from bayesapp.compute.models.base import FixedSigma
from bayesapp.compute.parameters import SIGMA, Parameter, in_message, spell

DF = Parameter("df", "Degrees of freedom", "Fewer give heavier tails", low=2, high=1e6, ends_allowed=False)
USUAL_DF = 3.0
_BLOCK = 1 << 16  # terms summed at a time, so that memory stays flat and in cache
# Past these the search for the peaks takes time that grows with the square of n.
_MOST_SEARCH_TERMS = 5e7
_MOST_TERMS = 20_000
_NODES_A_BIN = 14


@dataclass(frozen=True)
class HeavyTails(FixedSigma):
    sigma: float
    df: float
    label = "Heavy tails (t), with σ known"
    parameters = (SIGMA, DF)
    needs_values = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "sigma", SIGMA.check(self.sigma))
        object.__setattr__(self, "df", DF.check(self.df))

    @classmethod
    def suggested(cls, sd: float, n: int) -> dict[str, float]:
        return {"df": USUAL_DF}

    @property
    def name(self) -> str:
        return f"heavy tails (t, {spell(self.df)} df)"

    def likelihood(self, data: Data, prior: Distribution | None = None) -> "TLikelihood":
        return TLikelihood(self, data.raw("The heavy-tailed t likelihood"))

    def prediction(self, theta: Distribution, m: int = 1) -> Distribution:
        if m > 1:
            raise InputError(
                "With heavy tails the mean of several new values has no formula. Predict one value."
            )
        return predictive(theta, self.noise(self.sigma))

    def noise(self, sd: float) -> StudentT:
        return StudentT.with_sd(0, sd, self.df)

    def jags(self, prior: Distribution, data: Data) -> Jags:
        if data.n == 0:
            return Jags("", {})
        lines = """# A t's variance is df / (df - 2) / precision, so an SD of sigma means multiplying by df / (df - 2).
for (i in 1:n) {
  y[i] ~ dt(theta, (1 / sigma^2) * df / (df - 2), df)
}"""
        note = (
            "Ross's book divides the t's precision by df/(df − 2) where it should multiply. With 3 degrees of "
            "freedom that fits an SD of three times σ, so to get his numbers here, triple σ."
        )
        return Jags(
            lines, {"y": data.raw("The script"), "n": data.n, "sigma": self.sigma, "df": self.df}, note
        )

    @property
    def python(self) -> str:
        return f"sigma={spell(self.sigma)}, df={spell(self.df)}"


class TLikelihood(Likelihood):
    """Each value adds -(df + 1)/2 · log(1 + ((y - θ)/width)²), where width = σ√(df - 2)."""

    def __init__(self, model: HeavyTails, values: Floats) -> None:
        self.model, self._values = model, np.sort(values)
        self._width, self._origin = (
            model.sigma * math.sqrt(model.df - 2),
            float(self._values[values.size // 2]),
        )
        self._points, weights = _condense((self._values - self._origin) / self._width)
        self._weights = -(model.df + 1) / 2 * weights
        if self.terms > _MOST_TERMS or self.terms * self.key_points().size > _MOST_SEARCH_TERMS:
            raise InputError(
                f"σ = {in_message(model.sigma)} with {in_message(model.df)} degrees of freedom is far too narrow "
                f"for these {values.size:,} values, whose SD is {in_message(values.std(ddof=1), 3)}: the t "
                "likelihood breaks into thousands of spikes. Choose a σ nearer to that SD, or more degrees of freedom."
            )

    @property
    def terms(self) -> int:
        """A few hundred at any n, if σ suits the data."""
        return self._points.size

    def log(self, theta: Floats, anchor: float) -> Floats:
        positions = (theta - self._origin) / self._width
        if isinstance(positions, float):  # a Markov chain asks for one at a time
            return np.log1p((positions - self._points) ** 2) @ self._weights
        flat, sums = positions.ravel(), np.empty(positions.size)
        rows = max(_BLOCK // self.terms, 1)
        for start in range(0, flat.size, rows):
            block = flat[start : start + rows, None] - self._points
            sums[start : start + rows] = np.log1p(np.square(block, out=block), out=block) @ self._weights
        return sums.reshape(theta.shape)

    def key_points(self) -> Floats:
        return self._origin + np.append(np.unique(np.round(self._points * 4)) / 4, [-1, 1]) * self._width

    def _scaled(self) -> Distribution:
        return (
            StudentT.with_sd(self._origin, self.model.sigma, self.model.df)
            if self._values.size == 1
            else super()._scaled()
        )

    def pooled(self, other: Likelihood) -> Likelihood | None:
        if not (isinstance(other, TLikelihood) and other.model == self.model):
            return None
        return TLikelihood(self.model, np.append(self._values, other._values))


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
