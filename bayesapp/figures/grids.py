"""The grid approximation: its bars, its table and its error."""

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window, extent
from bayesapp.report.grids import discrete_summary, grid_error, refinement
from bayesapp.scenario.ranges import even_range
from bayesapp.scenario.wording import NO_STORY, Wording


def grid_bars(grid: BayesTable, exact: Distribution, wording: Wording = NO_STORY) -> Figure:
    """Each point's probability is spread over its cell, so that bars and curve share a scale."""
    gap = grid.gap
    edges = np.append(grid.theta - gap / 2, grid.theta[-1] + gap / 2)
    heights = grid.posterior / gap
    window = Window(*marks.padded(edges, extent(exact), share=0.01), 1.1 * max(heights.max(), exact.peak))
    traces = [
        marks.area(*marks.bar_outline(edges, heights), marks.POSTERIOR, "Grid posterior", opacity=0.45),
        moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Exact posterior"),
    ]
    alt = grid_error(grid, exact)
    return marks.figure(
        traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(window.top), alt
    )


def discrete_bars(grid: BayesTable, wording: Wording = NO_STORY) -> Figure:
    span = marks.padded(grid.theta, share=0.1)
    thickness = min(9, 150 / grid.theta.size)
    nudge = (span[1] - span[0]) * thickness / 810
    traces = [
        marks.line(*marks.segments(grid.theta + side, 0, grid.theta + side, masses), style, name)
        for side, masses, style, name in (
            (-nudge, grid.prior, Style(marks.PRIOR.colour, "4px,3px", thickness), "Prior"),
            (nudge, grid.posterior, Style(marks.POSTERIOR.colour, width=thickness), "Posterior"),
        )
    ]
    top = 1.1 * max(grid.prior.max(), grid.posterior.max())
    alt = discrete_summary(grid)
    return marks.figure(
        traces, marks.axis(wording.theta_axis, span), marks.axis("Probability", (0, top)), alt
    )


def error_chart(errors: dict[int, float], points: int) -> Figure:
    counts, percents = list(errors), 100 * np.maximum(list(errors.values()), 1e-8)
    traces = [
        marks.line(counts, percents, marks.NEUTRAL, "Largest error in a probability"),
        marks.dots([points], [percents[counts.index(points)]], marks.POSTERIOR, "This grid", size=14),
    ]
    alt = refinement(percents[0], percents[-1])
    y = marks.log_axis("Percentage points", min(percents.min(), 1), 100)
    return marks.figure(traces, marks.log_axis("Grid points", counts[0], counts[-1]), y, alt)


def usual_ends(fit: Fit) -> tuple[float, float]:
    """Round numbers that take in the posterior, with room to spare."""
    low, high = marks.padded(extent(fit.posterior), share=0.15)
    steps, (least, most) = even_range(low, high).steps, fit.prior.support
    return max(float(steps[0]), least), min(float(steps[-1]), most)
