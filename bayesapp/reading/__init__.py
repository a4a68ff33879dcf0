"""A file or pasted text to Data.

`read_data` does it in one call. Step by step: `Source.from_bytes(raw).table(sheet).read(column)`.
"""

from bayesapp.reading.choices import SEPARATORS, AmbiguityError
from bayesapp.reading.limits import MAX_BYTES, MAX_ROWS
from bayesapp.reading.numbers import parse_number
from bayesapp.reading.sample import LeftOut, LeftOutCell, ReadingWarning, Reason, Sample
from bayesapp.reading.source import Source, read_data
from bayesapp.reading.table import ALL_VALUES, Table

__all__ = [
    "ALL_VALUES",
    "MAX_BYTES",
    "MAX_ROWS",
    "SEPARATORS",
    "AmbiguityError",
    "LeftOut",
    "LeftOutCell",
    "ReadingWarning",
    "Reason",
    "Sample",
    "Source",
    "Table",
    "parse_number",
    "read_data",
]
