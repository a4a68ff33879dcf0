"""A distribution known by a set of draws from it."""

import math
from functools import cached_property

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.peaks import find_peaks

_BINS_A_BANDWIDTH = 20


class Draws(Distribution):
    why_not_a_prior = (
        "Draws cannot be a prior, because they say nothing of θ beyond the last of them. "
        "Take the posterior that they were drawn from."
    )

    def __init__(self, values: Floats) -> None:
        self.values = values

    def __repr__(self) -> str:
        return f"Draws(size={self.values.size}, mean={self.mean!r}, sd={self.sd!r})"

    @cached_property
    def _sorted(self) -> Floats:
        return np.sort(self.values)

    @property
    def mean(self) -> float:
        return float(self.values[0] + np.mean(self.values - self.values[0]))

    @property
    def sd(self) -> float:
        return float(np.std(self.values - self.values[0], ddof=1))

    def _logpdf(self, x: Floats) -> Floats:
        """The share of draws in a narrow window about x, over its width."""
        half = max(self.sd * self.values.size**-0.2, np.spacing(abs(self.mean)))
        with np.errstate(divide="ignore"):
            return np.asarray(np.log((self._cdf(x + half) - self._cdf(x - half)) / (2 * half)))

    def _modes(self) -> Floats:
        """The peaks of a smoothed histogram that stand clear of its noise."""
        from scipy.ndimage import gaussian_filter1d  # slow to import

        low, lower, upper, high = self._quantile(np.array([0.001, 0.25, 0.75, 0.999]))
        bandwidth = min(self.sd, (upper - lower) / 1.34) * self.values.size ** (-1 / 7)
        if bandwidth == 0:
            return np.array([lower])
        bins = min(math.ceil(_BINS_A_BANDWIDTH * (high - low) / bandwidth), 1_000_000)
        counts, edges = np.histogram(self.values - low, bins, (0, high - low))
        smooth = gaussian_filter1d(counts.astype(float), _BINS_A_BANDWIDTH, mode="constant")
        # The root of a count has an SD of a half at any height, and smoothing averages this many bins.
        noise = 0.5 / math.sqrt(2 * math.sqrt(math.pi) * _BINS_A_BANDWIDTH)
        peaks = find_peaks(np.sqrt(smooth), np.cumsum(counts) / counts.sum(), least_rise=10 * noise)
        return np.asarray(low + (edges[peaks] + edges[peaks + 1]) / 2)

    def _cdf(self, x: Floats) -> Floats:
        return np.searchsorted(self._sorted, x, side="right") / self.values.size

    def _quantile(self, p: Floats) -> Floats:
        return np.quantile(self._sorted, p)
