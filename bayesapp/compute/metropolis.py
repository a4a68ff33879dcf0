"""Random-walk Metropolis. The sampler sees only a log density."""

import math
from collections.abc import Callable

import numpy as np

from bayesapp.compute.distributions.base import Floats


def metropolis(
    log_density: Callable[[float], float], start: float, jumps: Floats, uniforms: Floats
) -> Floats:
    """Propose each jump in turn, and take it if its uniform is under the ratio of the densities."""
    here, height = start, log_density(start)
    path = [here]
    for jump, uniform in zip(jumps.tolist(), uniforms.tolist(), strict=True):
        proposal = here + jump
        proposed_height = log_density(proposal)
        if math.log(uniform) < proposed_height - height:
            here, height = proposal, proposed_height
        path.append(here)
    return np.array(path)
