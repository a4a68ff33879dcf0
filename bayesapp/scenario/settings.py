"""Things that a link can set. Each reads its own text, and writes text that it can read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bayesapp.compute.errors import InputError, ParameterError
from bayesapp.compute.parameters import Parameter, spell
from bayesapp.reading.numbers import parse_number, quoted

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
        rule = f"must be {allowed}, not {quoted(text)}."
        return ParameterError(f"{self.label} ({self.key}) {rule}", f"This {rule}")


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
            number = parse_number(text, whole=self.parameter.whole)
        except InputError as error:
            raise ParameterError(f"{self.label} ({self.key}): {error}", str(error)) from None
        number = self.parameter.check(number)
        return int(number) if self.parameter.whole else number  # type: ignore[return-value]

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
    """Numbers with spaces or semicolons between them."""

    each: Parameter
    most: int

    def read(self, text: str) -> tuple[float, ...]:
        words = [word.rstrip(",") for word in text.replace(";", " ").split()]
        if len(words) > self.most:
            raise self.refusal(text, f"at most {self.most} numbers")
        return tuple(Number(self.each, 0.0).read(word) for word in words)

    def write(self, value: tuple[float, ...]) -> str:
        return " ".join(map(spell, value))
