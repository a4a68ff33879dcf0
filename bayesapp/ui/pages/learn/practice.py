"""Problems that mark themselves."""

import json
from html import escape

import streamlit as st

from bayesapp.compute.parameters import Parameter
from bayesapp.report.html import paragraphs, reply
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.teaching.practice.marking import UnreadableAnswerError, mark
from bayesapp.teaching.practice.problems import KINDS, MIXED, Problem, make_problem
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options, Private

PROBLEM = Number(Parameter("problem", "Problem", "", low=1, high=1e9, whole=True), 1)
KIND = Choice("kind", "Kind of problem", MIXED, {MIXED: "A mixture", **KINDS})
SETTINGS = (PROBLEM, KIND)
# Each holds the kind and number of the problem that it was meant for.
_ANSWER: Private[dict[str, str]] = Private("answer")
_GIVEN_UP: Private[str] = Private("given up")


@action("answer")
def _answer(address: Address, form: str) -> None:
    address.options["learn"].private[_ANSWER] = json.loads(form)


@action("give_up")
def _give_up(address: Address, name: str) -> None:
    address.options["learn"].private[_GIVEN_UP] = name


ACTIONS = (_answer, _give_up)


def show(_: Scenario, options: Options) -> None:
    kind, number = options[KIND], options[PROBLEM]
    problem, name = make_problem(number, kind), f"{kind}_{number}"
    boxes = {f"answer{place}": blank.label for place, blank in enumerate(problem.blanks, 1)}
    with st.container(key="sheet"):
        widgets.select(KIND, KIND.label, KIND.options, width=300)
        st.html(
            f"<h1>Problem {number}</h1><p>{escape(problem.given)} <small>(Made-up numbers.)</small></p>"
            f"<p><b>{escape(problem.question)}</b></p>"
        )
        widgets.form(_answer, name, boxes, "Check my answer", problem=name)
        answer = options.kept(_ANSWER) or {}
        is_right = _mark(problem, [answer[key] for key in boxes] if answer.get("problem") == name else None)
        is_solved = is_right or options.kept(_GIVEN_UP) == name
        with st.container(horizontal=True):
            widgets.button("Next problem", {PROBLEM.key: PROBLEM.parameter.after(number)})
            if not is_solved:
                widgets.button("Show the solution", _give_up, name)
        if is_solved:
            st.html('<h2 class="news">The worked solution</h2>')
            text.worked(problem.solution, f"{problem.answer}.")
            widgets.link("Open on Explore", "explore", problem.study.scenario)


def _mark(problem: Problem, typed: list[str] | None) -> bool:
    if typed is None:
        text.aside("A decimal comma is fine, and so is z from a table, or 2 for 1.96.")
        return False
    try:
        result = mark(problem, typed)
    except UnreadableAnswerError as error:
        box = f"answer{problem.blanks.index(error.blank) + 1}"
        st.html(f'<div class="alert news" data-refuses="{box}" role="alert">{paragraphs([str(error)])}</div>')
        return False
    kind, word = ("right", "Right.") if result.is_right else ("wrong", "Not yet.")
    st.html(reply(f"<p><b>{word}</b> {escape(result.comment)}</p>{paragraphs(result.advice)}", kind))
    return result.is_right
