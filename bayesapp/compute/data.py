"""A sample: its size and mean, and the raw values where they are known."""

import datetime
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.parameters import LARGEST, YBAR, N, S

_TIMES = (datetime.date, datetime.time, datetime.timedelta, np.datetime64, np.timedelta64)


@dataclass(frozen=True, eq=False, init=False)
class Data:
    """`Data(n=208, mean=97.7)` is a summary; `Data.from_values([...])` also keeps the values.

    A summary needs `sd`, the sample SD, only where σ is unknown.
    """

    n: int
    mean: float
    values: Floats | None = field(default=None, init=False, repr=False)
    _given_sd: float | None = field(default=None, init=False, repr=False)

    def __init__(self, n: int, mean: float, sd: float | None = None) -> None:
        object.__setattr__(self, "n", N.count(n))
        object.__setattr__(self, "mean", YBAR.check(mean))
        object.__setattr__(self, "_given_sd", None if sd is None else replace(S, key="sd").check(sd))

    @classmethod
    def from_values(cls, values: Iterable[float]) -> Self:
        array = _checked(values)
        data = cls(array.size, math.fsum(array.tolist()) / array.size)
        object.__setattr__(data, "values", array)
        return data

    def raw(self, needed_for: str) -> Floats:
        """The values, or a message that `needed_for` cannot do without them."""
        if self.values is None:
            raise InputError(f"{needed_for} needs the individual values, and n and ȳ alone do not give them.")
        return self.values

    def first(self, n: int) -> "Data":
        """The first n of the values. The latest answer is kept, because a page asks again and again."""
        if n >= self.n:
            return self
        kept: Data | None = self.__dict__.get("_first")
        if kept is None or kept.n != n:
            kept = Data.from_values(self.raw("Taking the first n")[:n]) if n else Data(0, self.mean)
            self.__dict__["_first"] = kept
        return kept

    def running(self, counts: Floats) -> tuple[Floats, Floats]:
        """The mean and the SD of `first(n)`, for many n at once."""
        values, last = self.raw("Taking the first n"), np.maximum(counts, 1).astype(int) - 1
        offsets = values - values[0]
        sums, squares = np.cumsum(offsets)[last], np.cumsum(offsets**2)[last]
        variances = np.maximum(squares - sums**2 / (last + 1), 0) / np.maximum(last, 1)
        return np.where(counts > 0, values[0] + sums / (last + 1), self.mean), np.sqrt(variances)

    @cached_property
    def sd(self) -> float:
        """The sample SD, with n - 1 in the denominator."""
        if self._given_sd is not None:
            return self._given_sd
        if self.values is None:
            raise InputError(
                "With σ unknown, the data need their sample SD or their individual values. "
                "Give Data(n, mean, sd=...), or a known sigma."
            )
        if self.n < 2:
            raise InputError("The sample SD needs at least two values.")
        return float(np.std(self.values - self.mean, ddof=1)) if np.ptp(self.values) else 0.0

    @property
    def sd_or_zero(self) -> float:
        """Fewer than two values have no spread."""
        return self.sd if self.n > 1 else 0.0

    @property
    def has_sd(self) -> bool:
        return self.n > 1 and (self._given_sd is not None or self.values is not None)

    @property
    def squares(self) -> float:
        """The sum of squared deviations from the mean."""
        return (self.n - 1) * self.sd**2 if self.n > 1 else 0.0


def _checked(values: Iterable[float]) -> Floats:
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | Mapping):
        raise InputError("The values must be a list of numbers.")
    try:
        given = np.asanyarray(values if hasattr(values, "__array__") else list(values))
        has_times = given.dtype.kind in "mM" or (
            given.dtype == object and any(isinstance(each, _TIMES) for each in given.flat)
        )
        array = None if has_times or given.dtype.kind == "c" else np.array(given, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError("The values must be a list of numbers.") from None
    if has_times:
        raise InputError(
            "The values are dates or durations. Convert them to numbers in a unit, such as seconds."
        )
    if array is None or array.ndim != 1 or array.size == 0:
        raise InputError("The values must be one list of real numbers, with at least one in it.")
    unusable = np.flatnonzero(~(np.abs(array) <= LARGEST) | np.ma.getmaskarray(given))
    if unusable.size:
        raise InputError(
            f"Each of the values must be {YBAR.allowed}; value {unusable[0] + 1} is missing or out of range."
        )
    array.flags.writeable = False
    return array


def must_be_data(data: object) -> None:
    must_be(Data, data, "The data must be Data(n=..., mean=...) or Data.from_values([...])")
