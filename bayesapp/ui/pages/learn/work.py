"""The student's answers so far: to see, to hand in, and to clear."""

import json

import streamlit as st

from bayesapp.scenario.scenario import Scenario
from bayesapp.teaching.practice.handing_in import answers_html, summary, work_page
from bayesapp.teaching.practice.progress import PREFIX, read_work
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.learn.remembering import my_work
from bayesapp.ui.state.actions import Download, action
from bayesapp.ui.state.address import Address, Options
from bayesapp.ui.state.visit import this_visit


@action("hand_in")
def _hand_in(address: Address, form: str) -> Download:
    page = work_page(read_work(address.stored.texts), json.loads(form)["student"])
    return Download("my-work.html", page, "text/html")


def _names(address: Address) -> list[str]:
    return [name for name, kept in address.stored.texts.items() if kept and name.startswith(PREFIX)]


@action("forget")
def _forget(address: Address, _: str) -> None:
    for name in _names(address):
        address.stored[name] = ""
    options = address.options["learn"]
    options.private = {}
    options.chosen = {each: value for each, value in options.chosen.items() if each.key == "view"}


ACTIONS = (_hand_in, _forget)


def show(_: Scenario, options: Options) -> None:
    work = my_work()
    with st.container(key="sheet"):
        text.heading("My work", 1)
        text.say(
            summary(work) if work else "This browser holds no answers. Those that you give will appear here."
        )
        text.aside(
            "Your answers are kept in this browser only. Another browser or device has a list of its own."
        )
        if work:
            widgets.form(_hand_in, "work", {"student": "Your name"}, "Download my work")
        else:
            with widgets.row():
                widgets.button("Start a lesson", {"view": "lessons"})
                widgets.button("Try a problem", {"view": "practice"})
        if _names(this_visit().address):
            st.html(
                "<details><summary>On a shared computer? Clear my work</summary>"
                "<p>This removes your answers and your place from this browser, for good. Download them first.</p>"
                f"{widgets.button_html('Clear it all', _forget.key, extra='data-forgets')}</details>"
            )
        text.show(answers_html(work))
