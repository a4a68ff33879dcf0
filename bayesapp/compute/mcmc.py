"""Chains for a fit's posterior, and whether to trust them."""

import math
import warnings
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.metropolis import metropolis
from bayesapp.compute.parameters import LARGEST_COUNT, Parameter
from bayesapp.compute.randomness import generator

CHAINS = Parameter("chains", "Chains", "", 2, 1000, whole=True)
LENGTH = Parameter("length", "Draws a chain", "", 100, LARGEST_COUNT, whole=True)
WARMUP = Parameter("warmup", "Warm-up", "", 0, LARGEST_COUNT, whole=True)
STEP = Parameter("step", "Step, in posterior SDs", "", 1e-4, 1e6)
BEST_STEP = 2.4  # for a Normal target (Gelman, Roberts and Gilks 1996)
STUCK = 0.01  # a chain that takes fewer of its proposals than this
HIGHEST_RHAT = 1.01
FEWEST_EFFECTIVE = 400
_LARGEST_ERROR = 0.1  # in a probability: four standard errors, at that many draws
FEW_TAKEN, MOST_TAKEN = 0.1, 0.85  # acceptance rates that point to the step


class Run(NamedTuple):
    """The arguments of `mcmc` that a visitor chooses."""

    step: float = BEST_STEP
    length: int = 10_000
    warmup: int = 1_000
    chains: int = 3


# Longer steps reach into heavy tails, and a shorter one suits a narrow peak.
REMEDIES = (Run(), *(Run(step, 30_000) for step in (BEST_STEP, 30.0, 100.0, 0.5)))


@dataclass(frozen=True)
class Chains:
    """A row for each chain. `positions` starts with where the chain began, so it is one longer than `jumps`."""

    positions: Floats
    jumps: Floats
    warmup: int
    step: float  # the SD of a proposed jump, in θ's units
    step_in_sds: float
    is_shortened: bool
    posterior: Distribution  # which only judges them

    @property
    def proposals(self) -> Floats:
        return self.positions[:, :-1] + self.jumps

    @cached_property
    def accepted(self) -> NDArray[np.bool_]:
        return np.asarray(self.positions[:, 1:] == self.proposals)

    @property
    def kept(self) -> Floats:
        """The draws after warm-up, a row for each chain."""
        return self.positions[:, self.warmup + 1 :]

    @cached_property
    def draws(self) -> Draws:
        return Draws(self.kept.ravel())

    @property
    def acceptance(self) -> float:
        return float(self.accepted[:, self.warmup :].mean())

    @property
    def is_stuck(self) -> bool:
        return bool((self.accepted[:, self.warmup :].mean(axis=1) <= STUCK).any())

    @property
    def naive_se(self) -> float:
        """The standard error of the mean if the draws were independent."""
        return self.draws.sd / math.sqrt(self.kept.size)

    @cached_property
    def time_series_se(self) -> float | None:
        return None if (se := self._diagnostic("mcse")) is None else se * self.draws.sd

    @cached_property
    def rhat(self) -> float | None:
        return self._diagnostic("rhat")

    @cached_property
    def ess(self) -> float | None:
        """The bulk effective sample size."""
        return self._diagnostic("ess")

    def _diagnostic(self, name: str) -> float | None:
        """None for a stuck chain, to which ArviZ may give a full effective sample size."""
        from arviz_stats.base import array_stats  # slow to import

        if self.is_stuck:
            return None
        # ArviZ takes draws within 1e-15 of each other for a constant, so it gets them standardised.
        standardised = (self.kept - self.draws.mean) / self.draws.sd
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            value = float(getattr(array_stats, name)(standardised))
        return value if math.isfinite(value) else None

    @property
    def meets_aims(self) -> bool:
        return (self.rhat or math.inf) <= HIGHEST_RHAT and (self.ess or 0) >= FEWEST_EFFECTIVE

    @cached_property
    def has_mixed(self) -> bool:
        """Chains that all miss the same peak can meet the aims, so they are held to the posterior too."""
        shares = np.linspace(0.05, 0.95, 19)
        error = np.abs(self.draws.cdf(self.posterior.quantile(shares)) - shares).max()
        return self.meets_aims and bool(error < _LARGEST_ERROR)

    @property
    def verdict(
        self,
    ) -> Literal["stuck", "step too small", "step too large", "too short", "separate peaks", "mixed"]:
        """The likely cause, if they have not mixed."""
        if self.has_mixed:
            return "mixed"
        if self.rhat is None or self.ess is None:
            return "stuck"
        if self.meets_aims:
            return "separate peaks"
        if self.acceptance > MOST_TAKEN:
            return "step too small"
        # Between narrow peaks even the usual step is seldom taken.
        if self.acceptance < FEW_TAKEN and self.step_in_sds > BEST_STEP:
            return "step too large"
        return "separate peaks" if len(self.posterior.modes) > 1 else "too short"


def mcmc(
    fit: Fit,
    *,
    chains: int = 3,
    length: int = 10_000,
    warmup: int = 1_000,
    step: float = BEST_STEP,
    seed: int = 1,
    most_terms: float = math.inf,
) -> Chains:
    """The known posterior sets only the step's scale and the far-apart starts; the chains never see it.

    The chains are shortened if they would sum more than `most_terms` terms of the likelihood.
    """
    must_be_fit(fit)
    must_be(Real, most_terms, "most_terms must be a number")
    if fit.posterior.is_discrete:
        raise InputError("A random walk never lands on the points of a discrete prior. Its table is exact.")
    chains, length, warmup = CHAINS.count(chains), LENGTH.count(length), WARMUP.count(warmup)
    share = min(1, max(0, most_terms / (chains * (length + warmup) * fit.cost)))
    length, warmup = max(int(length * share), int(LENGTH.low)), int(warmup * share)
    rng, step = generator(seed, "metropolis"), STEP.check(step)
    jump_sd = step * fit.posterior.spread
    jumps = rng.normal(0, jump_sd, (chains, warmup + length))
    starts = np.linspace(*_outermost_starts(fit.posterior), chains).tolist()
    paths = [
        metropolis(fit.log_joint, *each)
        for each in zip(starts, jumps, 1 - rng.random(jumps.shape), strict=True)
    ]
    return Chains(
        np.array(paths), jumps, warmup, jump_sd, step, is_shortened=share < 1, posterior=fit.posterior
    )


def _outermost_starts(posterior: Distribution) -> tuple[float, float]:
    """Beyond every peak, but not so far into a heavy tail that a chain takes thousands of steps to return."""
    (low, high), (lower, upper), modes = posterior.interval(0.998), posterior.interval(0.5), posterior.modes
    reach = 3 * (upper - lower)
    return max(low, min(lower - reach, modes[0])), min(high, max(upper + reach, modes[-1]))


def run_that_mixes(fit: Fit, seed: int, most_terms: float = math.inf) -> Run | None:
    """The first of REMEDIES to mix with this seed. No rule of thumb holds for every posterior, so each is tried."""
    return next(
        (run for run in REMEDIES if mcmc(fit, seed=seed, most_terms=most_terms, **run._asdict()).has_mixed),
        None,
    )
