"""The observed values."""

import math

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Trace
from bayesapp.report.sample import sample_range
from bayesapp.scenario.wording import Wording


def observed_bars(values: Floats, name: str = "Observed") -> Trace:
    """A histogram whose bars each span the same number of the values that rounding allows."""
    distinct = np.unique(values)
    low, high = marks.padded(distinct, share=1e-6)
    bins = int(np.clip(2 * math.sqrt(values.size), 6, 50))
    unit = float(np.diff(distinct).min()) if distinct.size > 5 else 0
    if unit > (high - low) / bins / 10:
        width = math.ceil((high - low) / bins / unit) * unit
        low, bins = low - unit / 2, math.ceil((high - low + unit) / width)
        high = low + bins * width
    return marks.area(*marks.histogram(values, low, high, bins), marks.LIKELIHOOD, name, opacity=0.55)


def sample_histogram(data: Data, wording: Wording) -> Figure:
    values = data.raw("A histogram")
    bars = observed_bars(values)
    top = 1.1 * bars["y"].max()
    alt = sample_range(values)
    traces = [bars, marks.upright(data.mean, top, marks.NEUTRAL, "Sample mean ȳ")]
    return marks.figure(
        traces, marks.axis(wording.values_axis, marks.padded(bars["x"])), marks.density_axis(top), alt
    )
