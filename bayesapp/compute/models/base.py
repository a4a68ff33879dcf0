"""What every model offers. Nothing outside a model asks which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Jags, Numbers
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.posterior import posterior
from bayesapp.compute.models.conjugate import Compromise, standard_error
from bayesapp.compute.parameters import Parameter


class Model(ABC):
    """How observations vary about θ. Its controls and link follow from `parameters`."""

    label: ClassVar[str]
    parameters: ClassVar[tuple[Parameter, ...]]
    # False where a summary of the sample says all that the values do.
    needs_values: ClassVar[bool] = False
    sigma: float

    @classmethod
    def suggested(cls) -> dict[str, float]:
        """Where its own parameters start, when it is first chosen."""
        return {}

    @property
    def name(self) -> str:
        """What it is called, with whatever sets its shape."""
        return f"{self.label} likelihood"

    @abstractmethod
    def likelihood(self, data: Data) -> Likelihood:
        """For at least one observation."""

    @abstractmethod
    def noise(self, sd: float) -> Distribution:
        """The distribution of y - θ, if its SD is this."""

    @abstractmethod
    def jags(self, data: Data) -> Jags:
        """The likelihood in JAGS."""

    @property
    @abstractmethod
    def python(self) -> str:
        """The arguments of `update` that choose it."""

    def prediction(self, theta: Distribution) -> Distribution:
        """One new observation."""
        return predictive(theta, self.noise(self.sigma))

    def has_formula(self, prior: Distribution) -> bool:
        """Whether this is the Normal-Normal model, where everything is quick."""
        return False

    def compromise(self, prior: Distribution, data: Data) -> Compromise[float] | None:
        """Precisions and weights, if the posterior has that formula."""
        return None

    def sweep(self, prior: Distribution) -> Callable[..., dict[str, Numbers]] | None:
        """What works out every step of a slider at once, if anything can."""
        return None

    def surprise(self, prior: Distribution, data: Data) -> float | None:
        """The two-sided tail area of ȳ under the prior predictive, if that distribution is known."""
        return None

    def sampling_distribution(self, data: Data) -> Normal:
        """Normal(ȳ, σ/√n), from which a frequentist's interval comes."""
        return Normal(data.mean, float(standard_error(self.sigma, data.n)), derived=True)

    def studies(self, thetas: Floats, n: int, rng: np.random.Generator) -> Iterator[Data]:
        """A simulated sample about each θ."""
        return (Data.from_values(theta + self.noise(self.sigma).sample(n, rng)) for theta in thetas)

    def repeated_intervals(
        self, prior: Distribution, thetas: Floats, n: int, level: float, rng: np.random.Generator
    ) -> Floats:
        """Rows of the credible intervals' low and high ends, and then of the confidence intervals'."""
        return np.array(
            [
                [
                    *posterior(prior, self.likelihood(data)).interval(level),
                    *self.sampling_distribution(data).interval(level),
                ]
                for data in self.studies(thetas, n, rng)
            ]
        ).T

    def credible_rate(self, prior: Distribution, n: int, theta: float, level: float) -> float | None:
        """How often the credible interval holds a fixed θ, if that is known."""
        return None

    def confidence_rate(self, level: float) -> float | None:
        """How often the confidence interval holds θ, if that is known."""
        return None
