"""Chains for a fit's posterior, and whether to trust them."""

import math
import warnings
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.fit import Fit
from bayesapp.compute.metropolis import Walk, walk
from bayesapp.compute.parameters import Parameter
from bayesapp.compute.randomness import generator
from bayesapp.report.digits import spread

CHAINS = Parameter("chains", "Chains", "", 2, 5, whole=True)
LENGTH = Parameter("length", "Draws a chain", "", 100, 30_000, whole=True)
WARMUP = Parameter("warmup", "Warm-up", "", 0, 5_000, whole=True)
STEP = Parameter("step", "Step, in posterior SDs", "", 1e-4, 1e6)
BEST_STEP = 2.4  # for a Normal target (Gelman, Roberts and Gilks 1996)
STUCK = 0.01  # a chain that takes fewer of its proposals than this
HIGHEST_RHAT = 1.01
FEWEST_EFFECTIVE = 400
_MOST_TERMS = 2e8  # about a second's work


@dataclass(frozen=True)
class Chains:
    walk: Walk
    warmup: int
    step: float  # the SD of a proposed jump, in θ's units
    is_shortened: bool
    modes: int  # of the posterior

    @property
    def kept(self) -> Floats:
        """The draws after warm-up, a row for each chain."""
        return self.walk.positions[:, self.warmup + 1 :]

    @cached_property
    def draws(self) -> Draws:
        return Draws(self.kept.ravel())

    @property
    def acceptance(self) -> float:
        return float(self.walk.accepted[:, self.warmup :].mean())

    @property
    def is_stuck(self) -> bool:
        return bool((self.walk.accepted[:, self.warmup :].mean(axis=1) <= STUCK).any())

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
    def verdict(
        self,
    ) -> Literal["stuck", "step too small", "step too large", "too short", "separate peaks", "mixed"]:
        if self.rhat is None or self.ess is None:
            return "stuck"
        has_mixed = self.rhat <= HIGHEST_RHAT and self.ess >= FEWEST_EFFECTIVE
        if self.modes > 1:  # the acceptance rate then says little about the step
            return "mixed" if has_mixed else "separate peaks"
        if self.acceptance > 0.85:
            return "step too small"
        if self.acceptance < 0.1:
            return "step too large"
        return "mixed" if has_mixed else "too short"


def mcmc(
    fit: Fit,
    *,
    chains: int = 3,
    length: int = 10_000,
    warmup: int = 1_000,
    step: float = BEST_STEP,
    seed: int = 1,
) -> Chains:
    """The known posterior sets only the step's scale and the far-apart starts; the chains never see it."""
    chains, length, warmup = CHAINS.count(chains), LENGTH.count(length), WARMUP.count(warmup)
    terms = fit.likelihood.terms if fit.likelihood else 1
    share = min(_MOST_TERMS / (chains * (length + warmup) * terms), 1)
    length, warmup = max(int(length * share), int(LENGTH.low)), int(warmup * share)
    rng, jump_sd = generator(seed), STEP.check(step) * spread(fit.posterior)
    jumps = rng.normal(0, jump_sd, (chains, warmup + length))
    starts = np.linspace(*fit.posterior.interval(0.998), chains)
    ahead = 6 if terms < 30 else 4 if terms < 250 else 2 if terms < 1500 else 1
    path = walk(fit.log_joint, starts, jumps, 1 - rng.random(jumps.shape), ahead)
    return Chains(path, warmup, jump_sd, is_shortened=share < 1, modes=len(fit.posterior.modes))
