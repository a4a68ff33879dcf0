"""Slider ranges and steps that suit a scenario's scale."""

import math
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import LARGEST, SMALLEST_SD, N
from bayesapp.scenario.examples import example_scenario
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

    @property
    def written(self) -> dict[str, int]:
        return {"first": self.first, "last": self.last, "digit": self.digit, "power": self.power}

    def holds(self, value: float) -> bool:
        return bool(self.steps[0] <= value <= self.steps[-1])

    @property
    def figures(self) -> int:
        """Enough to show a typed value to a thousandth of a step."""
        return min(len(str(max(abs(self.first), abs(self.last)) * self.digit)) + 4, 16)


@dataclass(frozen=True)
class CountRange:
    """Every small n, and then steps of about a tenth."""

    counts: tuple[int, ...]

    @cached_property
    def steps(self) -> Floats:
        return np.array(self.counts, dtype=float)

    def holds(self, value: float) -> bool:
        return value in self.counts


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
    top = min(max(10_000, 10 ** math.ceil(math.log10(max(n, 1)))), N.high)
    return CountRange(tuple(sorted({n, *(count for count in _COUNTS if count <= top)})))


def first_n_range(n: int, most: int) -> CountRange:
    """For taking the first n of some values: one by one, as far as there is room."""
    singly = range(most if most <= _MOST_STEPS else 100)
    return CountRange(tuple(sorted({n, most, *singly, *(count for count in _COUNTS if count < most)})))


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


def home_of(scenario: Scenario) -> Scenario:
    """The scenario that sliders and axes are made to suit: its example, while the example's sliders can reach it."""
    if scenario.example:
        with suppress(InputError):
            kinds = {key: scenario[key] for key in ("prior", "prior_by", "model", "data_by")}
            home, ranges = _example_as(scenario.example, **kinds)
            if all(key == N.key or span.holds(scenario[key]) for key, span in ranges.items()):
                return home
    return scenario.seeing(scenario.all_values.n) if scenario.all_values else scenario


@lru_cache(maxsize=256)
def _example_as(example: str, **kinds: str) -> tuple[Scenario, dict[str, Range]]:
    if kinds["prior"] == "earlier":
        raise InputError("An example has no earlier sample.")
    home = example_scenario(example).changed(**kinds)
    return home, _suiting(home)


def slider_ranges(scenario: Scenario, home: Scenario | None = None) -> dict[str, Range]:
    """A range for each slider that the data have not taken over."""
    ranges, taken = _suiting(home or scenario), scenario.set_by_data()
    if N.key in ranges:
        values = scenario.all_values
        ranges[N.key] = first_n_range(scenario.n, values.n) if values else count_range(scenario.n)
    return {key: span for key, span in ranges.items() if key not in taken}


def _suiting(scenario: Scenario) -> dict[str, Range]:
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
        match parameter.kind:
            case "mean" | "end":
                ranges[key] = shared(parameter.kind)
            case "sd":
                ranges[key] = sd_range(value)
            case "count":
                ranges[key] = count_range(value)
            case "share":
                ranges[key] = EvenRange(0, 100, 1, -2)
    return ranges
