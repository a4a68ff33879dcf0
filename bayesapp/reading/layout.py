"""Where a table starts and what its columns are called, judged from its first rows."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from bayesapp.reading.cells import (
    Cell,
    Row,
    cell_at,
    filled_width,
    is_number,
    is_running_count,
    is_text,
    is_unit,
    shown,
    value,
)
from bayesapp.reading.choices import AmbiguityError
from bayesapp.reading.numbers import quoted

_FAILED_VALUE = re.compile(
    r"(?:[<>~≈≤≥(]|about|approx\.?|ca?\.)? ?[-+−]?\d[\d.,]*+\S?[\d.,]*|[-+]?inf(?:inity)?|#.*[!?]"
    r"|[-+−]?\d[\d.,]*+ ?[x×*] ?10\S+|[-+−]?\d++[.,]\d+ ?\(.*\)"
    r"|-?[\d.]+(?:[,; ]+-?[\d.]*)++|refused|unknown|absent|pending|no data|not \w+ed",
    re.IGNORECASE,
)
_LONGEST_PREAMBLE = 40


@dataclass(frozen=True)
class Layout:
    """`names` is empty without a header. `width` is the usual number of cells in a row."""

    titles: list[Row]
    names: list[str]
    body: list[Row]
    width: int
    numeric: list[int]
    notes: tuple[str, ...] = ()


def find_layout(rows: list[Row], separator: str | None, header: bool | None) -> Layout:
    """`rows` must hold a number somewhere. A workbook has no separator."""
    data = [row for row in rows if _is_data(row)]
    width = Counter(len(row.cells) for row in data).most_common(1)[0][0]
    numeric = _numeric_columns(data)
    start = _first_data_row(rows, numeric, width, separator)
    at = _header_above(rows, start, numeric, width, separator)
    if at is None and (header or (header is None and _numbers_are_names(rows[start:], numeric))):
        at = start
    if at is None or header is False:
        while start and _is_lost_value(rows[start - 1], width):
            start -= 1
        start = start if at is None else min(at, start)
        return Layout(rows[:start], [], rows[start:], width, numeric)
    names = _names(rows[at], separator)
    if len(names) == width - 1 and _has_row_names(rows[start:], width, separator):
        names.insert(0, "")
    notes = _header_doubts(rows[at], rows[:at]) if header is None and filled_width(rows[at]) == 1 else ()
    return Layout(rows[:at], names, rows[at + 1 :], width, numeric, notes)


def _header_doubts(row: Row, titles: list[Row]) -> tuple[str, ...]:
    """In a single column, a name under a title looks just like a bad first value under a name."""
    name = shown(row.cells[0])
    under_text = bool(titles) and titles[-1].number == row.number - 1 and not is_comment(titles[-1])
    if not (under_text or re.match(r"[-+−.]?\d", name)):
        return ()
    return (f"{quoted(name)} in row {row.number} was taken as the column's name, and not as a value.",)


def is_comment(row: Row) -> bool:
    first = row.cells[0]
    return isinstance(first, str) and (first == "#" or first.startswith("# "))


def _is_data(row: Row) -> bool:
    return any(map(is_number, row.cells)) and not is_comment(row)


def _numeric_columns(data: list[Row]) -> list[int]:
    numbers = Counter(at for row in data for at, cell in enumerate(row.cells) if is_number(cell))
    texts = Counter(at for row in data for at, cell in enumerate(row.cells) if is_text(cell))
    return sorted(at for at in numbers if numbers[at] > texts[at]) or sorted(numbers)


def _first_data_row(rows: list[Row], numeric: list[int], width: int, separator: str | None) -> int:
    """Skips lines such as `Year, 2024` that come before the real header."""
    holds_data = [not is_comment(row) and any(is_number(cell_at(row, at)) for at in numeric) for row in rows]
    if separator == " ":
        for index, row in enumerate(rows):
            if len(row.cells) == width and holds_data[index]:
                break
            holds_data[index] &= 2 * sum(map(is_text, row.cells)) < len(row.cells)
    start = (
        holds_data.index(True) if any(holds_data) else next(i for i, row in enumerate(rows) if _is_data(row))
    )
    for index in range(start + 1, min(start + _LONGEST_PREAMBLE, len(rows) - 1)):
        row, earlier = rows[index], rows[start:index]
        names_every_column = all(is_text(cell_at(row, at)) for at in numeric) and not _is_data(row)
        if not (names_every_column and 2 <= filled_width(row) <= width and any(holds_data[index:])):
            continue
        wider = filled_width(row) > max(map(filled_width, rows[:index]))
        labelled = all(is_text(above.cells[0]) for above in earlier)
        set_apart = row.number > earlier[-1].number + 1 and len(earlier) <= 3 and start <= 1
        if wider or (labelled and (0 in numeric or (set_apart and filled_width(rows[0]) < 2 + (start == 0)))):
            return holds_data.index(True, index)
        break
    return start


def _names(row: Row, separator: str | None) -> list[str]:
    names = [" ".join(shown(cell).removeprefix("# ").split()) for cell in row.cells]
    return names[1:] if separator == " " and names[0] == "#" and len(names) > 1 else names


def _header_above(
    rows: list[Row], start: int, numeric: list[int], width: int, separator: str | None
) -> int | None:
    scores: dict[int, tuple[int, ...]] = {}
    for index in range(max(start - _LONGEST_PREAMBLE, 0), start):
        row = rows[index]
        names = _names(row, separator)
        named = [at for at, name in enumerate(names) if is_text(name) and not _FAILED_VALUE.fullmatch(name)]
        row_names = len(names) == width - 1 and _has_row_names(rows[start:], width, separator)
        if not named or (named == [0] and numeric != [0] and not row_names):
            continue
        if separator == " " and len(names) != width and not row_names:
            continue
        is_units = all(is_unit(names[at]) for at in named if at in numeric) and bool(scores)
        is_title = width > 1 and (names[0].endswith(":") or (width == 2 and _is_phrase(names)))
        # Of two full rows that touch, the upper names the columns; a title has a gap below it or fewer cells.
        touches = width > 1 and rows[start].number - row.number == start - index
        scores[index] = (
            not is_units,
            not is_title,
            min(len(named), width),
            touches,
            -index if touches else index,
        )
    return max(scores, key=scores.__getitem__, default=None)


def _is_phrase(names: list[str]) -> bool:
    """A title that was split at its comma, such as `Weights, by age`."""
    return len(names) == 2 and names[0][:1].isupper() and names[1][:1].islower() and " " in names[1]


def _has_row_names(body: list[Row], width: int, separator: str | None) -> bool:
    """R writes a name or a number before each row, and nothing above them."""
    full = [row for row in body if len(row.cells) == width]
    if separator in (None, ",") or not any(shown(row.cells[-1]) for row in full):
        return False
    first = [row.cells[0] for row in full]
    return is_running_count(first) or (separator == " " and width > 2 and all(map(is_text, first)))


def _is_lost_value(row: Row, width: int) -> bool:
    """A row above the first number that is a missing or mistyped value, and no title."""
    cells = [cell for cell in row.cells if not is_text(cell) or _FAILED_VALUE.fullmatch(shown(cell))]
    return len(row.cells) == width and (len(cells) == width or any(map(shown, cells))) and not _is_data(row)


def _numbers_are_names(rows: list[Row], numeric: list[int]) -> bool:
    """Whether a first row with numbers in it, such as `Country, 2019, 2020`, is the header."""
    first, below = rows[0], rows[1:]
    numbers = {at: number for at in numeric if (number := value(cell_at(first, at))) is not None}
    if not (below and numbers and all(number.is_integer() for number in numbers.values())):
        return False
    years = all(1800 <= number <= 2100 for number in numbers.values())
    rising = len(numbers) > 1 and all(0 < b - a <= 10 for a, b in pairwise(numbers.values()))
    apart = all(
        _stands_apart(number, [cell_at(row, at) for row in below], years) for at, number in numbers.items()
    )
    if years and rising and apart:
        return True
    has_name = any(is_text(cell_at(first, at)) for at in numeric)
    counts_columns = list(numbers.values()) == list(range(len(numbers)))
    others = [other for row in below for at in numbers if (other := value(cell_at(row, at))) is not None]
    # pandas numbers its columns from 0. A lone 0 is believable as data where there are more of them.
    believable = len(numbers) == 1 and (0 in others or any(shown(first.cells[at]) != "0" for at in numbers))
    has_fractions = not all(other.is_integer() for other in others)
    numbered = counts_columns and (first.cells[0] == "" or (has_fractions and not believable))
    labelled = is_text(first.cells[0]) or first.cells[0] == ""
    if apart or (years and rising and labelled) or (has_name and len(below) > 2) or numbered:
        example = quoted(", ".join(map(shown, first.cells[:8])))
        raise AmbiguityError(
            f"Row {first.number}, {example}, is unlike the rows below it. Is it a header or data?",
            "header",
            {True: "It names the columns", False: "It is data"},
        )
    return False


def _stands_apart(number: float, column: list[Cell], is_year: bool) -> bool:
    others = [other for other in map(value, column) if other is not None]
    if is_year and others and not any(number / 2 < other < number * 5 for other in others):
        return True
    if len(others) < 5:
        return False
    low, high = min(others), max(others)
    return max(low - number, number - high) > 10 * (high - low) > 0
