"""Where a table starts and what its columns are called, judged from its first rows."""

import re
from collections import Counter
from itertools import pairwise

from bayesapp.reading.cells import UNIT_ALONE, Row, is_number, is_text, shown, value
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.numbers import quoted

_FAILED_VALUE = re.compile(
    r"(?:[<>~≈≤≥(]|about|approx\.?|ca?\.)? ?[-+−]?\d[\d.,]*+\S?[\d.,]*|[-+]?inf(?:inity)?|#.*[!?]"
    r"|[-+−]?\d[\d.,]*+ ?[x×*] ?10\S+|[-+−]?\d++[.,]\d+ ?\(.*\)"
    r"|-?[\d.]+(?:[,; ]+-?[\d.]*)++|refused|unknown|absent|pending|no data|not \w+ed",
    re.IGNORECASE,
)
_LONGEST_PREAMBLE = 40


class Layout:
    """`names` is empty without a header. `width` is the usual number of cells. A workbook has no separator."""

    def __init__(self, rows: list[Row], separator: str | None, header: bool | None) -> None:
        self._rows, self.separator, data = rows, separator, [row for row in rows if row.is_data]
        self.width = Counter(len(row.cells) for row in data).most_common(1)[0][0]
        numbers = Counter(at for row in data for at, cell in enumerate(row.cells) if is_number(cell))
        texts = Counter(at for row in data for at, cell in enumerate(row.cells) if is_text(cell))
        self.numeric = sorted(at for at in numbers if numbers[at] > texts[at]) or sorted(numbers)
        self._start = start = self._first_data_row()
        above = range(max(start - _LONGEST_PREAMBLE, 0), start)
        at = max(filter(self._as_header, above), key=self._as_header, default=None)
        if at is None and (header or (header is None and self._numbers_are_names())):
            at = start
        self.names: list[str] = []
        self.notes: list[str] = []
        if at is None or header is False:
            while start and len(rows[start - 1].cells) == self.width and _is_lost_value(rows[start - 1]):
                start -= 1
            self.body = rows[start if at is None else min(at, start) :]
            return
        self.names, self.body = self._names(rows[at]), rows[at + 1 :]
        is_under_text = at and rows[at - 1].number == rows[at].number - 1 and not rows[at - 1].is_comment
        if not header and rows[at].width == 1 and (is_under_text or re.match(r"[-+−.]?\d", self.names[0])):
            self.notes = [
                f"{quoted(self.names[0])} in row {rows[at].number} was taken as a name, not a value."
            ]

    def _first_data_row(self) -> int:
        """Lines such as `Year, 2024` may come before the real header."""
        rows, numeric = self._rows, self.numeric
        found = [
            at for at, row in enumerate(rows) if row.is_data and any(is_number(row.at(i)) for i in numeric)
        ]
        while self.separator == " " and len(found) > 1 and len(cells := rows[found[0]].cells) != self.width:
            if 2 * sum(map(is_text, cells)) < len(cells):  # and so not a sentence with a number in it
                break
            del found[0]
        for at in range(found[0] + 1, min(found[0] + _LONGEST_PREAMBLE, found[-1])):
            row, earlier = rows[at], rows[found[0] : at]
            if not row.is_data and all(is_text(row.at(i)) for i in numeric) and 2 <= row.width <= self.width:
                is_apart = row.number > earlier[-1].number + 1 and len(earlier) <= 3
                is_apart &= found[0] == 0 or (found[0] == 1 and rows[0].width == 1)
                are_labelled = all(is_text(each.cells[0]) for each in earlier) and (0 in numeric or is_apart)
                is_wider = row.width > max(each.width for each in rows[:at])
                return next(i for i in found if i > at) if is_wider or are_labelled else found[0]
        return found[0]

    def _names(self, row: Row) -> list[str]:
        """R writes a name or a number before each row, and nothing above them."""
        names = [" ".join(shown(cell).removeprefix("# ").split()) for cell in row.cells]
        names = names[names[0] == "#" and self.separator == " " :]
        full = [each for each in self._rows[self._start :] if len(each.cells) == self.width == len(names) + 1]
        if self.separator is None or not any(each.width == self.width for each in full):
            return names
        first = [shown(each.cells[0]) for each in full]
        are_names = all(map(str.isdecimal, first)) or (all(map(is_text, first)) and self.width > 2)
        # `Ann,97,9` under two names is more likely a decimal comma.
        may_be_split = self.separator == "," and all(is_number("{},{}".format(*e.cells[-2:])) for e in full)
        return [""] * (are_names and len(set(first)) == len(first) and not may_be_split) + names

    def _as_header(self, at: int) -> tuple[int, ...]:
        """How well a row above the data would serve: nothing if it cannot, and otherwise a rank."""
        row, names = self._rows[at], self._names(self._rows[at])
        named = [i for i, name in enumerate(names) if is_text(name) and not _FAILED_VALUE.fullmatch(name)]
        is_caption = named == [0] != self.numeric and not (0 in self.numeric and len(names) == self.width)
        is_misfit = len(names) != self.width and (self.separator == " " or row.is_comment)
        if not named or is_caption or is_misfit or (row.is_comment and at < self._start - 1):
            return ()
        are_units = all(UNIT_ALONE.fullmatch(names[i]) for i in named if i in self.numeric)
        is_phrase = len(names) == self.width == 2 and re.fullmatch(r"[A-Z].*,[a-z].* .*", ",".join(names))
        is_title = is_phrase or (self.width > 1 and names[0].endswith(":"))
        # Of two full rows that touch, the upper names the columns; a title has a gap below it or fewer cells.
        touches = self.width > 1 and self._rows[self._start].number - row.number == self._start - at
        return not are_units, not is_title, min(len(named), self.width), touches, -at if touches else at

    def _numbers_are_names(self) -> bool:
        """Years in order above other numbers are names. Other numbers that are unlike their columns are asked."""
        first, *below = self._rows[self._start :]
        top = {at: number for at in self.numeric if (number := value(first.at(at))) is not None}
        if not (below and all(number.is_integer() for number in top.values())):
            return False
        columns = {at: [number for row in below if (number := value(row.at(at))) is not None] for at in top}
        rest = [number for column in columns.values() for number in column]
        are_years = all(1800 <= number <= 2100 for number in top.values())
        in_order = are_years and len(top) > 1 and all(0 < b - a <= 10 for a, b in pairwise(top.values()))
        are_apart = all(_stands_apart(top[at], columns[at], are_years) for at in top)
        if in_order and are_apart:
            return True
        # pandas numbers its columns from 0.
        are_numbered = [shown(first.cells[at]) for at in top] == [str(at) for at in range(len(top))]
        are_unlike = (len(top) > 1 or 0 not in rest) and (
            any(x % 1 for x in rest) or min(rest, default=0) > 5
        )
        has_name = any(is_text(first.at(at)) for at in self.numeric) and len(below) > 2
        has_corner = not is_number(first.cells[0]) and (in_order or (are_numbered and first.cells[0] == ""))
        if are_apart or has_name or has_corner or (are_numbered and are_unlike):
            row = quoted(", ".join(map(shown, first.cells[:8])))
            question = f"Row {first.number}, {row}, is unlike the rows below it. Is it a header or data?"
            raise AmbiguityError(question, "header", {True: "It names the columns", False: "It is data"})
        return False


def _is_lost_value(row: Row) -> bool:
    """A row above the first number that is a missing or mistyped value, and no title."""
    cells = [cell for cell in row.cells if not is_text(cell) or _FAILED_VALUE.fullmatch(shown(cell))]
    return (len(cells) == len(row.cells) or any(map(shown, cells))) and not row.is_data


def _stands_apart(number: float, others: list[float], is_year: bool) -> bool:
    if is_year and others and not any(number / 2 < other < number * 5 for other in others):
        return True
    low, high = min(others, default=0), max(others, default=0)
    return len(others) >= 5 and max(low - number, number - high) > 10 * (high - low) > 0
