"""What calamine does not tell of a workbook: its size, which cells show as percentages, and hidden rows.

It keeps a sheet as a full rectangle, so two far-apart cells in a tiny file could take gigabytes.
"""

import io
import re
import struct
import zipfile
from collections import defaultdict
from collections.abc import Callable
from xml.parsers import expat

from bayesapp.compute.errors import InputError
from bayesapp.reading.limits import MAX_CELLS, MAX_LINES, MAX_UNPACKED_BYTES, TOO_MANY_ROWS

_XLS_EXTENT = re.compile(rb"\x00\x02\x0e\x00(..\x00\x00..[\x00\x01]\x00.\x00.[\x00\x01])\x00\x00", re.DOTALL)


def _limit(*, cells: int = 0, size: int = 0, rows: int = 0) -> None:
    if cells > MAX_CELLS or size > MAX_UNPACKED_BYTES:
        cause = f"spans more than {MAX_CELLS:,} cells" if cells > MAX_CELLS else "unpacks to more than 50 MB"
        raise InputError(
            f"The workbook is too large: it {cause}. Copy the column that you need to a new file."
        )
    if rows > MAX_LINES:
        raise InputError(TOO_MANY_ROWS)


class Survey:
    """By sheet: `percents` has each row's columns as bits, and `hidden` has rows. An xls gives neither."""

    def __init__(self, raw: bytes) -> None:
        self.percents: defaultdict[str, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        self.hidden: defaultdict[str, list[range]] = defaultdict(list)
        self._sheet, self._cell, self._text_sizes, self._percent_styles = (
            "",
            dict[str, str](),
            list[int](),
            set[str](),
        )
        self._size = self._earlier = self._cells = self._row = self._column = self._widest = self._down = (
            self._copies
        ) = 0
        if not raw.startswith(b"PK"):  # each sheet of an xls states its extent, and all are loaded at once
            extents = (struct.unpack("<IIHH", record) for record in _XLS_EXTENT.findall(raw))
            _limit(cells=sum(max(foot - top, 0) * max(right - left, 0) for top, foot, left, right in extents))
            return
        self._archive = archive = zipfile.ZipFile(io.BytesIO(raw))
        _limit(size=sum(member.file_size for member in archive.infolist()))
        if "content.xml" in archive.namelist():
            self._parse(
                "content.xml", self._element, lambda text: self._add_text(len(text.strip()) * self._copies)
            )
        elif self._elements("workbook.xml"):
            self._xlsx()
        else:
            raise InputError("This is a zip archive, but not an xlsx or ods workbook. Save the data as CSV.")
        del self._archive

    def _parse(
        self, ending: str, start: Callable[[str, dict[str, str]], None], text: Callable[[str], None] | None
    ) -> None:
        for name in (name for name in self._archive.namelist() if name.lower().endswith(ending.lower())):
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.CharacterDataHandler, parser.buffer_text = start, text, True
            parser.ParseFile(self._archive.open(name))

    def _elements(self, ending: str) -> list[dict[str, str]]:
        found: list[dict[str, str]] = []

        def start(tag: str, given: dict[str, str]) -> None:
            found.append(
                {key.rpartition(":")[2]: text for key, text in given.items()} | {"": tag.rpartition(":")[2]}
            )
            _limit(cells=5 * len(found))

        self._parse(ending, start, None)
        return found

    def _xlsx(self) -> None:
        sizes, styles = self._text_sizes, self._elements("styles.xml")
        own = {
            each["numFmtId"] for each in styles if "%" in re.sub(r'".*?"|\\.', "", each.get("formatCode", ""))
        }
        of_cells = next((styles[at + 1 :] for at, each in enumerate(styles) if each[""] == "cellXfs"), [])
        formats = [each.get("numFmtId") for each in of_cells if each[""] == "xf"]
        self._percent_styles = {str(at) for at, each in enumerate(formats) if each in {"9", "10", *own}}
        self._parse(
            "sharedStrings.xml",
            lambda tag, _: sizes.append(0) if tag.endswith("si") else None,
            lambda text: sizes.append(sizes.pop() + len(text)) if sizes else None,
        )
        files = {each.get("Id"): each.get("Target", "") for each in self._elements("workbook.xml.rels")}
        for sheet in (each for each in self._elements("workbook.xml") if each[""] == "sheet"):
            self._sheet, self._row, self._widest = sheet["name"], 0, 0
            self._parse("/" + files[sheet["id"]].rpartition("/")[2], self._element, self._use_shared_text)

    def _use_shared_text(self, text: str) -> None:
        if self._cell.get("t") == "s" and text.isdecimal():
            self._add_text(self._text_sizes[int(text)])

    def _add_text(self, size: int) -> None:
        self._size += size
        _limit(size=self._size)

    def _element(self, tag: str, given: dict[str, str]) -> None:
        """Of an xlsx sheet, or of an ods, in which one element can stand for many equal rows or cells."""
        match tag.rpartition(":")[2]:
            case "c":
                letters, self._cell = given.get("r", "").rstrip("0123456789").upper(), given
                self._column = (
                    sum((ord(x) - 64) * 26**at for at, x in enumerate(letters[::-1])) or self._column + 1
                )
                self._row = int(given.get("r", "")[len(letters) :] or self._row)
            case "v" | "is":
                self._fill(1, self._cell.get("s") in self._percent_styles)
            case "table-cell" | "covered-table-cell":
                across = int(given.get("table:number-columns-repeated", 1))
                self._column, self._copies = self._column + across, across * self._down
                if given.keys() & {"office:value-type", "office:value", "table:formula"}:
                    self._fill(across, given.get("office:value-type") == "percentage")
            case "row" | "table-row":
                self._down, self._column = int(given.get("table:number-rows-repeated", 1)), 0
                self._row = int(given.get("r", self._row + self._down))
                if (
                    given.get("hidden") in ("1", "true")
                    or given.get("table:visibility", "visible") != "visible"
                ):
                    self.hidden[self._sheet].append(range(self._row - self._down + 1, self._row + 1))
            case "table":
                self._sheet, self._earlier, self._row, self._widest = (
                    given.get("table:name", ""),
                    self._cells,
                    0,
                    0,
                )
            case "s":
                self._add_text(int(given.get("text:c", 1)) * self._copies)

    def _fill(self, across: int, is_percent: bool) -> None:
        self._widest = max(self._widest, self._column)
        self._cells = self._earlier + self._row * self._widest
        _limit(cells=self._cells, rows=self._row)
        for row in range(self._row - self._down + 1, self._row + 1) if is_percent else ():
            self.percents[self._sheet][row] |= (2**across - 1) << (self._column - across)
