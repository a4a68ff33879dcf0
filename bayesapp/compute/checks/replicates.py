"""Replicated samples with mean 0 and SD 1, kept only as their statistics and a few density curves.

They depend on n, the degrees of freedom and the seed alone. Any θ and σ just move and stretch them,
so one simulation serves every prior, and holds nothing of anyone's data but its size.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.checks.statistics import summarise
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.families import noise
from bayesapp.compute.randomness import generator

REPLICATES = 10_000
CURVES = 100
_FEWEST = 200
_MOST_DRAWS = 40_000_000
_BLOCK = 1 << 16  # values at a time, so that memory stays flat and in cache
_BINS = 256


@dataclass(frozen=True)
class Replicates:
    statistics: dict[str, Floats]
    curve_x: Floats
    curves: Floats  # a row of densities for each of the first CURVES samples


def replicate_count(n: int) -> int:
    return max(min(REPLICATES, _MOST_DRAWS // n // 100 * 100), _FEWEST)


@lru_cache(maxsize=12)
def standard_replicates(n: int, df: float | None, seed: int, percentiles: tuple[float, ...]) -> Replicates:
    rng, count, rows = generator(seed, stream=1), replicate_count(n), max(_BLOCK // n, 1)
    width = noise(1, df).interval(0.5)[1] / 0.6745  # 1 for a Normal; less for a t, whose middle is narrower
    edges = np.linspace(-8 * width, 8 * width, _BINS + 1, dtype=np.float32)
    blocks, counts = [], list[Floats]()
    for start in range(0, count, rows):
        samples = _draw(min(rows, count - start) * n, df, rng).reshape(-1, n)
        samples.sort()
        counts += [
            np.diff(sample.searchsorted(edges)).astype(float) for sample in samples[: CURVES - len(counts)]
        ]
        blocks.append(summarise(samples, percentiles))
    statistics = {key: np.concatenate([block[key] for block in blocks], dtype=float) for key in blocks[0]}
    centres = (edges[:-1] + edges[1:]).astype(float) / 2
    bandwidth = max(0.9 * n**-0.2, 0.08) * width  # Silverman's rule, as in R's density()
    kernel = noise(bandwidth, None).pdf(centres[:, None] - centres[::2])
    return Replicates(statistics, centres[::2], np.array(counts) @ kernel / n)


def _draw(size: int, df: float | None, rng: np.random.Generator) -> NDArray[np.float32]:
    """A random radius times the cosine of a random angle: Box and Muller's method, or Bailey's for a t.

    Whole-array float32 arithmetic makes this several times as fast as NumPy's own samplers.
    """
    pairs = size if df else (size + 1) // 2
    uniform, angle = rng.bit_generator.random_raw(pairs).view(np.uint32).astype(np.float32).reshape(2, pairs)
    radius = np.log((uniform + np.float32(0.5)) * np.float32(2.0**-32))
    angle *= np.float32(2 * math.pi * 2.0**-32)
    if df:
        draws = np.sqrt(np.expm1(radius * np.float32(-2 / df)) * np.float32(df - 2)) * np.cos(angle)
    else:  # only under a Normal is the sine's draw independent of the cosine's
        radius = np.sqrt(radius * np.float32(-2))
        draws = np.concatenate([radius * np.cos(angle), radius * np.sin(angle)])[:size]
    return np.asarray(draws)
