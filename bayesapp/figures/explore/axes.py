"""The picture's two x axes, for one scenario or for every step of every slider.

The curves and the prediction share one scale, unless the curves would be a needle on it.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from bayesapp.compute.distributions.base import Numbers

# In widths of the curve that matters most: an axis that it would choose, one that it can bear, and the longest
# that is worth it to keep the other peaks in view.
_COMFORTABLE, _BEARABLE, _LONGEST = 34, 45, 75
_LEVEL = 15  # times as wide as the curve that matters most


class Span(NamedTuple):
    """NaN where there is nothing."""

    low: Numbers
    high: Numbers

    @property
    def width(self) -> Numbers:
        return self.high - self.low

    @property
    def ends(self) -> tuple[float, float]:
        return float(self.low), float(self.high)

    def joined(self, *others: "Span") -> "Span":
        lows, highs = zip(self, *others, strict=True)
        return Span(reduce(np.fmin, lows), reduce(np.fmax, highs))

    def widened(self, by: Numbers) -> "Span":
        return Span(self.low - by, self.high + by)

    def within(self, other: "Span") -> "Span":
        return Span(np.maximum(self.low, other.low), np.minimum(self.high, other.high))

    def unless(self, condition: np.ndarray | np.bool_ | bool, other: "Span") -> "Span":
        return Span(np.where(condition, other.low, self.low), np.where(condition, other.high, self.high))


NOTHING = Span(np.nan, np.nan)


class Hill(NamedTuple):
    """A curve or, with no width, a mark."""

    at: Numbers
    width: Numbers
    extent: Span
    interval: Span = NOTHING

    def middle(self, widths: float) -> Span:
        return Span(self.at - widths * self.width, self.at + widths * self.width)


class Axes(NamedTuple):
    curves: Span
    prediction: Span


def axes_for(
    focus: Hill,
    context: Sequence[Hill],
    prediction: Hill | None,
    dots: Span,
    home: Axes | None,
    *,
    zoom: bool,
) -> Axes:
    """All of `focus`, and as much of `context` as leaves it a shape. The axes of `home` stay while they serve."""
    needed = focus.extent
    for widths, longest in (
        (0, _LONGEST),
        (1.3, _COMFORTABLE),
    ):  # the other peaks, and then their shoulders, where the handles are
        wider = needed.joined(*(each.middle(widths) for each in context))
        needed = needed.unless(wider.width <= longest * focus.width, wider)
    room = needed.widened(np.maximum((_COMFORTABLE * focus.width - needed.width) / 2, needed.width / 12))
    # A curve that is all but level here would only take room from the others.
    shapes = (each.extent.unless(each.width > _LEVEL * focus.width, NOTHING) for each in context)
    curves = focus.extent.widened(focus.width).joined(dots, *shapes).within(room).joined(needed)
    curves, bearable = curves.widened(curves.width / 40), 0 if zoom else _BEARABLE * focus.width
    if home:
        curves = _kept(home.curves, needed.widened(needed.width / 30), curves, bearable)
    if prediction is None:
        return Axes(curves, curves)
    outer = prediction.extent.joined(dots.within(prediction.extent.widened(prediction.extent.width / 2)))
    outer = outer.widened(outer.width / 40)
    if home:
        needed = prediction.middle(2.3).joined(prediction.interval.widened(prediction.width / 4))
        outer = _kept(home.prediction, needed, outer, 0)
    outer = outer.joined(curves)
    return Axes(curves.unless(outer.width <= np.maximum(bearable, 1.25 * curves.width), outer), outer)


def _kept(home: Span, needed: Span, ideal: Span, bearable: Numbers) -> Span:
    given_way = home.joined(needed)
    return ideal.unless(given_way.width <= np.maximum(1.7 * ideal.width, bearable), given_way)
