"""Problems on paper, with a separate answer key. It is for instructors, so it is not among Learn's tabs."""

from dataclasses import replace
from html import escape

import streamlit as st

from bayesapp.compute import parameters
from bayesapp.compute.parameters import Parameter
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.teaching.practice.problem import Calculation, Problem
from bayesapp.teaching.practice.worksheet import (
    LARGEST_SEED,
    answer_key,
    random_seed,
    sheet_code,
    worksheet,
    worksheet_problems,
)
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn.practice import KIND, candidate_html
from bayesapp.ui.state.actions import Action, Download, action
from bayesapp.ui.state.address import Address, Options
from bayesapp.ui.state.visit import this_visit

_NEW = "new"
_EASILY_GUESSED = 10**6


class SheetSeed(Number[int | None]):
    """None, written "new", until one has been drawn."""

    def read(self, text: str) -> int | None:
        return None if text == _NEW else Number(self.parameter, 0).read(text)

    def write(self, value: int | None) -> str:
        return _NEW if value is None else str(value)


SEED = SheetSeed(replace(parameters.SEED, high=LARGEST_SEED), None)
COUNT = Number(Parameter("count", "Number of problems", "", low=1, high=50, whole=True), 5)
SETTINGS = (COUNT,)


def _seed(address: Address) -> int:
    if address.confined.get(SEED.key) is None:
        # One for the visit, so that Back to an address with no seed finds the same sheet.
        address.confined[SEED.key] = st.session_state.setdefault("first_sheet", random_seed())
        address.as_given = None
    return int(address.confined[SEED.key])


def _problems(address: Address) -> list[Problem]:
    options = address.options["learn"]
    return worksheet_problems(_seed(address), options[COUNT], options[KIND])


def _enter_seed(address: Address, typed: str) -> None:
    seed = SEED.read(typed)
    address.confined[SEED.key] = random_seed() if seed is None else seed


@action("download", reads=(COUNT.key, SEED.key))
def _download(address: Address, which: str) -> Download:
    problems = _problems(address)
    page = answer_key(problems, _seed(address)) if which == "answer-key" else worksheet(problems)
    return Download(f"{which}-{sheet_code(problems)}.html", page, "text/html")


# On this page it takes the entries that would go to the scenario's seed.
_SEED_BOX = Action(
    SEED.key, _enter_seed, lambda address: SEED.write(address.confined.get(SEED.key)), label=SEED.label
)
ACTIONS = (_download, _SEED_BOX)


def show(_: Scenario, options: Options) -> None:
    address = this_visit().address
    if address.confined.get(SEED.key) is None:
        _seed(address)
        st.rerun()  # the address and the seed's box were sent before this
    problems = _problems(address)
    with st.container(key="sheet"):
        text.heading("A worksheet to print", 1)
        text.say(
            "Anyone who has the seed can download the key, so hand out the file and keep this page's address "
            "to yourself. Open a file in a browser to print it."
        )
        with st.container(horizontal=True):
            widgets.box(COUNT, width=160)
            widgets.box(SEED, width=160)
            widgets.select(KIND, KIND.label, KIND.options, width=300)
        with st.container(horizontal=True):
            widgets.button("Download the worksheet", _download, "worksheet")
            widgets.button("Download the answer key", _download, "answer-key")
            widgets.button("New problems", {SEED.key: _NEW})
        is_short = _seed(address) < _EASILY_GUESSED
        text.show(
            '<p class="remark">A student could guess so short a seed. For marked work, press “New problems”.</p>'
            * is_short
        )
        st.html(
            f'<p class="aside">The sheet and its key both carry the code <b>{sheet_code(problems)}</b>. '
            f"The numbers are made up.</p><ol>{''.join(map(_preview, problems))}</ol>"
        )


def _preview(problem: Problem) -> str:
    candidates = {} if isinstance(problem, Calculation) else problem.candidates
    shown = "".join(f"<p>{candidate_html(*each)}</p>" for each in candidates.items())
    return (
        f"<li><p>{escape(problem.given)} <b>{escape(problem.question)}</b></p>"
        f'<div class="candidates">{shown}</div></li>'
    )
