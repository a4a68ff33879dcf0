"""A sample simulated from a true θ, which its link holds without showing."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.parameters import SEED, SIGMA, YBAR, N, spell
from bayesapp.compute.randomness import generator
from bayesapp.scenario.settings import Number, Setting

_COUNT = replace(N, low=1, high=10_000)
_USUAL_COUNT = 200


@dataclass(frozen=True)
class Simulated:
    """It is known by its first value, and not by θ, because the whole hall can read the address bar."""

    first: float
    sigma: float
    count: int
    seed: int

    @classmethod
    def draw(cls, theta_from: Distribution, sigma: float, at_least: int, seed: int) -> "Simulated":
        theta = theta_from.sample(1, generator(seed, "true mean"))[0]
        first = round(float(theta + sigma * _noise(seed, 1)[0]), 4 - math.floor(math.log10(sigma)))
        return cls(YBAR.check(first), sigma, int(min(max(at_least, _USUAL_COUNT), _COUNT.high)), seed)

    @property
    def theta(self) -> float:
        return float(self.first - self.sigma * _noise(self.seed, 1)[0])

    @cached_property
    def data(self) -> Data:
        return Data.from_values(self.theta + self.sigma * _noise(self.seed, self.count))


def _noise(seed: int, count: int) -> Floats:
    return np.asarray(generator(seed, "simulated sample").standard_normal(count))


@dataclass(frozen=True, eq=False)
class Drawn(Setting[Simulated | None]):
    def read(self, text: str) -> Simulated | None:
        parts, numbers = text.split(), [Number(each, 0) for each in (YBAR, SIGMA, _COUNT, SEED)]
        try:
            simulated = Simulated(*(number.read(part) for number, part in zip(numbers, parts, strict=True)))
            return simulated if simulated.data else None  # making the values checks their size
        except ValueError:
            raise self.refusal(text, "four numbers, as “Draw a sample” writes them") from None

    def write(self, value: Simulated | None) -> str:
        return " ".join(map(spell, (value.first, value.sigma, value.count, value.seed))) if value else ""
