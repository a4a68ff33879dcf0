"""Delimited text, read a row at a time so that a large file is never held as strings."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Row, is_number
from bayesapp.reading.limits import MAX_ROWS, SPARE_ROWS, too_many_rows

_SAMPLE_LINES = 500
_SAMPLE_CHARACTERS = 100_000
_LONGEST_LINE = 25 * MAX_ROWS
_WORD = re.compile(r'"([^"]*)"|([^ \t\n]+)')
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_DOCUMENTS = ("%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE")
_NOT_A_TABLE = "This file is not a table that can be read. Save it as CSV (UTF-8), xlsx, xls or ods."


@dataclass(frozen=True)
class Text:
    raw: bytes
    encoding: str

    @classmethod
    def from_bytes(cls, raw: bytes) -> Self:
        from charset_normalizer import from_bytes

        # The library scores text as prose, and so can prefer a garbled table. These settings turn that off.
        match = from_bytes(
            raw,
            cp_isolation=["utf_8", "utf_16", "cp1252"],
            steps=1,
            chunk_size=1,
            threshold=100,
            preemptive_behaviour=False,
        ).best()
        if match is None:
            raise InputError(_NOT_A_TABLE)
        return cls(raw, match.encoding)

    def lines(self) -> Iterator[str]:
        stream = io.TextIOWrapper(io.BytesIO(self.raw), self.encoding, errors="replace")
        line = stream.readline(_LONGEST_LINE).removeprefix("\ufeff")
        # Excel's "sep=;" line is not data. A blank keeps the rows' numbers.
        line = "\n" if re.fullmatch(r'"?sep=."?\n', line) else line
        # Some exports put one or two blank lines after every row.
        for _ in range(3 * (MAX_ROWS + SPARE_ROWS)):
            if not line:
                return
            if len(line) > MAX_ROWS and _too_long(line):
                break
            yield line
            line = stream.readline(_LONGEST_LINE)
        raise too_many_rows()

    def sample(self) -> list[str]:
        """The first lines that are not blank."""
        lines: list[str] = []
        room = _SAMPLE_CHARACTERS
        for line in self.lines():
            if line.strip():
                lines.append(line[:_SAMPLE_CHARACTERS].rstrip("\n"))
                room -= len(line)
            if len(lines) == _SAMPLE_LINES or (room < 0 and len(lines) > 2):
                break
        start = "\n".join(lines)
        if 50 * len(_CONTROL_CHARACTER.findall(start)) > len(start) or start.startswith(_DOCUMENTS):
            raise InputError(_NOT_A_TABLE)
        return lines

    def rows(self, separator: str) -> Iterator[Row]:
        if separator in ("", " ", "  ", ", "):
            for number, line in enumerate(self.lines(), 1):
                if line.strip():
                    yield Row(number, split(line, separator))
        else:
            yield from _delimited_rows(self.lines(), separator)


def _too_long(line: str) -> bool:
    values = sum(1 for _ in zip(re.finditer(r"[,;|\t] *| +", line), range(2 * MAX_ROWS + 2), strict=False))
    return len(line) == _LONGEST_LINE or values > 2 * MAX_ROWS + 1


def split(line: str, separator: str) -> list[str]:
    """The cells of one line."""
    if separator == "":
        text = line.strip()
        return [text[1:-1].replace('""', '"') if len(text) > 1 and text[0] == text[-1] == '"' else text]
    if separator == " ":
        return [in_quotes or bare for in_quotes, bare in _WORD.findall(line)]
    if separator == "  ":
        return re.split(" {2,}", line.strip())
    if separator == ", ":
        return line.strip().removesuffix(",").split(", ")
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _delimited_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if reader.line_num > number and _swallows_rows(cells, separator):
                raise csv.Error
            if any(map(str.strip, cells)):
                yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        raise InputError(
            f'A cell in row {number} runs on and on. Look there for a quotation mark (") that is not closed.'
        ) from None


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Whether a quoted cell holds whole rows of data, and not just a remark on several lines."""
    inner_rows = (line.split(separator) for cell in cells for line in cell.split("\n")[1:])
    return any(len(row) >= len(cells) and any(map(is_number, row)) for row in inner_rows)
