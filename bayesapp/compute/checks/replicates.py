"""Replicated samples with mean 0 and SD 1, kept only as their statistics and a few density curves.

They depend on n, the shape of the noise and the seed alone. Any θ and σ just move and stretch them,
so one simulation serves every prior, and holds nothing of anyone's data but its size.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from bayesapp.compute.checks.statistics import summarise
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.randomness import generator

CURVES = 100
_BLOCK = 1 << 16  # values at a time, so that memory stays flat and in cache
_BINS = 256


@dataclass(frozen=True)
class Replicates:
    statistics: dict[str, Floats]
    curve_x: Floats
    curves: Floats  # a row of densities for each of the first CURVES samples


@lru_cache(maxsize=12)
def standard_replicates(
    noise: Distribution, n: int, count: int, seed: int, percentiles: tuple[float, ...]
) -> Replicates:
    rng, rows = generator(seed, "replicates: noise"), max(_BLOCK // n, 1)
    width = noise.interval(0.5)[1] / 0.6745  # 1 for a Normal; less for a t, whose middle is narrower
    edges = np.linspace(-8 * width, 8 * width, _BINS + 1, dtype=np.float32)
    blocks, counts = [], list[Floats]()
    for start in range(0, count, rows):
        samples = noise.sample(min(rows, count - start) * n, rng).astype(np.float32).reshape(-1, n)
        samples.sort()
        counts += [
            np.diff(sample.searchsorted(edges)).astype(float) for sample in samples[: CURVES - len(counts)]
        ]
        blocks.append(summarise(samples, percentiles))
    statistics = {key: np.concatenate([block[key] for block in blocks], dtype=float) for key in blocks[0]}
    centres = (edges[:-1] + edges[1:]).astype(float) / 2
    bandwidth = max(0.9 * n**-0.2, 0.08) * width  # Silverman's rule, as in R's density()
    kernel = Normal(0, bandwidth).pdf(centres[:, None] - centres[::2])
    return Replicates(statistics, centres[::2], np.array(counts) @ kernel / n)
