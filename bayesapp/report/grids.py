"""A Bayes table, and how far to trust it."""

import math

import numpy as np

from bayesapp.compute.bayes_table import Grid
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import (
    chance,
    decimals,
    decimals_for,
    fixed,
    moments_in_words,
    power_of_ten,
    significant,
)
from bayesapp.report.html import paragraphs, table

MOST_ROWS = 60
_MOST_OUTSIDE = 0.01
_HOW = "Multiply each point's prior by its likelihood (scaled so that the largest is 1), then divide by the total."


def rows_table(grid: BayesTable, *, typed: bool = False) -> str:
    """All the rows of a small table, and those about the peak of a large one. Typed points are not rounded."""
    most = grid.theta.size if typed else MOST_ROWS
    first = int(np.clip(grid.log_posterior.argmax() - most // 2, 0, max(grid.theta.size - most, 0)))
    logs = np.array([grid.log_prior, grid.log_likelihood, grid.log_product, grid.log_posterior]) / math.log(
        10
    )
    rows = [
        [
            spell(grid.theta[row]) if typed else fixed(grid.theta[row], int(decimals_for(grid.gap))),
            *(power_of_ten(log, 4) if log > -np.inf else "0" for log in logs[:, row]),
        ]
        for row in range(first, min(first + most, grid.theta.size))
    ]
    total = [
        "Total",
        "1",
        "",
        power_of_ten(float(np.logaddexp.reduce(grid.log_product)) / math.log(10), 4),
        "1",
    ]
    shown = (
        f" These are the {most} rows about the peak, and the totals of all." if grid.theta.size > most else ""
    )
    columns = table(["θ", "Prior", "Likelihood", "Product", "Posterior"], [*rows, total])
    return f'<div class="bayes">{columns}</div>{paragraphs([_HOW + shown], "aside")}'


def grid_fault(grid: BayesTable, exact: Distribution) -> str:
    """Nothing, if the grid has none."""
    low, high = float(grid.theta[0]), float(grid.theta[-1])
    outside = 1 - exact.between(low, high)
    if outside > _MOST_OUTSIDE:
        extent = (
            "The posterior is outside this grid" if outside > 0.5 else "This grid cuts the posterior short"
        )
        return f"{extent}: {chance(outside)} of it lies beyond the ends."
    return "The points are too far apart for so narrow a posterior." * (grid.gap * exact.peak > 1)


def grid_advice(better: Grid, most_points: float) -> str:
    if better.points > most_points:
        return (
            f"To show both its peak and its tails would take more than {most_points:,.0f} points. "
            "“Random draws” has no such trouble."
        )
    return f"Try {better.points:,} points from {spell(better.low)} to {spell(better.high)}."


def grid_summary(grid: BayesTable, exact: Distribution) -> str:
    places = decimals(exact)
    return (
        f"The grid gives a posterior with {moments_in_words(grid, places)}. "
        f"The exact one has {moments_in_words(exact, places)}."
    )


def grid_error(grid: BayesTable, exact: Distribution) -> str:
    return (
        f"On this grid of {grid.theta.size:,} points, the probability that θ is below a value "
        f"is off by {chance(grid.error(exact))} at most."
    )


def discrete_summary(grid: BayesTable) -> str:
    best = grid.theta[np.isclose(grid.log_posterior, grid.log_posterior.max(), rtol=0, atol=1e-9)]
    likeliest = (
        f"the likeliest θ is {spell(best[0])}"
        if best.size == 1
        else f"{best.size} values of θ tie as likeliest"
    )
    return (
        "The prior is discrete, so this table is exact. "
        f"The posterior mean is {significant(grid.mean, 7)}, and {likeliest}."
    )
