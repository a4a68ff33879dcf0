"""The sentences about a result, and the names of a picture's parts, as HTML that a drag can rewrite."""

from collections.abc import Sequence
from html import escape

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.report import live
from bayesapp.report.digits import chance_above, chance_between, decimals, ends, held, percent
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import NO_STORY, Wording


def between(name: str, distribution: Distribution, level: float, wording: Wording) -> str:
    numbers, inclusive = live.numbers(name, distribution, level), ", inclusive" * distribution.is_discrete
    return f"between <b>{numbers['low']} and {numbers['high']}{escape(wording.after_number)}</b>{inclusive}"


def _sentence(name: str, subject: str, distribution: Distribution, level: float, wording: Wording) -> str:
    chance = held(distribution, level)
    return f"With {chance} probability, {escape(subject)} is {between(name, distribution, level, wording)}."


def _answer(name: str, subject: str, distribution: Distribution, level: float, wording: Wording) -> str:
    numbers = live.numbers(name, distribution, level)
    sentence = _sentence(name, wording.mean, distribution, level, wording)
    summary = f"{subject} mean <b>{numbers['mean']}</b>, SD <b>{numbers['sd']}</b>."
    return f'<p class="headline {name}">{summary} {sentence}</p>'


def headline(fit: Fit, level: float, wording: Wording = NO_STORY) -> str:
    return _answer("posterior", live.subject(has_data=fit.data.n > 0), fit.posterior, level, wording)


def answer(scenario: Scenario, parts: Sequence[str]) -> str:
    """The sentence over a picture that has these parts on show."""
    fit, level, wording = scenario.fit, scenario.level, wording_of(scenario)
    if "posterior" in parts:
        return headline(fit, level, wording)
    if "likelihood" in parts:
        return '<p class="headline">The posterior is hidden. Where will it be, and how wide?</p>'
    if "data" in parts and fit.data.n:
        count = f'<span data-value="n">{fit.data.n}</span>'
        mean = live.sample_mean(fit.data.mean, scenario.usual_sd) + escape(wording.after_number)
        return f'<p class="headline data">The data: n = <b>{count}</b>, with mean ȳ = <b>{mean}</b>.</p>'
    if "data" in parts:
        return '<p class="headline data">There are no data yet.</p>'
    if not fit.prior.is_proper:
        return '<p class="headline">The prior is flat: no value of θ is favoured.</p>'
    return _answer("prior", "Prior", fit.prior, level, wording)


def credible_sentence(fit: Fit, level: float, wording: Wording) -> str:
    return f"<p><b>The mean.</b> {_sentence('posterior', wording.mean, fit.posterior, level, wording)}</p>"


def prediction_sentence(predictive: Distribution, level: float, wording: Wording) -> str:
    return (
        f"<p><b>One more.</b> {_sentence('predictive', wording.individual, predictive, level, wording)}</p>"
    )


def tail_label(posterior: Distribution, cuts: Sequence[float]) -> tuple[str, str]:
    """The chance that θ is above one value or between two, and what that is the chance of."""
    shown = [f'<span data-value="cut{place}">{spell(cut)}</span>' for place, cut in enumerate(cuts, 1)]
    if len(cuts) == 1:
        return live.percentage("tail", chance_above(posterior, cuts[0])), f"that θ is above {shown[0]}"
    text = chance_between(posterior, min(cuts), max(cuts))
    shown.sort(key=dict(zip(shown, cuts, strict=True)).__getitem__)
    return live.percentage("tail", text), f"that θ is between {shown[0]} and {shown[1]}"


def describe(name: str, distribution: Distribution, level: float, wording: Wording) -> str:
    """A sentence for a text alternative."""
    if not distribution.is_proper:
        return f"The {name} is flat."
    middle = ends(distribution.interval(level), decimals(distribution))
    return f"The middle {percent(level)} of the {name} runs from {middle}{wording.after_number}."
