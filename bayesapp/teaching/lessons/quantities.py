"""The numbers that a lesson can name, in its prose and in its claims."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from bayesapp.compute import hypotheses
from bayesapp.compute.bayes_table import bayes_table
from bayesapp.compute.checks.checking import Checks, Outside
from bayesapp.compute.coverage import Coverage, coverage
from bayesapp.compute.direct import direct_draws
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.convolution import predictive
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.distributions.families import HIGH, LOW, Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.mcmc import Chains, mcmc
from bayesapp.compute.models.conjugate import Compromise
from bayesapp.compute.parameters import Parameter
from bayesapp.compute.sequential import Update, one_at_a_time
from bayesapp.report.digits import chance, decimals, fixed, percent, significant
from bayesapp.scenario.scenario import Scenario

GRID_POINTS = 21
FEW_DRAWS = 100
MANY_DRAWS = 10_000
TALLER = 10
V = TypeVar("V")


@dataclass(frozen=True)
class Case:
    """A scenario and a value of θ to ask about. Each result is worked out when it is first wanted."""

    scenario: Scenario
    given_theta: float | None = None

    @property
    def fit(self) -> Fit:
        return self.scenario.fit

    @property
    def theta(self) -> float:
        if self.given_theta is None:
            raise InputError("That needs a value of θ: give the step a theta.")
        return self.given_theta

    def value_of(self, parameter: Parameter) -> float:
        value = self.scenario[parameter.key]
        return parameter.check(parameter.default if value is None else value)

    @property
    def shares(self) -> Compromise[float]:
        if self.fit.compromise is None:
            raise InputError("Precisions and weights need a Normal prior and a Normal likelihood.")
        return self.fit.compromise

    @property
    def sigma(self) -> Distribution:
        return _with_sigma_unknown(self.fit.sigma_posterior)

    @property
    def sampling(self) -> Distribution:
        return hypotheses.sampling_distribution(self.fit)

    @property
    def next_mean(self) -> Distribution:
        """The mean of a repeat of the study, as seen from this one's: both have their sampling error."""
        sampling = hypotheses.sampling_distribution(self.fit)
        if not isinstance(sampling, Normal):
            raise InputError("A repeat study's mean needs a known σ.")
        return predictive(sampling, Normal(0, sampling.sd))

    def interval(self, distribution: Distribution) -> tuple[float, float]:
        return distribution.interval(self.scenario.level)

    def updates(self, *, shuffle: bool = False) -> list[Update]:
        return one_at_a_time(self.fit, shuffle=shuffle, seed=self.scenario.seed)

    @cached_property
    def table(self) -> BayesTable:
        return bayes_table(self.fit, GRID_POINTS, *self.fit.posterior.interval(1 - 1e-6))

    @property
    def taller_table(self) -> BayesTable:
        return replace(self.table, log_likelihood=self.table.log_likelihood + math.log(TALLER))

    def draws(self, count: int) -> Draws:
        return direct_draws(self.fit, count, self.scenario.seed)

    @cached_property
    def chains(self) -> Chains:
        return mcmc(self.fit, seed=self.scenario.seed)

    @property
    def effective_draws(self) -> float:
        if self.chains.ess is None:
            raise InputError("The chains are stuck, so they have no effective sample size.")
        return self.chains.ess

    @cached_property
    def checks(self) -> Checks:
        return Checks(self.fit, self.scenario.seed)

    @property
    def outside(self) -> Outside:
        return self.checks.outside(self.scenario.level)

    @cached_property
    def coverage(self) -> Coverage:
        fit, level, seed = self.fit, self.scenario.level, self.scenario.seed
        return coverage(
            fit.prior,
            fit.model,
            fit.data.n,
            self.scenario.usual_sd,
            theta=self.given_theta,
            level=level,
            seed=seed,
        )


@dataclass(frozen=True)
class Quantity:
    value: Callable[[Case], float]
    write: Callable[[float, Case], str]


def _figures(value: Callable[[Case], float], figures: int = 3) -> Quantity:
    return Quantity(value, lambda number, _: significant(number, figures))


def _count(value: Callable[[Case], float]) -> Quantity:
    return Quantity(value, lambda number, _: f"{number:,.0f}")


def _chance(value: Callable[[Case], float]) -> Quantity:
    return Quantity(value, lambda number, _: chance(number))


def _width(low: float, high: float) -> float:
    return high - low


def _summary(name: str, of: Callable[[Case], Distribution]) -> dict[str, Quantity]:
    parts: dict[str, Callable[[Case], float]] = {
        "mean": lambda case: of(case).mean,
        "sd": lambda case: of(case).sd,
        "low": lambda case: case.interval(of(case))[0],
        "high": lambda case: case.interval(of(case))[1],
        "width": lambda case: _width(*case.interval(of(case))),
    }
    return {
        f"{name}_{part}": Quantity(value, lambda number, case: fixed(number, decimals(of(case))))
        for part, value in parts.items()
    }


def _check(name: str) -> dict[str, Quantity]:
    return {
        f"observed_{name}": _figures(lambda case: case.checks.statistic(name).observed),
        f"usual_{name}": _figures(lambda case: Draws(case.checks.statistic(name).replicated).quantile(0.5)),
        f"tail_area_{name}": _chance(lambda case: case.checks.statistic(name).tail_area),
        f"as_extreme_{name}": _count(lambda case: case.checks.statistic(name).as_extreme),
    }


