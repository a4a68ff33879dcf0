"""Bayes' rule: a prior, data and a model in, a posterior and its predictions out."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from bayesapp.compute.data import Data, must_be_data
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.likelihood import Likelihood
from bayesapp.compute.distributions.posterior import posterior
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.models.base import Model
from bayesapp.compute.models.conjugate import NARROWEST, Compromise
from bayesapp.compute.parameters import M, in_message


@dataclass(frozen=True)
class Fit:
    prior: Distribution
    data: Data
    model: Model
    # None where there are no data. `with_prior` passes one on, where it is slow to make and free of the prior.
    likelihood: Likelihood | None = field(default=None, kw_only=True, repr=False)
    posterior: Distribution = field(init=False)
    # `prior` is that of θ alone, and this is what the model was given.
    given_prior: Distribution = field(init=False, repr=False)

    def __post_init__(self) -> None:
        must_be_prior(self.prior)
        must_be_data(self.data)
        object.__setattr__(self, "given_prior", self.prior)
        object.__setattr__(self, "prior", self.model.marginal_prior(self.prior))
        if self.data.n == 0 and not self.prior.is_proper:
            fewest = self.model.fewest_for_interval
            raise InputError(
                f"A flat prior needs data to give a posterior. Make n at least {fewest}, or choose another prior."
            )
        likelihood = (
            (self.likelihood or self.model.likelihood(self.data, self.prior)) if self.data.n else None
        )
        object.__setattr__(self, "likelihood", likelihood)
        object.__setattr__(
            self, "posterior", _wide_enough(posterior(self.prior, likelihood) if likelihood else self.prior)
        )

    def with_prior(self, prior: Distribution) -> Self:
        return replace(self, prior=prior, likelihood=self.likelihood if self.model.needs_values else None)

    @cached_property
    def anchor(self) -> float:
        return self.likelihood.anchor_within(self.prior.support) if self.likelihood else 0

    def log_joint(self, theta: Any) -> Any:
        """The log of prior times likelihood, less a constant, at one θ or an array of them."""
        log_prior = self.prior.logpdf(theta)
        return log_prior + self.likelihood.log(theta, self.anchor) if self.likelihood else log_prior

    @property
    def ingredients(self) -> dict[str, Distribution]:
        """The prior and, if there is one, the scaled likelihood."""
        with suppress(InputError):
            if self.likelihood:
                return {"prior": self.prior, "likelihood": self.likelihood.scaled}
        return {"prior": self.prior}

    @cached_property
    def sigma_posterior(self) -> Distribution | None:
        """None where σ is known."""
        return self.model.sigma_posterior(self.posterior)

    @cached_property
    def plug_in(self) -> "Fit | None":
        """Where σ is unknown, the fit that wrongly takes the sample SD for it."""
        if (model := self.model.plug_in(self.data)) and not self.given_prior.sigma_given_theta:
            with suppress(InputError):
                return Fit(self.given_prior, self.data, model)
        return None

    def predictive_mean(self, m: int, *, prior: bool = False) -> Distribution:
        """The mean of m new observations, after the data or, with `prior`, before them."""
        if M.count(m) == 1:
            return self.prior_predictive if prior else self.predictive
        return self.model.prediction(self.prior if prior else self.posterior, int(m))

    @cached_property
    def predictive(self) -> Distribution:
        """One new observation, after the data."""
        return self.model.prediction(self.posterior)

    @cached_property
    def prior_predictive(self) -> Distribution:
        """One new observation, before the data."""
        return self.model.prediction(self.prior)

    @cached_property
    def compromise(self) -> Compromise[float] | None:
        """Precisions and weights. They exist for a Normal prior with a Normal likelihood alone."""
        return self.model.compromise(self.prior, self.data)

    @property
    def has_formula(self) -> bool:
        return self.model.has_formula(self.prior)

    @property
    def surprise(self) -> float | None:
        """The two-sided tail area of ȳ under the prior predictive, where that distribution is known."""
        return self.model.surprise(self.prior, self.data) if self.prior.is_proper and self.data.n else None

    @property
    def cost(self) -> int:
        """What the density at one θ costs, in terms summed."""
        return self.likelihood.terms if self.likelihood else 1


def must_be_prior(prior: Distribution) -> None:
    must_be(Distribution, prior, "The prior must be a distribution, such as Normal(98.6, 0.7)")
    if prior.why_not_a_prior:
        raise InputError(prior.why_not_a_prior)


def must_be_fit(fit: object) -> None:
    must_be(Fit, fit, "The first argument must be a fit, which update(prior, data, sigma) gives")


def _wide_enough(posterior: Distribution) -> Distribution:
    if posterior.is_discrete:
        return posterior
    lower, upper = posterior.interval(0.5)
    centre = posterior.mean if posterior.has_moments else lower
    # A heavy tail can give a fair SD to what is otherwise a spike, so the quartiles count too.
    if not min(posterior.spread, upper - lower) >= NARROWEST * abs(centre):
        raise InputError(
            f"The posterior is too narrow to show: its SD is under {in_message(NARROWEST)} of its mean, "
            f"{in_message(centre, 6)}. Subtract an offset from the prior and the data, and add it back to the answer."
        )
    return posterior
