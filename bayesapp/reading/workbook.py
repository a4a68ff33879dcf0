"""Sheets of xlsx, xls and ods workbooks as rows."""

import io
import re
import struct
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import dropwhile, islice
from xml.parsers import expat
from zipfile import ZipFile

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Cell, Row
from bayesapp.reading.limits import MAX_CELLS, MAX_LINES, MAX_UNPACKED_BYTES

Tag = defaultdict[str, str]  # an XML tag's attributes without their prefixes, and its own name under ""
SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_XLS_EXTENT = re.compile(rb"\x00\x02\x0e\x00(..\x00\x00..[\x00\x01]\x00.\x00.[\x00\x01])\x00\x00", re.DOTALL)
_is_percent = re.compile(r'(?:"[^"]*"|\\.|[^"\\])*?%').match  # of a format, outside its quoted text


class Workbook:
    """Calamine reads the cells. Their extent, percent formats and hidden rows come from the XML, or xlrd."""

    def __init__(self, raw: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum

        self.first_hidden_row: dict[str, int] = {}
        self._percents: Counter[tuple[str, int]] = Counter()  # by sheet and row, its columns as bits
        with _plain_errors():
            (self._survey_zip if raw.startswith(b"PK") else self._survey_xls)(raw)
            book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        self.sheets = tuple(x.name for x in book.sheets_metadata if x.visible == SheetVisibleEnum.Visible)
        self._load = lru_cache(1)(partial(book.get_sheet_by_name, load_merged_cells=False))

    def rows(self, name: str) -> Iterator[Row]:
        with _plain_errors():
            sheet = self._load(name)
            for number, cells in enumerate[Sequence[object]](sheet.iter_rows(preserve_errors=True), 1):
                if sheet.start and cells.count("") < len(cells):
                    bits = self._percents[name, number] >> sheet.start[1]
                    yield Row(number, [_plain(cell, bits >> at & 1) for at, cell in enumerate(cells)])

    def _survey_xls(self, raw: bytes) -> None:
        from xlrd import open_workbook

        extents = (
            struct.unpack("<IIHH", record) for record in _XLS_EXTENT.findall(raw)
        )  # one for each sheet
        _limit(cells=sum(max(foot - top, 0) * max(end - left, 0) for top, foot, left, end in extents))
        book = open_workbook(None, io.StringIO(), file_contents=raw, formatting_info=True, ragged_rows=True)
        percent = [bool(_is_percent(book.format_map[each.format_key].format_str)) for each in book.xf_list]
        for sheet, row, cells in ((each, *row) for each in book for row in enumerate(each.get_rows(), 1)):
            self._percents[sheet.name, row] = sum(percent[x.xf_index] << at for at, x in enumerate(cells))
            if row - 1 in sheet.rowinfo_map and sheet.rowinfo_map[row - 1].hidden:
                self.first_hidden_row.setdefault(sheet.name, row)

    def _survey_zip(self, raw: bytes) -> None:
        archive = ZipFile(io.BytesIO(raw))
        _limit(size=sum(member.file_size for member in archive.infolist()))
        files = {tag["Id"]: tag["Target"].split("/")[-1] for tag in _tags(archive, "workbook.xml.rels")}
        parts = {tag["name"]: files[tag["id"]] for tag in _tags(archive, "workbook.xml") if "sheetId" in tag}
        styles = list(islice(_tags(archive, "styles.xml"), MAX_LINES))
        own = {tag["numFmtId"] for tag in styles if _is_percent(tag["formatCode"])}
        formats = (x["numFmtId"] for x in dropwhile(lambda x: x[""] != "cellXfs", styles) if x[""] == "xf")
        percent = {str(at) for at, each in enumerate(formats) if each in own or each in ("9", "10")}
        sizes = [0]  # of the texts that cells refer to
        for tag in _tags(archive, "sharedStrings.xml"):
            sizes.append(0 if tag[""] == "si" else sizes.pop() + len(tag["text"]))
        for sheet, part in (parts or {"": "content.xml"}).items():
            self._survey_cells(sheet, _tags(archive, part), percent, sizes[1:])

    def _survey_cells(self, sheet: str, tags: Iterator[Tag], percent: set[str], sizes: list[int]) -> None:
        """Of one xlsx sheet, or of a whole ods, in which a tag can stand for many equal rows or cells."""
        cell, size, earlier, cells, row, column, widest, down, across = Tag(str), 0, 0, 0, 0, 0, 0, 0, 0
        for tag in tags:
            if tag[""] == "table":
                sheet, earlier, row, widest = tag["name"], cells, 0, 0
            elif tag[""] in ("row", "table-row"):
                down, column = int(tag["number-rows-repeated"] or 1), 0
                row = int(tag["r"] or row + down)
                if tag["hidden"] in ("1", "true") or tag["visibility"] in ("collapse", "filter"):
                    self.first_hidden_row.setdefault(sheet, row - down + 1)
            elif tag[""] in ("c", "table-cell", "covered-table-cell"):
                cell, across = tag, int(tag["number-columns-repeated"] or 1)
                letters = tag["r"].upper().rstrip("0123456789")[::-1]
                column = sum((ord(x) - 64) * 26**at for at, x in enumerate(letters)) or column + across
                row = int(tag["r"][len(letters) :] or row)
            elif text := tag["text"] or tag["c"]:  # the latter counts spaces
                size += across * down * (sizes[int(text)] if cell["t"] == "s" else int(tag["c"] or len(text)))
            is_filled = tag[""] in ("v", "is") or tag["value-type"] or tag["value"] or tag["formula"]
            _limit(cells := earlier + row * (widest := max(widest, column)) if is_filled else cells, size)
            if is_filled and (cell["s"] in percent or cell["value-type"] == "percentage"):
                for number in range(row - down + 1, row + 1):
                    self._percents[sheet, number] |= (2**across - 1) << (column - across)


def _tags(archive: ZipFile, part: str) -> Iterator[Tag]:
    found: list[dict[str, str]] = []
    for name in (name for name in archive.namelist() if name.lower().split("/")[-1] == part.lower()):
        parser, file = expat.ParserCreate(), archive.open(name)
        parser.StartElementHandler = lambda tag, given: found.append(given | {"": tag.split(":")[-1]})
        parser.CharacterDataHandler = lambda text: found.append({"text": text.strip()})
        while chunk := file.read(2**16):
            parser.Parse(chunk)
            yield from (Tag(str, {key.split(":")[-1]: tag[key] for key in tag}) for tag in found)
            found.clear()


def _limit(cells: int = 0, size: int = 0) -> None:
    """Calamine keeps a full rectangle, so two far-apart cells in a tiny file could take gigabytes."""
    if cells > MAX_CELLS or size > MAX_UNPACKED_BYTES:
        cause = f"spans more than {MAX_CELLS:,} cells" if cells > MAX_CELLS else "unpacks to more than 50 MB"
        raise InputError(f"The workbook is too large: it {cause}. Copy the column you need to a new file.")


def _plain(cell: object, is_percent: int) -> Cell:
    """Dates, TRUE and #DIV/0! are stored as numbers, but are not measurements."""
    if isinstance(cell, bool) or not isinstance(cell, int | float):
        return str(cell).upper() if isinstance(cell, bool) else str(getattr(cell, "value", cell))
    return float(f"{100 * cell:.15g}") if is_percent else float(cell)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, GeneratorExit, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError("The file is damaged, has a password, or is another kind of zip archive.") from error
