"""Posterior predictive checks: could this model have produced these data?"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesapp.compute.checks.replicates import CURVES, Replicates, standard_replicates
from bayesapp.compute.checks.statistics import PERCENTILES, STATISTICS, percentile_name, summarise
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.parameters import LARGEST_COUNT, LEVEL, SEED, Parameter
from bayesapp.compute.randomness import generator

SURPRISING = 0.05
REPLICATES = 10_000
_COUNT = Parameter("replicates", "Replicates", "", CURVES, LARGEST_COUNT, whole=True)
PERCENTILE = Parameter("percentile", "Percentile", "", 0, 100, ends_allowed=False)


@dataclass(frozen=True)
class Check:
    """One statistic: its value in the data, and in each replicated sample."""

    label: str
    observed: float
    replicated: Floats

    @property
    def as_extreme(self) -> int:
        """How many replicates lie at or beyond the observed value, on its side."""
        return int(min((self.replicated <= self.observed).sum(), (self.replicated >= self.observed).sum()))

    @property
    def tail_area(self) -> float:
        """Two-sided."""
        return min(2 * self.as_extreme / self.replicated.size, 1.0)

    @property
    def is_surprising(self) -> bool:
        return self.tail_area < SURPRISING


@dataclass(frozen=True)
class Outside:
    """The values beyond each end of the prediction interval, and how many the model expects at each."""

    low: float
    high: float
    below: int
    above: int
    expected: float


class Checks:
    """Samples as large as the data, each with its own θ, and its own σ if that is unknown, from the posterior."""

    def __init__(self, fit: Fit, seed: int = 1, replicates: int = REPLICATES) -> None:
        must_be_fit(fit)
        self.fit, self.seed, self.count = fit, SEED.count(seed), _COUNT.count(replicates)
        self.values = fit.data.raw("A predictive check")
        self._standard = self._replicates(PERCENTILES)
        self.thetas = fit.posterior.sample(self.count, generator(seed, "replicates: θ"))
        self.sigmas = fit.model.draw_sigmas(fit.posterior, self.thetas, generator(seed, "replicates: σ"))

    def _replicates(self, percentiles: tuple[float, ...]) -> Replicates:
        return standard_replicates(
            self.fit.model.noise(1), self.fit.data.n, self.count, self.seed, percentiles
        )

    def _observe(self, percentiles: tuple[float, ...]) -> dict[str, Floats]:
        return summarise(np.sort(self.values)[None, :], percentiles)

    @cached_property
    def _observed(self) -> dict[str, Floats]:
        return self._observe(PERCENTILES)

    def statistic(self, name: str, percentile: float = 1) -> Check:
        if not isinstance(name, str) or name not in STATISTICS:
            raise InputError(f"The statistic must be one of {', '.join(STATISTICS)}, not {name!r}.")
        statistic, percentile = STATISTICS[name], PERCENTILE.check(percentile)
        if self.values.size < statistic.fewest:
            raise InputError(f"{statistic.label} needs at least {statistic.fewest} values.")
        if statistic.kind == "shape" and np.ptp(self.values) == 0:
            raise InputError(f"{statistic.label} needs values that are not all the same.")
        key, label, standard, observed = name, statistic.label, self._standard, self._observed
        if name == "percentile":
            key = label = percentile_name(percentile)
            if percentile not in PERCENTILES:
                standard, observed = self._replicates((percentile,)), self._observe((percentile,))
        stretch = 1 if statistic.kind == "shape" else self.sigmas
        shift = self.thetas if statistic.kind == "location" else 0
        return Check(label, float(observed[key][0]), shift + stretch * standard.statistics[key])

    def every_statistic(self, percentile: float = 1) -> dict[str, Check]:
        """Those that these data have."""
        varies = np.ptp(self.values) > 0
        return {
            name: self.statistic(name, percentile)
            for name, each in STATISTICS.items()
            if self.values.size >= each.fewest and (varies or each.kind != "shape")
        }

    def densities(self) -> tuple[Floats, Floats]:
        """The x and y of the density curves of the first replicates, a row for each."""
        sigmas = self.sigmas[:CURVES, None]
        x = self.thetas[:CURVES, None] + sigmas * self._standard.curve_x
        return x, self._standard.curves / sigmas

    def outside(self, level: float = 0.95) -> Outside:
        level = LEVEL.check(level)
        low, high = self.fit.predictive.interval(level)
        below, above = int((self.values < low).sum()), int((self.values > high).sum())
        return Outside(low, high, below, above, self.values.size * (1 - level) / 2)
