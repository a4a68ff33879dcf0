"""Things that a link can set. Each reads its own text, and writes text that it can read."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bayesapp.compute.errors import InputError, ParameterError, quoted
from bayesapp.compute.parameters import Parameter, spell
from bayesapp.reading.numbers import readings, tidy
from bayesapp.scenario.typed import parse_formula

V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class Setting(ABC, Generic[V]):
    key: str
    label: str
    default: V
    # A value in the example's units means nothing in another example, so it is dropped with it.
    in_units: bool = field(default=False, kw_only=True)

    @abstractmethod
    def read(self, text: str) -> V:
        """The value, or InputError."""

    def write(self, value: V) -> str:
        return str(value)

    def refusal(self, text: str, allowed: str) -> InputError:
        return ParameterError.must_be(self.label, self.key, allowed, quoted(text))


@dataclass(frozen=True, eq=False, init=False)
class Number(Setting[V]):
    """A parameter's value. If the default is None, the value may be left blank."""

    parameter: Parameter

    def __init__(self, parameter: Parameter, default: V, *, in_units: bool = False) -> None:
        super().__init__(parameter.key, parameter.label, default, in_units=in_units)
        object.__setattr__(self, "parameter", parameter)

    def read(self, text: str) -> V:
        if self.default is None and not text.strip():
            return self.default
        try:
            number = self._parse(text.strip())
        except InputError as error:
            raise ParameterError(self.label, self.key, f": {error}", str(error)) from None
        number = self.parameter.check(number)
        return int(number) if self.parameter.whole else number  # type: ignore[return-value]

    def _parse(self, text: str) -> float:
        parameter = self.parameter
        if text.endswith("%") and (parameter.high == 1 or (parameter.kind == "list" and parameter.low == 0)):
            return float(f"{parse_formula(text[:-1]) / 100:.15g}")
        return parse_formula(text, whole=parameter.whole)

    def write(self, value: V) -> str:
        return spell(value) if isinstance(value, int | float) else ""


@dataclass(frozen=True, eq=False)
class Choice(Setting[str]):
    options: Mapping[str, str]  # the name in a link, and the words on screen

    def read(self, text: str) -> str:
        if text != self.default and text not in self.options:
            raise self.refusal(text, "one of " + ", ".join(self.options))
        return text


@dataclass(frozen=True, eq=False)
class Choices(Setting[tuple[str, ...]]):
    options: Mapping[str, str]

    def read(self, text: str) -> tuple[str, ...]:
        chosen = set(text.split(",")) - {""}
        if not chosen <= self.options.keys():
            raise self.refusal(text, "any of " + ", ".join(self.options))
        return tuple(option for option in self.options if option in chosen)

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)


@dataclass(frozen=True, eq=False)
class NumberList(Setting[tuple[float, ...]]):
    """Numbers with spaces or semicolons between them, or commas where those cannot be decimal marks."""

    each: Parameter
    most: int

    def read(self, text: str) -> tuple[float, ...]:
        tight = re.sub(r"\s+(?=[%/*^)])|(?<=[/*^(])\s+", "", " ".join(text.split()))
        words = [word.strip(",") for word in tight.replace(";", " ").split() if word != ","]
        # A list of its own kind has several numbers, so alone, 1,2 is two of them.
        is_one_list = len(words) == 1 and self.each.kind == "list"
        words = [
            part
            for word in words
            for part in (
                word.split(",") if is_one_list or readings(tidy(word.rstrip("%"))) == (None, None) else [word]
            )
        ]
        if len(words) > self.most:
            raise self.refusal(text, f"at most {self.most} numbers")
        return tuple(Number(self.each, 0.0).read(word) for word in words)

    def write(self, value: tuple[float, ...]) -> str:
        return " ".join(map(spell, value))


@dataclass(frozen=True, eq=False)
class Words(Setting[str]):
    """A few words of the visitor's own."""

    longest: int = 30

    def read(self, text: str) -> str:
        if len(words := " ".join(text.split())) > self.longest:
            raise self.refusal(text, f"at most {self.longest} characters")
        return words

    def shortened(self, text: str) -> str:
        words = " ".join(text.split())
        return words if len(words) <= self.longest else words[: self.longest - 1] + "…"
