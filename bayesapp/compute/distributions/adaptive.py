"""A posterior without a formula, on a grid that finds the mass by itself."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy.special import exprel

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.peaks import find_peaks

# How far the log density may bow from a straight line, and how much it may rise, across one cell.
_BOW = 1e-5
_RISE = 0.1
# A cell that adds under e^-_MATTERS of the mass or variance is held to less, and under e^-_NEGLIGIBLE to nothing.
_MATTERS = 16.0
_NEGLIGIBLE = 45.0
_MOST_HALVINGS = 200
_FARTHEST = 1e100
_LADDER = 4.0 ** np.arange(-2, 22)
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(3)


class AdaptiveGrid(Distribution):
    """A density that is integrated as if its log were a straight line between neighbouring points."""

    def __init__(
        self, log_density: Callable[[Floats], Floats], hints: Floats, support: tuple[float, float]
    ) -> None:
        """`log_density` may lack a constant. `hints` must put a point on each of its hills."""
        self._log_density, self._support = log_density, support
        self.points, log_heights = _find_mass(log_density, hints, support)
        self._top = log_heights.max()
        log_heights = log_heights - self._top
        masses = _masses(np.diff(self.points), log_heights[:-1], log_heights[1:])
        total = masses.sum()
        self._log_total = np.log(total)
        self._log_heights = log_heights - self._log_total
        self._below = np.concatenate([[0], np.cumsum(masses / total)])
        self._above = np.concatenate([np.cumsum(masses[::-1] / total)[::-1], [0]])

    def __repr__(self) -> str:
        return f"{type(self).__name__}(mean={self.mean!r}, sd={self.sd!r})"

    @cached_property
    def _moments(self) -> tuple[float, float]:
        peak = self.points[self._log_heights.argmax()]
        widths, across = np.diff(self.points)[:, None], (_NODES + 1) / 2
        offsets = (self.points[:-1] - peak)[:, None] + widths * across
        log_heights = self._log_heights[:-1, None] + np.diff(self._log_heights)[:, None] * across
        weights = widths * _WEIGHTS * np.exp(log_heights - log_heights.max())
        shift = np.average(offsets, weights=weights)
        return float(peak + shift), float(np.sqrt(np.average((offsets - shift) ** 2, weights=weights)))

    @property
    def mean(self) -> float:
        return self._moments[0]

    @property
    def sd(self) -> float:
        return self._moments[1]

    @property
    def support(self) -> tuple[float, float]:
        return self._support

    def _modes(self) -> Floats:
        return self.points[find_peaks(self._log_heights, self._below)]

    def rough_pdf(self, x: Floats) -> Floats:
        return np.exp(self._between_points(x))

    def _logpdf(self, x: Floats) -> Floats:
        # Not from the points, which thin out in the tails, where the next data may pull a posterior.
        return np.asarray(self._log_density(np.clip(x, -_FARTHEST, _FARTHEST)) - self._top - self._log_total)

    def _between_points(self, x: Floats) -> Floats:
        return np.asarray(np.interp(x, self.points, self._log_heights, left=-np.inf, right=-np.inf))

    def _cell(self, x: Floats) -> tuple[Floats, np.ndarray]:
        x = np.clip(x, self.points[0], self.points[-1])
        return x, np.clip(np.searchsorted(self.points, x) - 1, 0, self.points.size - 2)

    def _cdf(self, x: Floats) -> Floats:
        x, cell = self._cell(x)
        part = _masses(x - self.points[cell], self._log_heights[cell], self._between_points(x))
        return np.asarray(np.minimum(self._below[cell] + part, 1.0))

    def _sf(self, x: Floats) -> Floats:
        x, cell = self._cell(x)
        part = _masses(self.points[cell + 1] - x, self._between_points(x), self._log_heights[cell + 1])
        return np.asarray(np.minimum(self._above[cell + 1] + part, 1.0))

    def _quantile(self, p: Floats) -> Floats:
        p = p * self._below[-1]
        cell = np.clip(np.searchsorted(self._below, p) - 1, 0, self.points.size - 2)
        share = (p - self._below[cell]) / np.maximum(self._below[cell + 1] - self._below[cell], 1e-300)
        rise = np.clip(self._log_heights[cell + 1] - self._log_heights[cell], -30, 30)
        rise[rise == 0] = 1e-100
        across = np.log1p(share * np.expm1(rise)) / rise
        return np.asarray(self.points[cell] + across * (self.points[cell + 1] - self.points[cell]))

    def key_points(self) -> Floats:
        inside = self.points[(self._below > 1e-13) & (self._above > 1e-13)]
        first, last = np.searchsorted(self.points, inside[[0, -1]]) + np.array([-1, 1])
        return np.append(self.points[first:last:12], self.points[last])


def _masses(widths: Floats, log_left: Floats, log_right: Floats) -> Floats:
    return widths * np.exp(np.maximum(log_left, log_right)) * exprel(-np.abs(log_right - log_left))


def _find_mass(
    log_density: Callable[[Floats], Floats], hints: Floats, support: tuple[float, float]
) -> tuple[Floats, Floats]:
    """Points and log heights, from halving each cell that may hold mass until its log is straight.

    A narrow peak between two points still shows, because the log density bows towards it from far away.
    """
    reach = max(np.ptp(hints), np.spacing(np.abs(hints).max())) * _LADDER
    points = np.unique(np.clip(np.concatenate([hints, hints.min() - reach, hints.max() + reach]), *support))
    heights = log_density(points)
    bows = np.full(points.size - 1, np.inf)
    for _ in range(_MOST_HALVINGS):
        middles = (points[:-1] + points[1:]) / 2
        divisible = (points[:-1] < middles) & (middles < points[1:])
        cells = np.flatnonzero(divisible & _too_coarse(points, heights, bows))
        if not cells.size:
            break
        middle_heights = log_density(middles[cells])
        # Half a cell bows a quarter as much as the whole.
        bows[cells] = np.abs(middle_heights - (heights[cells] + heights[cells + 1]) / 2) / 4
        points = np.insert(points, cells + 1, middles[cells])
        heights = np.insert(heights, cells + 1, middle_heights)
        bows = np.insert(bows, cells + 1, bows[cells])
    return points, heights


def _too_coarse(points: Floats, heights: Floats, bows: Floats) -> np.ndarray:
    widths = np.diff(points)
    heights = heights - heights.max()
    left, right = heights[:-1], heights[1:]
    masses = _masses(widths, left, right)
    middles = points[:-1] + widths / 2
    squares = (middles - np.average(middles, weights=masses)) ** 2 + widths**2 / 12
    # The log of the most that a cell could add to the mass or, far out, to the variance.
    leverage = np.log1p(squares / np.average(squares, weights=masses))
    importance = np.maximum(left, right) + 4 * bows + np.log(widths / masses.sum()) + leverage
    slack = np.exp(np.clip(-importance - _MATTERS, 0, _NEGLIGIBLE) / 2)
    uneven = (bows > _BOW * slack) | (np.abs(right - left) > _RISE * slack)
    coarse: np.ndarray = uneven & (importance > -_NEGLIGIBLE)
    return coarse
