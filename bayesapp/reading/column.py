"""The cells of one column as numbers, under one decimal mark and one unit."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.parameters import LARGEST, spell
from bayesapp.reading.cells import UNIT_IN_NAME, Cell, interpret, is_missing, shown
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.numbers import quoted
from bayesapp.reading.sample import LeftOutCell, Reason

_KINDS_OF_TEXT = {
    Reason.DATE: re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T].*)?|\d\d?:\d\d.*"),
    Reason.ERROR: re.compile(r"#[A-Z/0]+[!?]"),
    Reason.SIGN: re.compile(r"\([$€£]?\d[\d.,]*\)|\d[\d.,]*-"),
}
_MISSING_CODES = (-1, -9, -99, -99.9, -99.99, -999, -999.9, -9999, 99, 999, 999.9, 9999, 99999)


@dataclass(slots=True)
class Entry:
    """A cell, what its row says of it, and why it is left out if it is."""

    row: int
    cell: Cell
    reason: Reason | None = None
    label: str = ""
    is_apart: bool = False
    is_wanted: bool = True
    point: float = 0  # its value with a decimal point, and in the end with the column's own mark
    comma: float = 0
    unit: str = ""
    mark: str = ""  # the decimal mark, if it can be read with only one

    def interpret(self, missing: Collection[float]) -> None:
        point, comma, self.unit = interpret(self.cell)
        if (number := comma if point is None else point) is None:
            self.reason = _why_no_number(self.cell)
        else:
            self.point, self.comma = number, number if comma is None else comma
            self.mark = "," if point is None else "." if comma is None else ""
            self.reason = (
                Reason.MISSING if number in missing else Reason.TOO_LARGE if abs(number) > LARGEST else None
            )

    def report(self, reason: Reason) -> LeftOutCell:
        text = f"{self.label} {shown(self.cell)}".strip() if reason is Reason.SUMMARY else shown(self.cell)
        return LeftOutCell(self.row, text if len(text) <= 80 else text[:80] + "…", reason)


def _why_no_number(cell: Cell) -> Reason:
    kinds = (kind for kind, form in _KINDS_OF_TEXT.items() if form.fullmatch(shown(cell)))
    return Reason.MISSING if is_missing(cell) else next(kinds, Reason.TEXT)


def marks_shown_by(cells: Iterable[Cell]) -> set[str]:
    """The decimal marks of the cells that can be read in only one way."""
    pairs = (interpret(cell)[:2] for cell in cells)
    return {"," if point is None else "." for point, comma in pairs if (point is None) != (comma is None)}


def settle_unit(numbers: list[Entry], name: str) -> str:
    """Bare numbers are in the unit that the header names, or else in the usual one if they are of its size."""
    counts = Counter(each.unit for each in numbers)
    if len(counts) < 2:
        return next(iter(counts), "")
    usual = next((unit for unit, _ in counts.most_common() if unit), "")
    bare = named[1] if (named := UNIT_IN_NAME.search(name)) else ""
    if not bare and usual and counts[""]:
        sizes = [
            np.median([abs(each.point) for each in numbers if each.unit == unit]) for unit in ("", usual)
        ]
        bare = usual if max(sizes) <= 1.5 * min(sizes) else ""
    joined = Counter(each.unit or bare for each in numbers)
    unit = max(joined, key=lambda unit: (joined[unit], unit == bare), default="")
    for each in numbers:
        each.reason = None if (each.unit or bare) == unit else Reason.UNIT
    return unit if counts[unit] else ""


def decimal_mark(numbers: list[Entry], elsewhere: set[str], separator: str | None, notes: list[str]) -> str:
    """Settle cells such as 1,234 by the rest of the column, then by the other columns, or ask."""
    if not (two_way := [each for each in numbers if each.point != each.comma]):
        return "."
    if len(own := {each.mark for each in numbers} - {""}) == 1:
        return own.pop()
    example = max(two_way, key=lambda each: "," in str(each.cell))
    text, ways = shown(example.cell), {".": spell(example.point), ",": spell(example.comma)}
    if not own and len(elsewhere) == 1 and "," in (mark := min(elsewhere)) + text:
        notes.append(f"{quoted(text)} was read as {ways[mark]}, to agree with the other columns.")
        return mark
    # Points may mark thousands beside semicolons, and in 3.400, 2.950, 987.
    largest = max((abs(each.point) for each in numbers if each.point == each.comma), default=0)
    may_group = largest > max(99, 10 * np.median([abs(each.point) for each in two_way]))
    is_open = separator == ";" and not elsewhere
    has_zeros = any(
        shown(each.cell).endswith("0") for each in two_way
    )  # which decimals would mostly have lost
    if "," not in text and "," not in own | elsewhere and not may_group and not (is_open and has_zeros):
        notes += [f"{quoted(text)} was read with a decimal point, and not as {ways[',']}."] * is_open
        return "."
    question = f"{quoted(text)} in row {example.row} could mean {ways['.']} or {ways[',']}."
    choices = {".": f"Point: {text} is {ways['.']}", ",": f"Comma: {text} is {ways[',']}"}
    raise AmbiguityError(f"{question} Which is the decimal mark?", "decimal", choices)


def suspicions(values: Floats) -> list[str]:
    """Numbers that were kept, because only their owner can tell that they are not measurements."""
    notes, last, before = [], values[-1], values[:-1]
    if before.size > 3 and last > before.max() and math.isclose(last, before.sum()):
        notes.append(f"The last value, {spell(last)}, is the sum of the others. Is it a total?")
    for code in {values.min(), values.max()}.intersection(_MISSING_CODES):
        if (others := values[values != code]).size >= 3:
            low, high = others.min(), others.max()
            if max(low - code, code - high) > high - low or code < 0 < low - (high - low) / 10:
                notes.append(f"{spell(code)} was read as a number, but it may be a code for a missing value.")
    return notes
