"""What is wrong with a lesson file, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from bayesapp.compute.errors import InputError


@dataclass(frozen=True)
class Finding:
    line: int
    cause: str
    step: int = 0
    is_fault: bool = True  # or else a note on how a doubtful line was read

    @property
    def sentence(self) -> str:
        return f"{self.cause} See line {self.line}."


@dataclass(frozen=True)
class Findings:
    """Reading carries on after a fault, so that an author learns of them all at once."""

    found: list[Finding] = field(default_factory=list)
    step: int = 0

    def in_step(self, number: int) -> "Findings":
        return replace(self, step=number)

    def fault(self, line: int, cause: str) -> None:
        self.found.append(Finding(line, cause, self.step))

    def note(self, line: int, cause: str) -> None:
        self.found.append(Finding(line, cause, self.step, is_fault=False))

    @contextmanager
    def at(self, line: int, context: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.fault(line, f"{context}{error}")

    @property
    def faults(self) -> list[Finding]:
        """In the order found, which puts a cause before its consequences."""
        return [each for each in self.found if each.is_fault]
