"""What separates the cells of a text, given that commas and spaces also occur inside numbers."""

import re
from typing import NamedTuple

from bayesapp.reading.cells import interpret, is_missing, is_number, is_running_count, is_text, value
from bayesapp.reading.choices import SEPARATORS, AmbiguityError
from bayesapp.reading.numbers import DecimalMark, quoted, tidy
from bayesapp.reading.text import split

_SPACED_THOUSANDS = re.compile(r"(?:\d\d? \d{3}(?:[.,]\d+)?(?: +|$)){2,}")


class Separator(NamedTuple):
    mark: str
    doubt: AmbiguityError | None = None


def find_separator(lines: list[str], decimal: DecimalMark | None) -> Separator:
    """The separator of most lines that hold a number, and the question to ask if it is only the likeliest."""
    data = [line for line in lines if _holds_number(line) and not line.startswith("# ")]
    if not data:
        return Separator("")
    # Prose with a year in it is no evidence, unless there is nothing else.
    data = [line for line in data if not _is_prose(line)] or data
    for mark in "\t;|":
        if _splits_most(data, mark) or _splits_header(lines, data, mark):
            return Separator(mark)
    if all(re.match(r" *[-–] ", line) for line in data):
        choices = {" ": "They are bullets", "": "They are minus signs"}
        raise AmbiguityError(f"What are the dashes in lines like {quoted(data[0])}?", "separator", choices)
    if _is_aligned(lines, data):
        return Separator("  ")
    for mark in ", ":
        if mark == "," and _commas_are_inside_numbers(data, decimal):
            continue
        named = mark == "," and _splits_header(lines, data, mark)
        if not (named or _splits_most(data, mark) or _starts_a_list(data, mark)):
            continue
        if all(is_number(line) for line in data if any(map(is_number, split(line, mark)))):
            return _one_column_or_several(lines, data, mark, decimal)
        if mark == "," and (found := _list_with_two_kinds_of_comma(data, decimal)):
            return found
        if _mostly_single_numbers(lines, data, mark):
            break
        if mark == " " and len(data) == 1 and _SPACED_THOUSANDS.fullmatch(data[0].strip()):
            raise AmbiguityError(
                f"In {quoted(data[0])}, some spaces may mark thousands. If they do, put semicolons "
                "between the values. Otherwise, what separates them?",
                "separator",
                {mark: SEPARATORS[mark]},
            )
        return Separator(mark)
    return Separator("")


def _holds_number(line: str) -> bool:
    return is_number(line) or any(map(is_number, re.split(r'[\s,;|"]+', line)))


def _is_prose(line: str) -> bool:
    has_words = len(re.findall(r"(?<![^ ])[^\W\d_]{2,}[:.,]?(?![^ ])", line)) >= 2
    return has_words and not any(_splits(line.replace(", ", " "), mark) for mark in "\t;|,")


def _splits(line: str, mark: str) -> bool:
    return mark in line and len(cells := split(line, mark)) > 1 and any(map(is_number, cells))


def _splits_most(data: list[str], mark: str) -> bool:
    return 2 * sum(_splits(line, mark) for line in data) >= len(data)


def _splits_header(lines: list[str], data: list[str], mark: str) -> bool:
    """Rows may have lost their empty last cells while the header kept its names."""
    above = lines[: lines.index(data[0])]
    return bool(above) and mark in above[-1] and any(_splits(line, mark) for line in data)


def _is_aligned(lines: list[str], data: list[str]) -> bool:
    """Columns padded with spaces, whose names or cells have single spaces in them."""
    header = _header(lines, data, "  ")
    rows = [header, *(split(line, "  ") for line in data)]
    same_width = len(header) > 1 and all(len(row) == len(header) for row in rows)
    cells = [cell for row in rows for cell in row]
    return same_width and any(" " in cell for cell in cells) and not any(cell.endswith(",") for cell in cells)


def _starts_a_list(data: list[str], mark: str) -> bool:
    """A few lines of several numbers, among lines of one."""
    return len(data) < 20 and any(
        not is_number(line) and len(cells := split(line, mark)) > 1 and not any(map(is_text, cells))
        for line in data
    )


