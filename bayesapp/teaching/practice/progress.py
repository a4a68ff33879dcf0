"""A student's answers, and where they stopped, as texts that their browser keeps. docs/practice.md has the format."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, NamedTuple

PREFIX = "learn "
PLACE = f"{PREFIX}place"
_FORMAT = 1
_NAME = re.compile(rf"{PREFIX}(step|problem) (.+) ([1-9][0-9]{{0,9}})")
_LONGEST_ANSWER = 500


class Task(NamedTuple):
    """A step of a lesson, or a problem of a kind."""

    sort: Literal["step", "problem"]
    of: str
    number: int

    @property
    def name(self) -> str:
        return f"{PREFIX}{self.sort} {self.of} {self.number}"


@dataclass(frozen=True)
class Record:
    """It holds its own question, so it can be handed in after its lesson has been changed or removed."""

    heading: str
    question: str
    first: str = ""
    final: str = ""
    tries: int = 0
    is_right: bool = False
    saw_solution: bool = False

    def answered(self, answer: str, *, is_right: bool) -> "Record":
        """A right answer is final, so a look at the other replies costs nothing."""
        answer = answer[:_LONGEST_ANSWER]
        if self.is_right or answer == self.final:
            return self
        return replace(
            self, first=self.first or answer, final=answer, tries=self.tries + 1, is_right=is_right
        )

    def given_up(self) -> "Record":
        return self if self.is_right else replace(self, saw_solution=True)

    @property
    def text(self) -> str:
        return _packed(asdict(self))


def read_record(text: str) -> Record | None:
    """None if it is damaged, or of another format."""
    values = _unpacked(text)
    is_whole = {key: type(value) for key, value in values.items()} == {
        each.name: each.type for each in fields(Record)
    }
    return Record(**values) if is_whole else None


def read_work(texts: Mapping[str, str]) -> dict[Task, Record]:
    """All that can be read, in order."""
    work = {
        Task("step" if found[1] == "step" else "problem", found[2], int(found[3])): record
        for name, text in texts.items()
        if (found := _NAME.fullmatch(name)) and (record := read_record(text))
    }
    return {task: work[task] for task in sorted(work)}


def write_place(link: Mapping[str, str]) -> str:
    return _packed(link)


def read_place(text: str) -> dict[str, str]:
    return {key: value for key, value in _unpacked(text).items() if isinstance(value, str)}


def _packed(values: Mapping[str, object]) -> str:
    return json.dumps({"format": _FORMAT, **values}, ensure_ascii=False)


def _unpacked(text: str) -> dict[str, Any]:
    try:
        values = json.loads(text)
        json.dumps(values, ensure_ascii=False).encode()  # half of a character cannot be sent to a screen
    except (ValueError, RecursionError):
        return {}
    return values if isinstance(values, dict) and values.pop("format", None) == _FORMAT else {}
