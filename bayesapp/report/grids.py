"""A Bayes table, and how far to trust it."""

import math

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import (
    chance,
    decimals,
    decimals_for,
    fixed,
    mean_and_sd,
    power_of_ten,
    significant,
)
from bayesapp.report.html import paragraphs, table

MOST_ROWS = 60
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


def grid_warning(grid: BayesTable, exact: Distribution) -> str | None:
    gap = grid.gap
    outside = 1 - exact.between(grid.theta[0] - gap / 2, grid.theta[-1] + gap / 2)
    if outside > 0.01:
        return f"This grid misses the posterior: {chance(outside)} of it lies outside. Move the ends."
    if gap * exact.peak > 1:
        return (
            "This grid misses the posterior: it is too narrow for the gaps. Add points, or bring the ends in."
        )
    return None


def grid_summary(grid: BayesTable, exact: Distribution) -> str:
    places = decimals(exact)
    truth = f" Exact: {' and '.join(mean_and_sd(exact, places))}."
    return (
        f"The grid gives a posterior mean of {fixed(grid.mean, places)} "
        f"and an SD of {fixed(grid.sd, places)}.{truth}"
    )


def grid_error(grid: BayesTable, exact: Distribution) -> str:
    return f"A grid of {grid.theta.size:,} points. Its probabilities are wrong by {chance(grid.error(exact))} at most."


def discrete_summary(grid: BayesTable) -> str:
    likeliest = significant(grid.theta[grid.posterior.argmax()], 9)
    return f"The posterior mean is {significant(grid.mean, 7)}, and the likeliest θ is {likeliest}."