def _with_sigma_unknown(result: V | None) -> V:
    if result is None:
        raise InputError("That needs data with σ unknown: put sigma=unknown in the scenario.")
    return result


def _true_rate(rate: float | None) -> float:
    if rate is None:
        raise InputError("Under this model there is no formula for how often an interval holds θ.")
    return rate


def _from_log(log10: float) -> float:
    if abs(log10) > 300:
        raise InputError("That number is beyond 10³⁰⁰ or its reciprocal, which is too extreme for a lesson.")
    return 10**log10


def _narrowing(case: Case, place: int) -> float:
    updates = case.updates()
    if place >= len(updates):
        raise InputError("The scenario has too few values for that.")
    return updates[place].before.sd - updates[place].after.sd


DISTRIBUTIONS: dict[str, Callable[[Case], Distribution]] = {
    "prior": lambda case: case.fit.prior,
    "likelihood": lambda case: case.sampling,
    "posterior": lambda case: case.fit.posterior,
    "predictive": lambda case: case.fit.predictive,
    "sigma": lambda case: case.sigma,
    "plug_in": lambda case: _with_sigma_unknown(case.fit.plug_in).posterior,
    "stepwise": lambda case: case.updates()[-1].after,
    "shuffled": lambda case: case.updates(shuffle=True)[-1].after,
    "grid": lambda case: case.table,
    "taller_grid": lambda case: case.taller_table,
    "few_draws": lambda case: case.draws(FEW_DRAWS),
    "many_draws": lambda case: case.draws(MANY_DRAWS),
    "mcmc": lambda case: case.chains.draws,
}
CHECKED = ("mean", "percentile", "kurtosis")
SINGLES = {
    "mu0": _figures(lambda case: case.scenario.mu0, 7),
    "tau0": _figures(lambda case: case.scenario.tau0, 7),
    "sigma": _figures(lambda case: case.scenario.sigma, 7),
    "n": _count(lambda case: case.scenario.n),
    "ybar": _figures(lambda case: case.scenario.ybar, 7),
    "s": _figures(lambda case: case.fit.data.sd),
    "low": _figures(lambda case: case.value_of(LOW), 7),
    "high": _figures(lambda case: case.value_of(HIGH), 7),
    "theta": _figures(lambda case: case.theta, 7),
    "level": Quantity(lambda case: case.scenario.level, lambda level, _: percent(level)),
    "prior_height": _figures(lambda case: case.fit.prior.pdf(case.fit.prior.modes[0])),
    "prior_weight": _chance(lambda case: case.shares.prior_weight),
    "data_weight": _chance(lambda case: case.shares.data_weight),
    "prior_precision": _figures(lambda case: case.shares.prior_precision),
    "data_precision": _figures(lambda case: case.shares.data_precision),
    "prior_worth": _figures(lambda case: case.shares.prior_worth),
    "sigma_over_tau0": _figures(lambda case: case.scenario.sigma / case.scenario.tau0),
    "prior_sds_away": _figures(lambda case: abs(case.shares.mean - case.scenario.mu0) / case.scenario.tau0),
    "prior_above_theta": _chance(lambda case: case.fit.prior.sf(case.theta)),
    "posterior_above_theta": _chance(lambda case: case.fit.posterior.sf(case.theta)),
    "individuals_in_credible": _chance(
        lambda case: case.fit.predictive.between(*case.interval(case.fit.posterior))
    ),
    "first_narrowing": _figures(lambda case: _narrowing(case, 0)),
    "second_narrowing": _figures(lambda case: _narrowing(case, 1)),
    "grid_points": _count(lambda _: GRID_POINTS),
    "taller": _count(lambda _: TALLER),
    "few_draws": _count(lambda _: FEW_DRAWS),
    "many_draws": _count(lambda _: MANY_DRAWS),
    "mcmc_draws": _count(lambda case: case.chains.kept.size),
    "effective_draws": _count(lambda case: case.effective_draws),
    "replicates": _count(lambda case: case.checks.count),
    "below": _count(lambda case: case.outside.below),
    "above": _count(lambda case: case.outside.above),
    "expected_each_side": _figures(lambda case: case.outside.expected),
    "studies": _count(lambda case: case.coverage.thetas.size),
    "confidence_coverage": _chance(lambda case: _true_rate(case.coverage.confidence.exact)),
    "credible_coverage": _chance(lambda case: _true_rate(case.coverage.credible.exact)),
    "plug_in_coverage": _chance(lambda case: _true_rate(_with_sigma_unknown(case.coverage.plug_in).exact)),
    "theta_in_confidence": _chance(lambda case: case.fit.posterior.between(*case.interval(case.sampling))),
    "next_means_in_confidence": _chance(lambda case: case.next_mean.between(*case.interval(case.sampling))),
    "p_value": _figures(lambda case: _from_log(hypotheses.z_test(case.fit, case.theta).log10_p), 2),
    "bayes_factor": _figures(lambda case: _from_log(hypotheses.log10_bayes_factor(case.fit, case.theta))),
}
QUANTITIES = (
    SINGLES
    | {name: each for of in DISTRIBUTIONS.items() for name, each in _summary(*of).items()}
    | {name: each for statistic in CHECKED for name, each in _check(statistic).items()}
)
