"""The numbers that count as the same answer."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from bayesapp.report.digits import fixed


@dataclass(frozen=True)
class Spans:
    """Stretches of the number line, with their ends, in order and apart."""

    ends: tuple[tuple[float, float], ...]

    def __contains__(self, value: float) -> bool:
        return any(low <= value <= high for low, high in self.ends)

    def written(self, places: int) -> str:
        """Rounded inwards, so that every number shown is inside."""
        unit = 10**places
        inner = ((math.ceil(low * unit - 1e-9), math.floor(high * unit + 1e-9)) for low, high in self.ends)
        return " or ".join(
            " to ".join(fixed(end / unit, places) for end in sorted({low, high}))
            for low, high in inner
            if low <= high
        )


def near(values: Iterable[float], places: int, leeway: float = 0, share: float = 0) -> Spans:
    """Each value, give or take `leeway` and a `share` of itself, and as far as rounding takes it."""
    ends: list[tuple[float, float]] = []
    for value in sorted(values):
        reach = leeway + share * abs(value)
        shown = float(fixed(value, places)), round(value, places)  # a half may be rounded up or to even
        low, high = min(value - reach, *shown), max(value + reach, *shown)
        while ends and low <= ends[-1][1]:
            last_low, last_high = ends.pop()
            low, high = min(low, last_low), max(high, last_high)
        ends.append((low, high))
    return Spans(tuple(ends))
