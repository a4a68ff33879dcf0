"""A student's answers as a page to hand in. All of it came from their browser, so all of it is escaped."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby

from bayesapp.report.html import paragraphs
from bayesapp.teaching.practice.paper import document
from bayesapp.teaching.practice.progress import Record, Task

_STYLE = """
.answered { break-inside: avoid; padding: 0.4em 0; border-top: 1px solid #999; font-size: 0.92em; }
.answered dl { display: grid; grid-template-columns: 7.5em 1fr; margin: 0; overflow-wrap: anywhere; }
.answered dt { font-style: italic; }
.answered dd { margin: 0; }
"""


def summary(work: Mapping[Task, Record]) -> str:
    steps, problems = (
        [record for task, record in work.items() if task.sort == sort] for sort in ("step", "problem")
    )

    def at_once(records: Sequence[Record]) -> int:
        return sum(each.is_right and each.tries == 1 and not each.saw_solution for each in records)

    solved = sum(each.is_right for each in problems)
    return (
        f"Lesson steps answered: {len(steps)} ({at_once(steps)} right first time). "
        f"Problems solved: {solved} of {len(problems)} tried ({at_once(problems)} right first time)."
    )


def answers_html(work: Mapping[Task, Record]) -> str:
    """Lessons first, and then problems."""
    tasks = sorted(work, key=lambda task: task.sort != "step")
    return "".join(
        f"<h2>{escape(heading)}</h2>{''.join(_answered(task, work[task]) for task in group)}"
        for heading, group in groupby(tasks, lambda task: work[task].heading)
    )


def work_page(work: Mapping[Task, Record], student: str) -> str:
    about = "These answers were kept by the student's own browser. The numbers in the problems are made up."
    body = (
        f'<p class="name">Name: {escape(student)}</p>{paragraphs([summary(work), about])}{answers_html(work)}'
    )
    return document("The Normal-Normal model: my work", body, _STYLE)


def _answered(task: Task, record: Record) -> str:
    lines = {"First answer": record.first, "Final answer": record.final} if record.tries else {}
    lines["Result"] = _result(record)
    terms = "".join(f"<dt>{name}</dt><dd>{escape(words)}</dd>" for name, words in lines.items())
    return (
        f'<div class="answered"><p><b>{task.sort.title()} {task.number}.</b> {escape(record.question)}</p>'
        f"<dl>{terms}</dl></div>"
    )


def _result(record: Record) -> str:
    if not record.tries:
        verdict = "Not answered."
    elif record.is_right:
        verdict = "Right first time." if record.tries == 1 else f"Right at try {record.tries}."
    else:
        verdict = "Not right." if record.tries == 1 else f"Not right after {record.tries} tries."
    return verdict + f" The solution was shown{' first' * record.is_right}." * record.saw_solution
