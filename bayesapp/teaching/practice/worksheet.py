"""A worksheet and its answer key, as HTML files that print well and fetch nothing."""

from collections.abc import Iterable
from html import escape

from latex2mathml.converter import convert

from bayesapp.teaching.practice.problems import MIXED, Problem, make_problem

_TITLE = "The Normal-Normal model"
_STYLE = """
@page { margin: 18mm; }
body { font: 11pt/1.4 Georgia, serif; color: #000; background: #fff; max-width: 44em; margin: auto; padding: 1em; }
h1 { font-size: 1.4em; }
li { break-inside: avoid; margin-bottom: 1.4em; }
p { margin: 0.3em 0; }
math { margin: 0.2em 0 0.6em 1em; }
.blanks { margin-top: 38mm; }
.blanks span, .name { display: inline-block; width: 17em; margin-right: 1em; border-bottom: 1px solid; }
"""


def worksheet_problems(seed: int, count: int, kind: str = MIXED) -> list[Problem]:
    return [make_problem(number, kind, sheet=seed) for number in range(1, count + 1)]


def worksheet(problems: Iterable[Problem]) -> str:
    """It does not show its seed, with which a student could download the key."""
    items = [
        f"<p>{escape(problem.given)}</p><p><b>{escape(problem.question)}</b></p>"
        f'<p class="blanks">{"".join(f"<span>{escape(blank.label)}:</span>" for blank in problem.blanks)}</p>'
        for problem in problems
    ]
    opening = '<p class="name">Name:</p><p>Show your working. The numbers in these problems are made up.</p>'
    return _document(f"{_TITLE}: worksheet", opening, items)


def answer_key(problems: Iterable[Problem], seed: int) -> str:
    items = [
        f"<p>{escape(problem.given)} {escape(problem.question)}</p><p><b>{escape(problem.answer)}</b></p>"
        + "".join(f"<p>{escape(step.words)}</p>{_mathml(step.latex)}" for step in problem.solution)
        for problem in problems
    ]
    opening = (
        f"<p>Seed {seed}. The numbers are made up. Each result is worked from unrounded numbers; "
        "a multiplier from a table, or 2 for 1.96, gives a slightly different one.</p>"
    )
    return _document(f"{_TITLE}: answer key", opening, items)


def _mathml(latex: str) -> str:
    return convert(rf"\displaystyle {latex}")


def _document(title: str, opening: str, items: Iterable[str]) -> str:
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_STYLE}</style></head><body><h1>{title}</h1>{opening}"
        f"<ol>{''.join(f'<li>{item}</li>' for item in items)}</ol></body></html>"
    )
