"""What each kind of interval means, and how often it holds θ."""

from html import escape

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.coverage import Coverage, Intervals, SquaredErrors, doubts
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import StudentT
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import sampling_distribution
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import chance, decimals_for, ends, held, percent, significant
from bayesapp.scenario.wording import Wording


def titled(said: str) -> str:
    """A sentence that starts with a kind of interval and a colon, as HTML with that kind in its colour."""
    kind, _, rest = escape(said).partition(":")
    return f'<p class="{kind.lower()}"><b>{kind}:</b>{rest}</p>'


def interval_text(interval: tuple[float, float]) -> str:
    return ends(interval, int(decimals_for((interval[1] - interval[0]) / 4 or 1)))


def meanings(fit: Fit, level: float, wording: Wording) -> list[str]:
    share, roughly = percent(level), "" if fit.model.confidence_rate(level) else "about "
    rule = "ȳ ± ts/√n" if isinstance(sampling_distribution(fit), StudentT) else "ȳ ± zσ/√n"
    return [
        f"Credible: given the prior and these data, there is a {held(fit.posterior, level)} "
        f"probability that {wording.mean} is inside.",
        f"Confidence: {roughly}{share} of intervals made as {rule} hold θ. That describes the method. "
        "It gives no probability for this one interval.",
        f"Prediction: there is a {share} probability that {wording.individual} is inside.",
    ]


def where_they_meet(credible: tuple[float, float], confidence: tuple[float, float]) -> str:
    return (
        f"At the right-hand end the credible interval is {interval_text(credible)}, "
        f"and the confidence interval {interval_text(confidence)}."
    )


def repeat_sentence(share: float) -> str:
    return f"A repeat study's mean is inside the first study's interval {chance(share)} of the time."


def _usual(intervals: Intervals) -> str:
    low, high = intervals.usual
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def coverage_count(intervals: Intervals) -> str:
    """Without the rate, which a lesson may be about to give."""
    return f"{intervals.covers.sum():,} of {intervals.covers.size:,} hold θ (usual by chance: {_usual(intervals)})"


def coverage_sentence(intervals: Intervals) -> str:
    level, exact = percent(intervals.level), intervals.exact
    count = (
        f"{intervals.covers.sum():,} of {intervals.covers.size:,} of "
        f"these {level} intervals hold θ: {intervals.rate:.1%}."
    )
    if exact is None:
        return (
            f"{count} Its exact rate has no formula here. If it were {level}, "
            f"{_usual(intervals)} would be usual by chance."
        )
    rate = level if exact == intervals.level else chance(exact)
    return f"{count} The exact rate is {rate}, so {_usual(intervals)} is usual by chance."


def misses_sentence(covers: NDArray[np.bool_]) -> str:
    return f"Of the first {covers.size} intervals, {(~covers).sum()} miss θ."


def studies_note(drawn: int, done: int, asked: int) -> str:
    fewer = f" Each study takes longer under this model, so it runs {done} at most." if done < asked else ""
    return f"Each upright line is one of the first {drawn} studies. A red one, with a dot, misses θ.{fewer}"


def what_to_see(prior: Distribution, theta: float | None, share: float) -> str:
    level = percent(share)
    if theta is None:
        return (
            "Each study draws its own θ from the prior. That is when a credible "
            f"interval promises {'at least ' * prior.is_discrete}{level}."
        )
    promise = f"A confidence interval promises {level} at any fixed θ."
    if not prior.is_proper:
        return f"θ is fixed at {spell(theta)}. {promise} A flat prior favours no value, so it pulls no interval aside."
    return (
        f"θ is fixed at {spell(theta)}, a value that the prior {'doubts' if doubts(prior, theta) else 'allows'}. "
        f"{promise} A credible interval does better where the prior expects θ, and worse where it does not."
    )


def errors_sentence(errors: SquaredErrors) -> str:
    low, high = errors.posterior_wins
    places = int(decimals_for((high - low) / 2, 2))
    return (
        f"The posterior mean has the smaller mean squared error if θ is from {ends((low, high), places)}. "
        "Elsewhere ȳ has."
    )


def sigma_in_studies(result: Coverage) -> list[str]:
    if result.plug_in is None:
        return []
    truth = (
        "is drawn from its prior too" if np.ptp(result.sigmas) else f"is {significant(result.sigmas[0], 4)}"
    )
    return [
        f"The true σ {truth}, and no study is told it. The confidence interval is the t interval, ȳ ± ts/√n. "
        "The plug-in, ȳ ± zs/√n, takes s for σ, and falls short most where n is small."
    ]
