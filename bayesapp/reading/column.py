"""The cells of one column as numbers, under one decimal mark and one unit, without their summaries."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import chain, islice, pairwise

import numpy as np

from bayesapp.compute.errors import InputError, quoted
from bayesapp.compute.parameters import LARGEST, spell
from bayesapp.reading.cells import UNIT, Row, interpret, is_missing, is_text, numbers_in, shown
from bayesapp.reading.layout import Layout
from bayesapp.reading.limits import MAX_LINES, MAX_LISTED, MAX_ROWS, TOO_MANY_ROWS, AmbiguityError
from bayesapp.reading.sample import LeftOut, LeftOutCell, Reason, Sample
from bayesapp.reading.summaries import HINTED, NAMED, WORDED, find_doubtful, find_summaries, kind_of

_UNIT_IN_NAME = re.compile(rf"(?:^|[ _,(\[])({UNIT})[)\]]?$")  # last, since `height in cm` is not in inches
# A cell that can be read with only one decimal mark has that `mark`, and the same `value` and `comma`.
_RECORD = np.rec.format_parser("f8,f8,S1,O,O,u1,?", "value,comma,mark,unit,reason,kind,gap", None).dtype
_MISSING_CODES = {-1, -9, -99, -99.9, -99.99, -999, -999.9, -9999, 99, 999, 999.9, 9999, 99999}
_WHOLE_ROWS = Reason.SUMMARY, Reason.NOTE, Reason.MISALIGNED
_has_letter = re.compile(r"[^\W\d_]").search


class Column:
    """A small record of each cell. Text is not kept, but looked up again for the few that are reported."""

    def __init__(self, rows: Callable[[], Iterator[Row]], at: int, layout: Layout, notes: list[str]) -> None:
        self._rows, self._at, self._layout, self._notes = rows, at, layout, notes
        self._cells = np.fromiter(self._records(), _RECORD).view(np.recarray)

    def _records(self) -> Iterator[tuple[object, ...]]:
        """A row's label is its text to the left of the cell, or else next to it, or in one column above it."""
        layout, at, body = self._layout, self._at, self._layout.body
        step = min((lower.number - upper.number for upper, lower in pairwise(body)), default=1) or 1
        ids = sum(2 * sum(row.at(i) != "" for row in body) > len(body) for i in range(min(at, 2)))
        for upper, row in pairwise(chain(body[:1], islice(self._rows(), MAX_LINES + 1))):
            (number, cells), (point, comma, unit) = row, interpret(row.at(at))
            words = upper.cells if len(cells) == 1 and is_text(upper.at(0)) else cells[:at][:3] or cells[1:2]
            label, has_gap = " ".join(filter(_has_letter, map(str, words))), number > upper.number + step
            lacks_id = "" in cells[:ids] or (label and at and 0 in layout.numeric and is_text(cells[0]))
            is_odd = has_gap or lacks_id or len(cells) != layout.width or row.is_comment()
            if not (reason := self._fault(row, has_gap) if is_odd else None) and point is comma is None:
                reason = Reason.MISSING if is_missing(row.at(at)) else Reason.TEXT
            kind = max(kind_of(label) if label else 0, HINTED if lacks_id else 0)
            read = (comma, comma, b",") if point is None else (point, comma or point, b"." * (comma is None))
            yield *read, unit, reason, kind, has_gap

    def _fault(self, row: Row, has_gap: bool) -> Reason | None:
        """Why nothing is read from a row, if it is a note or its cells may have slipped."""
        layout, width, is_named = self._layout, self._layout.width, kind_of(row.label(0)) == NAMED
        is_remark = ": " in row.text() or (has_gap and (row.width() == 1 or 0 in layout.numeric))
        if row.is_comment() or (is_remark and is_named and is_text(row.cells[0])):
            return Reason.NOTE
        # Between spaces an empty cell leaves no trace. A remark after the last cell moves nothing.
        is_short = len(row.cells) < width and layout.separator in (" ", "  ")
        is_long = len(row.cells) > width and layout.separator in (",", " ", "  ") and row.width() > width
        has_moved = is_long and (numbers_in(row.cells[width:]) or is_text(row.at(layout.numeric[-1])))
        return Reason.MISALIGNED if is_short or has_moved else None

    def _kept(self) -> np.ndarray:
        return np.flatnonzero(~self._cells.reason.astype(bool)).astype(np.int32)

    def _settle_unit(self, name: str, missing: Collection[float]) -> str:
        """Bare numbers are in the header's unit, or else in the usual one if they are of its size."""
        self._cells.reason[np.abs(self._cells.value) > LARGEST] = Reason.TOO_LARGE
        self._cells.reason[np.isin(self._cells.value, list(missing))] = Reason.MISSING
        units, sizes = self._cells.unit[kept := self._kept()], np.abs(self._cells.value[kept])
        if len(counts := Counter(units)) < 2:
            return str(next(iter(counts), ""))
        usual = max(filter(None, counts), key=counts.__getitem__)
        low, high = sorted(np.median(sizes[units == unit]) for unit in ("" if counts[""] else usual, usual))
        bare = named[1] if (named := _UNIT_IN_NAME.search(name)) else usual if high <= 1.5 * low else ""
        units[units == ""] = bare
        unit = max((bare, usual), key=lambda unit: np.sum(units == unit))
        self._cells.reason[kept[units != unit]] = Reason.UNIT
        return unit if counts[unit] else ""

    def _decimal_mark(self) -> str:
        """Cells such as 1,234 follow the rest of the column, or else the other columns, or are asked."""
        point, comma = np.abs(self._cells.value[kept := self._kept()]), np.abs(self._cells.comma[kept])
        own = {mark.decode() for mark in set(self._cells.mark[kept]) if mark}
        if len(own) == 1 or not (is_open := point != comma).any():
            return min(own, default=".")
        place = kept[np.argmax(point > comma if (point > comma).any() else is_open)]
        row, (as_point, as_comma) = next(islice(self._rows(), place, None)), self._cells[place].item()[:2]
        text, ways = shown(row.at(self._at)), {".": spell(as_point), ",": spell(as_comma)}
        others = (interpret(row.at(at)) for row in self._layout.body for at in self._layout.numeric)
        elsewhere = {"." if b is None else "," for a, b, _ in others if (a is None) != (b is None)}
        if not own and len(elsewhere) == 1 and "," in (mark := min(elsewhere)) + text:
            self._notes.append(f"{quoted(text)} was read as {ways[mark]}, to agree with the other columns.")
            return mark
        # Points may mark thousands in 3.400, 2.950, 987, and beside semicolons if they keep their last zeros.
        has_larger = point[~is_open].max(initial=0) > max(99, 10 * np.median(point[is_open][:1000]))
        is_european = self._layout.separator == ";" and not elsewhere
        if "," in text or own or has_larger or (is_european and any(comma[is_open] % 10 == 0)):
            question = f"{quoted(text)} in row {row.number} could mean {ways['.']} or {ways[',']}."
            choices = {".": f"Point: {text} is {ways['.']}", ",": f"Comma: {text} is {ways[',']}"}
            raise AmbiguityError(f"{question} Which is the decimal mark?", "decimal", choices)
        self._notes += [f"{quoted(text)} was read with a decimal point, not as {ways[',']}."] * is_european
        return "."

    def _leave_out_summaries(self, may_ask: bool) -> None:
        y, kinds, gaps = (self._cells[field][self._kept()] for field in ("value", "kind", "gap"))
        self._cells.reason[(kept := self._kept())[found := find_summaries(y, kinds, gaps)]] = Reason.SUMMARY
        if found.all() or not (doubtful := find_doubtful(y, kinds, gaps, found)):
            return
        row = next(islice(self._rows(), kept[at := doubtful[-1]], None))
        named = f"Row {row.number}, {quoted(row.text())},"
        if doubtful != [y.size - 1] or kinds[at] != WORDED:
            self._notes.append(f"{named} was kept, but may be a summary and not a value.")
        elif may_ask:
            choices = {True: "A value", False: "A summary"}
            raise AmbiguityError(f"{named} does not add up. Is it a value?", "totals", choices)
        else:
            self._cells.reason[kept[at]] = Reason.SUMMARY

    def sample(self, name: str, missing: Collection[float], where: tuple[int, str] | None) -> Sample:
        """`where` is the place of another column, and the label there of the rows that are wanted."""
        unit = self._settle_unit(name, missing)
        if (self._layout.options.get("decimal") or self._decimal_mark()) == ",":
            self._cells.value = self._cells.comma
        if not self._layout.options.get("totals"):
            self._leave_out_summaries(may_ask=self._layout.options.get("totals") is None)
        is_kept, counts, listed = ~self._cells.reason.astype(bool), Counter[Reason](), []
        for place, row in enumerate(islice(self._rows(), is_kept.size if where or not is_kept.all() else 0)):
            if where and row.label(where[0]).casefold() != where[1].casefold():
                is_kept[place] = False
            elif not is_kept[place] and (reason := self._cells.reason[place]):
                counts[reason] += 1
                text = row.text() if reason in _WHOLE_ROWS else shown(row.at(self._at))
                listed += [LeftOutCell(row.number, text[:80], reason)] * (counts[reason] <= MAX_LISTED)
        y, left_out = self._cells.value[is_kept], LeftOut(tuple(listed), dict(counts))
        del self._cells  # to make room for the data
        if not y.size:
            raise InputError(f"{quoted(name)} has no numbers to use. {left_out.warning or ''}".strip())
        if y.size + left_out.missing > MAX_ROWS or is_kept.size > MAX_LINES:
            raise InputError(TOO_MANY_ROWS)
        for code in {y.min(), y.max()} & _MISSING_CODES if y.size > 3 and np.ptp(y) else ():
            if abs(code - np.median(rest := y[y != code])) > 2 * np.ptp(rest) or code < 0 < rest.min():
                self._notes.append(f"{spell(code)} was read as a number, but may be a code for “missing”.")
        return Sample.of(y, column=name, unit=unit, left_out=left_out, notes=tuple(self._notes))
