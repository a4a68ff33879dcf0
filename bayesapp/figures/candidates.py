"""Curves that might be the posterior, each with the prior and the likelihood, as SVG for a screen or for paper."""

import math
from collections.abc import Sequence

import numpy as np

from bayesapp.compute.distributions.families import Normal
from bayesapp.figures.marks import LIKELIHOOD, NEUTRAL, POSTERIOR, PRIOR, Style

_WIDTH, _HEIGHT, _TOP, _FLOOR = 360, 150, 22, 128
_LONGEST_NAME = 86
_POINTS = 121


def candidate_pictures(prior: Normal, likelihood: Normal, candidates: Sequence[Normal]) -> list[str]:
    """All on the same axes. The likelihood is scaled to unit area."""
    curves = (prior, likelihood, *candidates)
    low = min(each.mean - 2.6 * each.sd for each in curves)
    high = max(each.mean + 2.6 * each.sd for each in curves)
    thetas, tallest = np.linspace(low, high, _POINTS), max(each.pdf(each.mean) for each in curves)

    def across(theta: float) -> float:
        return _WIDTH * (theta - low) / (high - low)

    def path(curve: Normal, style: Style, fill: str = "none") -> str:
        heights = _FLOOR - (_FLOOR - _TOP) * curve.pdf(thetas) / tallest
        points = " ".join(f"{across(x):.0f} {y:.1f}" for x, y in zip(thetas, heights, strict=True))
        return (
            f"<path d='M0 {_FLOOR} {points}V{_FLOOR}' fill='{fill}' stroke='{style.colour}' "
            f"stroke-width='{0.7 * style.width:.2g}' stroke-dasharray='{style.dash.replace('solid', 'none')}'/>"
        )

    def name(words: str, curve: Normal, other: Normal, style: Style) -> str:
        """Above all the curves, on its outer side, with a line down to its peak."""
        x, peak = across(curve.mean), _FLOOR - (_FLOOR - _TOP) * curve.pdf(curve.mean) / tallest
        is_left = curve.mean < other.mean
        anchor, at = (
            ("end", max(x + 12, _LONGEST_NAME)) if is_left else ("start", min(x - 12, _WIDTH - _LONGEST_NAME))
        )
        return (
            f"<path d='M{x:.0f} 18V{peak:.0f}' stroke='{style.colour}' stroke-width='0.6'/><text x='{at:.0f}' y='14' "
            f"text-anchor='{anchor}' fill='{style.colour}' "
            f"font-weight='bold'>{words}</text>"
        )

    ticks = "".join(
        f"<path d='M{across(tick):.0f} {_FLOOR}v4' stroke='{NEUTRAL.colour}'/><text x='{across(tick):.0f}' "
        f"y='{_HEIGHT - 4}' text-anchor='middle' fill='{NEUTRAL.colour}'>{tick:g}</text>"
        for tick in _ticks(low, high)
    )
    shared = (
        f"{path(prior, PRIOR)}{path(likelihood, LIKELIHOOD)}{name('Prior', prior, likelihood, PRIOR)}"
        f"{name('Likelihood', likelihood, prior, LIKELIHOOD)}"
        f"<path d='M0 {_FLOOR}H{_WIDTH}' stroke='{NEUTRAL.colour}'/>{ticks}"
        f"<text x='{_WIDTH - 9}' y='{_HEIGHT - 4}' fill='{NEUTRAL.colour}'>θ</text>"
    )
    return [
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {_WIDTH} {_HEIGHT}' font-family='sans-serif' "
        f"font-size='14' stroke-linejoin='round'>{path(each, POSTERIOR, POSTERIOR.tint(0.15))}{shared}</svg>"
        for each in candidates
    ]


def _ticks(low: float, high: float) -> list[float]:
    """A few round numbers, clear of both ends."""
    width = high - low
    power = 10 ** math.floor(math.log10(width / 6))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= width / 6)
    first, last = math.ceil((low + 0.06 * width) / step), math.floor((high - 0.1 * width) / step)
    return [count * step for count in range(first, last + 1)]
