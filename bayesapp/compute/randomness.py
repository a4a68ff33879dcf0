"""All randomness comes from a scenario's seed."""

import numpy as np

from bayesapp.compute.parameters import SEED


def generator(seed: int, stream: int = 0) -> np.random.Generator:
    """Different streams of one seed are independent."""
    return np.random.default_rng([SEED.count(seed), stream])
