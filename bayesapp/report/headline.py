"""The headline numbers and the sentences about them, as HTML that a drag can rewrite."""

from html import escape
from typing import Any

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.fit import Fit
from bayesapp.report.digits import decimals, decimals_for, ends, fixed, held, mean_and_sd, percent
from bayesapp.report.html import big_numbers
from bayesapp.scenario.wording import Wording


def _numbers(name: str, distribution: Distribution, level: float) -> dict[str, str]:
    """Each number in a span that names its column in a model's sweep."""
    places = decimals(distribution)
    texts = [
        *mean_and_sd(distribution, places),
        *(fixed(end, places) for end in distribution.interval(level)),
    ]
    return {
        part: f'<span data-live="{name}_{part}" data-decimals="{name}_decimals">{text}</span>'
        for part, text in zip(("mean", "sd", "low", "high"), texts, strict=True)
    }


def _sentence(name: str, subject: str, distribution: Distribution, level: float, wording: Wording) -> str:
    numbers, inclusive = _numbers(name, distribution, level), ", inclusive" * distribution.is_discrete
    return (
        f"a {held(distribution, level)} probability that {escape(subject)} is between "
        f"{numbers['low']} and {numbers['high']}{escape(wording.after_number)}{inclusive}."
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
    return f"<p><b>The mean.</b> There is {_sentence('posterior', wording.mean, fit.posterior, level, wording)}</p>"


def prediction_sentence(
    predictive: Distribution, level: float, wording: Wording, *, before: bool = False, m: int = 1
) -> str:
    opening, sentence = (
        "Before the data, there is" if before else "There is",
        _sentence("predictive", wording.averaged(m).individual, predictive, level, wording),
    )
    return f"<p><b>{'One' if m == 1 else f'{m:,}'} more.</b> {opening} {sentence}</p>"


def describe(name: str, distribution: Distribution, level: float, wording: Wording) -> str:
    """A sentence for a text alternative."""
    if not distribution.is_proper:
        return f"The {name} is flat."
    middle = ends(distribution.interval(level), decimals(distribution))
    return f"The middle {percent(level)} of the {name} runs from {middle}{wording.after_number}."


def with_decimals(columns: dict[str, Any]) -> dict[str, Any]:
    """A sweep's columns, and how many decimal places each step's numbers get."""
    spreads = {
        name: columns.pop(f"{name}_spread", columns[f"{name}_sd"]) for name in ("posterior", "predictive")
    }
    columns.pop("prior_spread", None)
    with np.errstate(all="ignore"):
        return columns | {f"{name}_decimals": decimals_for(spread) for name, spread in spreads.items()}
