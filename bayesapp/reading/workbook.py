"""Sheets of xlsx, xls and ods workbooks as rows."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Cell, Row
from bayesapp.reading.workbook_size import check_xls, check_zipped

_ZIP = b"PK\x03\x04"
_XLS = b"\xd0\xcf\x11\xe0"


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ZIP, _XLS))


class Workbook:
    def __init__(self, raw: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        with _plain_errors():
            (check_zipped if raw.startswith(_ZIP) else check_xls)(raw)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = tuple(sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible)

    def rows(self, name: str) -> Callable[[], Iterator[Row]]:
        """Load a sheet, and return a way to go through it any number of times."""
        with _plain_errors():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)

        def each_row() -> Iterator[Row]:
            if sheet.start is None:
                return
            with _plain_errors():
                rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
                for number, cells in enumerate(rows, 1):
                    if cells.count("") < len(cells):
                        yield Row(
                            number,
                            [cell if isinstance(cell, float | str) else _plain(cell) for cell in cells],
                        )

        return each_row


def _plain(cell: object) -> Cell:
    """Dates, TRUE and #DIV/0! are stored as numbers, but are not measurements."""
    if isinstance(cell, bool):
        return str(cell).upper()
    return float(cell) if isinstance(cell, int) else str(getattr(cell, "value", cell))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, GeneratorExit, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise InputError(
            "The workbook cannot be opened: it is damaged or has a password. Save it again, or as CSV."
        ) from error
