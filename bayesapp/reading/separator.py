"""What separates the cells of a text, given that commas and spaces also occur inside numbers."""

import re

from bayesapp.reading.cells import interpret, is_missing, is_number, is_running_count, is_text, value
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.numbers import quoted
from bayesapp.reading.text import split

SEPARATORS = {
    "\t": "Tabs",
    ";": "Semicolons",
    "|": "Vertical bars",
    ",": "Commas",
    ", ": "Commas with a space after them",
    " ": "Spaces",
    "  ": "Two or more spaces",
    "": "Nothing: one value on each line",
}
_SPACED_THOUSANDS = re.compile(r" *(?:\d\d? \d{3}(?:[.,]\d+)?(?: +|$)){2,}")


def find_separator(lines: list[str], decimal: str | None) -> tuple[str, AmbiguityError | None]:
    """The first mark that splits most lines of numbers, and the question if it is only the likeliest."""
    data = [each for each in lines if any(map(is_number, [each, *re.split(r'[\s,;|"]+', each)]))]
    data = [line for line in data if not line.startswith("# ")]
    if not (data := [line for line in data if not _is_prose(line)] or data):
        return "", None
    header = next((line for line in reversed(lines[: lines.index(data[0])]) if not is_missing(line)), "")
    whole, other = [line for line in data if is_number(line)], [line for line in data if not is_number(line)]
    if all(re.match(r" *[-–] ", line) for line in data):
        choices = {" ": "They are bullets", "": "They are minus signs"}
        raise AmbiguityError(f"What are the dashes in lines like {quoted(data[0])}?", "separator", choices)
    padded = [split(line, "  ") for line in (header, *data)]
    words = [word for line in other if " " in line.strip() for word in split(line, " ") if "," in word]
    inner_commas = sum(is_number(word) and not word.endswith(",") for word in words)
    for mark in ("\t", ";", "|", "  ", ",", " "):
        splitting = [line for line in data if _splits(line, mark)]
        if mark == "  ":  # columns padded with spaces, whose cells have single spaces in them
            cells = [cell for row in padded for cell in row]
            is_even = len({len(row) for row in padded}) == 1 < len(padded[0])
            if is_even and any(" " in cell for cell in cells) and not any(cell[-1:] == "," for cell in cells):
                return mark, None
            continue
        if mark == "," and 10 * inner_commas > (decimal != ",") * 9 * len(words) and len(other) >= len(whole):
            continue
        is_named = mark != " " and mark in header  # rows may have lost their empty last cells
        lists = [line for line in splitting if line in other and not any(map(is_text, split(line, mark)))]
        starts_a_list = lists and len(data) < 20 and not (header and mark == "," and len(other) < len(whole))
        if not (splitting and (2 * len(splitting) >= len(data) or is_named or starts_a_list)):
            continue
        if mark in "\t;|":
            return mark, None
        are_strays = len(other) <= len(whole) and len(split(header, mark)) < 2 and not starts_a_list
        if are_strays or set(splitting) <= set(whole):
            return _one_number_or_several(header, whole, mark, decimal)
        spaced = [cell for line in data for cell in split(line, ", ")] if mark == "," else []
        inner = [cell for cell in spaced if "," in cell]
        if inner and len(spaced) > len(data) and all(map(is_number, inner)):
            if (
                decimal == "," or inner == spaced
            ):  # `97,9, 97,5` is two numbers, but `104,96, 111` may be three
                return ", ", None
            raise _question(inner[0], ",", ", ")
        if mark == " " and len(data) == 1 and _SPACED_THOUSANDS.fullmatch(data[0]):
            question = f"If spaces mark thousands in {quoted(data[0])}, put semicolons between the values."
            raise AmbiguityError(f"{question} Otherwise, what separates them?", "separator", {" ": "Spaces"})
        return mark, None
    return "", None


def _splits(line: str, mark: str) -> bool:
    return mark in line and len(cells := split(line, mark)) > 1 and any(map(is_number, cells))


def _is_prose(line: str) -> bool:
    """A sentence with a year in it is no evidence."""
    has_words = len(re.findall(r"(?<![^ ])[^\W\d_]{2,}[:.,]?(?![^ ])", line)) >= 2
    return has_words and not any(_splits(line.replace(", ", " "), mark) for mark in "\t;|,")


def _one_number_or_several(
    header: str, lines: list[str], mark: str, decimal: str | None
) -> tuple[str, AmbiguityError | None]:
    """Every line, like `97,9` or `3 400`, reads both ways."""
    rows, names = [split(line, mark) for line in lines], split(header, mark) if header else []
    width, tails = max(map(len, rows)), [cell for row in rows for cell in row[1:]]
    if width == 1 or any(interpret(line)[2] for line in lines):
        return "", None
    if mark == "," and decimal and (decimal == "," or len(names) != width):
        return "" if all(interpret(line)[decimal == ","] is not None for line in lines) else mark, None
    question = _question(max(lines, key=lambda line: mark in line), mark, "")
    is_counted = is_running_count([row[0] for row in rows])
    is_padded = any(re.match(r"0\d", cell) for cell in tails) or not all(is_number(row[0]) for row in rows)
    if len(names) == width or rows[0] == ["", "0"]:  # the latter is pandas' header for one unnamed column
        if (mark == "," and ", " not in header) or (is_counted and not is_padded):
            return mark, None
        raise question
    is_named = len(names) == 1 and is_text(names[0]) and not is_counted
    are_hundreds = mark == " " and all(len(row[0]) == 3 for row in rows)
    if not is_padded and (len(rows) == 1 < width - 1 or (are_hundreds and not is_named)):
        return mark, question  # 104 196 111 is far more often a list than a hundred million
    # Groups of thousands are spread from 000 to 999, while the values in a list are of a size.
    sizes = [abs(value(cell) or 0) for row in rows for cell in row]
    are_alike = (are_hundreds or width > 2) and max(sizes) < 10 * min(sizes)
    are_even = not names and min(map(len, rows)) == width
    if not is_padded and (
        are_alike or (are_even and (is_counted or mark == " " or {*map(len, tails)} == {2}))
    ):
        raise question
    return "", None if is_named or is_padded else question


def _question(example: str, mark: str, other: str) -> AmbiguityError:
    said = f"{quoted(example.strip())} could be one number or separate numbers. What separates the values?"
    return AmbiguityError(said, "separator", {other: SEPARATORS[other], mark: SEPARATORS[mark]})
