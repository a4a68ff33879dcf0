"""Delimited text, read a row at a time so that a large file is never held as strings."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from bayesapp.compute.errors import InputError
from bayesapp.reading.cells import Row, is_number
from bayesapp.reading.limits import MAX_LINES, MAX_ROWS, TOO_MANY_ROWS

_NOT_A_TABLE = "This file is not a table that can be read. Save it as CSV (UTF-8), xlsx, xls or ods."
_DOCUMENT = re.compile(r"\s*(?:%PDF|\{\\rtf|<(?:\?xml|html|!DOCTYPE|!--|svg))", re.IGNORECASE)
_LONGEST_LINE = 25 * MAX_ROWS


def encoding_of(raw: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library scores text as prose, and so can prefer a garbled table. These settings turn that off.
    # Latin-1 takes any bytes, so numbers are read whatever the names beside them are written in.
    known = ["utf_8", "utf_16", "cp1252", "latin_1"]
    matches = from_bytes(raw, 1, 1, threshold=100, cp_isolation=known, preemptive_behaviour=False)
    return next(name for name in known if any(name in match.could_be_from_charset for match in matches))


def lines(raw: bytes, encoding: str) -> Iterator[str]:
    stream = io.TextIOWrapper(io.BytesIO(raw), encoding, errors="replace")
    for number, line in enumerate(iter(lambda: stream.readline(_LONGEST_LINE), "")):
        is_long = len(line) > MAX_ROWS and any(islice(re.finditer(r"[,;|\t] *| +", line), 2 * MAX_ROWS, None))
        # Some exports put one or two blank lines after every row.
        if is_long or len(line) == _LONGEST_LINE or number > 3 * MAX_LINES:
            raise InputError(TOO_MANY_ROWS)
        yield line if number else re.sub('^\ufeff?(?:"?sep=."?$)?', "", line)  # Excel's "sep=;" is not data


def first_lines(raw: bytes, encoding: str) -> list[str]:
    found = [line[:20_000].rstrip("\n") for line in islice(filter(str.strip, lines(raw, encoding)), 500)]
    start = "\n".join(found[:20])
    if 50 * len(re.findall(r"[\x00-\x08\x0e-\x19]", start)) > len(start) or _DOCUMENT.match(start):
        raise InputError(_NOT_A_TABLE)
    return found[: max(3, 100_000 // max(map(len, found), default=1))]


def split(line: str, separator: str) -> list[str]:
    text = line.strip()
    match separator:
        case "":
            return [text[1:-1].replace('""', '"') if len(text) > 1 and text[0] == text[-1] == '"' else text]
        case " ":
            return [in_quotes or bare for in_quotes, bare in re.findall(r'"([^"]*)"|([^ \t\n]+)', line)]
        case "  " | ", ":
            return re.split(f"{separator}+", text.removesuffix(","))
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def rows(raw: bytes, encoding: str, separator: str) -> Iterator[Row]:
    if separator in ("", " ", "  ", ", "):
        numbered = enumerate(lines(raw, encoding), 1)
        yield from (Row(number, split(line, separator)) for number, line in numbered if line.strip())
        return
    reader, number = csv.reader(lines(raw, encoding), delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            # A quoted cell may hold a remark on several lines, but not whole rows of data.
            for line in (
                (each for cell in cells for each in cell.split("\n")[1:]) if reader.line_num > number else ()
            ):
                if len(inner := line.split(separator)) >= len(cells) and any(map(is_number, inner)):
                    raise csv.Error
            if any(map(str.strip, cells)):
                yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error:
        advice = 'Look there for a quotation mark (") that is not closed.'
        raise InputError(f"A cell in row {number} runs on and on. {advice}") from None
