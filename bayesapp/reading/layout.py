"""Where a table starts and what its columns are called, judged from its first rows."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bayesapp.compute.errors import InputError, quoted
from bayesapp.reading.cells import Options, Row, is_number, is_text, numbers_in, shown
from bayesapp.reading.limits import MAX_COLUMNS, NO_NUMBERS, AmbiguityError

_FAILED_VALUE = re.compile(r"([<>~≈(]|about)? ?[-+−]?\d[\d.,]*+(\S?[\d.,; ]*| \(.*| . 10.*)|-?[iI]nf|#.*[!?]")


class Layout:
    """`names` is empty without a header. `width` is the usual number of cells. A workbook has no separator."""

    def __init__(self, source: Iterator[Row], options: Options, notes: list[str]) -> None:
        self.options, self.separator, header = options, options["separator"], options.get("header")
        source = (Row(row.number, row.cells[: MAX_COLUMNS + 1]) for row in source)
        rows = list(islice(source, 20))  # and then as many as a table of that width can afford
        rows += islice(source, min(480, 20_000 // max((len(row.cells) for row in rows), default=1)))
        rows += islice((row for row in source if numbers_in(row.cells)), 20)
        if not (data := [row for row in rows if numbers_in(row.cells) and not row.is_comment()]):
            raise InputError(NO_NUMBERS)
        numbers = Counter(at for row in data for at, cell in enumerate(row.cells) if is_number(cell))
        texts = Counter(at for row in data for at, cell in enumerate(row.cells) if is_text(cell))
        self.numeric = sorted([at for at in numbers if numbers[at] >= texts[at]] or numbers)
        data = [row for row in data if any(is_number(row.at(at)) for at in self.numeric)]
        self.width = Counter(len(row.cells) for row in data).most_common(1)[0][0]
        self._full = [row for row in data if len(row.cells) == self.width]
        self._rows, self._start = rows, rows.index(self._full[0])
        near = [at for at in range(min(self._start + 9, rows.index(data[-1])))[-50:] if rows[at] not in data]
        at = max(filter(self._rank_as_header, near), key=self._rank_as_header, default=None)
        if at is None and self._full[1:] and (header or (header is None and self._numbers_are_names())):
            at = self._start
        if at is None or header is False:  # values that are missing or mistyped may come first
            fits = (row for row in rows if len(row.cells) == self.width and not row.is_comment())
            self.names, self.body = list[str](), rows[min(rows.index(data[0]), rows.index(next(fits))) :]
            return
        self.names, self.body = self._names(rows[at]), rows[at + 1 :]
        self.width, number = len(self.names), rows[at].number
        is_under_text = at and rows[at - 1].number == number - 1 and not rows[at - 1].is_comment()
        if not header and rows[at].width() == 1 and (is_under_text or re.match(r"[-+−.]?\d", self.names[0])):
            notes.append(f"{quoted(self.names[0])} in row {number} was taken as a name, not a value.")

    def _names(self, row: Row) -> list[str]:
        """R writes a name or a number before each row, and nothing above them."""
        names = [" ".join(shown(cell).removeprefix("# ").split()) for cell in row.cells]
        names = names[1:] if names[0] == "#" and self.separator == " " and names[1:] else names
        if len(names) != self.width - 1 or all(each.cells[-1] == "" for each in self._full):
            return names
        keys = [shown(each.cells[0]) for each in self._full]
        are_keys = all(map(str.isdecimal, keys)) or (all(map(is_text, keys)) and self.width > 2)
        # `Ann,97,9` under two names is more likely a decimal comma.
        is_cut = self.separator == "," and all(is_number("{},{}".format(*e.cells[-2:])) for e in self._full)
        return ["", *names] if are_keys and len(set(keys)) == len(keys) and not is_cut else names

    def _rank_as_header(self, at: int) -> tuple[int, ...]:
        """Nothing if the row cannot be the header. Of those that can, the one with the most names is."""
        rows, names, rise = self._rows, self._names(self._rows[at]), self._start - at
        named = {name for name in names if is_text(name) and not _FAILED_VALUE.fullmatch(name)}
        is_misfit = len(names) != self.width and (self.separator == " " or rows[at].is_comment())
        is_title = named == {names[0]} and (0 not in self.numeric or len(names) < len(self.numeric))
        # A few lines such as `Year, 2024` may come first, if a gap ends them.
        follows_gap = 0 < at < 9 and rows[at].number > rows[at - 1].number + 1 and len(named) > 1
        is_late = rise < 0 and not (follows_gap and all(is_text(row.cells[0]) for row in rows[:at]))
        if not named or is_misfit or is_title or is_late or (rows[at].is_comment() and rise != 1):
            return ()
        # Of two full rows that touch the data the upper names the columns, but a lone name is under its title.
        touches = self.width > 1 and rows[self._start].number - rows[at].number == rise
        is_phrase = re.match(r"[A-Z][^,]*,[a-z]\w* |[^,]*:,", ",".join(names))  # `Heights, in cm`, `By:, Al`
        return min(len(named), self.width), rise > 0, not is_phrase, touches, -at if touches else at

    def _numbers_are_names(self) -> bool:
        """Several years far from the numbers below are. Other whole numbers that stand out are asked."""
        first, *rest = self._full
        top = [shown(first.at(at)) for at in self.numeric if is_number(first.at(at))]
        below = numbers_in(row.at(at) for row in rest for at in self.numeric)
        are_years = all(re.fullmatch(r"(?:18|19|20)\d\d", each) for each in top) and top == sorted(set(top))
        are_far = are_years and not any(1000 < number < 10_000 for number in below)
        is_unlike = (len(top) > 1 or 0 not in below) and any(number % 1 or number > 9 for number in below)
        are_numbered = top == [str(at) for at in range(len(top))] and (first.cells[0] == "" or is_unlike)
        is_whole, has_name = "".join(top).isdecimal(), any(is_text(first.at(at)) for at in self.numeric)
        is_odd = is_whole and rest[2:] and (has_name or float(top[-1]) > 10 * max(map(abs, below)) > 0)
        may_be_years = are_far if len(top) == 1 else are_years and not are_far
        if may_be_years or are_numbered or (is_odd and not are_far):
            question = f"Is row {first.number}, {quoted(first.text())}, a header or data?"
            raise AmbiguityError(question, "header", {True: "It names the columns", False: "It is data"})
        return are_far
