"""A worksheet and its answer key."""

import hashlib
import re
import secrets
from collections.abc import Iterable, Sequence
from html import escape

from latex2mathml.converter import convert

from bayesapp.teaching.practice.paper import document
from bayesapp.teaching.practice.problem import Calculation, Problem
from bayesapp.teaching.practice.problems import MIXED, make_problem

LARGEST_SEED = 10**12 - 1
_CODE_LETTERS = "23456789BCDFGHJKMNPQRSTVWXZ"  # none that look alike, and no vowels to spell a word with
_STYLE = """
li { break-inside: avoid; margin-top: 1.4em; }
.formula { margin-left: 1em; }
math { margin-bottom: 0.4em; }
.blanks { margin-top: 38mm; }
.blanks span { display: inline-block; width: 17em; margin-right: 1em; border-bottom: 1px solid; }
.pictures { display: grid; grid-template-columns: 1fr 1fr; gap: 0 2em; }
.pictures p { display: flex; align-items: start; }
.pictures b { flex: none; }
.pictures svg { min-width: 0; }
.why { margin: 0.8em 0 16mm; }
"""


def random_seed() -> int:
    """One of too many to try."""
    return LARGEST_SEED - secrets.randbelow(LARGEST_SEED * 9 // 10)


def worksheet_problems(seed: int, count: int, kind: str = MIXED) -> list[Problem]:
    return [make_problem(number, kind, sheet=seed) for number in range(1, count + 1)]


def sheet_code(problems: Iterable[Problem]) -> str:
    """Made from the printed words alone, so it tells nothing of the seed that they do not."""
    digest = hashlib.sha256("".join(each.given + each.question for each in problems).encode()).digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:5])


def worksheet(problems: Sequence[Problem]) -> str:
    """It does not show its seed, with which a student could download the key."""
    opening = '<p class="name">Name:</p><p>Show your working. The numbers in these problems are made up.</p>'
    items = [
        f"<p>{escape(problem.given)}</p><p><b>{escape(problem.question)}</b></p>"
        f"{_candidates(problem)}{_blanks(problem)}"
        for problem in problems
    ]
    return _document(f"worksheet {sheet_code(problems)}", opening, items)


def answer_key(problems: Sequence[Problem], seed: int) -> str:
    code = sheet_code(problems)
    opening = (
        f"<p>For worksheet {code}, whose seed is {seed}. The numbers are made up. Each result is worked from "
        "unrounded numbers. The accepted ranges allow for rounding, a multiplier from a table, and 2 for 1.96.</p>"
    )
    items = [
        f"<p>{escape(problem.given)} {escape(problem.question)}</p>{_candidates(problem)}"
        f"<p><b>{escape(problem.answer)}</b></p>{_accepted(problem)}"
        + "".join(f"<p>{escape(step.words)}</p>{_mathml(step.latex)}" for step in problem.solution)
        for problem in problems
    ]
    return _document(f"answer key {code}", opening, items)


def _candidates(problem: Problem) -> str:
    if isinstance(problem, Calculation):
        return ""
    lines = "".join(
        f"<p><b>{letter}.</b> {each.svg or escape(each.words) + '.'}</p>"
        for letter, each in problem.candidates.items()
    )
    return f'<div class="{"pictures" * any(each.svg for each in problem.candidates.values())}">{lines}</div>'


def _blanks(problem: Problem) -> str:
    if isinstance(problem, Calculation):
        return f'<p class="blanks">{"".join(f"<span>{escape(each.label)}:</span>" for each in problem.blanks)}</p>'
    return '<p class="why">Your choice, and your reason:</p>'


def _accepted(problem: Problem) -> str:
    if not isinstance(problem, Calculation):
        return ""
    ranges = (
        f"{blank.label}: {blank.accepted.written(0 if blank.is_count else blank.places + 1)}"
        for blank in problem.blanks
    )
    return f"<p><i>Accept.</i> {escape('; '.join(ranges))}.</p>"


def _mathml(latex: str) -> str:
    """MathML does not wrap, so each side of an equation is a formula of its own."""
    sides = [""]
    for piece in re.split("(?= = )", latex):
        if sides[-1] and sides[-1].count("{") == sides[-1].count("}"):
            sides.append("")
        sides[-1] += piece
    formulas = (convert(rf"\displaystyle {side}") for side in sides)
    return f'<p class="formula">{" ".join(formulas)}</p>'


def _document(name: str, opening: str, items: Iterable[str]) -> str:
    body = f"{opening}<ol>{''.join(f'<li>{item}</li>' for item in items)}</ol>"
    return document(f"The Normal-Normal model: {name}", body, _STYLE)
