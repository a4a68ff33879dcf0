"""Which of a curve's local maxima count as its modes."""

import numpy as np
from numpy.typing import NDArray

_LEAST_MASS = 1e-3


def find_peaks(
    heights: NDArray[np.float64], below: NDArray[np.float64], least_rise: float = 0.01
) -> NDArray[np.intp]:
    """The places of the peaks that stand `least_rise` above their valleys, on hills with 0.1% of the mass.

    `below` is the probability below each place.
    """
    padded = np.concatenate([[-np.inf], heights, [-np.inf]])
    peaks = list(np.flatnonzero((heights > padded[:-2]) & (heights >= padded[2:])))
    kept, valleys = peaks[:1], []
    for peak in peaks[1:]:
        valley = kept[-1] + heights[kept[-1] : peak].argmin()
        if min(heights[peak], heights[kept[-1]]) - heights[valley] > least_rise:
            kept.append(peak)
            valleys.append(valley)
        elif heights[peak] > heights[kept[-1]]:
            kept[-1] = peak
    masses = np.diff([0, *below[valleys], 1])
    return np.array(kept)[masses >= min(_LEAST_MASS, masses.max())]
