"""The few lines of Python that reproduce a scenario. Where there is a formula, they need only SciPy."""

from collections.abc import Sequence
from contextlib import suppress

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.unknown_sigma import GUESS, WORTH, JointT
from bayesapp.compute.parameters import S, spell
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.earlier import Earlier
from bayesapp.scenario.scenario import Scenario

_WORDS = {"posterior": ("Credible interval", "theta"), "prediction": ("Prediction interval", "new")}
_SCIPY = """\
# This needs SciPy: pip install scipy
from math import sqrt

from scipy import stats
"""
_BAYESAPP = """\
# This model needs the bayesapp package. It is not on PyPI, so do not install it by name.
# Ask whoever runs this site for the applet's folder, and in that folder run: pip install .
import bayesapp as ba
"""
_FLAT = """
# With a flat prior, the posterior is the scaled likelihood.
mean, variance = ybar, sigma**2 / n"""
_NORMAL = """
# Precisions add, and the means are averaged by precision.
variance = 1 / (1 / tau0**2 + n / sigma**2)
mean = variance * (mu0 / tau0**2 + n * ybar / sigma**2)"""
_KNOWN_SIGMA = """\
posterior = stats.norm(mean, sqrt(variance))
prediction = stats.norm(mean, sqrt(variance + sigma**2{over_m}))"""
_FLAT_T = """
# With a flat prior and sigma unknown, the posterior is a t about the sample mean.
mean, kappa, df = ybar, n, {nu0}n - 1
squares = {guess}(n - 1) * s**2"""
_CONJUGATE_T = """
# The prior's mean counts as kappa0 observations, and its guess at sigma as nu0.
kappa0 = sigma0**2 / tau0**2
kappa, df = kappa0 + n, nu0 + n
mean = (kappa0 * mu0 + n * ybar) / kappa
squares = nu0 * sigma0**2 + (n - 1) * s**2 + kappa0 * n / kappa * (ybar - mu0) ** 2"""
_UNKNOWN_SIGMA = """\
posterior = stats.t(df, mean, sqrt(squares / df / kappa))
prediction = stats.t(df, mean, sqrt(squares / df * (1 / kappa + 1{over_m})))
sigma_squared = stats.invgamma(df / 2, scale=squares / 2)"""


def python_snippet(scenario: Scenario, m: int = 1, cuts: Sequence[float] = ()) -> str:
    """It predicts the mean of m new values, and gives the probabilities below, between and above the `cuts`."""
    lines = None
    with suppress(InputError):
        lines = _with_scipy(scenario, m, cuts)
    return "\n".join(lines or _with_bayesapp(scenario, m, cuts)) + "\n"


def _with_scipy(scenario: Scenario, m: int, cuts: Sequence[float]) -> list[str] | None:
    fit, level = scenario.fit, spell(scenario.level)
    is_t = isinstance(fit.posterior, JointT)
    is_normal = isinstance(fit.posterior, Normal) and isinstance(fit.predictive_mean(m), Normal)
    if scenario.history or not (is_t or is_normal):
        return None
    lines, prior, over_m = [_SCIPY], fit.given_prior, " / m" * (m > 1)
    if isinstance(prior, Normal):
        lines.append(_numbers("the prior's mean and SD", mu0=prior.mean, tau0=prior.sd))
    if m > 1:
        lines.append(_numbers("predict the mean of this many new values", m=m))
    lines += _unknown_sigma(scenario) if is_t else _known_sigma(fit)
    lines += [(_UNKNOWN_SIGMA if is_t else _KNOWN_SIGMA).format(over_m=over_m), ""]
    if fit.posterior.has_moments:
        lines.append(_print("Posterior mean and SD", "posterior.mean(), posterior.std()"))
    for name in _WORDS:
        lines += _about(name, level, cuts, in_scipy=True)
    if is_t:
        lines.append(_print("Interval for sigma", f"*map(sqrt, sigma_squared.interval({level}))"))
    return lines


def _known_sigma(fit: Fit) -> list[str]:
    return [
        _numbers("the SD of one value", sigma=fit.model.usual_sigma(fit.data)),
        _numbers("the sample's size and mean", n=fit.data.n, ybar=fit.data.mean),
        _NORMAL if fit.prior.is_proper else _FLAT,
    ]


