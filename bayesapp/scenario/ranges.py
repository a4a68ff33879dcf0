"""Slider ranges and steps that suit a scenario's scale."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.parameters import LARGEST, SMALLEST_SD, N
from bayesapp.scenario.scenario import Scenario

_MOST_STEPS = 240  # about one for each pixel of a slider
_A_DECADE = (10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 60, 70, 80, 90)
_COUNTS = (*range(10), *(step * 10**power for power in range(8) for step in _A_DECADE), 10**9)


@dataclass(frozen=True)
class EvenRange:
    """The multiples from `first` to `last` of a step of digit × 10^power."""

    first: int
    last: int
    digit: int
    power: int

    @property
    def step(self) -> float:
        return float(f"{self.digit}e{self.power}")

    @cached_property
    def steps(self) -> Floats:
        # Dividing by an exact power of ten gives the float that typing 98.6 gives.
        multiples = np.arange(self.first, self.last + 1, dtype=float) * self.digit
        return multiples * 10.0**self.power if self.power >= 0 else multiples / 10.0**-self.power

    def holds(self, value: float) -> bool:
        return bool(self.steps[0] <= value <= self.steps[-1])

    @property
    def figures(self) -> int:
        """Enough to show a typed value to a thousandth of a step."""
        return min(len(str(max(abs(self.first), abs(self.last)) * self.digit)) + 4, 16)

    def serves(self, value: float, ideal: "Range") -> bool:
        similar = isinstance(ideal, EvenRange) and 0.3 < self.step / ideal.step < 3
        return similar and self.holds(value)


@dataclass(frozen=True)
class CountRange:
    """Every small n, and then steps of about a tenth."""

    counts: tuple[int, ...]

    @cached_property
    def steps(self) -> Floats:
        return np.array(self.counts, dtype=float)

    def holds(self, value: float) -> bool:
        return value in self.counts

    def serves(self, value: float, ideal: "Range") -> bool:
        return self.holds(value) and self.counts[-1] <= 10 * ideal.steps[-1]


Range = EvenRange | CountRange


def even_range(low: float, high: float) -> EvenRange:
    """Round steps that reach at least from low to high, within the legal sizes."""
    # A step must still show in the 15 digits that a float can be trusted with.
    rough = max((high - low) / _MOST_STEPS, 1e-13 * max(abs(low), abs(high)), SMALLEST_SD)
    power = math.floor(math.log10(rough))
    digit = next(digit for digit in (1, 2, 5, 10) if digit * 10.0**power >= rough * (1 - 1e-9))
    step = digit * 10.0**power
    most = round(LARGEST / step)
    first = math.floor(low / step / 10 - 1e-3) * 10
    last = math.ceil(high / step / 10 + 1e-3) * 10
    return EvenRange(max(first, -most), min(last, most), digit, power)


def sd_range(value: float) -> EvenRange:
    """From one step above 0, or from 0 itself for a value that is there."""
    wide = even_range(0, 3 * value or 10)
    return EvenRange(int(value >= wide.step), wide.last, wide.digit, wide.power)


def count_range(n: int) -> CountRange:
    top = min(max(10_000, 10 ** math.ceil(math.log10(max(n, 1) * 2))), N.high)
    return CountRange(tuple(sorted({n, *(count for count in _COUNTS if count <= top)})))


def holding(span: Range, value: float) -> Range:
    """The range itself if it holds the value. A link can put a slider anywhere."""
    if span.holds(value):
        return span
    if isinstance(span, CountRange):
        return count_range(int(value))
    return (
        sd_range(value)
        if span.first == 1
        else even_range(min(span.steps[0], value), max(span.steps[-1], value))
    )


def slider_ranges(scenario: Scenario, present: Mapping[str, Range]) -> dict[str, Range]:
    """A range for each slider, by its parameter's kind. One that still holds its value at a fitting scale is kept."""
    controls, sd = scenario.as_stated(scenario.parameters), scenario.usual_sd
    spread = min(max(scenario.tau0, sd / math.sqrt(max(scenario.sample.n, 1))), 3 * sd)

    def shared(kind: str) -> EvenRange:
        values = [scenario[each.key] for each in (*scenario.parameters, *controls) if each.kind == kind]
        low, high = min(values), max(values)
        margin = (
            max(3 * spread - (high - low) / 2, (high - low) / 3)
            if kind == "mean"
            else max((high - low) / 8, spread)
        )
        return even_range(low - margin, high + margin)

    ranges: dict[str, Range] = {}
    for parameter in controls:
        key, value = parameter.key, scenario[parameter.key]
        ideal: Range
        match parameter.kind:
            case "mean" | "end":
                ideal = shared(parameter.kind)
            case "sd":
                ideal = sd_range(value)
            case "count":
                ideal = count_range(value)
            case "share":
                ideal = EvenRange(0, 100, 1, -2)
            case _:
                continue
        ranges[key] = present[key] if key in present and present[key].serves(value, ideal) else ideal
    return ranges
