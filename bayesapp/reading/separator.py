"""Text as rows of cells, given that commas and spaces also occur inside numbers."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

from bayesapp.compute.errors import InputError, quoted
from bayesapp.reading.cells import Row, is_missing, is_number, numbers_in
from bayesapp.reading.limits import MAX_LINES, MAX_ROWS, TOO_MANY_ROWS, AmbiguityError

SEPARATORS = {"\t": "Tabs", ";": "Semicolons", "|": "Vertical bars", ",": "Commas", " ": "Spaces"}
SEPARATORS |= {", ": "Commas and a space", "  ": "Two or more spaces", "": "Nothing: one value on each line"}
_SENTENCE = re.compile(r"(?!.*(?:[\t;|]|,\S|\S  ))(?:.* )?[^\W\d_]{2,}[:.,]? (?:.* )?[^\W\d_]{2,}\b")


def _lines(text: bytes) -> Iterator[str]:
    for number, line in enumerate(io.TextIOWrapper(io.BytesIO(text), "utf-8")):
        is_long = len(line) > MAX_ROWS and max(map(line.count, ",;|\t ")) > 4 * MAX_ROWS
        if is_long or number > 3 * MAX_LINES:  # some exports put two blank lines after every row
            raise InputError(TOO_MANY_ROWS)
        yield line


def _split(line: str, separator: str) -> list[str]:
    if len(separator) == 1:
        return next(csv.reader([line.strip(" \n")], delimiter=separator, skipinitialspace=True))
    return re.split(f"{separator}+", line.strip(" ,\n")) if separator else [line.strip().strip('"')]


def text_rows(text: bytes, separator: str) -> Iterator[Row]:
    """One at a time, so that a large file is never held as strings."""
    lines, number = _lines(text), 1
    try:
        if separator not in ("\t", ";", "|", ","):
            yield from (Row(at, _split(line, separator)) for at, line in enumerate(lines, 1) if line.strip())
            return
        for cells in (reader := csv.reader(lines, delimiter=separator, skipinitialspace=True)):
            # A quoted cell may hold the lines of a remark, but not rows of data.
            for line in "\0".join(cells).split("\n")[1:] if reader.line_num > number else ():
                if len(inner := line.split(separator)) >= len(cells) and numbers_in(inner):
                    raise csv.Error
            if "".join(cells).strip():
                yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        raise InputError(f'A cell from row {number} on never ends. Is a quotation mark (") open?') from None


def _asking(doubt: str, *ways: str) -> AmbiguityError:
    return AmbiguityError(f"{doubt} What separates them?", "separator", {x: SEPARATORS[x] for x in ways})


def find_separator(text: bytes, decimal: str | None, notes: list[str]) -> str:
    """The first of tab, semicolon, bar, comma and space that splits the lines with numbers in them."""
    top = [line[:5000].rstrip("\n") for line in islice(filter(str.strip, _lines(text)), 300)]
    data = [line for line in top if any(map(is_number, re.split(r'[\s,;|"]+', line))) and line[:2] != "# "]
    data = [line for line in data if not _SENTENCE.match(line[:200])] or data
    whole = [line for line in data if is_number(_split(line, "")[0]) and not re.match(" *[-–] ", line)]
    are_whole = 2 * len(whole) + any(line.lstrip()[0].isalpha() for line in data) > len(data)
    above = top[: top.index((whole if are_whole else data)[0])] if data else []
    header = next((line for line in reversed(above) if line not in data and not is_missing(line)), "")
    cut = {mark: sum(bool(numbers_in(_split(x, mark))) for x in data if mark in x) for mark in "\t;|,"}
    mark = next((x for x in cut if cut[x] and (2 * cut[x] >= len(data) or x in header)), " ")
    if mark in "\t;|" or (mark == "," and (re.search(r",\S", header) or data[0] == ",0")):  # pandas' header
        return mark
    if are_whole or not data:
        return _one_number_or_several(header, whole, mark, notes) if decimal != mark else ""
    words = [word for line in data for word in _split(line, " ") if "," in word]
    inner = [word for word in words if "," in word[:-1] and is_number(word.removesuffix(","))]
    if inner and ", " in data[0] and all(word in inner or word.endswith(",") for word in words):
        if decimal != "," and not all("," in cell for line in data for cell in _split(line, ", ")):
            raise _asking(f"{quoted(inner[0].removesuffix(','))} could be one number or two.", ",", ", ")
        return ", "
    if mark == "," and len(inner) <= 0.9 * len(words):
        return mark
    if re.fullmatch(r" *(?:\d\d? \d{3}(?:[.,]\d+)?(?: +|$)){2,}", data[0]):
        raise _asking(f"If spaces mark thousands in {quoted(data[0])}, use semicolons between values.", " ")
    if all(re.match(" *[-–] ", line) for line in data):
        raise _asking(f"The dash in {quoted(data[0])} is a bullet if a space separates, or a minus.", " ", "")
    single, double = ({len(_split(line, spaces)) for line in data} for spaces in (" ", "  "))
    return "  " if len(double) == 1 < min(len(single), *double) else " "  # padded cells may hold a space


def _one_number_or_several(header: str, lines: list[str], mark: str, notes: list[str]) -> str:
    """Each line is a number, but `97,9` or `3 400` could also be two."""
    rows, names = [_split(line, mark) for line in lines], _split(header, mark) if header else []
    if not (tails := [cell for row in rows for cell in row[1:]]) or not all(map(str.isdecimal, tails)):
        return ""
    example, sizes = quoted(max(lines, key=lambda line: mark in line).strip()), numbers_in(chain(*rows))
    question = f"{example} could be one number or separate numbers."
    width, has_zeros = max(map(len, rows)), any(re.match(r"0\d", cell) for cell in tails)
    # Thousands run from 000 to 999, while the values in a list are of a size and have no zeros in front.
    are_alike = not has_zeros and (width > 2 or mark == " ") and max(sizes) < 10 * min(sizes)
    is_list = (are_alike and mark == " " and not names) or (len(rows) == 1 and width > 2 and not has_zeros)
    is_even = not (has_zeros or names) and min(map(len, rows)) == width
    are_columns = is_even and (mark == " " or {*map(len, tails)} == {2} or sizes[:6:2] == [1, 2, 3])
    if not is_list and (are_alike or are_columns or len(names) == width):
        raise _asking(question, "", mark)
    if is_list or not (has_zeros or names):
        notes.append(f"{question} The separator taken: {SEPARATORS[mark if is_list else ''].lower()}.")
    return mark if is_list else ""
