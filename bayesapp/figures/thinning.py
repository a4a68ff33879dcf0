"""Fewer points for a curve that is sent many times over."""

import numpy as np

from bayesapp.compute.distributions.base import Floats

_UNSEEN = 0.002  # of a curve's height


def thinned(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Those of the points that straight lines between the others would visibly miss."""
    kept, allowed = np.array([0, x.size - 1]), _UNSEEN * np.ptp(y)
    while True:
        misses = np.abs(np.interp(x, x[kept], y[kept]) - y)
        misses[kept] = 0
        worst = np.repeat(np.maximum.reduceat(misses, kept), np.diff(kept, append=x.size))
        more = np.flatnonzero((misses > allowed) & (misses == worst))
        if not more.size:
            return x[kept], y[kept]
        kept = np.union1d(kept, more)
