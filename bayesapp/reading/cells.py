"""What one cell holds: a number, perhaps with a unit, a mark for a missing value, or text."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bayesapp.compute.parameters import spell
from bayesapp.reading.numbers import readings, tidy

Cell = str | float


class Row(NamedTuple):
    """A row that is not blank, with the number that an editor or a spreadsheet shows beside it."""

    number: int
    cells: Sequence[Cell]

    def at(self, position: int) -> Cell:
        return self.cells[position] if position < len(self.cells) else ""

    def label(self, position: int) -> str:
        return "" if is_missing(self.at(position)) else " ".join(shown(self.at(position)).split())

    @property
    def text(self) -> str:
        return " ".join(filter(None, map(shown, self.cells)))

    @property
    def width(self) -> int:
        """The number of cells, less the empty ones at the end."""
        return next((at for at in range(len(self.cells), 0, -1) if shown(self.cells[at - 1])), 0)

    @property
    def is_comment(self) -> bool:
        return isinstance(first := self.cells[0], str) and first[:2] in ("#", "# ")

    @property
    def is_data(self) -> bool:
        return any(map(is_number, self.cells)) and not self.is_comment


_MISSING = re.compile(r"[-.*?_—…]*|#?n[/.]?[ad]\.?|<na>|-?nan|null|none|nil|missing|\\n", re.IGNORECASE)
_PLAIN_DECIMAL = re.compile(r"-?\d+\.(?:\d\d?|\d{4,})")
_CURRENCY = r"(?:US|R|A|C)?\$|[€£¥₹]|USD|EUR|GBP|CHF"
# A closed list, because "12B" is a label and "3k" is not 3.
_UNIT = (
    rf"{_CURRENCY}|kr|[%‰]|[°º] ?[CF]?|[℃℉]|[kmµμ]?g|Kg|KG|grams?|lbs?|oz|[kcmµμn]?m|in|ft|mi"
    r"|[mµμn]?s|sec|min|h|hrs?|hours|days|weeks|years|yrs?|m[lL]|mmHg|bpm|kcal|km/[hs]|m/s|mph"
)
_WITH_UNIT = re.compile(rf"([+-]?)(?:({_CURRENCY}) ?([-+\d.,' ]+)|([\d.,' ]*\d) ?({_UNIT}))")
UNIT_ALONE = re.compile(rf"{_UNIT}|\(.*\)|\[.*\]")
UNIT_IN_NAME = re.compile(rf"(?:^|[ _,(\[])({_UNIT})[)\]]?$")  # last, since `height in cm` is not in inches


def interpret(cell: Cell) -> tuple[float | None, float | None, str]:
    """The cell's value with a decimal point, its value with a decimal comma, and its unit."""
    if not isinstance(cell, str):
        return cell, cell, ""
    if _PLAIN_DECIMAL.fullmatch(cell):  # most cells, so they take a short way
        return float(cell), None, ""
    text = tidy(cell).rstrip("*†‡")  # marks for a footnote
    with_point, with_comma = readings(text)
    if with_point is None and with_comma is None and (match := _WITH_UNIT.fullmatch(text)):
        sign, currency, amount, measure, unit = match.groups()
        return *readings(sign + (amount or measure).strip()), currency or unit
    return with_point, with_comma, ""


def value(cell: Cell) -> float | None:
    """One reading of the cell: enough to tell the shape of a table, but not to report."""
    with_point, with_comma, _ = interpret(cell)
    return with_comma if with_point is None else with_point


def is_number(cell: Cell) -> bool:
    return value(cell) is not None


def is_missing(cell: Cell) -> bool:
    return isinstance(cell, str) and _MISSING.fullmatch(tidy(cell)) is not None


def is_text(cell: Cell) -> bool:
    return not (is_missing(cell) or is_number(cell))


def is_running_count(cells: Sequence[Cell]) -> bool:
    """Whether the cells go up in ones, as row numbers and years do."""
    numbers = [number for number in map(value, cells) if number is not None]
    return len(numbers) >= 3 and all(after - before == 1 for before, after in pairwise(numbers))


def shown(cell: Cell) -> str:
    return cell.strip() if isinstance(cell, str) else spell(cell)
