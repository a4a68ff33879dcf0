"""All randomness comes from a scenario's seed."""

import numpy as np

from bayesapp.compute.parameters import SEED


def generator(seed: int, purpose: str) -> np.random.Generator:
    """Each purpose has a stream of its own, which follows from its name."""
    return np.random.default_rng([SEED.count(seed), *purpose.encode()])
