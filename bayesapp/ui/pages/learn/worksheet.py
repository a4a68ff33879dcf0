"""Problems on paper, with a separate answer key."""

from html import escape

import streamlit as st

from bayesapp.compute.parameters import Parameter
from bayesapp.scenario.link import SEED
from bayesapp.scenario.settings import Number
from bayesapp.teaching.practice.worksheet import answer_key, worksheet, worksheet_problems
from bayesapp.ui import text, widgets
from bayesapp.ui.pages.learn.practice import KIND
from bayesapp.ui.visit import Visit

COUNT = Number(Parameter("count", "Number of problems", "", low=1, high=50, whole=True), 5)
SETTINGS = (COUNT,)


def show(visit: Visit) -> None:
    with st.container(key="sheet"):
        text.heading("A worksheet to print", 1)
        text.say(
            "The same seed gives the same problems, and the same key: for marked work, choose a seed of your own "
            "and hand out the file, not this page's link. Open a file in a browser to print it."
        )
        with st.container(horizontal=True):
            widgets.box(visit, COUNT, width=160)
            widgets.box(visit, SEED, width=160)
            widgets.menu(visit, KIND, width=300)
        seed = visit[SEED]
        problems = worksheet_problems(seed, visit[COUNT], visit[KIND])
        with st.container(horizontal=True):
            _download("Download the worksheet", worksheet(problems), "worksheet.html")
            _download("Download the answer key", answer_key(problems, seed), f"answer-key-{seed}.html")
        items = (f"<li><p>{escape(each.given)} <b>{escape(each.question)}</b></p></li>" for each in problems)
        st.html(f'<p class="aside">The numbers are made up.</p><ol>{"".join(items)}</ol>')


def _download(label: str, document: str, name: str) -> None:
    st.download_button(label, document, name, "text/html", on_click="ignore")
