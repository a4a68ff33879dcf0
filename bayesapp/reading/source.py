"""A file or pasted text, from its bytes to a table and on to data."""

import os
import re
import warnings
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, BinaryIO

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Row, numbers_in
from bayesapp.reading.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, TOO_MANY_BYTES
from bayesapp.reading.sample import ReadingWarning, Sample
from bayesapp.reading.separator import SEPARATORS, find_separator, text_rows
from bayesapp.reading.table import Codes, Table, pick
from bayesapp.reading.workbook import SIGNATURES, Workbook

File = str | os.PathLike[str] | bytes | BinaryIO
_SWITCHES = dict.fromkeys(("header", "totals", "sideways"), (True, False))
_NOT_TEXT = re.compile(r"\s*(?:%PDF|\{\\rtf|<(?i:\?xml|html|!DOCTYPE|!--|svg))|(?:[^\0-\b]{0,50}[\0-\b]){9}")
_CODE = re.compile(r"(?:\w+ *(?:=|<-) *)?(?:c|[\w.]*array)?[([{]+([^][(){}]*)[])}]+(?:, *dtype=\w+\))?")


class Source:
    """A text or a workbook, held in memory. Its kind is told from its content, whatever its name."""

    def __init__(self, content: bytes | str) -> None:
        if len(content) > MAX_BYTES:
            raise InputError(TOO_MANY_BYTES)
        self._book = Workbook(content) if isinstance(content, bytes) and content[:4] in SIGNATURES else None
        self.sheets, self._text = (self._book.sheets, b"") if self._book else ((), _plain_text(content))

    def table(self, sheet: str | int | None = None, **options: Any) -> Table:
        """The options are `decimal`, `separator`, `header`, `totals` and `sideways`. None leaves one open."""
        for name, given in options.items():
            allowed = list(map(repr, {"decimal": ".,", "separator": SEPARATORS, **_SWITCHES}.get(name, ())))
            if given is not None and repr(given) not in allowed:
                raise InputError(f"{name} must be {' or '.join(allowed) or 'left out'}, not {given!r}.")
        book, separator, notes = self._book, options.get("separator"), list[str]()
        filled = (x for x in self.sheets if book and any(numbers_in(row.cells) for row in book.rows(x)))
        name = pick(sheet, self.sheets, filled, "sheet") if book or sheet is not None else ""
        if book and (hidden := book.first_hidden_row.get(name)):
            notes.append(f"Hidden rows are read like the rest. The first is row {hidden}.")
        if not book and separator is None:
            separator = find_separator(self._text, options.get("decimal"), notes)
        rows = partial(book.rows, name) if book else partial(text_rows, self._text, separator or "")
        options["separator"] = None if book or options.get("sideways") else separator
        return Table((lambda: _turned(rows())) if options.get("sideways") else rows, options, notes)


def _plain_text(content: bytes | str) -> bytes:
    """As UTF-8, without Excel's `sep=;` or the brackets of a list in Python or R."""
    if isinstance(content, bytes):
        from charset_normalizer import from_bytes

        # The settings stop the library from scoring a table as prose. Latin-1 takes any bytes at all.
        known = ["utf_8", "utf_16", "cp1252", "latin_1"]
        fits = from_bytes(content, 1, 1, threshold=100, cp_isolation=known, preemptive_behaviour=False)
        content = next(str(fit) for name in known for fit in fits if name in fit.could_be_from_charset)
    if _NOT_TEXT.match(content):
        raise InputError("This file is not a table that can be read. Save it as CSV, xlsx, xls or ods.")
    content = re.sub(r"\u00a0(?:(?<!\d.)|(?!\d{3}(?!\d)))", " ", content)  # unless it groups thousands
    if listed := _CODE.fullmatch(content.strip()):
        content = re.sub(r"[\r\n]", " ", listed[1] if ";" in listed[1] else listed[1].replace(",", ";"))
    return re.sub('^\ufeff?(?:"?sep=."?)?', "", content).encode(errors="replace")


def _turned(rows: Iterable[Row]) -> Iterator[Row]:
    kept, widest = list[Row](), 0
    for row in rows:
        kept, widest = [*kept, row], max(widest, len(row.cells))
        if len(kept) > MAX_COLUMNS or len(kept) * widest > MAX_CELLS:
            raise InputError(f"Only up to {MAX_COLUMNS:,} rows and {MAX_CELLS:,} cells can be turned.")
    full = [row.cells for row in kept if row.width() > 1 or widest == 1]  # a title is no part of it
    return (Row(*each) for each in enumerate(zip_longest(*full, fillvalue=""), 1))


def read_data(source: File, column: object = None, *, missing: float | Codes = (), **options: Any) -> Sample:
    """Read one column of a text file or a workbook. The options are those of `Source.table`."""
    codes = list(missing) if isinstance(missing, Collection) else [missing]
    if not all(hasattr(code, "__float__") for code in codes):
        raise InputError("missing must be a number or a list of numbers, such as -999.")
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).expanduser().open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        raw = source.read(MAX_BYTES + 1) or None if hasattr(source, "read") else source
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"The file cannot be read: {str(error)[:300]}") from None
    if not isinstance(raw, bytes | bytearray | memoryview):
        raise InputError("Give a path, bytes, or a file in binary mode ('rb') that is not at its end.")
    sample = Source(bytes(raw)).table(**options).read(column, missing=codes)
    for message in filter(None, (sample.left_out.warning, *sample.notes)):
        warnings.warn(message, ReadingWarning, stacklevel=2)
    return sample
