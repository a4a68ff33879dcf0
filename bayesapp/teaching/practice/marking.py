"""Marking an answer, and naming the slips behind a wrong one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count, product
from typing import NamedTuple

from bayesapp.compute.errors import InputError, quoted
from bayesapp.reading.numbers import readings, tidy
from bayesapp.report.digits import fixed
from bayesapp.scenario.typed import parse_number
from bayesapp.teaching.practice.problem import Answer, Blank, Calculation, MultipleChoice, Problem, Slips


class UnreadableAnswerError(InputError):
    def __init__(self, cause: str, place: int = 0) -> None:
        super().__init__(cause)
        self.place = place  # among the blanks


class Finding(NamedTuple):
    """Words that lead to the advice on these slips."""

    words: str
    slips: Slips


@dataclass(frozen=True)
class Mark:
    is_right: bool
    comment: str
    findings: tuple[Finding, ...] = ()

    @property
    def slips(self) -> Slips:
        return _each_once(finding.slips for finding in self.findings)


def mark(problem: Problem, typed: Sequence[str]) -> Mark:
    """`typed` has a text for each blank, or one letter. What is no answer raises InputError, and is not marked."""
    if isinstance(problem, MultipleChoice):
        return _mark_choice(problem, *typed)
    units = problem.study.subject.wording.units
    answer = tuple(map(_read, (each.strip().removesuffix(units) for each in typed), problem.blanks, count()))
    if _is_accepted(problem, answer):
        return Mark(True, _confirmation(problem, answer))
    if _is_accepted(problem, answer[::-1]):
        return Mark(False, "The numbers are right, but each is in the other's box.")
    right = [part.name for part in problem.parts if part.of(answer) in part.right]
    causes = _causes(problem, answer)
    unexplained = [part.name for part in problem.parts if part.name not in (*right, *causes)]
    is_one_slip = not unexplained and bool(causes) and _has_one_cause(causes)
    if not is_one_slip and (hint := _rounding_hint(problem, answer)):
        return Mark(False, hint)
    ends = {
        blank.label: number in blank.accepted for blank, number in zip(problem.blanks, answer, strict=True)
    }
    # One mistyped end moves both the centre and the width, and neither is then to blame.
    if any(ends.values()) and (not causes or (unexplained and not right)):
        good, bad = (label[0].lower() + label[1:] for label in sorted(ends, key=lambda each: not ends[each]))
        return Mark(False, f"The {good} is right. Check the {bad}.")
    if not causes and not (right and unexplained):
        return Mark(False, _last_resort(problem, answer))
    remarks = [f"The {name} is right." for name in right] + [f"Check the {name}." for name in unexplained]
    if len(causes) == len(problem.parts) and len(set(causes.values())) == 1:
        return Mark(False, "", (_finding("Your answer", causes[problem.parts[0].name]),))
    return Mark(
        False, " ".join(remarks), tuple(_finding(f"The {name}", each) for name, each in causes.items())
    )


def _mark_choice(problem: MultipleChoice, letter: str) -> Mark:
    if letter not in problem.candidates:
        raise UnreadableAnswerError(f"Choose one of {', '.join(problem.candidates)}.")
    if slips := problem.candidates[letter].slips:
        return Mark(False, "", (_finding(f"Answer {letter}", (slips,)),))
    return Mark(True, f"{problem.answer}.")


def _is_accepted(problem: Calculation, answer: Answer) -> bool:
    return all(number in blank.accepted for blank, number in zip(problem.blanks, answer, strict=True))


def _confirmation(problem: Calculation, answer: Answer) -> str:
    """The exact answer, and why the student's differs from it."""

    def rounds_as(other: Answer) -> bool:
        pairs = zip(problem.blanks, answer, other, strict=True)
        return all(abs(a - b) <= 0.5 * 10**-blank.places for blank, a, b in pairs)

    if rounds_as(problem.exact):
        return f"{problem.answer}."
    fitting = [words for words, answers in problem.by_multiplier.items() if any(map(rounds_as, answers))]
    exact = next(iter(problem.by_multiplier), "")
    numbers = " and ".join(fixed(blank.exact, blank.places) for blank in problem.blanks)
    if fitting and exact not in fitting:
        return f"Yours comes from {fitting[0]}, which is allowed. With {exact} you would get {numbers}."
    return f"Yours is near enough. With no rounding on the way you would get {numbers}."


def _each_once(groups: Iterable[Slips]) -> Slips:
    return tuple(dict.fromkeys(chain(*groups)))


def _causes(problem: Calculation, answer: Answer) -> dict[str, tuple[Slips, ...]]:
    """For each wrong part, the ways to come by it that need the fewest slips in the whole answer."""
    fitting = {
        part.name: ways
        for part in problem.parts
        if part.of(answer) not in part.right
        and (ways := [slips for slips, spans in part.slips.items() if part.of(answer) in spans])
    }
    accounts = list(product(*fitting.values()))
    fewest = min(len(_each_once(account)) for account in accounts)
    best = [account for account in accounts if len(_each_once(account)) == fewest]
    return {
        name: tuple(dict.fromkeys(ways)) for name, ways in zip(fitting, zip(*best, strict=True), strict=True)
    }


def _has_one_cause(causes: dict[str, tuple[Slips, ...]]) -> bool:
    return len(_each_once(ways[0] for ways in causes.values())) == 1


def _finding(subject: str, ways: Sequence[Slips]) -> Finding:
    is_double = any(len(slips) > 1 for slips in ways)
    if len(ways) == 1:
        cause = "two slips at once" if is_double else "a common slip"
    else:
        cause = "some of these slips together" if is_double else "one of these slips"
    return Finding(f"{subject} seems to come from {cause}:", _each_once(ways))


def _rounding_hint(problem: Calculation, answer: Answer) -> str | None:
    """Rounding one place too far leaves a number that is wrong but not mistaken."""
    pairs = list(zip(problem.blanks, answer, strict=True))
    if any(blank.is_count and not number.is_integer() for blank, number in pairs):
        return "A sample size is a whole number: round up."
    if all(
        number in blank.accepted or (blank.places and number == round(blank.exact, blank.places - 1))
        for blank, number in pairs
    ):
        return "Your answer is rounded too far. Give as many decimal places as the question asks for."
    return None


def _last_resort(problem: Calculation, answer: Answer) -> str:
    is_close = all(part.of(answer) in part.right for part in problem.parts) or (
        problem.blanks[0].is_count and abs(answer[0] - problem.exact[0]) <= 0.05 * problem.exact[0]
    )
    if is_close:
        return "It is close. Keep more digits in your working, and round only at the end."
    return "It matches none of the usual slips. Check your arithmetic, one step at a time."


def _read(text: str, blank: Blank, place: int) -> float:
    plain = tidy(text)
    as_percent = blank.is_probability and plain.endswith("%")
    plain = tidy(plain[:-1]) if as_percent else plain
    with_point, with_comma = readings(plain)
    try:
        if with_point is None or with_comma is None or with_point == with_comma:
            number = parse_number(plain)
        else:  # 98,155 has two readings a thousandfold apart, and only one can be meant
            number = min(with_point, with_comma, key=lambda each: abs(each - blank.exact))
    except InputError as error:
        raise UnreadableAnswerError(f"{blank.label}: {error}", place) from None
    number /= 100 if as_percent else 1
    if blank.is_probability and not 0 <= number <= 1:
        raise UnreadableAnswerError(
            f"A probability is from 0 to 1, or a percentage with its % sign, not {quoted(text)}.", place
        )
    return number
