"""A sheet or a text as named columns, any one of which can be read as data."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import dropwhile
from numbers import Integral

from bayesapp.compute.errors import InputError
from bayesapp.reading.asides import mark_asides
from bayesapp.reading.cells import (
    Cell,
    Row,
    cell_at,
    filled_width,
    is_missing,
    is_number,
    is_running_count,
    is_text,
    is_unit,
    shown,
    value,
)
from bayesapp.reading.choices import SEPARATORS, AmbiguityError, Options
from bayesapp.reading.column import Entry, marks_shown_by, read_column
from bayesapp.reading.layout import find_layout, is_comment
from bayesapp.reading.limits import MAX_COLUMNS, MAX_ROWS, SPARE_ROWS, too_many_rows
from bayesapp.reading.numbers import quoted
from bayesapp.reading.sample import Reason, Sample

ALL_VALUES = "All values"
_SAMPLE_ROWS = 500
_SAMPLE_CELLS = 20_000


class NoNumbersError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "No numbers were found. Give one number on each line, or a table with a column of them."
        )


class Table:
    """Only the first rows are kept; `read` goes through the source again for one column.

    `names` has every column by position, made unique. `columns` has those with numbers, and ALL_VALUES
    where the cells may be one list. `suggested` is the one to show first. `titles` are the lines above the
    header. `doubt` is the question behind a separator that is only the likeliest.
    """

    def __init__(
        self,
        rows: Callable[[], Iterator[Row]],
        options: Options,
        separator: str | None = None,
        doubt: AmbiguityError | None = None,
    ) -> None:
        self._rows, self._decimal, self.separator, self.doubt = rows, options.decimal, separator, doubt
        first = _first_rows(rows())
        if not any(is_number(cell) for row in first if not is_comment(row) for cell in row.cells):
            raise NoNumbersError
        self._layout = layout = find_layout(first, separator, options.header)
        if not layout.body:
            raise NoNumbersError
        self.has_header = bool(layout.names)
        self.titles = tuple(" ".join(filter(None, map(shown, row.cells)))[:200] for row in layout.titles)
        width = max(len(layout.names), *map(filled_width, layout.body))
        if width > MAX_COLUMNS and self.has_header:
            raise InputError(f"There are more than {MAX_COLUMNS:,} columns. Keep only the one that you need.")
        one_line = width > 1 and not self.has_header and len(self._data_rows()) == 1
        if one_line or width > MAX_COLUMNS:
            self.names: tuple[str, ...] = (ALL_VALUES,)
            self.columns: tuple[str, ...] = self.names
            self._is_list = True
        else:
            self.names = _unique(layout.names + [""] * (width - len(layout.names)))
            self.columns = tuple(self.names[at] for at in self._positions_with_numbers(width))
            may_be_list = not self.has_header and len(self.columns) > 1
            ragged = len({filled_width(row) for row in self._data_rows()}) > 1
            self._is_list = may_be_list and ragged and self._columns_are_alike()
            self.columns += (ALL_VALUES,) * may_be_list
        if not self.columns:
            raise NoNumbersError

    @property
    def suggested(self) -> str:
        typed_block = not self.has_header and len(self.columns) > 3 and len(self._layout.body) < 50
        if self._is_list or (typed_block and self._columns_are_alike()):
            return ALL_VALUES
        named = (name for name in self.columns if name in self.names)
        measured = (name for name in named if not is_running_count(self._first_cells(self.names.index(name))))
        return next(measured, self.columns[0])

    def read(
        self,
        column: str | int | None = None,
        *,
        missing: Collection[float] = (),
        where: tuple[str, str] | None = None,
    ) -> Sample:
        """One column, by name or 0-based position. `missing` lists numbers that stand for no value.

        `where` is another column and one of its `labels`, and keeps only the rows that have it.
        """
        name = self._name(column)
        notes = list(self._layout.notes)
        if self.doubt:
            taken = SEPARATORS[self.separator or ""].lower()
            notes.append(
                f"{self.doubt.question} The answer taken: {taken}. Set the separator if that is wrong."
            )
        if name == ALL_VALUES and not self.has_header:
            if self._is_list and len(self.columns) > 1:
                notes.append("The rows differ in length, so they were read as one list and not as columns.")
            return read_column(name, self._list_entries(), self._decimal, set(), missing, notes)
        at = self.names.index(name)
        if self.separator == " " and not self.has_header and len(self.columns) == 1 < len(self.names):
            line = " ".join(map(shown, self._data_rows()[0].cells))
            notes.append(f"Only the plain number was read from lines such as {quoted(line)}.")
        others = (
            cell_at(row, other)
            for row in self._layout.body
            for other in self._layout.numeric
            if where or other != at
        )
        return read_column(
            name, self._column_entries(at, where), self._decimal, marks_shown_by(others), missing, notes
        )

    def labels(self, column: str, most: int) -> Counter[str]:
        """How often each label stands in a column, whatever its case and spacing. A missing one is "".

        It stops once there are more than `most`.
        """
        spellings: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for _, cell, aside in self._column_entries(self.names.index(column)):
            if not aside:
                label = "" if is_missing(cell) else _label(cell)
                counts[spellings.setdefault(label.casefold(), label)] += 1
                if len(counts) > most + 1:
                    break
        return counts

    def _name(self, column: object) -> str:
        if column is None:
            if len(self.columns) == 1 or self._is_list:
                return self.suggested
            choices = {name: name for name in self.columns}
            raise AmbiguityError("Several columns hold numbers. Which one is to be read?", "column", choices)
        if column == ALL_VALUES and ALL_VALUES in self.columns:
            return ALL_VALUES
        return pick(column, self.names, "column")

    def _body(self) -> Iterator[Row]:
        start = self._layout.body[0].number
        for count, row in enumerate(dropwhile(lambda row: row.number < start, self._rows())):
            if count > MAX_ROWS + SPARE_ROWS:
                raise too_many_rows()
            yield row

    def _first_cells(self, at: int) -> list[Cell]:
        return [cell_at(row, at) for row in self._layout.body]

    def _data_rows(self) -> list[Row]:
        return [row for row in self._layout.body if any(map(is_number, row.cells))]

    def _positions_with_numbers(self, width: int) -> list[int]:
        if self.has_header and self.separator in (",", " "):
            width = len(self._layout.names)
        body = [row for row, aside in mark_asides(self._layout.body, self._layout, None) if not aside]
        found = {at for at in range(width) if any(is_number(cell_at(row, at)) for row in body)}
        # A column that is empty at the top may start further down.
        waiting = {at for at in range(width) if all(map(is_missing, self._first_cells(at)))}
        if waiting:
            last_seen = self._layout.body[-1].number
            blanks: set[Cell] = {""}
            for row in self._body():
                if blanks.issuperset(row.cells[at] for at in waiting if at < len(row.cells)):
                    continue
                blanks.update(cell for at in waiting if is_missing(cell := cell_at(row, at)))
                started = {at for at in waiting if cell_at(row, at) not in blanks}
                found.update(at for at in started if is_number(row.cells[at]) and row.number > last_seen)
                waiting -= started
        return sorted(found)

    def _columns_are_alike(self) -> bool:
        """As in a list wrapped over several lines: no gaps, and no column with a range of its own."""
        rows = self._data_rows()
        cells = [cell for row in rows for cell in row.cells]
        if self.separator in (None, "\t"):
            return False
        if any(not shown(cell) for row in rows for cell in row.cells[:-1]) or 4 * sum(
            map(is_text, cells)
        ) > len(cells):
            return False
        columns = [
            [number for number in map(value, self._first_cells(at)) if number is not None]
            for at in self._layout.numeric
        ]
        long = [column for column in columns if len(column) >= 2]
        if len(long) < 2:
            return True
        gap = max(map(min, long)) - min(map(max, long))
        allowed = 0 if min(map(len, long)) > 4 else 3 * max(max(column) - min(column) for column in long)
        return gap <= allowed

    def _column_entries(self, at: int, where: tuple[str, str] | None = None) -> Iterator[Entry]:
        by = self.names.index(where[0]) if where else 0
        for row, aside in mark_asides(self._body(), self._layout, self.separator):
            if (
                where
                and aside is not Reason.MISALIGNED
                and _label(cell_at(row, by)).casefold() != where[1].casefold()
            ):
                continue
            if aside is Reason.MISALIGNED:
                yield row.number, str(self.separator).join(map(str, row.cells)), aside
            else:
                yield row.number, cell_at(row, at), aside

    def _list_entries(self) -> Iterator[Entry]:
        several_lines = len(self._layout.body) > 1
        for row, aside in mark_asides(self._body(), self._layout, None):
            if several_lines and not aside and _is_remark(row):
                yield row.number, " ".join(map(shown, row.cells)).strip(), Reason.TEXT
            else:
                yield from ((row.number, cell, aside) for cell in _pieces(row))


def _label(cell: Cell) -> str:
    return " ".join(shown(cell).split())


def _is_remark(row: Row) -> bool:
    """A line such as `Group 2`, whose number is no value."""
    cells = row.cells[:50]
    words = sum(is_text(cell) and shown(cell).isalpha() and not is_unit(cell) for cell in cells)
    return words >= max(sum(map(is_number, cells)), 1)


def _pieces(row: Row) -> Iterator[Cell]:
    """The cells of a typed list, which may change its separator midway or start with a label."""
    for cell in row.cells[: filled_width(row)]:
        if isinstance(cell, str) and is_text(cell):
            parts = re.split(
                r"[,;]?\s+|;|(?<=:)(?=\s)", cell.strip(" ,;").removesuffix("."), maxsplit=MAX_ROWS
            )
            if all(is_number(part) or is_missing(part) or part.endswith(":") for part in parts):
                yield from parts
                continue
        yield cell


def _first_rows(rows: Iterable[Row]) -> list[Row]:
    first: list[Row] = []
    room = _SAMPLE_CELLS
    has_number = False
    for count, row in enumerate(rows):
        if count > MAX_ROWS + SPARE_ROWS:
            raise too_many_rows()
        full = len(first) >= _SAMPLE_ROWS or (room < 0 and len(first) > 2)
        if full and has_number:
            break
        cells = row.cells[: MAX_COLUMNS + 1]
        has_number = has_number or (not is_comment(row) and any(map(is_number, cells)))
        if has_number or not full:
            first.append(Row(row.number, cells))
            room -= len(cells)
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
