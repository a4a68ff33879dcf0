"""Measure a workbook before it is opened.

Calamine keeps a sheet as a full rectangle, so two far-apart cells in a tiny file could take gigabytes.
"""

import io
import re
import struct
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from bayesapp.compute.errors import InputError
from bayesapp.reading.limits import (
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_CELLS,
    SPARE_ROWS,
    too_many_rows,
    workbook_too_large,
)

_TAG = rb"<(?:\w+:)?"
_FILLED_CELL = re.compile(_TAG + rb"c\s(?:[^>]*?\s)??r\s*=\s*[\"']([A-Za-z]+)(\d+)[^>]*+(?<!/)>")
_CELL_WITHOUT_ADDRESS = re.compile(_TAG + rb"c(?=[\s>/])(?! r=)(?![^>]*\sr\s*=)")
_ROW = re.compile(_TAG + rb"row(?=[\s>/])(?:[^>]*?\sr\s*=\s*[\"'](\d+))?")
_SHARED_TEXT_USE = re.compile(rb"t=[\"']s[\"'][^>]*>\s*" + _TAG + rb"v>(\d+)")
_XLS_DIMENSIONS = re.compile(
    rb"\x00\x02\x0e\x00(..\x00\x00..[\x00\x01]\x00.\x00.[\x00\x01])\x00\x00", re.DOTALL
)
_UNPACKED = f"it unpacks to more than {MAX_UNPACKED_BYTES >> 20} MB"


def check_zipped(raw: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise workbook_too_large(_UNPACKED)
        names = archive.namelist()
        if "content.xml" in names:
            _check_ods(archive)
        elif any(name.lower().endswith("workbook.xml") for name in names):
            _check_xlsx(archive)
        else:
            raise InputError("This is a zip archive, but not an xlsx or ods workbook. Save the data as CSV.")


def check_xls(raw: bytes) -> None:
    """Each sheet of an xls states its extent in a DIMENSIONS record, and all are loaded at once."""
    extents = (struct.unpack("<IIHH", record) for record in _XLS_DIMENSIONS.findall(raw))
    _check_cells(sum(max(bottom - top, 0) * max(right - left, 0) for top, bottom, left, right in extents))


def _check_cells(cells: int) -> None:
    if cells > MAX_WORKBOOK_CELLS:
        raise workbook_too_large(f"its rows and columns span more than {MAX_WORKBOOK_CELLS:,} cells")


def _check_extent(rows: int, columns: int) -> None:
    _check_cells(rows * columns)
    if rows > MAX_ROWS + SPARE_ROWS:
        raise too_many_rows()


def _blocks(archive: zipfile.ZipFile, name: str, closing: bytes) -> Iterator[bytes]:
    """A member in pieces that each end with `closing`, so that no element is cut in two."""
    rest = b""
    with archive.open(name) as stream:
        while chunk := stream.read(2**20):
            block, found, rest = (rest + chunk).rpartition(closing)
            yield block + found
    yield rest


def _check_xlsx(archive: zipfile.ZipFile) -> None:
    # Patterns, because an XML parser's callbacks take longer than reading the workbook does.
    text_sizes = [
        len(item)
        for name in archive.namelist()
        if name.lower().endswith("sharedstrings.xml")
        for block in _blocks(archive, name, b"si>")
        for item in re.split(_TAG + rb"si>", block)[1:]
    ]
    has_long_text = max(text_sizes, default=0) * MAX_WORKBOOK_CELLS > MAX_UNPACKED_BYTES
    for name in archive.namelist():
        if name.lower().endswith(("sharedstrings.xml", "calcchain.xml")):
            continue
        rows = columns = text = last_row = 0
        for block in _blocks(archive, name, b"row>"):
            if addresses := _FILLED_CELL.findall(block):
                rows = max(rows, *{int(row) for _, row in addresses})
                columns = max(columns, *map(_column_number, {letters for letters, _ in addresses}))
            if _CELL_WITHOUT_ADDRESS.search(block):
                parts = _ROW.split(block)
                for number, row in zip(parts[1::2], parts[2::2], strict=True):
                    last_row = int(number) if number else last_row + 1
                    columns = max(columns, len(_CELL_WITHOUT_ADDRESS.findall(row)))
                rows = max(rows, last_row)
            if has_long_text:
                text += sum(text_sizes[int(index)] for index in _SHARED_TEXT_USE.findall(block))
            _check_extent(rows, columns)
            if text > MAX_UNPACKED_BYTES:
                raise workbook_too_large(_UNPACKED)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))


@dataclass
class _OdsExtent:
    """Follows an ods, in which one element can stand for any number of equal rows or cells."""

    earlier_cells: int = 0
    rows: int = 0
    columns: int = 0
    row: int = 0
    column: int = 0
    row_repeats: int = 1
    copies: int = 0
    characters: int = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            repeats = int(attributes.get("table:number-columns-repeated", 1))
            self.column += repeats
            self.copies = repeats * self.row_repeats
            if (
                "office:value-type" in attributes
                or "office:value" in attributes
                or "table:formula" in attributes
            ):
                self.rows, self.columns = self.row, max(self.columns, self.column)
                _check_extent(self.rows, self.columns)
                if self.earlier_cells:
                    _check_cells(self.earlier_cells + self.rows * self.columns)
        elif tag == "table:table-row":
            self.row_repeats = int(attributes.get("table:number-rows-repeated", 1))
            self.row += self.row_repeats
            self.column = 0
        elif tag == "table:table":
            self.earlier_cells += self.rows * self.columns
            self.rows = self.columns = self.row = 0
        elif tag == "text:s":
            self.add_characters(int(attributes.get("text:c", 1)))

    def add_characters(self, count: int) -> None:
        self.characters += count * self.copies
        if self.characters > MAX_UNPACKED_BYTES:
            raise workbook_too_large(_UNPACKED)


def _check_ods(archive: zipfile.ZipFile) -> None:
    extent = _OdsExtent()
    parser = expat.ParserCreate()
    parser.StartElementHandler = extent.start
    parser.CharacterDataHandler = lambda text: extent.add_characters(len(text.strip()))
    with archive.open("content.xml") as stream:
        parser.ParseFile(stream)
