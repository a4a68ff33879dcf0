"""Sheets of xlsx, xls and ods workbooks as rows."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Cell, Row
from bayesapp.reading.survey import Survey

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Workbook:
    def __init__(self, raw: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        with _plain_errors():
            self.survey, self._book = Survey(raw), CalamineWorkbook.from_filelike(io.BytesIO(raw))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = tuple(sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible)

    def rows(self, name: str) -> Callable[[], Iterator[Row]]:
        """Load a sheet, and return a way to go through it any number of times."""
        with _plain_errors():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)

        def each_row() -> Iterator[Row]:
            with _plain_errors():
                rows: Iterator[Sequence[object]] = (
                    sheet.iter_rows(preserve_errors=True) if sheet.start else iter(())
                )
                for number, cells in enumerate(rows, 1):
                    bits = self.survey.percents[name].get(number, 0) >> (sheet.start or (0, 0))[1]
                    if cells.count("") < len(cells):
                        yield Row(number, [_plain(cell, bits >> at & 1) for at, cell in enumerate(cells)])

        return each_row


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
    except BaseException as error:  # A panic in calamine is not an Exception.
        cause = "it is damaged or has a password. Save it again, or as CSV."
        raise InputError(f"The workbook cannot be opened: {cause}") from error
