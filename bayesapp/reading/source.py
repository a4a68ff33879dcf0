"""A file or pasted text, from its bytes to a table and on to data."""

import os
import re
import warnings
from collections.abc import Collection
from functools import partial
from numbers import Real
from pathlib import Path
from typing import BinaryIO, Self

from bayesapp.compute.errors import InputError
from bayesapp.reading.choices import AmbiguityError, Options
from bayesapp.reading.limits import MAX_BYTES, too_many_bytes
from bayesapp.reading.numbers import DecimalMark
from bayesapp.reading.sample import ReadingWarning, Sample
from bayesapp.reading.separator import Separator, find_separator
from bayesapp.reading.table import NoNumbersError, Table, pick
from bayesapp.reading.text import Text
from bayesapp.reading.workbook import Workbook, is_workbook

_FIXED_SPACE_BETWEEN_NUMBERS = re.compile(r"\u00a0(?:(?<!\d.)|(?!\d{3}(?!\d)))")
_CODE_LIST = re.compile(r"\s*(?:\w+ *(?:=|<-) *)?(?:c?\(([^()]*)\)|\[([^][]*)\]|\{([^{}]*)\})\s*")


class Source:
    """A text or a workbook, held in memory. A text has no `sheets`."""

    def __init__(self, content: Text | Workbook) -> None:
        self._content = content
        self.sheets = content.sheets if isinstance(content, Workbook) else ()

    @classmethod
    def from_bytes(cls, raw: bytes) -> Self:
        """The kind of file is told from its content, whatever its name."""
        if len(raw) > MAX_BYTES:
            raise too_many_bytes()
        return cls(Workbook(raw) if is_workbook(raw) else Text.from_bytes(raw))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Typed or pasted text, which may be a list copied from Python or R."""
        if match := _CODE_LIST.fullmatch(text):
            text = "".join(match.groups("")).replace("\n", " ")
            text = text if ";" in text else re.sub(r",\s*", ", ", text)
        raw = _FIXED_SPACE_BETWEEN_NUMBERS.sub(" ", text).encode(errors="replace")
        if len(raw) > MAX_BYTES:
            raise too_many_bytes()
        return cls(Text(raw, "utf_8"))

    def table(
        self,
        sheet: str | int | None = None,
        *,
        decimal: DecimalMark | None = None,
        separator: str | None = None,
        header: bool | None = None,
    ) -> Table:
        """`sheet` is a name or a 0-based position, and optional if only one sheet has numbers."""
        options = Options(decimal, separator, header)
        content = self._content
        if isinstance(content, Workbook):
            name = self._only_sheet(content) if sheet is None else pick(sheet, self.sheets, "sheet")
            return Table(content.rows(name), options)
        if sheet is not None:
            raise InputError("Only a workbook has sheets, and this is text. Leave the sheet out.")
        lines = content.sample()
        mark, doubt = find_separator(lines, decimal) if separator is None else Separator(separator)
        return Table(partial(content.rows, mark), options, mark, doubt)

    def _only_sheet(self, book: Workbook) -> str:
        names = [name for name in self.sheets if len(self.sheets) == 1 or _has_numbers(book, name)]
        if not names:
            raise NoNumbersError
        if len(names) > 1:
            choices = {name: name for name in names}
            raise AmbiguityError("Several sheets hold numbers. Which one is to be read?", "sheet", choices)
        return names[0]


def _has_numbers(book: Workbook, sheet: str) -> bool:
    try:
        Table(book.rows(sheet), Options(header=False))
    except NoNumbersError:
        return False
    return True


def read_data(
    source: str | os.PathLike[str] | bytes | BinaryIO,
    column: str | int | None = None,
    *,
    sheet: str | int | None = None,
    decimal: DecimalMark | None = None,
    separator: str | None = None,
    header: bool | None = None,
    missing: float | Collection[float] = (),
) -> Sample:
    """Read one column of a CSV, TSV, text, xlsx, xls or ods file.

    `column` and `sheet` are names or 0-based positions, and optional if only one holds numbers. `decimal`,
    `separator` and `header` settle what an AmbiguityError asks. `missing` gives codes such as -999.
    Text that is left out raises a ReadingWarning; the result's `left_out` also counts missing values.
    """
    codes = list(missing) if isinstance(missing, Collection) else [missing]
    if not all(isinstance(code, Real) for code in codes):
        raise InputError("missing must be a number or a list of numbers, such as -999.")
    table = Source.from_bytes(_bytes_of(source)).table(
        sheet, decimal=decimal, separator=separator, header=header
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