def _unknown_sigma(scenario: Scenario) -> list[str]:
    fit, has_guess = scenario.fit, GUESS in scenario.parameters
    guess = {each.key: scenario[each.key] for each in (GUESS, WORTH)}
    flat = _FLAT_T.format(nu0="nu0 + " * has_guess, guess="nu0 * sigma0**2 + " * has_guess)
    return [
        *([_numbers("a guess at sigma, and its worth", **guess)] if has_guess else []),
        _numbers("the sample's size, mean and SD", n=fit.data.n, ybar=fit.data.mean, s=fit.data.sd_or_zero),
        _CONJUGATE_T if fit.prior.is_proper else flat,
    ]


def _numbers(meaning: str, **values: float) -> str:
    return f"{', '.join(values)} = {', '.join(map(spell, values.values()))}  # {meaning}"


def _print(label: str, code: str) -> str:
    return f'print("{label}:", {code})'


def _about(name: str, level: str, cuts: Sequence[float], *, in_scipy: bool = False) -> list[str]:
    """The interval and the probabilities of the posterior or the prediction."""
    interval, symbol = _WORDS[name]
    lines = [_print(interval, f"*{name}.interval({level})")]
    if not cuts:
        return lines
    low, high = spell(min(cuts)), spell(max(cuts))
    lines.append(_print(f"P({symbol} < {low})", f"{name}.{'cdf' if in_scipy else 'below'}({low})"))
    if low != high:
        between = f"{name}.cdf({high}) - {name}.cdf({low})" if in_scipy else f"{name}.between({low}, {high})"
        lines.append(_print(f"P({low} <= {symbol} <= {high})", between))
    return [*lines, _print(f"P({symbol} > {high})", f"{name}.sf({high})")]


def _data(scenario: Scenario) -> str:
    values, needs_values = scenario.all_values, scenario.model_family.needs_values and scenario.n > 0
    seen = f".first({scenario.n})" if values and scenario.n < values.n else ""
    if scenario.data in DATASETS:
        return f'ba.dataset("{scenario.data}"){seen}'
    if needs_values and scenario.drawn:
        return f"ba.Data.from_values([{', '.join(map(spell, scenario.sample.raw('The code')))}])"
    if needs_values:
        return f'ba.read_data("data.csv"){seen}  # your file; add column="..." if it has several'
    sd = f", sd={spell(scenario[S.key])}" if S in scenario.parameters else ""
    return f"ba.Data(n={scenario.sample.n}, mean={spell(scenario.ybar)}{sd})"


def _with_bayesapp(scenario: Scenario, m: int, cuts: Sequence[float]) -> list[str]:
    first, *later = [*scenario.history, scenario]
    priors = [
        first.prior_family.python(*first.prior_values) if first.prior_family is not Earlier else "...",
        *["fit.posterior"] * len(later),
    ]
    lines = [_BAYESAPP] + [
        f"data = {_data(each)}\nfit = ba.update({prior}, data, {each.make_model().python})"
        for each, prior in zip((first, *later), priors, strict=True)
    ]
    level, of_mean = spell(scenario.level), f", m={m}" if m > 1 else ""
    with suppress(InputError):  # the page says why there is no more
        fit = scenario.fit
        lines += ["posterior = fit.posterior", ""]
        if fit.posterior.has_moments:
            lines.append(_print("Posterior mean and SD", "posterior.mean, posterior.sd"))
        lines += _about("posterior", level, cuts)
        fit.predictive_mean(m)
        lines += ["", f"prediction = fit.{f'predictive_mean({m})' if m > 1 else 'predictive'}"]
        lines += _about("prediction", level, cuts)
        if fit.sigma_posterior:
            lines.append(_print("Interval for sigma", f"*fit.sigma_posterior.interval({level})"))
        lines += [
            "",
            f"fit.plot(level={level}).show()",
            f"fit.plot_predictive(level={level}, seed={scenario.seed}{of_mean}).show()",
        ]
    return lines
