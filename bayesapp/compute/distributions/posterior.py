"""Bayes' rule for any prior and any likelihood."""

from typing import TYPE_CHECKING

import numpy as np

from bayesapp.compute.distributions.adaptive import AdaptiveGrid
from bayesapp.compute.distributions.base import Distribution, Floats

if TYPE_CHECKING:
    from bayesapp.compute.distributions.likelihood import Likelihood
    from bayesapp.compute.distributions.sigma import SigmaGivenTheta


def posterior(prior: Distribution, likelihood: "Likelihood") -> Distribution:
    return prior.updated(likelihood) or Posterior(prior, likelihood)


class Posterior(AdaptiveGrid):
    """Prior times likelihood, scaled to unit area."""

    def __init__(self, prior: Distribution, likelihood: "Likelihood") -> None:
        self.prior, self.likelihood = prior, likelihood
        self._anchor = likelihood.anchor_within(prior.support)
        hints = np.concatenate([prior.key_points(), likelihood.key_points()])
        super().__init__(self._log_product, hints, prior.support)

    def _log_product(self, theta: Floats) -> Floats:
        return self.prior.logpdf(theta) + self.likelihood.log(theta, self._anchor)

    @property
    def sigma_given_theta(self) -> "SigmaGivenTheta | None":
        return self.likelihood.sigma_given_theta or self.prior.sigma_given_theta

    def updated(self, likelihood: "Likelihood") -> Distribution:
        """Multiply this density by the new likelihood as a formula, so that no error or cost piles up."""
        return Posterior(self.prior, self.likelihood.times(likelihood))


def log_evidence(prior: Distribution, likelihood: "Likelihood", result: Distribution, anchor: float) -> float:
    """How well the prior predicted the data, less the constant that the likelihood lacks at this anchor.

    Bayes' rule at any θ gives it: prior times likelihood, over the posterior `result`.
    """
    theta = np.array(result.modes[:1])
    return float((prior.logpdf(theta) + likelihood.log(theta, anchor) - result.logpdf(theta))[0])
