"""Problems that mark themselves."""

from html import escape

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter
from bayesapp.scenario.settings import Choice, Number
from bayesapp.teaching.practice.marking import Mark, mark
from bayesapp.teaching.practice.problems import KINDS, MIXED, Problem, make_problem
from bayesapp.ui import shell, text, widgets
from bayesapp.ui.visit import Visit

PROBLEM = Number(Parameter("problem", "Problem", "", low=1, high=1e9, whole=True), 1)
KIND = Choice("kind", "Kind of problem", MIXED, {MIXED: "A mixture", **KINDS})
SETTINGS = (PROBLEM, KIND)


def show(visit: Visit) -> None:
    with st.container(key="sheet"):
        kind, number = widgets.menu(visit, KIND, width=300), visit[PROBLEM]
        problem = make_problem(number, kind)
        st.html(
            f"<h1>Problem {number}</h1><p>{escape(problem.given)} <small>(Made-up numbers.)</small></p>"
            f"<p><b>{escape(problem.question)}</b></p>"
        )
        # What has been tried and shown lasts as long as the problem, and stays out of the link.
        attempt: dict[str, bool] = visit.remember("attempt", (kind, number), dict)
        result = _marked_answer(problem, f"{kind}_{number}", attempt)
        is_solved = attempt.get("gave_up") or (result is not None and result.is_right)
        with st.container(horizontal=True):
            st.button("Next problem", on_click=visit.set, args=(PROBLEM, PROBLEM.after(number)))
            if not is_solved:
                st.button("Show the solution", on_click=attempt.update, kwargs={"gave_up": True})
        if is_solved:
            _solution(problem)


def _marked_answer(problem: Problem, name: str, attempt: dict[str, bool]) -> Mark | None:
    with st.form(f"answer_{name}", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        typed = [
            st.text_input(blank.label, key=f"box_answer{place}_{name}", width=160, autocomplete="off")
            for place, blank in enumerate(problem.blanks, 1)
        ]
        st.form_submit_button("Check my answer", on_click=attempt.update, kwargs={"tried": True})
    if not attempt.get("tried"):
        text.aside("A decimal comma is fine, and so is z from a table, or 2 for 1.96.")
        return None
    try:
        result = mark(problem, typed)
    except InputError as error:
        text.alert(str(error))
        return None
    kind, word = ("right", "Right.") if result.is_right else ("wrong", "Not yet.")
    st.html(
        f'<div class="reply {kind}" role="status"><p><b>{word}</b> {escape(result.comment)}</p>'
        f"{text.paragraphs(result.advice)}</div>"
    )
    return result


def _solution(problem: Problem) -> None:
    text.heading("The worked solution")
    text.worked(problem.solution, f"{problem.answer}.")
    shell.link_to("explore", problem.study.scenario, "Open on Explore")
