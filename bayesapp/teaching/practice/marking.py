"""Marking a typed answer, and naming the slip behind a wrong one."""

from collections.abc import Sequence
from dataclasses import dataclass

from bayesapp.compute.errors import InputError, quoted
from bayesapp.reading.numbers import readings, tidy
from bayesapp.scenario.typed import parse_number
from bayesapp.teaching.practice.problems import Answer, Blank, Problem
from bayesapp.teaching.practice.slips import SLIPS


class UnreadableAnswerError(InputError):
    def __init__(self, cause: str, blank: Blank) -> None:
        super().__init__(cause)
        self.blank = blank


@dataclass(frozen=True)
class Mark:
    is_right: bool
    comment: str
    slips: tuple[str, ...] = ()

    @property
    def advice(self) -> list[str]:
        return [SLIPS[name] for name in self.slips]


def mark(problem: Problem, typed: Sequence[str]) -> Mark:
    """Text that is no answer at all raises InputError, and is not marked wrong."""
    answer = tuple(map(_read, typed, problem.blanks, problem.right[0]))
    if any(problem.is_near(answer, right) for right in problem.right):
        return Mark(True, f"{problem.answer}.")
    slips = tuple(
        name for name, wrong in problem.slips.items() if any(problem.is_near(answer, each) for each in wrong)
    )
    right, wrong = _parts(problem, answer)
    praise = f"The {right[0]} is right. " if right and wrong else ""
    subject = f"The {wrong[0]}" if praise else "Your answer"
    if slips:
        cause = "a common slip" if len(slips) == 1 else "one of these common slips"
        return Mark(False, f"{praise}{subject} seems to come from {cause}:", slips)
    if hint := _hint(problem, answer, subject):
        return Mark(False, praise + hint)
    if not wrong:
        return Mark(False, "Each number could be right, but not both. Use the same z and rounding for both.")
    if praise:
        return Mark(False, f"{praise}Check the {wrong[0]}.")
    return Mark(
        False, "It matches none of the usual slips. Check your arithmetic, starting from the precisions."
    )


def _parts(problem: Problem, answer: Answer) -> tuple[list[str], list[str]]:
    """The names of the blanks that are right, and of those that are wrong."""
    right: list[str] = []
    wrong: list[str] = []
    for place, blank in enumerate(problem.blanks):
        is_right = any(abs(answer[place] - each[place]) <= blank.tolerance for each in problem.right)
        (right if is_right else wrong).append(blank.label[0].lower() + blank.label[1:])
    return right, wrong


def _hint(problem: Problem, answer: Answer, subject: str) -> str | None:
    exact = problem.right[0]
    if any(problem.is_near(answer[::-1], right) for right in problem.right):
        return "The numbers are right, but each is in the other's box."
    if not problem.blanks[0].tolerance:
        if not answer[0].is_integer():
            return "A sample size is a whole number: round up."
        if abs(answer[0] - exact[0]) <= 0.05 * exact[0]:
            return "It is close. Keep more digits in your working, and round up only at the end."
    for place, blank in enumerate(problem.blanks):
        # Rounding one place too far leaves a number that is wrong but not mistaken.
        if blank.places and answer[place] == round(exact[place], blank.places - 1):
            mended = (*answer[:place], exact[place], *answer[place + 1 :])
            if problem.is_near(mended, exact) or answer == tuple(
                round(each, blank.places - 1) for each in exact
            ):
                return f"{subject} is rounded too far. Give as many decimal places as the question asks for."
    return None


def _read(text: str, blank: Blank, expected: float) -> float:
    plain = tidy(text)
    as_percent = blank.is_probability and plain.endswith("%")
    plain = tidy(plain[:-1]) if as_percent else plain
    with_point, with_comma = readings(plain)
    try:
        if with_point is None or with_comma is None or with_point == with_comma:
            number = parse_number(plain)
        else:  # 98,155 has two readings a thousandfold apart, and only one can be meant
            number = min(with_point, with_comma, key=lambda each: abs(each - expected))
    except InputError as error:
        raise UnreadableAnswerError(f"{blank.label}: {error}", blank) from None
    number /= 100 if as_percent else 1
    if blank.is_probability and not 0 <= number <= 1:
        raise UnreadableAnswerError(
            f"A probability is from 0 to 1, or a percentage with its % sign, not {quoted(text)}.", blank
        )
    return number
