"""Problems on paper, with a separate answer key."""

from html import escape

import streamlit as st

from bayesapp.compute.parameters import SEED, Parameter
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.teaching.practice.problems import Problem
from bayesapp.teaching.practice.worksheet import answer_key, worksheet, worksheet_problems
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn.practice import KIND
from bayesapp.ui.state.actions import Download, action
from bayesapp.ui.state.address import Address, Options

COUNT = Number(Parameter("count", "Number of problems", "", low=1, high=50, whole=True), 5)
SETTINGS = (COUNT,)


def _problems(scenario: Scenario, options: Options) -> list[Problem]:
    return worksheet_problems(scenario.seed, options[COUNT], options[KIND])


@action("download", reads=(COUNT.key, SEED.key))
def _download(address: Address, which: str) -> Download:
    problems, seed = _problems(address.scenario, address.options["learn"]), address.scenario.seed
    if which == "key":
        return Download(f"answer-key-{seed}.html", answer_key(problems, seed), "text/html")
    return Download("worksheet.html", worksheet(problems), "text/html")


ACTIONS = (_download,)


def show(scenario: Scenario, options: Options) -> None:
    with st.container(key="sheet"):
        text.heading("A worksheet to print", 1)
        text.say(
            "The same seed gives the same problems, and the same key: for marked work, choose a seed of your own "
            "and hand out the file, not this page's link. Open a file in a browser to print it."
        )
        with st.container(horizontal=True):
            widgets.box(COUNT, width=160)
            widgets.box(SCENARIO_SETTINGS[SEED.key], width=160)
            widgets.select(KIND, KIND.label, KIND.options, width=300)
        with st.container(horizontal=True):
            widgets.button("Download the worksheet", _download, "sheet")
            widgets.button("Download the answer key", _download, "key")
        items = (
            f"<li><p>{escape(each.given)} <b>{escape(each.question)}</b></p></li>"
            for each in _problems(scenario, options)
        )
        st.html(f'<p class="aside">The numbers are made up.</p><ol>{"".join(items)}</ol>')
