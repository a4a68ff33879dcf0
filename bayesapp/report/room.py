"""What a room's screens say, as HTML."""

from collections.abc import Mapping, Sequence
from html import escape
from string import ascii_uppercase
from typing import Any

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.parameters import SIGMA, spell
from bayesapp.report import live
from bayesapp.report.digits import decimals_for, significant
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import Wording


def agreement(columns: Mapping[str, Any], count: int, n: int, sigma: float, wording: Wording) -> str:
    """How far apart the class's centres are, which follows the slider."""
    places = int(decimals_for(sigma))
    low, high = (live.number(end, columns[end][0], places) for end in ("lowest", "highest"))
    said = f"our best guesses run from <b>{low} to {high}" if count > 1 else f"the one best guess is <b>{low}"
    return (
        f'<p class="headline crowd">With n = <span data-value="seen_n">{n}</span>, '
        f"{said}{escape(wording.after_number)}</b>.</p>"
    )


def what_is_assumed(scenario: Scenario, *, has_values: bool, wording: Wording) -> str:
    sigma, units = significant(scenario.usual_sd, 4), wording.after_number
    is_as_set = SIGMA in scenario.parameters and not scenario.model_family.needs_values
    model = (
        f"Values are Normal with σ = {sigma}{units}."
        if is_as_set
        else (f"For this picture, values are taken to be Normal with a known σ of {sigma}{units}.")
    )
    return model + (
        " They come in their order." if has_values else " The sample mean is the same at every n."
    )


def own_curve(curve: Normal, wording: Wording) -> str:
    return f"centre {spell(curve.mean)} and width {spell(curve.sd)}{wording.after_number}"


def poll_bars(choices_html: Sequence[str], counts: Sequence[int] | None, right: int) -> str:
    """Without `counts`, nothing in it tells which choice is right."""
    rows = []
    for place, choice in enumerate(choices_html):
        kind, result = "", ""
        if counts is not None:
            share = counts[place] / (sum(counts) or 1)
            kind = f' class="{"right" * (place == right)}" style="--share: {share:.1%}"'
            result = f"<em>{'Right · ' * (place == right)}{counts[place]:,}</em>"
        rows.append(f"<li{kind}><b>{ascii_uppercase[place]}</b><span>{choice}</span>{result}</li>")
    return f'<ol class="poll">{"".join(rows)}</ol>'
