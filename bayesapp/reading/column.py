"""The cells of one column as numbers, under one decimal mark and one unit."""

import math
import re
from array import array
from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import LARGEST, spell
from bayesapp.reading.cells import Cell, interpret, is_missing, shown, unit_named_by
from bayesapp.reading.choices import AmbiguityError
from bayesapp.reading.limits import MAX_ROWS, too_many_rows
from bayesapp.reading.numbers import DecimalMark, quoted
from bayesapp.reading.sample import MAX_LISTED, LeftOut, LeftOutCell, Reason, Sample

Entry = tuple[int, Cell, Reason | None]

_KINDS_OF_TEXT = {
    Reason.DATE: re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}(?:[ T].*)?|\d\d?:\d\d.*"),
    Reason.ERROR: re.compile(r"#[A-Z/0]+[!?]"),
    Reason.SIGN: re.compile(r"\([$€£]?\d[\d.,]*\)|\d[\d.,]*-"),
}
_MISSING_CODES = (-1, -9, -99, -99.9, -99.99, -999, -999.9, -9999, 99, 999, 999.9, 9999, 99999)


def marks_shown_by(cells: Iterable[Cell]) -> set[DecimalMark]:
    """The decimal marks of the cells that can be read in only one way."""
    pairs = (interpret(cell)[:2] for cell in cells)
    return {"," if point is None else "." for point, comma in pairs if (point is None) != (comma is None)}


class _Tally:
    def __init__(self) -> None:
        self.cells: list[LeftOutCell] = []
        self.counts: Counter[Reason] = Counter()

    def add(self, row: int, cell: Cell, reason: Reason) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= MAX_LISTED:
            text = shown(cell)
            self.cells.append(LeftOutCell(row, text if len(text) <= 80 else text[:80] + "…", reason))

    def report(self) -> LeftOut:
        return LeftOut(tuple(sorted(self.cells, key=lambda cell: cell.row)), dict(self.counts))


class _Numbers:
    """The numbers that share a unit, under both decimal marks until the whole column has been seen."""

    def __init__(self) -> None:
        self.with_point, self.with_comma = array("d"), array("d")
        self.unit = ""
        self.marks: set[DecimalMark] = set()
        self.first_cells: list[tuple[int, Cell]] = []
        self.two_way: tuple[int, str, float, float] | None = None

    def add(self, row: int, cell: Cell, point: float, comma: float) -> None:
        self.with_point.append(point)
        self.with_comma.append(comma)
        if len(self.first_cells) < MAX_LISTED:
            self.first_cells.append((row, cell))
        # The example to ask about is one with a comma, if there is any.
        if point != comma and (self.two_way is None or ("," in str(cell) and "," not in self.two_way[1])):
            self.two_way = row, shown(cell), point, comma


def read_column(
    name: str,
    entries: Iterable[Entry],
    decimal: DecimalMark | None,
    marks_elsewhere: set[DecimalMark],
    missing: Collection[float],
    notes: list[str],
) -> Sample:
    tally = _Tally()
    by_unit = _collect(entries, tally, missing, unit_named_by(name))
    if not by_unit:
        raise InputError(f"{quoted(name)} has no numbers to use. {tally.report().warning or ''}".strip())
    unit = max(by_unit, key=lambda unit: (len(by_unit[unit].with_point), not unit))
    numbers = by_unit.pop(unit)
    for others in by_unit.values():
        for row, cell in others.first_cells:
            tally.add(row, cell, Reason.UNIT)
        tally.counts[Reason.UNIT] += len(others.with_point) - len(others.first_cells)
    if decimal is None:
        decimal, note = _decimal_mark(numbers, marks_elsewhere)
        notes = notes + note
    values = np.array(numbers.with_comma if decimal == "," else numbers.with_point)
    return Sample.of(
        values, column=name, unit=numbers.unit, left_out=tally.report(), notes=(*notes, *_suspicions(values))
    )


def _collect(
    entries: Iterable[Entry], tally: _Tally, missing: Collection[float], named_unit: str
) -> dict[str, _Numbers]:
    """Bare numbers are in the unit that the header names."""
    by_unit: dict[str, _Numbers] = {}
    count = 0
    for row, cell, aside in entries:
        if aside:
            if shown(cell):
                tally.add(row, cell, aside)
            continue
        count += 1
        if count > MAX_ROWS:
            raise too_many_rows()
        point, comma, unit = interpret(cell)
        number = comma if point is None else point
        if number is None:
            tally.add(row, cell, _why_not_a_number(cell))
        elif number in missing:
            tally.add(row, cell, Reason.MISSING)
        elif not abs(number) <= LARGEST:
            tally.add(row, cell, Reason.TOO_LARGE)
        else:
            key = "" if unit == named_unit else unit
            numbers = by_unit.get(key) or by_unit.setdefault(key, _Numbers())
            numbers.unit = numbers.unit or unit
            numbers.add(row, cell, number, number if comma is None else comma)
            if point is None or comma is None:
                numbers.marks.add("," if point is None else ".")
    return by_unit


def _why_not_a_number(cell: Cell) -> Reason:
    if is_missing(cell):
        return Reason.MISSING
    text = shown(cell)
    return next((kind for kind, pattern in _KINDS_OF_TEXT.items() if pattern.fullmatch(text)), Reason.TEXT)


def _decimal_mark(numbers: _Numbers, marks_elsewhere: set[DecimalMark]) -> tuple[DecimalMark, list[str]]:
    """Settle cells such as 1,234 by the rest of the column, then by the other columns, or ask."""
    if numbers.two_way is None:
        return ".", []
    row, text, point, comma = numbers.two_way
    if len(numbers.marks) == 1:
        return next(iter(numbers.marks)), []
    if not numbers.marks and len(marks_elsewhere) == 1:
        mark = next(iter(marks_elsewhere))
        if mark == "," or "," in text:
            chosen = spell(comma if mark == "," else point)
            style = "commas" if mark == "," else "points"
            return mark, [f"{quoted(text)} was read as {chosen}: other columns have decimal {style}."]
    if "," not in text and "," not in numbers.marks | marks_elsewhere and not _points_may_group(numbers):
        return ".", []
    raise AmbiguityError(
        f"{quoted(text)} in row {row} could mean {spell(point)} or {spell(comma)}. "
        "Which is the decimal mark?",
        "decimal",
        {".": f"Point: {text} is {spell(point)}", ",": f"Comma: {text} is {spell(comma)}"},
    )


def _points_may_group(numbers: _Numbers) -> bool:
    """As in 3.400, 2.950, 987, where the last is far out of line unless points mark thousands."""
    point, comma = np.abs(numbers.with_point), np.abs(numbers.with_comma)
    return bool(point[point == comma].max(initial=0) > max(99, 10 * np.median(point[point != comma])))


def _suspicions(values: Floats) -> list[str]:
    """Numbers that were kept, because only their owner can tell that they are not measurements."""
    notes = []
    last, before = values[-1], values[:-1]
    if before.size > 3 and last > before.max() and math.isclose(last, before.sum()):
        notes.append(f"The last value, {spell(last)}, is the sum of the others. Is it a total?")
    for code in {values.min(), values.max()}.intersection(_MISSING_CODES):
        others = values[values != code]
        if others.size < 3:
            continue
        low, high = others.min(), others.max()
        if max(low - code, code - high) > high - low or code < 0 < low - (high - low) / 10:
            notes.append(f"{spell(code)} was read as a number, but it may be a code for a missing value.")
    return notes
