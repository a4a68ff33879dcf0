"""Random-walk Metropolis. The sampler sees only a log density."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Floats


@dataclass(frozen=True)
class Walk:
    """A row for each chain. `positions` starts with where the chain began, so it is one longer."""

    positions: Floats
    jumps: Floats
    accepted: NDArray[np.bool_]

    @property
    def proposals(self) -> Floats:
        return self.positions[:, :-1] + self.jumps


def walk(
    log_density: Callable[[Floats], Floats], starts: Floats, jumps: Floats, uniforms: Floats, ahead: int
) -> Walk:
    """Propose each jump in turn, and take it if its uniform is under the ratio of the densities.

    A call from Python costs more than many evaluations. So each call evaluates every place that
    the next `ahead` jumps could lead to: in place number p, bit j says whether jump j was taken.
    The chain is exactly the one that single steps would give.
    """
    chains, length = jumps.shape
    taken = (np.arange(1, 2**ahead) >> np.arange(ahead)[:, None] & 1).astype(float)
    thresholds = np.log(uniforms).tolist()
    here, heights = starts.tolist(), log_density(starts).tolist()
    positions, accepted = [[start] for start in here], [list[bool]() for _ in here]
    for first in range(0, length, ahead):
        block = jumps[:, first : first + ahead]
        places = np.array(here)[:, None] + block @ taken[: block.shape[1]]
        all_places, all_heights = places.tolist(), log_density(places).tolist()
        for chain in range(chains):
            place = 0
            for bit, threshold in enumerate(thresholds[chain][first : first + ahead]):
                proposal = place | 1 << bit
                accepts = threshold < all_heights[chain][proposal - 1] - heights[chain]
                if accepts:
                    place = proposal
                    here[chain], heights[chain] = all_places[chain][place - 1], all_heights[chain][place - 1]
                positions[chain].append(here[chain])
                accepted[chain].append(accepts)
    return Walk(np.array(positions), jumps, np.array(accepted))
