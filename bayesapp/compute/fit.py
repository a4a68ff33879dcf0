"""Bayes' rule: a prior and data in, a posterior and its predictions out."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from bayesapp.compute.conjugate import NARROWEST, Compromise, compromise, conjugate_posterior
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.adaptive import find_mass
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.families import Flat, Normal, noise
from bayesapp.compute.errors import InputError
from bayesapp.compute.likelihood import Likelihood, NormalLikelihood, TLikelihood
from bayesapp.compute.parameters import DF, SIGMA
from bayesapp.report.digits import spread


@dataclass(frozen=True)
class Fit:
    """A prior updated by data whose SD is `sigma`, under a t likelihood if `df` is given."""

    prior: Distribution
    data: Data
    sigma: float
    df: float | None = None
    # None where there are no data. `with_prior` passes one on, because a t likelihood is slow to make.
    likelihood: Likelihood | None = field(default=None, kw_only=True, repr=False)
    posterior: Distribution = field(init=False)

    def __post_init__(self) -> None:
        if not isinstance(self.prior, Distribution):
            raise InputError("The prior must be a distribution, such as Normal(98.6, 0.7).")
        if not isinstance(self.data, Data):
            raise InputError("The data must be Data(n=..., mean=...) or Data.from_values([...]).")
        object.__setattr__(self, "sigma", SIGMA.check(self.sigma))
        object.__setattr__(self, "df", None if self.df is None else DF.check(self.df))
        object.__setattr__(self, "likelihood", self.likelihood or self._make_likelihood())
        object.__setattr__(self, "posterior", _wide_enough(self._find_posterior()))

    def with_prior(self, prior: Distribution) -> Self:
        return replace(self, prior=prior)

    def _find_posterior(self) -> Distribution:
        if self.likelihood is None:
            if not self.prior.is_proper:
                raise InputError("A flat prior needs data to give a posterior. Make n at least 1.")
            return self.prior
        if isinstance(self.prior, Flat):
            return self.likelihood.scaled
        if isinstance(self.prior, Normal) and self.df is None:
            return conjugate_posterior(self.prior, self.data, self.sigma)
        hints = np.concatenate([self.prior.key_points(), self.likelihood.key_points()])
        return find_mass(self.log_joint, hints, self.prior.support)

    def _make_likelihood(self) -> Likelihood | None:
        if self.data.n == 0:
            return None
        if self.df is None:
            return NormalLikelihood(self.data, self.sigma)
        return TLikelihood(self.data, self.sigma, self.df)

    def log_likelihood(self, theta: Floats) -> Floats:
        """The log likelihood, less a constant that does not depend on θ."""
        if self.likelihood is None:
            return np.zeros_like(theta)
        low, high = self.prior.support
        return self.likelihood.log(theta, anchor=min(max(self.data.mean, low), high))

    def log_joint(self, theta: Floats) -> Floats:
        """The log of prior times likelihood, less that same constant."""
        return self.prior.logpdf(theta) + self.log_likelihood(theta)

    @property
    def noise(self) -> Distribution:
        """The distribution of y - θ."""
        return noise(self.sigma, self.df)

    @cached_property
    def predictive(self) -> Distribution:
        """One new observation, after the data."""
        return predictive(self.posterior, self.noise)

    @cached_property
    def prior_predictive(self) -> Distribution:
        """One new observation, before the data."""
        return predictive(self.prior, self.noise)

    @cached_property
    def compromise(self) -> Compromise[float] | None:
        """Precisions and weights. They exist for a Normal prior with a Normal likelihood alone."""
        if not isinstance(self.prior, Normal) or self.df is not None:
            return None
        return compromise(self.prior.mean, self.prior.sd, self.sigma, self.data.n, self.data.mean)

    @property
    def surprise(self) -> float | None:
        """The two-sided tail area of ȳ under the prior predictive, where that distribution is known."""
        if not (self.prior.is_proper and isinstance(self.likelihood, NormalLikelihood)):
            return None
        sample_means = predictive(self.prior, Normal(0, self.likelihood.scaled.sd, derived=True))
        return min(2 * min(sample_means.cdf(self.data.mean), sample_means.sf(self.data.mean)), 1.0)


def _wide_enough(posterior: Distribution) -> Distribution:
    lower, upper = posterior.interval(0.5)
    centre = posterior.mean if posterior.has_moments else lower
    # A heavy tail can give a fair SD to what is otherwise a spike, so the quartiles count too.
    if not min(spread(posterior), upper - lower) >= NARROWEST * abs(centre):
        raise InputError(
            f"The posterior is too narrow to show: its SD is under {NARROWEST:g} of its mean, {centre:.6g}. "
            "Subtract an offset from the prior and the data, and add it back to the answer."
        )
    return posterior
