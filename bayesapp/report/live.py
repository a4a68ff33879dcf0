"""Numbers in sentences, as HTML that the browser rewrites in mid-drag from the columns of a sweep."""

from typing import Any

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.report.digits import chance_decimals, decimals_for, fixed
from bayesapp.report.html import NONE

_FIGURES = 2
# A number that is a half in decimals may be a hair under it as a float, and a student would round it up.
NUDGE = 1 + 2e-15


def _span(column: str, decimals: str, text: str) -> str:
    return f'<span data-live="{column}" data-decimals="{decimals}">{text}</span>'


def numbers(name: str, distribution: Distribution, level: float) -> dict[str, str]:
    """Its mean, sd, low and high."""
    low, high = distribution.interval(level)
    values = {
        "mean": distribution.mean if distribution.has_mean else None,
        "sd": distribution.sd if distribution.has_moments else None,
        "low": low,
        "high": high,
    }
    places = int(decimals_for(distribution.spread, _FIGURES))
    return {
        part: _span(
            f"{name}_{part}", f"{name}_decimals", NONE if value is None else fixed(value * NUDGE, places)
        )
        for part, value in values.items()
    }


def number(column: str, value: float, places: int) -> str:
    return _span(column, str(places), fixed(value * NUDGE, places))


def sample_mean(mean: float, sd: float) -> str:
    return number("likelihood_at", mean, int(decimals_for(sd)))


def percentage(name: str, text: str) -> str:
    return _span(f"{name}_percent", f"{name}_decimals", text.removesuffix("%")) + "%"


def subject(*, has_data: bool) -> str:
    """With no data, the posterior is called the prior."""
    words = "Prior", "Posterior"
    return f'<span data-live="has_data" data-words="{" ".join(words)}">{words[has_data]}</span>'


def as_shown(columns: dict[str, Any]) -> dict[str, Any]:
    """A sweep's columns, with what these spans need."""
    shown = dict(columns)
    for name in ("prior", "posterior", "predictive"):
        if (spread := shown.pop(f"{name}_spread", None)) is not None:
            with np.errstate(all="ignore"):
                shown[f"{name}_decimals"] = np.nan_to_num(decimals_for(spread, _FIGURES), posinf=0).astype(
                    int
                )
    for name in ("prior_weight", "data_weight", "tail"):
        if (share := shown.pop(name, None)) is not None:
            shown |= {f"{name}_percent": 100 * share, f"{name}_decimals": chance_decimals(share)}
    return shown
