"""The grid approximation: its bars, its table and its error."""

import math

import numpy as np

from bayesapp.compute.bayes_table import BayesTable
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window, extent, peak
from bayesapp.report.digits import chance, decimals_for, fixed, power_of_ten, significant
from bayesapp.report.tables import table
from bayesapp.scenario.wording import NO_STORY, Wording

MOST_ROWS = 60


def grid_bars(grid: BayesTable, exact: Distribution, wording: Wording = NO_STORY) -> Figure:
    """Each point's probability is spread over its cell, so that bars and curve share a scale."""
    gap = grid.theta[1] - grid.theta[0]
    edges = np.append(grid.theta - gap / 2, grid.theta[-1] + gap / 2)
    heights = grid.posterior / gap
    window = Window(*marks.padded(edges, extent(exact), share=0.01), 1.1 * max(heights.max(), peak(exact)))
    traces = [
        marks.area(*marks.bar_outline(edges, heights), marks.POSTERIOR, "Grid posterior", opacity=0.45),
        moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Exact posterior"),
    ]
    alt = f"A grid of {grid.theta.size:,} points. Its probabilities are wrong by {chance(grid.error(exact))} at most."
    return marks.figure(
        traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(window.top), alt
    )


def discrete_bars(grid: BayesTable, wording: Wording = NO_STORY) -> Figure:
    span = marks.padded(grid.theta, share=0.1)
    nudge = (span[1] - span[0]) / 90
    traces = [
        marks.line(*marks.segments(grid.theta + side, 0, grid.theta + side, masses), style, name)
        for side, masses, style, name in (
            (-nudge, grid.prior, Style(marks.PRIOR.colour, "4px,3px", 9), "Prior"),
            (nudge, grid.posterior, Style(marks.POSTERIOR.colour, width=9), "Posterior"),
        )
    ]
    top = 1.1 * max(grid.prior.max(), grid.posterior.max())
    alt = f"The likeliest θ is now {significant(grid.theta[grid.posterior.argmax()], 9)}."
    return marks.figure(
        traces, marks.axis(wording.theta_axis, span), marks.axis("Probability", (0, top)), alt
    )


def error_chart(errors: dict[int, float], points: int) -> Figure:
    counts, percents = list(errors), 100 * np.maximum(list(errors.values()), 1e-8)
    traces = [
        marks.line(counts, percents, marks.NEUTRAL, "Largest error in a probability"),
        marks.dots([points], [percents[counts.index(points)]], marks.POSTERIOR, "This grid", size=14),
    ]
    alt = f"The error goes from {percents[0]:.2g} to {percents[-1]:.2g} percentage points as the grid is refined."
    y = marks.log_axis("Percentage points", min(percents.min(), 1), 100)
    return marks.figure(traces, marks.log_axis("Grid points", counts[0], counts[-1]), y, alt)


def rows_table(grid: BayesTable, *, typed: bool = False) -> str:
    """All the rows of a small table, and those about the peak of a large one. Typed points are not rounded."""
    first = int(np.clip(grid.log_posterior.argmax() - MOST_ROWS // 2, 0, max(grid.theta.size - MOST_ROWS, 0)))
    gap = np.diff(grid.theta).min() if grid.theta.size > 1 else 1
    places = int(decimals_for(gap))
    columns = np.array(
        [grid.log_prior, grid.log_likelihood, grid.log_product, grid.log_posterior]
    ) / math.log(10)
    rows = [
        [
            spell(grid.theta[row]) if typed else fixed(grid.theta[row], places),
            *(power_of_ten(log, 4) if log > -np.inf else "0" for log in columns[:, row]),
        ]
        for row in range(first, min(first + MOST_ROWS, grid.theta.size))
    ]
    return table(["θ", "Prior", "Likelihood", "Product", "Posterior"], rows)


def grid_warning(grid: BayesTable, exact: Distribution) -> str | None:
    gap = grid.theta[1] - grid.theta[0]
    outside = 1 - exact.between(grid.theta[0] - gap / 2, grid.theta[-1] + gap / 2)
    if outside > 0.01:
        return f"This grid misses the posterior: {chance(outside)} of it lies outside. Move the ends."
    if gap * peak(exact) > 1:
        return (
            "This grid misses the posterior: it is too narrow for the gaps. Add points, or bring the ends in."
        )
    return None
