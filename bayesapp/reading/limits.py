"""How much is read, so that one upload cannot slow a server that a class shares."""

from bayesapp.compute.errors import InputError

MAX_BYTES = 20 * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 2_000
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_WORKBOOK_CELLS = 1_000_000
# Titles, the header and notes do not count towards MAX_ROWS.
SPARE_ROWS = 1_000


def too_many_bytes() -> InputError:
    return InputError(f"The data are larger than {MAX_BYTES >> 20} MB. Keep only the column that you need.")


def too_many_rows() -> InputError:
    return InputError(f"There are more than {MAX_ROWS:,} rows or values. Use a random sample of them.")


def workbook_too_large(cause: str) -> InputError:
    return InputError(f"The workbook is too large: {cause}. Copy the column that you need to a new file.")
