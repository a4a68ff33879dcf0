"""A sheet or a text as named columns, any one of which can be read as data."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import dropwhile, islice
from numbers import Integral
from typing import NamedTuple

import numpy as np

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Row, is_missing, is_number, is_running_count, is_text, shown, value
from bayesapp.reading.column import Entry, decimal_mark, marks_shown_by, settle_unit, suspicions
from bayesapp.reading.entries import column_entries, list_entries
from bayesapp.reading.layout import Layout
from bayesapp.reading.limits import MAX_COLUMNS, MAX_LINES, MAX_ROWS, TOO_MANY_ROWS, AmbiguityError
from bayesapp.reading.numbers import quoted
from bayesapp.reading.sample import LeftOut, Reason, Sample
from bayesapp.reading.summaries import MEAN, SUM, Item, Statistics, find_summaries, kind_of

ALL_VALUES = "All values"
NO_NUMBERS = "No numbers were found. Give one number on each line, or a table with a column of them."
_NO_MEASUREMENT = re.compile(
    r"(?i:(?:.*[ _.])?(?:id|no\.?|nr|number|code|zip)|.*nummer|#|index|participant|subject|period|trial"
    r"|year|jahr|année|año|month|day)|.*[a-z]I[dD]"
)


class Options(NamedTuple):
    """None leaves a matter to the reader. `totals` says whether rows that look like summaries are values."""

    decimal: str | None = None
    separator: str | None = None
    header: bool | None = None
    totals: bool | None = None
    sideways: bool | None = None


class Table:
    """Only the first rows are kept; `read` goes through the source again for one column.

    `names` has every column. `columns` has those with numbers, and ALL_VALUES where the cells may be one list.
    """

    def __init__(self, rows: Callable[[], Iterator[Row]], separator: str | None, options: Options) -> None:
        self._rows, self._separator, self._options = rows, separator, options
        self._layout = layout = Layout(_first_rows(rows()), separator, options.header)
        self.head, self.notes, self.has_header = layout.body, layout.notes, bool(layout.names)
        self._data = data = [row for row in self.head if row.is_data]
        if not data:
            raise InputError(NO_NUMBERS)
        width = max(len(layout.names), *(row.width for row in self.head))
        if width > MAX_COLUMNS and self.has_header:
            raise InputError(f"There are more than {MAX_COLUMNS:,} columns. Keep only the one that you need.")
        self.names = _unique(layout.names + [""] * (width - len(layout.names)))
        named = len(layout.names) if self.has_header and separator in (",", " ") else width
        self.columns = tuple(self.names[at] for at in self._with_numbers(named))
        may_be_list = len(self.columns) > 1 and (
            not self.has_header or len(data) == 1 < len(self.columns) - 1
        )
        are_alike, is_even = may_be_list and self._columns_are_alike(), len({row.width for row in data}) == 1
        # A short, even block of like numbers is open: it may be columns, or one list.
        self.is_list, self.is_open = are_alike and not is_even, are_alike and is_even and len(data) < 50
        if width > MAX_COLUMNS or (width > 1 and len(data) == 1 and not self.has_header):
            self.columns, self.is_list, self.is_open, may_be_list = (), True, False, True
        self.columns += (ALL_VALUES,) * may_be_list
        if not self.columns:
            raise InputError(NO_NUMBERS)

    @property
    def suggested(self) -> str:
        """The first column that looks like a measurement, and not like an ID or a year."""

        def rank(name: str) -> tuple[bool, bool]:
            cells = [row.at(self.names.index(name)) for row in self._data]
            y = np.array([x for x in map(value, cells) if x is not None and abs(x) < np.inf] or [0.5])
            is_serial = not (y % 1).any() and y.size > 5 and (np.diff(y) > 0).all()
            are_years = not (y % 1).any() and 1900 <= y.min() <= y.max() <= 2050
            is_label = is_running_count(cells) or bool(_NO_MEASUREMENT.fullmatch(name))
            return is_label, bool(is_serial or are_years or (y.size > 5 and np.unique(y).size < 3))

        return ALL_VALUES if self.is_list else min((x for x in self.columns if x in self.names), key=rank)

    def read(
        self,
        column: str | int | None = None,
        *,
        missing: Collection[float] = (),
        where: tuple[str, str] | None = None,
    ) -> Sample:
        """`where` is another column and one of its `labels`."""
        if column is None and len(self.columns) > 1 and not self.is_list:
            choices = {name: name for name in self.columns}
            raise AmbiguityError("Several columns hold numbers. Which one is to be read?", "column", choices)
        name = self.suggested if column is None else str(column)
        name = (
            name
            if name in self.columns and not isinstance(column, int)
            else pick(column, self.names, "column")
        )
        at, notes = self.names.index(name) if name in self.names else None, list(self.notes)
        if at is None and self.is_list and len(self.columns) > 1:
            notes.append("The rows differ in length, so they were read as one list and not as columns.")
        if (
            at is not None
            and self._separator == " "
            and not self.has_header
            and len(self.columns) == 1 < len(self.names)
        ):
            notes.append(f"Only the plain number was read from lines such as {quoted(self._data[0].text)}.")
        entries, unit = self._entries(at, missing, where, notes)
        if not self._options.totals:
            self._leave_out_summaries(entries, at, notes)
        entries = [each for each in entries if each.is_wanted]
        left_out = LeftOut.of(each.report(each.reason) for each in entries if each.reason)
        if not (values := np.array([each.point for each in entries if not each.reason])).size:
            raise InputError(f"{quoted(name)} has no numbers to use. {left_out.warning or ''}".strip())
        if values.size + left_out.missing > MAX_ROWS:
            raise InputError(TOO_MANY_ROWS)
        return Sample.of(
            values, column=name, unit=unit, left_out=left_out, notes=(*notes, *suspicions(values))
        )

    def labels(self, column: str, most: int) -> Counter[str]:
        """How often each stands in a column, whatever its case and spacing. It stops soon after `most`."""
        spellings: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for row in self._body():
            label = row.label(self.names.index(column))
            counts[spellings.setdefault(label.casefold(), label)] += 1
            if len(counts) > most + 1:
                break
        return counts

    def _entries(
        self, at: int | None, missing: Collection[float], where: tuple[str, str] | None, notes: list[str]
    ) -> tuple[list[Entry], str]:
        by = where and (self.names.index(where[0]), where[1].casefold())
        rows = self._body()
        found = list_entries(rows, self._layout) if at is None else column_entries(rows, self._layout, at, by)
        if len(entries := list(islice(found, MAX_LINES + 1))) > MAX_LINES:
            raise InputError(TOO_MANY_ROWS)
        for each in entries:
            if not each.reason:
                each.interpret(missing)
        unit = settle_unit(
            [each for each in entries if not each.reason], "" if at is None else self.names[at]
        )
        numbers = [each for each in entries if not each.reason]
        others = marks_shown_by(
            row.at(i) for row in self.head for i in self._layout.numeric if at not in (i, None)
        )
        if (self._options.decimal or decimal_mark(numbers, others, self._separator, notes)) == ",":
            for each in numbers:
                each.point = each.comma
        return entries, unit

    def _leave_out_summaries(self, entries: list[Entry], at: int | None, notes: list[str]) -> None:
        """A last row that says Total may add up only in another column. If it does in none, that is asked."""

        def summaries(among: list[Entry]) -> list[Entry]:
            numbers = [each for each in among if not each.reason]
            return [numbers[i] for i in find_summaries([Item(e.point, e.label, e.is_apart) for e in numbers])]

        for each in summaries(entries):
            each.reason = Reason.SUMMARY
        numbers = [each for each in entries if not each.reason]
        while (
            len(numbers) > 2 and (last := numbers.pop()).label and all(e.label != last.label for e in numbers)
        ):
            is_worded = kind_of(last.label) in (SUM, MEAN)
            if not (is_worded or Statistics([each.point for each in numbers]).match(last.point, SUM, MEAN)):
                return
            others = (
                self._entries(i, (), None, [])[0] for i in self._layout.numeric[:4] if at not in (i, None)
            )
            if not any(last.row == each.row for other in others for each in summaries(other)):
                if not is_worded:
                    if all(each.point != last.point for each in numbers):
                        notes.append(
                            f"Row {last.row}, {quoted(last.label)}, was kept, but may sum up the rest."
                        )
                    return
                if self._options.totals is None:
                    said = f"Row {last.row} is labelled {quoted(last.label)}, but does not add up. Is it a value?"
                    raise AmbiguityError(said, "totals", {True: "A value", False: "A summary"})
            last.reason = Reason.SUMMARY

    def _body(self) -> Iterator[Row]:
        for count, row in enumerate(dropwhile(lambda row: row.number < self.head[0].number, self._rows())):
            if count > MAX_LINES:
                raise InputError(TOO_MANY_ROWS)
            yield row

    def _with_numbers(self, width: int) -> list[int]:
        is_spaced = self._separator in (" ", "  ")
        lined_up = [row for row in self._data if len(row.cells) >= self._layout.width or not is_spaced]
        found = {at for at in range(width) if any(is_number(row.at(at)) for row in lined_up)}
        # A column that is empty at the top may start further down.
        waiting, blanks = (
            {at for at in range(width) if all(is_missing(row.at(at)) for row in self.head)},
            {""},
        )
        for row in self._body() if waiting else ():
            if not blanks.issuperset(map(row.at, waiting)):
                blanks.update(str(cell) for cell in map(row.at, waiting) if is_missing(cell))
                started = {at for at in waiting if row.at(at) not in blanks}
                found, waiting = found | {at for at in started if is_number(row.at(at))}, waiting - started
        return sorted(found)

    def _columns_are_alike(self) -> bool:
        """As in a list wrapped over several lines: no gaps, and no column with a range of its own."""
        cells = [cell for row in self._data for cell in row.cells[: row.width]]
        if not all(map(shown, cells)) or 4 * sum(map(is_text, cells)) > len(cells):
            return False
        columns = [
            [x for row in self._data if (x := value(row.at(at))) is not None] for at in self._layout.numeric
        ]
        if len(long := [column for column in columns if len(column) > 1]) < 2:
            return True
        slack = 0 if min(map(len, long)) > 4 else 3 * max(max(column) - min(column) for column in long)
        return self._separator not in (None, "\t") and max(map(min, long)) - min(map(max, long)) <= slack


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    """Enough to judge a layout by, and at least one with a number."""
    first, room, has_number = list[Row](), 20_000, False
    for row in islice(rows, MAX_LINES):
        is_full = len(first) >= 500 or (room < 0 and len(first) > 2)
        if is_full and has_number:
            break
        row = Row(row.number, row.cells[: MAX_COLUMNS + 1])
        has_number = has_number or row.is_data
        if has_number or not is_full:
            first.append(row)
            room -= len(row.cells)
    if not has_number:
        raise InputError(NO_NUMBERS)
    return first


def _unique(names: list[str]) -> tuple[str, ...]:
    """Blank names become "Column 3"; a repeated name gets its place among the repeats."""
    unique: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for position, given in enumerate(names, 1):
        name = base = given[:200] or f"Column {position}"
        while name in unique or (name != given and name in names):
            repeats[base] += 1
            name = f"{base} ({repeats[base] + 1})"
        unique[name] = None
    return tuple(unique)


def pick(wanted: object, names: tuple[str, ...], kind: str) -> str:
    """The name of a column or sheet, given its 0-based position or its name in any case and spacing."""
    if isinstance(wanted, Integral) and not isinstance(wanted, bool):
        if 0 <= int(wanted) < len(names):
            return names[int(wanted)]
        raise InputError(
            f"There is no {kind} at position {wanted}. Positions run from 0 to {len(names) - 1}."
        )
    if isinstance(wanted, str):
        if wanted in names:
            return wanted
        close = [name for name in names if name.casefold().split() == wanted.casefold().split()]
        if len(close) == 1:
            return close[0]
    listed = ", ".join(map(quoted, names[:20])) + (" and more" if len(names) > 20 else "")
    raise InputError(f"There is no {kind} {quoted(str(wanted))}. Choose from {listed}.")
