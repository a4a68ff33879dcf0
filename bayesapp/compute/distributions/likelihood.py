"""What data say about θ. Each model has its own kind, and any two can be multiplied."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Flat, Normal
from bayesapp.compute.distributions.posterior import Posterior

if TYPE_CHECKING:
    from bayesapp.compute.distributions.sigma import SigmaGivenTheta


class Likelihood(ABC):
    """The likelihood of at least one observation, as a function of θ."""

    @abstractmethod
    def log(self, theta: Floats, anchor: float) -> Floats:
        """The log likelihood less a constant, with all its digits for θ near `anchor`."""

    @abstractmethod
    def key_points(self) -> Floats:
        """Values of θ, with at least one on each hill of the likelihood."""

    def anchor_within(self, support: tuple[float, float]) -> float:
        """The place nearest to the data that a prior allows."""
        return min(max(float(np.median(self.key_points())), support[0]), support[1])

    @property
    def sigma_given_theta(self) -> "SigmaGivenTheta | None":
        """What is known of σ after these data, if it was unknown."""
        return None

    @property
    def terms(self) -> int:
        """What one value of θ costs, in terms summed."""
        return 1

    @cached_property
    def scaled(self) -> Distribution:
        """The likelihood scaled to unit area, which is the posterior under a flat prior."""
        return self._scaled()

    def _scaled(self) -> Distribution:
        return Posterior(Flat(), self)

    def conjugate(self, prior: Normal) -> Normal | None:
        """The posterior from a Normal prior, if that is Normal too."""
        return None

    def pooled(self, other: "Likelihood") -> "Likelihood | None":
        """The product with another, if it is one of this same kind."""
        return None

    def times(self, other: "Likelihood") -> "Likelihood":
        return self.pooled(other) or Product((self, other))


@dataclass(frozen=True)
class Product(Likelihood):
    """Data that were seen under different models."""

    factors: tuple[Likelihood, ...]

    def log(self, theta: Floats, anchor: float) -> Floats:
        return np.asarray(sum(factor.log(theta, anchor) for factor in self.factors))

    def key_points(self) -> Floats:
        return np.concatenate([factor.key_points() for factor in self.factors])

    @property
    def terms(self) -> int:
        return sum(factor.terms for factor in self.factors)

    @property
    def sigma_given_theta(self) -> "SigmaGivenTheta | None":
        return next(filter(None, (factor.sigma_given_theta for factor in reversed(self.factors))), None)

    def pooled(self, other: Likelihood) -> "Product":
        for place, factor in enumerate(self.factors):
            if both := factor.pooled(other):
                return Product((*self.factors[:place], both, *self.factors[place + 1 :]))
        return Product((*self.factors, other))
