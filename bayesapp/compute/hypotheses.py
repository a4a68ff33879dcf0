"""Is θ this value? The frequentist's interval and tests, and the Bayes factor."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import log_ndtr

from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.distributions.posterior import log_evidence
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.models.unknown_sigma import UnknownSigma
from bayesapp.compute.parameters import Parameter

NULL = Parameter("null", "The value θ₀", "")
ALTERNATIVES = {"greater": "θ is above", "less": "θ is below", "two-sided": "θ differs"}
LN10 = math.log(10)


@dataclass(frozen=True)
class Significance:
    """A test's result. The p-value is kept as a log, because it can be too small for a float."""

    statistic: float
    log10_p: float

    @property
    def p(self) -> float:
        return float(10**self.log10_p)


def sampling_distribution(fit: Fit) -> Normal | StudentT:
    """Normal(ȳ, σ/√n), or with σ unknown a t with scale s/√n. With heavy tails ȳ is only roughly Normal."""
    must_be_fit(fit)
    if fit.data.n == 0:
        fewest = fit.model.fewest_for_interval
        raise InputError(f"A confidence interval or a test needs data. Make n at least {fewest}.")
    return fit.model.sampling_distribution(fit.data)


def difference_sampling(first: Fit, second: Fit) -> Normal | StudentT:
    """The same for a difference of means. With σ unknown it is Welch's t."""
    curves = sampling_distribution(first), sampling_distribution(second)
    parts = [
        (each.scale**2, each.df) if isinstance(each, StudentT) else (each.sd**2, math.inf) for each in curves
    ]
    centre, variance = first.data.mean - second.data.mean, parts[0][0] + parts[1][0]
    if doubt := sum((part / variance) ** 2 / df for part, df in parts):
        return StudentT(centre, math.sqrt(variance), 1 / doubt)
    return Normal(centre, math.sqrt(variance), derived=True)


def confidence_interval(fit: Fit, level: float = 0.95) -> tuple[float, float]:
    """ȳ ± zσ/√n, or with σ unknown the t interval. It makes no use of the prior."""
    return sampling_distribution(fit).interval(level)


def z_test(fit: Fit, null: float, alternative: str = "two-sided") -> Significance:
    sampling = sampling_distribution(fit)
    if not isinstance(sampling, Normal):
        raise InputError("The z test needs a known σ. With σ unknown, the t test takes its place.")
    z = (sampling.mean - NULL.check(null)) / sampling.sd
    tails = {"greater": log_ndtr(-z), "less": log_ndtr(z), "two-sided": math.log(2) + log_ndtr(-abs(z))}
    return Significance(z, float(tails[_checked(alternative)]) / LN10)


def t_test(fit: Fit, null: float, alternative: str = "two-sided") -> Significance:
    """With the sample SD in place of σ. Below about 1e-308, `log10_p` is minus infinity."""
    must_be_fit(fit)
    if not (fit.data.has_sd or fit.data.n < 2):
        raise InputError("The t test needs the sample SD or the individual values.")
    sampling, null = UnknownSigma().sampling_distribution(fit.data), NULL.check(null)
    greater, less = sampling.cdf(null), sampling.sf(null)
    p = {"greater": greater, "less": less, "two-sided": 2 * min(greater, less)}[_checked(alternative)]
    return Significance((sampling.centre - null) / sampling.scale, math.log10(p) if p else -math.inf)


def _checked(alternative: str) -> str:
    if not isinstance(alternative, str) or alternative not in ALTERNATIVES:
        raise InputError(f"The alternative must be one of {', '.join(ALTERNATIVES)}, not {alternative!r}.")
    return alternative


def log10_bayes_factor(fit: Fit, null: float) -> float:
    """How much better the prior predicted the data than θ = null did. Above 0 favours the prior."""
    must_be_fit(fit)
    if not fit.prior.is_proper:
        raise InputError(
            "A flat prior has no Bayes factor: its height is arbitrary, and the factor is proportional to it."
        )
    null = NULL.check(null)
    if fit.likelihood is None:
        return 0.0
    evidence = log_evidence(fit.prior, fit.likelihood, fit.posterior, fit.anchor)
    return float(evidence - fit.likelihood.log(np.array([null]), fit.anchor)[0]) / LN10
