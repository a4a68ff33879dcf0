"""What every model offers. Nothing outside a model asks which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, TypeAlias

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Jags
from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.posterior import posterior
from bayesapp.compute.models.conjugate import Compromise, standard_error
from bayesapp.compute.parameters import SIGMA, YBAR, N, Parameter

# Every step of a slider at once: columns of numbers, and for a curve that is no fixed shape, what gives its heights.
Sweep: TypeAlias = Callable[..., dict[str, Any]]


class Model(ABC):
    """How observations vary about θ. Its controls and link follow from `parameters` and `summary`."""

    label: ClassVar[str]
    parameters: ClassVar[tuple[Parameter, ...]]
    # What it needs to know of a sample, and which of all these numbers is the SD of one observation.
    summary: ClassVar[tuple[Parameter, ...]] = (N, YBAR)
    sd_key: ClassVar[str] = SIGMA.key
    # True where no summary says all that the values do.
    needs_values: ClassVar[bool] = False
    sigma_is_unknown: ClassVar[bool] = False
    fewest_for_interval: ClassVar[int] = 1  # values, for a confidence interval or a test
    # What it predicts, if that is not one more individual.
    predicts: ClassVar[str] = ""

    @classmethod
    def from_parameters(cls, *values: float) -> "Model":
        return cls(*values)

    @classmethod
    def summarised(cls, values: Mapping[str, Any]) -> Data:
        return Data(values[N.key], values[YBAR.key])

    @classmethod
    def suggested(cls, sd: float, n: int) -> dict[str, float]:
        """Where its own numbers start, when it is first chosen in a scenario with this SD and n."""
        return {}

    @property
    @abstractmethod
    def name(self) -> str:
        """What it is called in a sentence, with whatever sets its shape."""

    @property
    @abstractmethod
    def python(self) -> str:
        """The arguments of `update` that choose it."""

    @abstractmethod
    def likelihood(self, data: Data, prior: Distribution | None = None) -> Likelihood:
        """For at least one observation. A prior that is an earlier posterior may know something of σ."""

    @abstractmethod
    def noise(self, sd: float) -> Distribution:
        """The distribution of y - θ, if its SD is this."""

    @abstractmethod
    def prediction(self, theta: Distribution, m: int = 1) -> Distribution:
        """The mean of m new observations, from a prior or a posterior."""

    @abstractmethod
    def usual_sigma(self, data: Data) -> float:
        """A σ to draw a picture with."""

    @abstractmethod
    def draw_sigmas(self, theta: Distribution, thetas: Floats, rng: np.random.Generator) -> Floats:
        """A σ to go with each θ that was drawn from this prior or posterior."""

    @abstractmethod
    def sampling_distribution(self, data: Data) -> Normal | StudentT:
        """The curve about ȳ from which a frequentist's interval and test come."""

    @abstractmethod
    def jags(self, prior: Distribution, data: Data) -> Jags:
        """All of the JAGS model but θ's prior."""

    def marginal_prior(self, prior: Distribution) -> Distribution:
        """The prior of θ alone, if the model ties it to σ."""
        return prior

    def sigma_posterior(self, theta: Distribution) -> Distribution | None:
        return None

    def plug_in(self, data: Data) -> "Model | None":
        """The model that takes the sample SD for σ, if σ is unknown."""
        return None

    def fewest_values(self, prior: Distribution, values: Floats) -> int:
        """How many of these, from the first, it takes to give a posterior."""
        return 1

    def has_formula(self, prior: Distribution) -> bool:
        """Whether this is the Normal-Normal model, where everything is quick."""
        return False

    def compromise(self, prior: Distribution, data: Data) -> Compromise[float] | None:
        """Precisions and weights, if the posterior has that formula."""
        return None

    def sweep(self, prior: Distribution) -> Sweep | None:
        """What works out every step of a slider at once, if anything can."""
        return None

    def surprise(self, prior: Distribution, data: Data) -> float | None:
        """The two-sided tail area of ȳ under the prior predictive, if that distribution is known."""
        return None

    def studies(self, thetas: Floats, sigmas: Floats, n: int, rng: np.random.Generator) -> Iterator[Data]:
        """A simulated sample for each θ and σ."""
        pairs = zip(thetas, sigmas, strict=True)
        return (Data.from_values(theta + self.noise(sigma).sample(n, rng)) for theta, sigma in pairs)

    def repeated_intervals(
        self,
        prior: Distribution,
        thetas: Floats,
        sigmas: Floats,
        n: int,
        level: float,
        rng: np.random.Generator,
    ) -> Floats:
        """Rows of low and of high ends: of the credible intervals, the confidence intervals and any plug-in ones."""
        return np.array(
            [
                [
                    *posterior(prior, self.likelihood(data, prior)).interval(level),
                    *(
                        end
                        for model in (self, self.plug_in(data))
                        if model
                        for end in model.sampling_distribution(data).interval(level)
                    ),
                ]
                for data in self.studies(thetas, sigmas, n, rng)
            ]
        ).T

    def draws_sigma(self, prior: Distribution) -> bool:
        """Whether a study can take its σ from the model, as it takes θ from the prior."""
        return True

    def credible_rate(self, prior: Distribution, n: int, theta: float, level: float) -> float | None:
        """How often the credible interval holds a fixed θ, if that is known."""
        return None

    def confidence_rate(self, level: float) -> float | None:
        """How often the confidence interval holds θ, if that is known."""
        return None


class FixedSigma(Model):
    """What the models that know σ share."""

    sigma: float

    def usual_sigma(self, data: Data) -> float:
        return self.sigma

    def draw_sigmas(self, theta: Distribution, thetas: Floats, rng: np.random.Generator) -> Floats:
        return np.full_like(thetas, self.sigma)

    def sampling_distribution(self, data: Data) -> Normal:
        return Normal(data.mean, float(standard_error(self.sigma, data.n)), derived=True)
