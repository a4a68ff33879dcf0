"""A simulated town of IQ scores, after Starkweather's, whose mean is there to be found."""

from dataclasses import dataclass

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.parameters import SEED, Parameter

PEOPLE = 10_000
TOWN_SD = 15.0
NATIONAL_MEAN = 100.0
TESTED = Parameter("tested", "People tested, n", "", 1, PEOPLE, whole=True)


@dataclass(frozen=True)
class Town:
    scores: Floats

    @property
    def mean(self) -> float:
        return float(self.scores.mean())

    def sample(self, n: int) -> Data:
        """The scores are in random order, so the first n are a sample without replacement."""
        return Data.from_values(self.scores[: TESTED.count(n)])


def town(seed: int = 1) -> Town:
    """Whole-number scores whose mean is 2 to 6 points from the national one."""
    rng = np.random.default_rng(SEED.count(seed))  # like a problem, a town is known by its number alone
    mean = NATIONAL_MEAN + rng.choice([-1, 1]) * rng.uniform(2, 6)
    spread = rng.standard_normal(PEOPLE)
    return Town(np.round(mean + TOWN_SD * (spread - spread.mean()) / spread.std()))
