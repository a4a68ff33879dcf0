"""Bayes' rule on a list of values of θ: prior times likelihood, divided by the total."""

import math
from typing import NamedTuple

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.parameters import LARGEST_COUNT, Parameter

POINTS = Parameter("points", "Grid points", "", 5, LARGEST_COUNT, whole=True)
GRID_FROM = Parameter("grid_from", "From", "")
GRID_TO = Parameter("grid_to", "To", "")


def bayes_table(fit: Fit, points: int, low: float, high: float) -> BayesTable:
    """The grid approximation on evenly spaced points from low to high."""
    must_be_fit(fit)
    if fit.prior.is_discrete:
        raise InputError("A discrete prior has its own points. Its table is the fit's posterior.")
    low, high = GRID_FROM.check(low), GRID_TO.check(high)
    theta = np.linspace(low, high, POINTS.count(points))
    if not (np.diff(theta) > 0).all():
        raise InputError(
            "The grid's upper end must be far enough above its lower end to tell the points apart."
        )
    return BayesTable.of(theta, fit.prior.logpdf(theta), fit.likelihood)


class Grid(NamedTuple):
    """The arguments of `bayes_table`."""

    points: int
    low: float
    high: float


def covering_grid(posterior: Distribution, fewest: int) -> Grid:
    """Round ends that hold nearly all of it, and so many points that none has much over a fifth of the probability."""
    (low, high), (least, most) = posterior.interval(0.998), posterior.support
    places = 1 - math.floor(math.log10(high - low))
    unit = 10.0**-places
    low = max(round(math.floor(low / unit) * unit, places), least, GRID_FROM.low)
    high = min(round(math.ceil(high / unit) * unit, places), most, GRID_TO.high)
    return Grid(max(fewest, math.ceil(5 * (high - low) * posterior.peak) + 1), low, high)
