"""A file or pasted text to Data. `read_data` is `Source(raw).table(sheet).read(column)`."""

from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.sample import ReadingWarning, Sample
from bayesapp.reading.source import Source, read_data
from bayesapp.reading.table import Table

__all__ = ["AmbiguityError", "ReadingWarning", "Sample", "Source", "Table", "read_data"]
