"""A file or pasted text, from its bytes to a table and on to data."""

import os
import re
import warnings
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import islice, zip_longest
from numbers import Real
from pathlib import Path
from typing import Any, BinaryIO, Self

from bayesapp.compute.errors import InputError
from bayesapp.reading import text as texts
from bayesapp.reading.cells import Row
from bayesapp.reading.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, TOO_MANY_BYTES, AmbiguityError
from bayesapp.reading.sample import ReadingWarning, Sample
from bayesapp.reading.separator import SEPARATORS, find_separator
from bayesapp.reading.table import NO_NUMBERS, Options, Table, pick
from bayesapp.reading.workbook import SIGNATURES, Workbook

_FIXED_SPACE_BETWEEN_NUMBERS = re.compile(r"\u00a0(?:(?<!\d.)|(?!\d{3}(?!\d)))")
_CODE_LIST = re.compile(
    r"\s*(?:\w+ *(?:=|<-) *)?(?:c?\(([^()]*)\)|(?:[\w.]*array\()?\[([^][]*)\](?:, *dtype=\w+)?\)?|\{([^{}]*)\})\s*"
)


class Source:
    """A text or a workbook, held in memory. Its kind is told from its content, whatever its name."""

    def __init__(self, raw: bytes, encoding: str = "") -> None:
        if len(raw) > MAX_BYTES:
            raise InputError(TOO_MANY_BYTES)
        self._book = book = Workbook(raw) if raw.startswith(SIGNATURES) and not encoding else None
        encoding = encoding or ("" if book else texts.encoding_of(raw))
        if (
            not book
            and raw.rstrip()[-1:] in b")]}"
            and (listed := _CODE_LIST.fullmatch(raw.decode(encoding, "replace")))
        ):
            text = "".join(listed.groups("")).replace("\n", " ")  # a list as Python or R writes it
            raw, encoding = (text if ";" in text else re.sub(r"\s*,\s*", ", ", text)).encode(), "utf_8"
        self._text = (b"" if book else raw, encoding)
        self.sheets = book.sheets if book else ()

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(_FIXED_SPACE_BETWEEN_NUMBERS.sub(" ", text).encode(errors="replace"), "utf_8")

    def table(self, sheet: str | int | None = None, **settled: Any) -> Table:
        """`settled` are Options."""
        options = Options(**settled)
        for name, given in settled.items():
            allowed = list(map(repr, {"decimal": ".,", "separator": SEPARATORS}.get(name, (True, False))))
            if given is not None and repr(given) not in allowed:
                raise InputError(f"{name} must be {' or '.join(allowed)}, not {given!r}.")
        if book := self._book:
            name = _only_sheet(book) if sheet is None else pick(sheet, self.sheets, "sheet")
            rows, separator, hidden = book.rows(name), None, book.survey.hidden[name]
            note = f"Hidden rows are read like the rest. The first is row {hidden[0][0]}." if hidden else ""
        elif sheet is not None:
            raise InputError("Only a workbook has sheets, and this is text. Leave the sheet out.")
        else:
            lines = texts.first_lines(*self._text)
            separator, doubt = (
                find_separator(lines, options.decimal)
                if options.separator is None
                else (options.separator, None)
            )
            rows = partial(texts.rows, *self._text, separator)
            note = f"{doubt.question} The answer taken: {SEPARATORS[separator].lower()}." if doubt else ""
        table = Table(_turned(rows), None, options) if options.sideways else Table(rows, separator, options)
        table.notes += [note] * bool(note)
        return table


def _turned(rows: Callable[[], Iterator[Row]]) -> Callable[[], Iterator[Row]]:
    cells, widest = list[Row](), 0
    for row in islice(rows(), MAX_COLUMNS + 1):
        cells, widest = [*cells, row], max(widest, len(row.cells))
        if len(cells) > MAX_COLUMNS or len(cells) * widest > MAX_CELLS:
            raise InputError(
                f"A table can be turned if it has up to {MAX_COLUMNS:,} rows and {MAX_CELLS:,} cells."
            )
    full = [row.cells for row in cells if row.width > 1 or widest == 1]  # a title is no part of it
    return lambda: (Row(*each) for each in enumerate(zip_longest(*full, fillvalue=""), 1))


def _only_sheet(book: Workbook) -> str:
    names = [name for name in book.sheets if any(row.is_data for row in book.rows(name)())]
    if len(names) != 1:
        question = "Several sheets hold numbers. Which one is to be read?"
        raise (
            AmbiguityError(question, "sheet", {name: name for name in names})
            if names
            else InputError(NO_NUMBERS)
        )
    return names[0]


def read_data(
    source: str | os.PathLike[str] | bytes | BinaryIO,
    column: str | int | None = None,
    *,
    sheet: str | int | None = None,
    decimal: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    missing: float | Collection[float] = (),
    totals: bool | None = None,
    sideways: bool = False,
) -> Sample:
    """Read one column of a text file or a workbook. docs/data-files.md has the rules and the options."""
    codes = list(missing) if isinstance(missing, Collection) else [missing]
    if not all(isinstance(code, Real) for code in codes):
        raise InputError("missing must be a number or a list of numbers, such as -999.")
    table = Source(_bytes_of(source)).table(
        sheet, decimal=decimal, separator=separator, header=header, totals=totals, sideways=sideways
    )
    sample = table.read(column, missing=codes)
    for message in filter(None, (sample.left_out.warning, *sample.notes)):
        warnings.warn(message, ReadingWarning, stacklevel=2)
    return sample


def _bytes_of(source: object) -> bytes:
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).expanduser().open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", None) or "not a valid path"
            raise InputError(f"The file “{str(source)[:300]}” cannot be read: {cause.lower()}.") from None
    raw = (
        source.read(MAX_BYTES + 1) if hasattr(source, "read") and not hasattr(source, "encoding") else source
    )
    if not isinstance(raw, bytes | bytearray | memoryview):
        raise InputError("Give a path, bytes, or a file opened in binary mode ('rb').")
    if not raw and raw is not source:
        raise InputError("The file object is empty, or was already read to its end. Call its seek(0) first.")
    return bytes(raw)
