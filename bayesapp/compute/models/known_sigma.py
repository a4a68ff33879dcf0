"""Normal observations with a known SD."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import ndtr

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats, Jags, Numbers
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.families import Normal, central_interval, z_multiplier
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.posterior import posterior
from bayesapp.compute.models.base import FixedSigma, Sweep
from bayesapp.compute.models.conjugate import Compromise, compromise, conjugate_posterior, standard_error
from bayesapp.compute.models.sweep import flat_sweep, sweep
from bayesapp.compute.parameters import SIGMA, SMALLEST_SD, YBAR, spell

_FARTHEST_Z = 8.0


@dataclass(frozen=True)
class NormalLikelihood(Likelihood):
    sigma: float
    n: float
    ybar: float

    def _scaled(self) -> Normal:
        return Normal(self.ybar, float(standard_error(self.sigma, self.n)), derived=True)

    def log(self, theta: Floats, anchor: float) -> Floats:
        # A difference of squares, factored so that it keeps its digits far from ȳ.
        return (anchor - theta) * ((theta - self.ybar) + (anchor - self.ybar)) * (self.n / self.sigma**2 / 2)

    def key_points(self) -> Floats:
        return self.scaled.key_points()

    def conjugate(self, prior: Normal) -> Normal:
        return conjugate_posterior(prior, self.sigma, self.n, self.ybar)

    def pooled(self, other: Likelihood) -> Likelihood | None:
        if not isinstance(other, NormalLikelihood):
            return None
        worth = other.n * (self.sigma / other.sigma) ** 2
        n = self.n + worth
        return NormalLikelihood(self.sigma, n, self.n / n * self.ybar + worth / n * other.ybar)


@dataclass(frozen=True)
class KnownSigma(FixedSigma):
    sigma: float
    label = "σ known"
    parameters = (SIGMA,)

    def __post_init__(self) -> None:
        object.__setattr__(self, "sigma", SIGMA.check(self.sigma))

    @property
    def name(self) -> str:
        return "Normal"

    def prediction(self, theta: Distribution, m: int = 1) -> Distribution:
        return predictive(theta, Normal(0, self.sigma / math.sqrt(m), derived=True))

    def likelihood(self, data: Data, prior: Distribution | None = None) -> NormalLikelihood:
        return NormalLikelihood(self.sigma, data.n, data.mean)

    def noise(self, sd: float) -> Normal:
        return Normal(0, sd)

    def jags(self, prior: Distribution, data: Data) -> Jags:
        if data.n == 0:
            return Jags("", {})
        return Jags("ybar ~ dnorm(theta, n / sigma^2)", {"n": data.n, "sigma": self.sigma, "ybar": data.mean})

    @property
    def python(self) -> str:
        return f"sigma={spell(self.sigma)}"

    def has_formula(self, prior: Distribution) -> bool:
        return isinstance(prior, Normal)

    def compromise(self, prior: Distribution, data: Data) -> Compromise[float] | None:
        return (
            compromise(prior.mean, prior.sd, self.sigma, data.n, data.mean)
            if self.has_formula(prior)
            else None
        )

    def sweep(self, prior: Distribution) -> Sweep | None:
        return sweep if self.has_formula(prior) else None if prior.is_proper else flat_sweep

    def surprise(self, prior: Distribution, data: Data) -> float:
        sample_means = predictive(prior, Normal(0, self.sampling_distribution(data).sd, derived=True))
        return min(2 * min(sample_means.cdf(data.mean), sample_means.sf(data.mean)), 1.0)

    def studies(self, thetas: Floats, sigmas: Floats, n: int, rng: np.random.Generator) -> Iterator[Data]:
        return (Data(n, ybar) for ybar in rng.normal(thetas, standard_error(sigmas, n)))

    def repeated_intervals(
        self,
        prior: Distribution,
        thetas: Floats,
        sigmas: Floats,
        n: int,
        level: float,
        rng: np.random.Generator,
    ) -> Floats:
        if not self.has_formula(prior):
            return super().repeated_intervals(prior, thetas, sigmas, n, level, rng)
        means: Numbers = rng.normal(thetas, standard_error(sigmas, n))
        z = z_multiplier(level)
        shares = compromise(prior.mean, prior.sd, self.sigma, n, means)
        return np.array(
            [
                *central_interval(shares.mean, shares.sd, z),
                *central_interval(means, standard_error(self.sigma, n), z),
            ]
        )

    def confidence_rate(self, level: float) -> float:
        return level

    def credible_rate(self, prior: Distribution, n: int, theta: float, level: float) -> float:
        """The posterior moves up with ȳ under any prior, so the values of ȳ that cover θ form one range."""
        from scipy.optimize import brentq  # slow to import

        def z_at_which(below: Callable[[Distribution], float], quantile: float) -> float:
            def excess(z: float) -> float:
                likelihood = NormalLikelihood(self.sigma, n, theta + z * self.sigma / math.sqrt(n))
                return below(posterior(prior, likelihood)) - quantile

            if excess(-_FARTHEST_Z) <= 0:
                return -math.inf
            if excess(_FARTHEST_Z) >= 0:
                return math.inf
            return float(brentq(excess, -_FARTHEST_Z, _FARTHEST_Z, xtol=1e-7))

        highest = z_at_which(lambda result: result.cdf(theta), (1 - level) / 2)
        return float(ndtr(highest) - ndtr(z_at_which(lambda result: result.below(theta), (1 + level) / 2)))


class Estimate(KnownSigma):
    """A published estimate is one observation, whose SD is its standard error."""

    label = "An estimate and its standard error"
    parameters = (
        replace(SIGMA, key="se", label="Standard error SE", help="How far off the estimate could be"),
    )
    summary = (replace(YBAR, label="Estimate ȳ", help="As the study reports it"),)
    sd_key = "se"
    predicts = "a repeat study's estimate"

    @classmethod
    def summarised(cls, values: Mapping[str, Any]) -> Data:
        return Data(1, values[YBAR.key])

    @classmethod
    def suggested(cls, sd: float, n: int) -> dict[str, float]:
        return {"se": max(float(f"{sd / math.sqrt(max(n, 1)):.6g}"), SMALLEST_SD)}

    def sweep(self, prior: Distribution) -> Sweep | None:
        of_sample = super().sweep(prior)
        return of_sample and (lambda se, **others: of_sample(sigma=se, n=1, **others))
