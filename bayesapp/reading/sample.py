"""The result of reading a column: the data, and an account of what is not in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.reading.numbers import quoted

MAX_LISTED = 100


class Reason(StrEnum):
    MISSING = "missing"
    TEXT = "not a number"
    DATE = "a date or time"
    SIGN = "perhaps negative, but without a minus sign in front"
    ERROR = "a spreadsheet error"
    TOO_LARGE = "too large"
    UNIT = "not in the same unit as the rest"
    SUMMARY = "a total or summary"
    NOTE = "a note"
    MISALIGNED = "in a row with the wrong number of cells"


class LeftOutCell(NamedTuple):
    row: int
    text: str
    reason: Reason


@dataclass(frozen=True)
class LeftOut:
    """`counts` covers every cell left out; `cells` lists the first MAX_LISTED for each reason."""

    cells: tuple[LeftOutCell, ...] = ()
    counts: dict[Reason, int] = field(default_factory=dict)

    @classmethod
    def of(cls, cells: Iterable[LeftOutCell]) -> "LeftOut":
        counts: Counter[Reason] = Counter()
        listed = []
        for cell in cells:
            counts[cell.reason] += 1
            listed += [cell] * (counts[cell.reason] <= MAX_LISTED)
        return cls(tuple(listed), dict(counts))

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def missing(self) -> int:
        return self.counts.get(Reason.MISSING, 0)

    @property
    def warning(self) -> str | None:
        """A sentence on the cells that held something other than a mark for a missing value."""
        count = self.total - self.missing
        if not count:
            return None
        cells = [cell for cell in self.cells if cell.reason != Reason.MISSING][:3]
        examples = "; ".join(f"row {cell.row}, {quoted(cell.text)} ({cell.reason})" for cell in cells)
        rest = f"; and {count - len(cells):,} more" if count > len(cells) else ""
        return f"{count:,} {'cell was' if count == 1 else 'cells were'} left out: {examples}{rest}."


@dataclass(frozen=True, eq=False)
class Sample(Data):
    """Data read from one column. `notes` are sentences on anything assumed or worth a second look."""

    column: str = ""
    unit: str = ""
    left_out: LeftOut = field(default_factory=LeftOut, repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, values: Floats, **account: Any) -> "Sample":
        data = Data.from_values(values)
        sample = cls(**{each.name: getattr(data, each.name) for each in fields(data) if each.init}, **account)
        object.__setattr__(sample, "values", data.values)
        return sample


class ReadingWarning(UserWarning):
    """Something in a file was left out or assumed."""
