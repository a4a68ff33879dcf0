"""The headline numbers and the sentences about them, as HTML that a drag can rewrite."""

from html import escape

from bayesapp.compute.distributions.base import Distribution, Numbers
from bayesapp.compute.fit import Fit
from bayesapp.report.digits import decimals, decimals_for, ends, fixed, percent
from bayesapp.report.html import big_numbers
from bayesapp.scenario.wording import Wording


def _numbers(name: str, distribution: Distribution, level: float) -> dict[str, str]:
    """Each number in a span that names its column in `compute.sweep`."""
    values = dict(zip(("low", "high"), distribution.interval(level), strict=True))
    if distribution.has_moments:
        values |= {"mean": distribution.mean, "sd": distribution.sd}
    places = decimals(distribution)
    return {"mean": "none", "sd": "none"} | {
        part: f'<span data-live="{name}_{part}" data-decimals="{name}_decimals">{fixed(value, places)}</span>'
        for part, value in values.items()
    }


def _sentence(subject: str, verb: str, numbers: dict[str, str], level: float, wording: Wording) -> str:
    return (
        f"a {percent(level)} probability that {escape(subject)} {verb} between "
        f"{numbers['low']} and {numbers['high']}{escape(wording.after_number)}."
    )


def headline(fit: Fit, level: float) -> str:
    numbers = _numbers("posterior", fit.posterior, level)
    interval = f"{numbers['low']} to {numbers['high']}"
    return big_numbers(
        {
            "Posterior mean": numbers["mean"],
            "Posterior SD": numbers["sd"],
            f"{percent(level)} credible interval": interval,
        }
    )


def hidden_headline() -> str:
    return '<p class="headline">The posterior is hidden. Where will it be, and how wide?</p>'


def credible_sentence(fit: Fit, level: float, wording: Wording) -> str:
    numbers = _numbers("posterior", fit.posterior, level)
    return f"<p><b>The mean.</b> There is {_sentence(wording.mean, 'is', numbers, level, wording)}</p>"


def prediction_sentence(fit: Fit, level: float, wording: Wording, *, before: bool = False) -> str:
    numbers = _numbers("predictive", fit.prior_predictive if before else fit.predictive, level)
    opening = "Before the data, there is" if before else "There is"
    return f"<p><b>One more.</b> {opening} {_sentence(wording.individual, 'is', numbers, level, wording)}</p>"


def describe(name: str, distribution: Distribution, level: float, wording: Wording) -> str:
    """A sentence for a text alternative."""
    if not distribution.is_proper:
        return f"The {name} is flat."
    middle = ends(distribution.interval(level), decimals(distribution))
    return f"The middle {percent(level)} of the {name} runs from {middle}{wording.after_number}."


def with_decimals(columns: dict[str, Numbers]) -> dict[str, Numbers]:
    """A sweep's columns, and how many decimal places each step's numbers get."""
    return columns | {
        f"{name}_decimals": decimals_for(columns[f"{name}_sd"]) for name in ("posterior", "predictive")
    }
