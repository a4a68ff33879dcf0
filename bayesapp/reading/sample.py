"""The result of reading a column: the data, and an account of what is not in them."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import quoted


class Reason(StrEnum):
    MISSING = "missing"
    TEXT = "not a number"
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

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    @property
    def missing(self) -> int:
        return self.counts.get(Reason.MISSING, 0)

    @property
    def warning(self) -> str | None:
        """A sentence on the cells that held something other than a mark for a missing value."""
        count, cells = self.total - self.missing, [x for x in self.cells if x.reason != Reason.MISSING][:3]
        examples = "; ".join(f"row {cell.row}, {quoted(cell.text)} ({cell.reason})" for cell in cells)
        examples += f"; and {count - 3:,} more" if count > 3 else ""
        return f"{count:,} cell{' was' if count == 1 else 's were'} left out: {examples}." if count else None


@dataclass(frozen=True, eq=False)
class Sample(Data):
    """Data read from one column. `notes` are sentences on anything assumed or worth a second look."""

    column: str = ""
    unit: str = ""
    left_out: LeftOut = field(default_factory=LeftOut, repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, values: Floats, **account: Any) -> "Sample":
        sample = cls((data := Data.from_values(values)).n, data.mean, **account)
        object.__setattr__(sample, "values", data.values)
        return sample


class ReadingWarning(UserWarning):
    """Something in a file was left out or assumed."""
