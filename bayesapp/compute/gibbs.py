"""The Gibbs sampler for θ and σ: draw each in turn, given the other."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.distributions.families import Flat, Normal
from bayesapp.compute.distributions.posterior import posterior
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.mcmc import BEST_STEP
from bayesapp.compute.metropolis import metropolis
from bayesapp.compute.models.known_sigma import NormalLikelihood
from bayesapp.compute.models.unknown_sigma import JointT
from bayesapp.compute.parameters import LARGEST_COUNT, Parameter
from bayesapp.compute.randomness import generator

GIBBS_LENGTH = Parameter("length", "Sweeps", "", 100, LARGEST_COUNT, whole=True)
_WARMUP = 100


@dataclass(frozen=True)
class GibbsChain:
    """`thetas` and `sigmas` start with where the chain began. `theta` and `sigma` are the draws after warm-up."""

    thetas: Floats
    sigmas: Floats
    is_exact: bool  # false where θ given σ has no formula, and takes a Metropolis step

    @property
    def theta(self) -> Draws:
        return Draws(self.thetas[_WARMUP + 1 :])

    @property
    def sigma(self) -> Draws:
        return Draws(self.sigmas[_WARMUP + 1 :])


def gibbs(fit: Fit, length: int = 5000, seed: int = 1) -> GibbsChain:
    """The known posterior sets only a far-off start, and the size of any Metropolis step."""
    must_be_fit(fit)
    sigmas, given = fit.sigma_posterior, fit.posterior.sigma_given_theta
    if sigmas is None or given is None or not fit.data.n:
        raise InputError("A Gibbs sampler takes turns between two unknowns, so it needs data with σ unknown.")
    rng, prior = generator(seed, "gibbs"), _apart_from_sigma(fit.posterior, fit.prior)
    is_exact = isinstance(prior, Normal) or prior.is_discrete or not prior.is_proper
    step = BEST_STEP * fit.posterior.spread

    def draw_theta(theta: float, sigma: float) -> float:
        likelihood = NormalLikelihood(sigma, given.weight, given.centre)
        if is_exact:
            return float(posterior(prior, likelihood).sample(1, rng)[0])
        density: Callable[[Any], float] = lambda at: float(prior.logpdf(at) + likelihood.log(at, theta))  # noqa: E731
        return float(metropolis(density, theta, rng.normal(0, step, 1), 1 - rng.random(1))[-1])

    path = [(fit.posterior.quantile(0.005), sigmas.quantile(0.97))]
    for _ in range(_WARMUP + GIBBS_LENGTH.count(length)):
        theta = draw_theta(*path[-1])
        path.append((theta, math.sqrt(given.squares(theta) / rng.chisquare(given.count))))
    thetas, drawn_sigmas = np.array(path).T
    return GibbsChain(thetas, drawn_sigmas, is_exact)


def _apart_from_sigma(result: Distribution, prior: Distribution) -> Distribution:
    """The part of θ's prior that does not involve σ. The rest is in the sum of squares."""
    if isinstance(result, JointT):
        return Flat()
    if prior.sigma_given_theta is None:
        return prior
    raise InputError("The Gibbs sampler cannot start from this earlier posterior. Give all the data at once.")
