"""What a problem is: a calculation with blanks to fill, or a choice among a few answers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from bayesapp.report.digits import decimals_for, fixed
from bayesapp.report.worked import Step, worked_solution
from bayesapp.teaching.practice.spans import Spans
from bayesapp.teaching.practice.studies import Study

Answer: TypeAlias = tuple[float, ...]  # a number for each blank
Slips: TypeAlias = tuple[str, ...]  # made together


@dataclass(frozen=True)
class Blank:
    label: str
    places: int
    exact: float
    accepted: Spans
    is_probability: bool = False
    is_count: bool = False


@dataclass(frozen=True)
class Part:
    """Something in an answer that is judged by itself, such as an interval's centre."""

    name: str
    weights: tuple[float, ...]  # of the blanks
    right: Spans
    slips: Mapping[Slips, Spans]

    def of(self, answer: Answer) -> float:
        return sum(weight * number for weight, number in zip(self.weights, answer, strict=True))


@dataclass(frozen=True)
class _Posed:
    study: Study
    given: str
    question: str
    solution: list[Step]


@dataclass(frozen=True)
class Calculation(_Posed):
    blanks: tuple[Blank, ...]
    parts: tuple[Part, ...]
    # The answers that each allowed multiplier gives, by its words, such as "z = 2". The exact one is first.
    by_multiplier: Mapping[str, Sequence[Answer]] = field(default_factory=dict)

    @property
    def exact(self) -> Answer:
        return tuple(blank.exact for blank in self.blanks)

    @property
    def answer(self) -> str:
        return "; ".join(f"{blank.label}: {fixed(blank.exact, blank.places)}" for blank in self.blanks)


@dataclass(frozen=True)
class Candidate:
    """The right one has no slips. With a picture, the words are for those who cannot see it."""

    words: str
    slips: Slips = ()
    svg: str = ""


@dataclass(frozen=True)
class MultipleChoice(_Posed):
    candidates: Mapping[str, Candidate]  # by letter

    @property
    def answer(self) -> str:
        return next(f"{letter}: {each.words}" for letter, each in self.candidates.items() if not each.slips)


Problem: TypeAlias = Calculation | MultipleChoice


def stand_apart(right: Sequence[Answer], wrong: Iterable[Answer], leeway: float) -> bool:
    """No answer is within the leeway both of a right one and of a wrong one."""
    return not any(
        all(abs(a - b) <= 2 * leeway for a, b in zip(one, other, strict=True))
        for one in wrong
        for other in right
    )


def places_for(sd: float) -> int:
    """Enough to give the SD two significant figures."""
    return max(int(decimals_for(sd)) - 1, 0)


def to_places(places: int) -> str:
    return f"to {places} decimal place{'s' * (places > 1)}" if places else "to the nearest whole number"


def steps(study: Study, *keys: str) -> list[Step]:
    return [step for step in worked_solution(study.scenario.fit, study.scenario.level) if step.key in keys]
