"""A Bayes table as bars."""

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.naming import named_area, named_quietly
from bayesapp.figures.thinning import thinned
from bayesapp.figures.window import extent, outline
from bayesapp.report.grids import discrete_summary, grid_error
from bayesapp.scenario.ranges import even_range
from bayesapp.scenario.wording import NO_STORY, Wording

_MOST_BARS = 201  # any more would be thinner than a line
_LAST_ROW = 1.5  # times the height of the others


def table_bars(table: BayesTable, exact: Distribution | None = None, wording: Wording = NO_STORY) -> Figure:
    """The table's columns as rows of bars, each on its own scale. A grid's last row lies under the exact curve."""
    half = np.diff(table.theta).min(initial=table.gap) / 2
    span = marks.padded(table.theta - half, table.theta + half, extent(exact) if exact else [], share=0.01)
    # A point's probability is spread over its cell, so that bars and curve share a scale.
    tallest = max(table.posterior.max(), exact.peak * table.gap if exact else 0)
    likelihood = np.exp(table.log_likelihood - table.log_likelihood.max())
    rows = (
        ("Prior", marks.PRIOR, 2.9, table.prior / table.prior.max()),
        ("× Likelihood", marks.LIKELIHOOD, 1.7, likelihood),
        ("∝ Posterior", marks.POSTERIOR, 0, _LAST_ROW * table.posterior / tallest),
    )
    traces = []
    for name, style, floor, heights in rows:
        x, y = _bars(table.theta, heights, (0.92 if exact else 0.4) * half)
        traces += [
            marks.line(span, [floor, floor], Style(marks.NEUTRAL.tint(0.5), width=1)),
            named_area(marks.area(x, floor + y, style, name, opacity=0.6), style),
        ]
    if exact:
        x, y = outline(exact, *span)
        traces.append(
            named_quietly(marks.line(x, _LAST_ROW * y * table.gap / tallest, marks.NEUTRAL, "Exact"))
        )
    alt = grid_error(table, exact) if exact else discrete_summary(table)
    return marks.figure(traces, marks.axis(wording.theta_axis, span), marks.density_axis(4), alt)


def _bars(theta: Floats, heights: Floats, half: float) -> tuple[Floats, Floats]:
    if theta.size > _MOST_BARS:
        return marks.under(*thinned(theta, heights))
    return np.add.outer(theta, [-half, -half, half, half]).ravel(), np.outer(heights, [0, 1, 1, 0]).ravel()


def usual_ends(fit: Fit) -> tuple[float, float]:
    """Round numbers that take in the posterior, with room to spare."""
    low, high = marks.padded(extent(fit.posterior), share=0.15)
    steps, (least, most) = even_range(low, high).steps, fit.prior.support
    return max(float(steps[0]), least), min(float(steps[-1]), most)
