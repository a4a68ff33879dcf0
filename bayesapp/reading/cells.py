"""What one cell holds: a number, perhaps with a unit, a mark for a missing value, or text."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bayesapp.compute.parameters import spell
from bayesapp.reading.numbers import readings, tidy

Cell = str | float
Options = dict[str, Any]  # what the user has settled, as `Source.table` takes it
_MISSING = re.compile(r"[-.*?_—…]*|#?n[/.]?[ad]\.?|<na>|-?nan|null|none|nil|missing|\\n", re.IGNORECASE)
_CURRENCY = r"(?:US|R|A|C)?\$|[€£¥₹]|USD|EUR|GBP|CHF"
# A closed list, because "12B" is a label and "3k" is not 3.
UNIT = rf"{_CURRENCY}|kr|[%‰]|[°º] ?[CF]?|[℃℉]|[kmµμ]?g|Kg|KG|grams?|lbs?|oz|[kcmµμn]?m|in|ft|mi|m[lL]"
UNIT += r"|[mµμn]?s|sec|min|h|hrs?|hours|days|weeks|years|yrs?|mmHg|bpm|kcal|km/[hs]|m/s|mph"
_PLAIN_DECIMAL = re.compile(r"(-?[1-9]\d?\d?\.\d{3})|-?\d+\.\d+")
_WITH_UNIT = re.compile(rf"([+-]?)(?:({_CURRENCY}) ?([-+\d.,' ]+)|([\d.,' ]*\d) ?({UNIT}))")


class Row(NamedTuple):
    """A row that is not blank, with the number that an editor or a spreadsheet shows beside it."""

    number: int
    cells: Sequence[Cell]

    def at(self, position: int) -> Cell:
        return self.cells[position] if position < len(self.cells) else ""

    def label(self, position: int) -> str:
        return "" if is_missing(self.at(position)) else " ".join(shown(self.at(position)).split())

    def text(self) -> str:
        return " ".join(filter(None, map(shown, self.cells)))

    def width(self) -> int:
        """The number of cells, less the empty ones at the end."""
        return next((at for at in range(len(self.cells), 0, -1) if shown(self.cells[at - 1])), 0)

    def is_comment(self) -> bool:
        return isinstance(first := self.cells[0], str) and first[:2] in ("#", "# ")


def interpret(cell: Cell) -> tuple[float | None, float | None, str]:
    """The cell's value with a decimal point, its value with a decimal comma, and its unit."""
    if not isinstance(cell, str):
        return cell, cell, ""
    if plain := _PLAIN_DECIMAL.fullmatch(cell):  # most cells, so they take a short way
        return float(cell), float(cell.replace(".", "")) if plain[1] else None, ""
    text = tidy(cell).rstrip("*†‡")  # marks for a footnote
    if (bare := readings(text)) == (None, None) and (match := _WITH_UNIT.fullmatch(text)):
        sign, currency, amount, measure, unit = match.groups()
        return *readings(sign + (amount or measure).strip()), currency or unit
    return *bare, ""


def numbers_in(cells: Iterable[Cell]) -> list[float]:
    """One reading of each number: enough to tell the shape of a table, but not to report."""
    either = (comma if point is None else point for point, comma, _ in map(interpret, cells))
    return [number for number in either if number is not None]


def is_number(cell: Cell) -> bool:
    return interpret(cell)[:2] != (None, None)


def is_missing(cell: Cell) -> bool:
    return isinstance(cell, str) and _MISSING.fullmatch(tidy(cell)) is not None


def is_text(cell: Cell) -> bool:
    return not (is_missing(cell) or is_number(cell))


def shown(cell: Cell) -> str:
    return cell.strip() if isinstance(cell, str) else spell(cell)
