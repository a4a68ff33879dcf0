"""Problems that mark themselves."""

import json
from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import NamedTuple

import streamlit as st

from bayesapp.compute.parameters import Parameter
from bayesapp.report.html import paragraphs, reply
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.teaching.practice.marking import UnreadableAnswerError, mark
from bayesapp.teaching.practice.problem import Calculation, Candidate, Problem
from bayesapp.teaching.practice.problems import KINDS, MIXED, MIXTURES, kind_of, make_problem
from bayesapp.teaching.practice.progress import Record, Task
from bayesapp.teaching.practice.slips import SLIPS
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn.images import image_html
from bayesapp.ui.pages.learn.remembering import BOOKMARK, keep_place, my_work, note
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options, Private

PROBLEM = Number(Parameter("problem", "Problem", "", low=1, high=1e9, whole=True), 1)
KIND = Choice(
    "kind",
    "Kind of problem",
    MIXED,
    {key: each.label for kinds in (MIXTURES, KINDS) for key, each in kinds.items()},
)
SETTINGS = (PROBLEM, KIND)
_OFFERED = {
    MIXED: "Calculations",
    "picture": "Which picture?",
    "meaning": "What an interval means",
    "prior": "Setting a prior",
    "unknown": "σ unknown",
    "all": "Everything",
}


class _Given(NamedTuple):
    task: Task
    typed: list[str]


_ANSWER: Private[_Given] = Private("answer")
_GIVEN_UP: Private[Task] = Private("given up")


def _label(task: Task) -> str:
    return f"{task.of}_{task.number}"


def _labelled(label: str) -> tuple[Task, Problem]:
    """An entry names its problem, because the page may have moved on."""
    kind, _, number = label.rpartition("_")
    return _posed(KIND.read(kind), PROBLEM.read(number))


def _posed(kind: str, number: int) -> tuple[Task, Problem]:
    """A problem is the same one in a mixture and in its own kind's series."""
    return Task("problem", kind_of(number, kind), number), make_problem(number, kind)


def _note(address: Address, task: Task, problem: Problem, change: Callable[[Record], Record]) -> None:
    note(
        address,
        task,
        Record(f"Practice: {KINDS[task.of].label}", f"{problem.given} {problem.question}"),
        change,
    )


@action("answer")
def _answer(address: Address, form: str) -> None:
    fields = json.loads(form)
    (task, problem), options = _labelled(fields.pop("problem")), address.options["learn"]
    typed = list(fields.values())
    options.private[_ANSWER] = _Given(task, typed)
    with suppress(UnreadableAnswerError):  # the page says why, and it does not count as a try
        is_right, words = mark(problem, typed).is_right, _in_words(problem, typed)
        _note(address, task, problem, lambda record: record.answered(words, is_right=is_right))
        keep_place(address, problem=PROBLEM.parameter.after(task.number) if is_right else task.number)


def _in_words(problem: Problem, typed: list[str]) -> str:
    if isinstance(problem, Calculation):
        return "; ".join(
            f"{blank.label}: {each.strip()}" for blank, each in zip(problem.blanks, typed, strict=True)
        )
    return f"{typed[0]}: {problem.candidates[typed[0]].words}"


@action("give_up")
def _give_up(address: Address, label: str) -> None:
    task, problem = _labelled(label)
    address.options["learn"].private[_GIVEN_UP] = task
    _note(address, task, problem, Record.given_up)
    keep_place(address)


ACTIONS = (_answer, _give_up)


def show(_: Scenario, options: Options) -> None:
    (task, problem), given = _posed(options[KIND], options[PROBLEM]), options.kept(_ANSWER)
    typed, record = given.typed if given and given.task == task else None, my_work().get(task)
    with st.container(key="sheet"):
        widgets.select(KIND, KIND.label, KIND.options, width=300)
        tick = ' <small class="done">✓ Solved</small>' * bool(record and record.is_right)
        st.html(
            f"<h1>Problem {task.number}{tick}</h1>"
            f'<p class="posed">{escape(problem.given)} <small>(Made-up numbers.)</small></p>'
            f"<p><b>{escape(problem.question)}</b></p>"
        )
        _ask(task, problem, typed)
        is_over = _mark(problem, typed) or options.kept(_GIVEN_UP) == task
        with st.container(horizontal=True):
            widgets.button("Next problem", {PROBLEM.key: PROBLEM.parameter.after(task.number), **BOOKMARK})
            if not is_over:
                widgets.button("Show the solution", _give_up, _label(task))
        if is_over:
            st.html('<h2 class="news">The worked solution</h2>')
            text.worked(problem.solution, f"{problem.answer}.")
            widgets.link("Open on Explore", "explore", problem.study.scenario)
        _offer_others(options[KIND])


def candidate_html(letter: str, candidate: Candidate) -> str:
    shown = image_html(candidate.svg, candidate.words) or f"<span>{escape(candidate.words)}.</span>"
    return f"<b>{letter}</b> {shown}"


def _ask(task: Task, problem: Problem, typed: list[str] | None) -> None:
    if isinstance(problem, Calculation):
        boxes = {f"answer{place}": blank.label for place, blank in enumerate(problem.blanks, 1)}
        widgets.form(_answer, _label(task), boxes, "Check my answer", problem=_label(task))
        return
    buttons = (
        widgets.button_html(
            candidate_html(letter, each),
            _answer.key,
            json.dumps({"problem": _label(task), "letter": letter}),
            "wide",
            f'aria-pressed="{str(typed == [letter]).lower()}"',
        )
        for letter, each in problem.candidates.items()
    )
    st.html(f'<div class="candidates">{"".join(buttons)}</div>')


def _mark(problem: Problem, typed: list[str] | None) -> bool:
    if typed is None:
        if isinstance(problem, Calculation):
            with_z = ", and so is z from a table, or 2 for 1.96" * bool(problem.by_multiplier)
            text.aside(f"A decimal comma is fine{with_z}.")
        return False
    try:
        result = mark(problem, typed)
    except UnreadableAnswerError as error:
        box = f"answer{error.place + 1}"
        st.html(
            f'<div class="alert news" data-refuses="{box}" role="alert">{paragraphs([error.on_screen])}</div>'
        )
        return False
    kind, word = ("right", "Right.") if result.is_right else ("wrong", "Not yet.")
    findings = "".join(
        f"<p>{escape(words)}</p><ul>{''.join(f'<li>{escape(SLIPS[name])}</li>' for name in slips)}</ul>"
        for words, slips in result.findings
    )
    st.html(reply(f"<p><b>{word}</b> {escape(result.comment)}</p>{findings}", kind))
    return result.is_right


def _offer_others(present: str) -> None:
    with st.container(key="others", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html('<span class="aside">Try another kind:</span>', width="content")
        for kind, words in _OFFERED.items():
            if kind != present:
                widgets.button(words, {KIND.key: kind, **BOOKMARK}, kind="quiet")
