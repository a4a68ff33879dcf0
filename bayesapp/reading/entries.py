"""The cells that a table's rows give, each with what its row says of it."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from bayesapp.reading.cells import UNIT_ALONE, Row, is_missing, is_number, is_text, shown
from bayesapp.reading.column import Entry
from bayesapp.reading.layout import Layout
from bayesapp.reading.limits import MAX_ROWS
from bayesapp.reading.sample import Reason
from bayesapp.reading.summaries import FOOT_ROWS, kind_of

_has_letter = re.compile(r"[^\W\d_]").search


def column_entries(
    rows: Iterator[Row], layout: Layout, at: int, by: tuple[int, str] | None
) -> Iterator[Entry]:
    """A row's label is its text to the left of the cell, or else next to it, or else alone on the row above."""
    width, separator, is_counted = len(layout.names) or layout.width, layout.separator, 0 in layout.numeric
    step = min((b.number - a.number for a, b in pairwise(layout.body)), default=1)
    beside = range(min(at, 3)) if at else range(1, min(2, width))
    is_filled = at > 0 and 2 * sum(bool(shown(row.cells[0])) for row in layout.body) > len(layout.body)
    above, foot = layout.body[0], deque[tuple[Row, Entry, bool]](maxlen=FOOT_ROWS)
    for row in rows:
        first, has_gap = row.cells[0], row.number > above.number + step
        label = " ".join(
            [text for i in beside if _has_letter(text := str(row.at(i))) and not is_missing(text)]
        )
        if len(row.cells) == 1 and foot and _has_letter(str(above.cells[0])) and is_text(above.cells[0]):
            label = above.text
        is_odd = is_filled and (not shown(first) or (is_counted and bool(_has_letter(str(first)))))
        is_wanted = not by or row.label(by[0]).casefold() == by[1]
        entry = Entry(row.number, row.at(at), None, label.strip(), has_gap or is_odd, is_wanted)
        if row.is_comment:
            entry.cell, entry.reason = row.text, Reason.NOTE
        elif len(row.cells) != width and (
            separator in (" ", "  ") or (separator == "," and row.width > width)
        ):
            # A remark after the last cell moves nothing.
            extra = row.cells[width:]
            if not extra or any(map(is_number, extra)) or any(is_text(row.at(i)) for i in layout.numeric):
                entry = Entry(row.number, separator.join(map(str, row.cells)), Reason.MISALIGNED)
        foot.append((row, entry, has_gap))
        above = row
        yield entry
    # Notes close a table: text where numbers belong below a gap, or a line such as `Source: a clinic, 2024`.
    is_below_gap = False
    for row, entry, has_gap in foot:
        is_below_gap |= has_gap
        signs = [is_below_gap, is_counted or row.width == 1, ": " in row.text, len(row.cells) < layout.width]
        if is_text(row.cells[0]) and sum(signs) > 1 and not kind_of(row.label(0)):
            entry.cell, entry.reason = row.text, Reason.NOTE


def list_entries(rows: Iterator[Row], layout: Layout) -> Iterator[Entry]:
    """A typed list may change its separator midway. The number in a line such as `Group 2` is no value."""
    for row in rows:
        start = [shown(cell) for cell in row.cells[:50]]
        words = sum(
            is_text(cell) and cell.rstrip(":").isalpha() and not UNIT_ALONE.fullmatch(cell) for cell in start
        )
        if row.is_comment or (len(layout.body) > 1 and words >= max(sum(map(is_number, start)), 1)):
            yield Entry(row.number, row.text, Reason.TEXT)
            continue
        for cell in row.cells[: row.width]:
            parts = (
                re.split(r"[,;]?\s+|;", shown(cell).strip(",;").removesuffix("."), maxsplit=MAX_ROWS)
                if is_text(cell)
                else []
            )
            is_several = parts and all(
                is_number(part) or is_missing(part) or part.endswith(":") for part in parts
            )
            yield from (Entry(row.number, part) for part in (parts if is_several else [cell]))
