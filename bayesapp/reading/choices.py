"""What a user can settle when a file does not say, and the error that asks for it."""

from dataclasses import dataclass
from typing import Any

from bayesapp.compute.errors import InputError
from bayesapp.reading.numbers import DecimalMark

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


class AmbiguityError(InputError):
    """The input has several readings. Give the keyword `option` one of the keys of `choices`.

    `question` and the values of `choices` are worded for a screen; `str(error)` adds the Python spelling.
    """

    def __init__(self, question: str, option: str, choices: dict[Any, str]) -> None:
        super().__init__(question, option, choices)
        self.question, self.option, self.choices = question, option, choices

    def __str__(self) -> str:
        ways = [
            f"{self.option}={value!r}" + ("" if value == label else f" ({label})")
            for value, label in list(self.choices.items())[:12]
        ]
        return f"{self.question} Choose {' or '.join(ways)}{' or another' * (len(self.choices) > 12)}."


@dataclass(frozen=True)
class Options:
    """None leaves a matter to the reader."""

    decimal: DecimalMark | None = None
    separator: str | None = None
    header: bool | None = None

    def __post_init__(self) -> None:
        for name, allowed in (
            ("decimal", [".", ","]),
            ("separator", [*SEPARATORS]),
            ("header", [True, False]),
        ):
            given = getattr(self, name)
            if given is not None and not (type(given) is type(allowed[0]) and given in allowed):
                raise InputError(f"{name} must be {' or '.join(map(repr, allowed))}, not {given!r}.")