def _commas_are_inside_numbers(data: list[str], decimal: DecimalMark | None) -> bool:
    """As in `97,9 97,5` or `Ann 97,9`, where spaces do the separating."""
    spaced = [line for line in data if not is_number(line) and len(split(line, " ")) > 1]
    if 2 * len(spaced) < len(data):
        return False
    words = [word for line in spaced for word in split(line, " ") if "," in word]
    inside = sum(is_number(word) and not word.endswith(",") for word in words)
    return 10 * inside > 9 * len(words) or (decimal == "," and inside > 0)


def _list_with_two_kinds_of_comma(data: list[str], decimal: DecimalMark | None) -> Separator | None:
    """`97,9, 97,5` is two numbers, but `104,96, 111` may be three."""
    cells = [cell for line in data for cell in split(line, ", ")]
    with_comma = [cell for cell in cells if "," in cell]
    if not (with_comma and any(", " in line for line in data) and all(map(is_number, with_comma))):
        return None
    if decimal == "," or len(with_comma) == len(cells):
        return Separator(", ")
    raise _question(with_comma[0], ",", ", ")


def _mostly_single_numbers(lines: list[str], data: list[str], mark: str) -> bool:
    """One column of `97,9` with a stray line, such as `Total 391,6`, that splits."""
    strays = [line for line in data if not is_number(line)]
    header = _header(lines, data, mark)
    if 2 * len(strays) > len(data) or len(header) > 1:
        return False
    if _starts_a_list(data, mark) and not (header and mark == "," and 2 * len(strays) < len(data)):
        return False
    return _one_column_or_several(lines, [line for line in data if is_number(line)], mark, None).mark == ""


def _header(lines: list[str], data: list[str], mark: str) -> list[str]:
    above = [line for line in lines[: lines.index(data[0])] if not is_missing(line)]
    return split(above[-1], mark) if above else []


def _one_column_or_several(
    lines: list[str], data: list[str], mark: str, decimal: DecimalMark | None
) -> Separator:
    """Every line, like `97,9` or `3 400`, reads both as one number and as several."""
    data = [line for line in data if is_number(line)]
    rows = [split(line, mark) for line in data]
    example = next((line for line, row in zip(data, rows, strict=True) if len(row) > 1), None)
    if example is None or any(interpret(line)[2] for line in data):
        return Separator("")
    if rows[0] == ["", "0"]:  # pandas' header for an index and an unnamed column
        return Separator(mark)
    question = _question(example, mark, "")
    header = _header(lines, data, mark)
    widths = {len(row) for row in rows}
    tails = [cell for row in rows for cell in row[1:]]
    only_in_numbers = any(re.match(r"0\d", cell) for cell in tails) or not all(
        is_number(row[0]) for row in rows
    )
    counted = is_running_count([row[0] for row in rows])

    if len(header) == max(widths):
        one_name = mark == " " or ", " in lines[lines.index(data[0]) - 1] or decimal == ","
        if not one_name or (counted and not only_in_numbers):
            return Separator(mark)
        if only_in_numbers or decimal == ",":
            return Separator("")
        raise question
    if mark == "," and decimal == ",":
        return Separator("" if all(interpret(line)[1] is not None for line in data) else mark)
    if mark == "," and decimal == ".":
        return Separator("" if all(interpret(line)[0] is not None for line in data) else mark)
    if only_in_numbers:
        return Separator("")
    named = len(header) == 1 and is_text(header[0]) and not counted
    # 104 196 111 is far more often a list than a hundred million.
    all_hundreds = mark == " " and all(len(row[0]) == 3 for row in rows)
    if (len(data) == 1 and len(rows[0]) > 2) or (all_hundreds and not named):
        return Separator(mark, question)
    # Groups of thousands are spread from 000 to 999, while the values in a list are of a size.
    sizes = [abs(value(cell) or 0) for row in rows for cell in row]
    if (all_hundreds or max(widths) > 2) and max(sizes) < 10 * min(sizes):
        raise question
    if named:
        return Separator("")
    could_be_columns = counted or mark == " " or all(len(cell) == 2 for cell in tails)
    if could_be_columns and len(widths) == 1 and not header:
        raise question
    return Separator("", question)


def _question(example: str, mark: str, alternative: str) -> AmbiguityError:
    inside = "comma" if mark == "," else "space"
    return AmbiguityError(
        f"{quoted(tidy(example))} could be one number with a {inside} in it, or separate numbers. "
        "What separates the values?",
        "separator",
        {alternative: SEPARATORS[alternative], mark: SEPARATORS[mark]},
    )
