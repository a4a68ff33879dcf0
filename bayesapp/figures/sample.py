"""The observed values."""

import math

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.naming import named_area, named_quietly
from bayesapp.report.digits import percent
from bayesapp.report.sample import sample_range, strays_label
from bayesapp.scenario.wording import Wording

_STRAY_IN_QUARTILE_RANGES = 15
_MOST_DOTS = 30


def strays(values: Floats) -> Floats:
    """Values so far from the rest that a chart which held them would show little else."""
    lower, upper = np.quantile(values, [0.25, 0.75])
    if lower == upper:
        lower, upper = np.quantile(values, [0.01, 0.99])
    reach = _STRAY_IN_QUARTILE_RANGES * (upper - lower) if values.size > 7 and upper > lower else np.inf
    return np.extract((values < lower - reach) | (values > upper + reach), values)


def observed_bars(values: Floats, name: str = "Observed") -> Trace:
    """A histogram of all but the strays, whose bars each span the same number of the values that rounding allows."""
    distinct = np.setdiff1d(values, strays(values))
    low, high = marks.padded(distinct, share=1e-6)
    bins = int(np.clip(2 * math.sqrt(values.size), 6, 50))
    is_rounded = distinct.size > 5 or 1 < distinct.size < values.size
    unit = float(np.diff(distinct).min()) if is_rounded else 0
    if unit > (high - low) / bins / 10:
        width = math.ceil((high - low) / bins / unit) * unit
        low, bins = distinct[0] - unit / 2, math.ceil((distinct[-1] - distinct[0] + unit / 2) / width)
        high = low + bins * width
    bars = marks.area(*marks.histogram(values, low, high, bins), marks.LIKELIHOOD, name, opacity=0.5)
    return named_area(bars, marks.LIKELIHOOD)


def stray_marks(values: Floats, span: tuple[float, float], top: float) -> list[Trace]:
    """Each sits where it is or, if that is off the chart, at the edge."""
    if not (far := np.unique(strays(values))).size:
        return []
    inset = 0.012 * (span[1] - span[0])
    x = np.unique(np.clip(far, span[0] + inset, span[1] - inset))
    dots = marks.dots(x, np.full(x.size, 0.04 * top), marks.LIKELIHOOD, strays_label(far))
    return [named_quietly(dots, marks.LIKELIHOOD)]


def sample_histogram(
    data: Data, wording: Wording, credible: tuple[float, float] | None = None, level: float = 0.95
) -> Figure:
    """With the credible interval for the mean under it, if that is given and falls among the values."""
    values = data.raw("A histogram")
    bars = observed_bars(values)
    top, span = 1.12 * bars["y"].max(), marks.padded(bars["x"])
    is_in_view = span[0] <= data.mean <= span[1]
    name = "Sample mean ȳ" + ", off the chart" * (not is_in_view)
    mean = marks.upright(float(np.clip(data.mean, *span)), 0.97 * top, Style(marks.LIKELIHOOD.colour), name)
    traces, bottom = [bars, marks.named(mean), *stray_marks(values, span, top)], 0.0
    if values.size <= _MOST_DOTS:
        equals_before = np.tril(values == values[:, None], -1).sum(axis=1)
        heights = top * (0.04 + min(0.06, 0.8 / (1 + equals_before.max())) * equals_before)
        traces.append(marks.dots(values, heights, marks.LIKELIHOOD, size=11))
    if credible and span[0] < credible[1] and credible[0] < span[1]:
        reach = span[1] - span[0]
        ends = max(credible[0], span[0] - reach), min(credible[1], span[1] + reach)
        span, bottom = marks.padded(bars["x"], ends), -0.2 * top
        bar = marks.beam(*credible, y=0.35 * bottom, cap=0.02 * top)
        name = f"{percent(level)} credible interval for θ"
        traces.append(marks.named(marks.line(*bar, marks.POSTERIOR, name)))
    x = marks.axis(wording.values_axis, span)
    return marks.figure(traces, x, marks.density_axis(top, bottom), sample_range(values))
