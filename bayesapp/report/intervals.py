"""What each kind of interval means, and how often it holds θ."""

from html import escape

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.coverage import USUAL, Coverage, Intervals, SquaredErrors, doubted_theta, doubts
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import StudentT
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import sampling_distribution
from bayesapp.compute.models.base import Model
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import chance, decimals_for, ends, held, percent, rounded_to, significant
from bayesapp.scenario.wording import Wording


def titled(said: str) -> str:
    """A sentence that starts with a kind of interval and a colon, as HTML with that kind in its colour."""
    kind, _, rest = escape(said).partition(":")
    return f'<p class="{kind.lower()}"><b>{kind}:</b>{rest}</p>'


def interval_text(interval: tuple[float, float]) -> str:
    return ends(interval, int(decimals_for((interval[1] - interval[0]) / 4 or 1)))


def meanings(fit: Fit, level: float, wording: Wording) -> list[str]:
    share = percent(level)
    # With heavy tails ȳ is not Normal, and the rate can be far from the level.
    rate = share if fit.model.confidence_rate(level) else f"with a large enough n, about {share}"
    rule = "ȳ ± ts/√n" if isinstance(sampling_distribution(fit), StudentT) else "ȳ ± zσ/√n"
    return [
        f"Credible: given the prior and these data, there is a {held(fit.posterior, level)} "
        f"probability that {wording.mean} is inside.",
        f"Confidence: {rate} of intervals made as {rule} hold θ. That describes the method. "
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
            f"{count} No formula gives the long-run rate of this kind. If it were {level}, "
            f"{_usual(intervals)} would be usual by chance."
        )
    if not intervals.can_cover:
        return f"{count} None ever can, so the exact rate is 0%."
    rate = level if exact == intervals.level else chance(exact)
    return f"{count} The exact rate is {rate}, so {_usual(intervals)} is usual by chance."


def misses_sentence(covers: NDArray[np.bool_]) -> str:
    return f"Of the first {covers.size} intervals, {(~covers).sum()} miss θ."


def studies_note(drawn: int, done: int, asked: int) -> str:
    fewer = f" Each study is slow under this prior and model, so only {done} are run." if done < asked else ""
    return f"Each upright line is one of the first {drawn} studies. A red one, with a dot, misses θ.{fewer}"


def usual_theta(prior: Distribution, ybar: float) -> float:
    """The true θ until one is typed. Rounding would move it off a discrete prior's point."""
    if not prior.is_proper:
        return float(f"{ybar:.7g}")
    return doubted_theta(prior) if prior.is_discrete else rounded_to(doubted_theta(prior), prior)


def what_to_see(result: Coverage, prior: Distribution, model: Model, theta: float | None) -> str:
    level, prior = percent(result.credible.level), model.marginal_prior(prior)
    if theta is None:
        promise = (
            f"That is when a credible interval promises {'at least ' * prior.is_discrete}{level}."
            if model.draws_sigma(prior)
            else f"A credible interval promises {level} only if σ is drawn from its prior too, "
            "which takes a guess at σ that is worth at least 1 observation."
        )
        return f"Each study draws its own θ from the prior. {promise}"
    promise = (
        f"A confidence interval promises {level} at any fixed θ."
        if result.confidence.exact
        else "A confidence interval has the same rate at any fixed θ."
    )
    if not prior.is_proper:
        return f"θ is fixed at {spell(theta)}. {promise} A flat prior favours no value, so it pulls no interval aside."
    credible = (
        "A credible interval's rate depends on where θ lies in the prior."
        if result.credible.can_cover
        else "No credible interval can reach this θ, whatever the data."
    )
    return f"θ is fixed at {spell(theta)}, a value that the prior {_attitude(prior, theta)}. {promise} {credible}"


def _attitude(prior: Distribution, theta: float) -> str:
    if prior.logpdf(theta) == -np.inf:
        return "rules out"
    if doubts(prior, theta):
        return "doubts"
    low, high = prior.interval(USUAL)
    return "allows" if low <= theta <= high else "allows, though near its edge"


def errors_sentence(errors: SquaredErrors, *, sigma_is_unknown: bool = False) -> str:
    low, high = errors.posterior_wins
    places = int(decimals_for((high - low) / 2, 2))
    return (
        f"The posterior mean has the smaller mean squared error if θ is from {ends((low, high), places)}. "
        f"Elsewhere ȳ has.{' This takes σ as known.' * sigma_is_unknown}"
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
