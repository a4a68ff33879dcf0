"""Which stretch of an axis to show, and when it has to change."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.distributions.families import Normal

_SDS = 3.4
# In SDs of the curve that matters most. Wider than this, it is a spike with no shape.
_WIDEST = 110
_HEADROOM = 1.3


@dataclass(frozen=True)
class Window:
    low: float
    high: float
    top: float

    @property
    def span(self) -> tuple[float, float]:
        return self.low, self.high

    @property
    def width(self) -> float:
        return self.high - self.low


def drawn_height(distribution: Distribution, x: Floats) -> Floats:
    """A density, or for a discrete distribution each probability spread over a gap, so that the two share a scale."""
    return (
        distribution.pdf(x) / distribution.gap
        if isinstance(distribution, BayesTable)
        else distribution.rough_pdf(x)
    )


def tallest(distribution: Distribution) -> float:
    return distribution.peak / (distribution.gap if isinstance(distribution, BayesTable) else 1)


def extent(distribution: Distribution, level: float = 0.5) -> tuple[float, float]:
    """Where a curve is worth drawing: its hills and its interval, but not all of a heavy tail."""
    low, high = distribution.interval(level)
    if isinstance(distribution, Normal):
        reach = _SDS * distribution.sd
        return min(low, distribution.mean - reach), max(high, distribution.mean + reach)
    if isinstance(distribution, BayesTable):
        first, last = distribution.interval(0.999)
        return min(low, first) - distribution.gap / 2, max(high, last) + distribution.gap / 2
    first, lower, upper, last = distribution.quantile(np.array([5e-4, 0.25, 0.75, 1 - 5e-4])).tolist()
    reach, modes = 4 * (upper - lower), distribution.modes
    left, right = max(first, lower - reach), min(last, upper + reach)
    return min(low, left, modes[0] - reach / 40), max(high, right, modes[-1] + reach / 40)


def frame(
    focus: Distribution, context: Iterable[Distribution] = (), level: float = 0.95, kept: Window | None = None
) -> Window:
    """Show all of `focus`, and as much of `context` as leaves it a shape. Return `kept` if it still does."""
    others = [other for other in context if other.is_proper]
    low, high = extent(focus, level)
    height = tallest(focus)
    widest = max(_WIDEST * 0.4 / height, 1.5 * (high - low))
    extents = [(low, high), *map(extent, others)]
    left, right = min(start for start, _ in extents), max(end for _, end in extents)
    excess, spare = right - left - widest, (widest - (high - low)) / 2
    if excess > 0:
        # Cut back the long side first, then both.
        left = max(left, min(low - spare, right - widest))
        right = min(right, left + widest)
    margin = 0.03 * (right - left)
    highest = max([height, *(min(tallest(other), 2.5 * height) for other in others)])
    ideal = Window(left - margin, right + margin, highest * _HEADROOM)
    if kept is None:
        return ideal
    centres = [centre for other in others if left < (centre := other.modes[0]) < right]
    holds = kept.low <= min([low, *centres]) and max([high, *centres]) <= kept.high
    across = kept if holds and kept.width <= min(2.2 * ideal.width, 1.3 * widest) else ideal
    up = kept if 1.02 * highest <= kept.top <= 2.5 * highest else ideal
    return Window(across.low, across.high, up.top)


def outline(
    distribution: Distribution, low: float, high: float, points: int = 241, beyond: float = 0
) -> tuple[Floats, Floats]:
    """A smooth density curve from low to high, with every narrow peak and every sheer edge in it.

    It goes on more coarsely for some way `beyond` each end.
    """
    if isinstance(distribution, BayesTable):  # a stem at each point
        x = distribution.theta[(low <= distribution.theta) & (distribution.theta <= high)]
        return np.repeat(x, 3), np.outer(drawn_height(distribution, x), [0, 1, np.nan]).ravel()
    edges = np.array(distribution.support)
    special = np.concatenate([distribution.key_points(), edges, np.nextafter(edges, [-np.inf, np.inf])])
    special = np.append(special, np.linspace(low - beyond, high + beyond, 57) if beyond else [])
    x = np.union1d(
        np.linspace(low, high, points), special[(low - beyond <= special) & (special <= high + beyond)]
    )
    return x, distribution.pdf(x)
