"""A sheet or a text as named columns, any one of which can be read as data."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import dropwhile, islice, takewhile

import numpy as np

from bayesapp.compute.errors import InputError, quoted
from bayesapp.reading.cells import Options, Row, is_missing, is_number, is_text, numbers_in, shown
from bayesapp.reading.column import Column
from bayesapp.reading.layout import Layout
from bayesapp.reading.limits import MAX_COLUMNS, MAX_LINES, NO_NUMBERS, AmbiguityError
from bayesapp.reading.sample import Sample

ALL_VALUES = "All values"
_ID = re.compile(r"(?i:(?:.*[ _.])?(?:id|no\.?|nr|number|code|zip)|.*nummer|#|index)|.*[a-z]I[dD]")
_WHO_OR_WHEN = {"participant", "subject", "period", "trial", "year", "jahr", "année", "año", "month", "day"}
Codes = Collection[float]


class Table:
    """`names` has every column. `columns` has those with numbers, and ALL_VALUES if they may be one list."""

    def __init__(self, rows: Callable[[], Iterator[Row]], options: Options, notes: list[str]) -> None:
        self._rows, self._notes, self._layout = rows, notes, (layout := Layout(rows(), options, notes))
        self.head, self.has_header = layout.body, bool(layout.names)
        widths = [row.width() for row in self.head if numbers_in(row.cells)]
        if len(layout.names) > MAX_COLUMNS:
            raise InputError(f"There are more than {MAX_COLUMNS:,} columns. Keep only the one that you need.")
        given = layout.names + [""] * (max(widths) - len(layout.names))
        names = [name[:200] or f"Column {place}" for place, name in enumerate(given, 1)]
        self.names = tuple(x if names.index(x) == i else f"{x} (column {i + 1})" for i, x in enumerate(names))
        # A column that is empty at the top may start further down.
        empty = {at for at in range(len(self.names)) if all(is_missing(row.at(at)) for row in self.head)}
        later = {x for row in (self._body() if empty else ()) for x in enumerate(row.cells) if x[0] in empty}
        places = sorted({*layout.numeric, *(at for at, x in later if is_number(x))} & {*range(len(names))})
        self._tops = {self.names[at]: numbers_in(row.at(at) for row in self.head) for at in places}
        is_line = not self.has_header and (len(widths) == 1 < widths[0] or len(self.names) > MAX_COLUMNS)
        may_be_list = len(places) > 1 and (not self.has_header or (len(widths) == 1 and len(places) > 2))
        # A block of bare numbers with no row numbers may be a wrapped list. It is one if it is short and uneven.
        is_block = may_be_list and 4 * len(places) >= 3 * len(names) and not self._key_signs(names[0])[0]
        is_short, is_uneven = len(widths) < 50, len({len(row.cells) for row in self.head}) > 1
        self._is_list = is_line or (is_block and is_short and is_uneven and layout.separator != "\t")
        self.is_open = is_block and not self._is_list and (is_short or is_uneven)
        self.columns = (ALL_VALUES,) if is_line else (*self._tops, *[ALL_VALUES] * may_be_list)

    @property
    def suggested(self) -> str:
        """The first column that looks like a measurement, and not like an ID or a year."""
        return ALL_VALUES if self._is_list else min(self._tops, key=self._key_signs)

    def _key_signs(self, name: str) -> tuple[bool, bool]:
        """A strong sign, which is its name or counting in ones, and a weak one."""
        steps = np.diff(y := np.clip(self._tops.get(name) or [0.5], -1e15, 1e15))
        is_label = _ID.fullmatch(name) or name.lower() in _WHO_OR_WHEN or (y.size > 2 and all(steps == 1))
        is_key = 1900 <= min(y) <= max(y) <= 2050 or (y.size > 5 and (all(steps > 0) or len({*y}) < 3))
        return bool(is_label), is_key and not any(y % 1)

    def read(self, column: object = None, *, missing: Codes = (), where: Sequence[str] | None = ()) -> Sample:
        """`column` is a name or a position. `where` is another column and one of its `labels`."""
        notes, layout, likely = [*self._notes], self._layout, [ALL_VALUES] if self._is_list else self.columns
        name = str(column) if column in self.columns else pick(column, self.names, likely, "column")
        if name in self.names:
            cells = Column(self._body, self.names.index(name), layout, notes)
            if layout.separator == " " and not self.has_header and len(self.columns) == 1:
                notes.append(f"Only the number was read from lines such as {quoted(self.head[0].text())}.")
        else:
            alone = Layout(self._one_list(), layout.options | {"separator": "", "header": False}, notes)
            cells = Column(self._one_list, 0, alone, notes)
            if self._is_list and len(self.columns) > 1:
                notes.append("The rows differ in length, so they were read as one list and not as columns.")
        notes += [f"Only the rows where {where[0]} is {quoted(where[1])} were read."] if where else []
        return cells.sample(name, missing, (self.names.index(where[0]), where[1]) if where else None)

    def labels(self, column: str, most: int) -> Counter[str]:
        """How often each stands in a column, whatever its case and spacing. It stops soon after `most`."""
        spellings, counts, at = dict[str, str](), Counter[str](), self.names.index(column)
        for label in takewhile(lambda _: len(counts) <= most + 1, (row.label(at) for row in self._body())):
            counts[spellings.setdefault(label.casefold(), label)] += 1
        return counts

    def _body(self) -> Iterator[Row]:
        return islice(dropwhile(lambda row: row.number < self.head[0].number, self._rows()), MAX_LINES + 1)

    def _one_list(self) -> Iterator[Row]:
        """A typed list may change its separator midway. The number in a line such as `Group 2` is no value."""
        for row in self._body():
            is_title = row.is_comment() or (row.width() == 2 and row.label(0).isalpha())
            for cell in [row.text()] if is_title else row.cells[: row.width()]:
                parts = re.findall(r"[^\s;]*[^\s;,]", re.sub(r"\band\b|&|\.$", "", shown(cell)))
                is_several = is_text(cell) and not any(is_text(part) and part[-1] != ":" for part in parts)
                yield from (Row(row.number, [part]) for part in (parts if is_several else [cell]))


def pick(wanted: object, names: Sequence[str], likely: Iterable[str], kind: str) -> str:
    """A column or a sheet, by its 0-based position or its name in any case, or else the only likely one."""
    if wanted is None and len(choices := {name: name for name in likely}) > 1:
        raise AmbiguityError(f"Several {kind}s hold numbers. Which one is to be read?", kind, choices)
    exact = [name for at, name in enumerate(names) if wanted in (at, name) and not isinstance(wanted, bool)]
    close = [name for name in names if name.casefold().split() == str(wanted).casefold().split()]
    if len(found := list(choices) if wanted is None else exact or close * isinstance(wanted, str)) == 1:
        return found[0]
    listed = ", ".join(map(quoted, names[:20])) + " and more" * (len(names) > 20)
    advice = f"Choose from {listed}." if names else "Only a workbook has sheets."
    raise InputError(NO_NUMBERS if wanted is None else f"There is no {kind} {quoted(str(wanted))}. {advice}")
