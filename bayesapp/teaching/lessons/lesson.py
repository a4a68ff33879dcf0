"""A lesson: steps that ask for a prediction, with numbers and claims that the compute layer settles."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property

from bayesapp.compute.errors import InputError
from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.lessons.quantities import QUANTITIES, Case, Quantity

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_RELATIONS: dict[str, Callable[[float, float], bool]] = {
    "=": lambda a, b: math.isclose(a, b, rel_tol=1e-9),
    "<": lambda a, b: a < b and not math.isclose(a, b, rel_tol=1e-9),
}


@dataclass(frozen=True)
class Option:
    text: str
    reply: str
    is_marked: bool
    claim: str  # what the option says, in a form that can be checked; it may be empty


@dataclass(frozen=True)
class LessonStep:
    """`scenario` is the one that the question starts from, and `then` the one that it asks about."""

    title: str
    question: str
    options: tuple[Option, ...]
    explanation: str
    scenario: Scenario
    then: Scenario
    theta: float | None
    preview: str
    chart: str
    sliders: tuple[str, ...]

    def filled(self) -> "LessonStep":
        """The step with its numbers put in. InputError if a name is unknown or the wrong option is marked."""
        numbers = Numbers(self)
        for option in self.options:
            if option.claim and numbers.holds(option.claim) != option.is_marked:
                verdict = (
                    "marked right, but its claim is false" if option.is_marked else "not marked, but is true"
                )
                raise InputError(f"The choice “{option.text}” is {verdict}: {option.claim}.")
        fill = numbers.fill
        options = tuple(replace(each, text=fill(each.text), reply=fill(each.reply)) for each in self.options)
        return replace(
            self, question=fill(self.question), options=options, explanation=fill(self.explanation)
        )


@dataclass(frozen=True)
class Lesson:
    file: str
    title: str
    summary: str
    steps: tuple[LessonStep, ...]
    picture: str = ""  # which of its charts stands for it in the list


@dataclass(frozen=True)
class Numbers:
    """A step's quantities by name. A name that starts with `then.` is of the second scenario."""

    step: LessonStep

    @cached_property
    def _cases(self) -> dict[str, Case]:
        return {"": Case(self.step.scenario, self.step.theta), "then": Case(self.step.then, self.step.theta)}

    def _find(self, name: str) -> tuple[Quantity, Case]:
        prefix, _, bare = name.strip().rpartition(".")
        if prefix not in self._cases or bare not in QUANTITIES:
            near = get_close_matches(bare, QUANTITIES, 1)
            raise InputError(
                f"There is no number called “{name.strip()}”.{f' Is it {near[0]}?' if near else ''}"
            )
        return QUANTITIES[bare], self._cases[prefix]

    def value(self, name: str) -> float:
        if _NUMBER.fullmatch(name.strip()):
            return float(name)
        quantity, case = self._find(name)
        return quantity.value(case)

    def fill(self, prose: str) -> str:
        def written(found: re.Match[str]) -> str:
            quantity, case = self._find(found[1])
            return quantity.write(quantity.value(case), case)

        return _PLACEHOLDER.sub(written, prose)

    def holds(self, claim: str) -> bool:
        """A claim is chains such as `0.5 * a < b = c`, joined by `and`."""
        verdicts = []
        for chain in claim.split(" and "):
            parts = re.split("([<=])", chain)
            if len(parts) < 3 or ">" in chain or not all(part.strip() for part in parts):
                raise InputError(f"The claim “{chain}” must compare numbers with < or =.")
            values = [math.prod(map(self.value, product.split("*"))) for product in parts[::2]]
            verdicts += [
                _RELATIONS[sign](a, b) for a, sign, b in zip(values, parts[1::2], values[1:], strict=False)
            ]
        return all(verdicts)
