"""Where the reader stops: at a limit, which spares a server that a class shares, or at a question."""

from typing import Any

from bayesapp.compute.errors import InputError

MAX_BYTES, MAX_UNPACKED_BYTES = 20 * 2**20, 50 * 2**20
MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 200_000, 2_000, 1_000_000
MAX_LINES, MAX_LISTED = MAX_ROWS + 1_000, 100  # with titles and notes; cells reported for each reason
TOO_MANY_BYTES = f"The data are larger than {MAX_BYTES >> 20} MB. Keep only the column that you need."
TOO_MANY_ROWS = f"There are more than {MAX_ROWS:,} rows or values. Use a random sample of them."
NO_NUMBERS = "No numbers were found. Give one number on each line, or a table with a column of them."


class AmbiguityError(InputError):
    """The input has several readings. Give the keyword `option` one of the keys of `choices`."""

    def __init__(self, question: str, option: str, choices: dict[Any, str]) -> None:
        super().__init__(question, option, choices)
        self.question, self.option, self.choices = question, option, choices

    def __str__(self) -> str:
        ways = [f"{self.option}={key!r}" + f" ({said})" * (key != said) for key, said in self.choices.items()]
        return f"{self.question} Choose {' or '.join(ways[:12])}{' or another' * (len(ways) > 12)}."
