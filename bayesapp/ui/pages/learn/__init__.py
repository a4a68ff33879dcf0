"""Can I predict it, and can I work it out myself?"""

import streamlit as st

from bayesapp.scenario.settings import Choice
from bayesapp.ui import browser, widgets
from bayesapp.ui.pages.learn import guess, lessons, practice, worksheet
from bayesapp.ui.visit import Visit

VIEW = Choice(
    "view",
    "Way to learn",
    "lessons",
    {"lessons": "Lessons", "guess": "Guess", "practice": "Practice", "worksheet": "Worksheet"},
)
SETTINGS = (VIEW, *lessons.SETTINGS, *guess.SETTINGS, *practice.SETTINGS, *worksheet.SETTINGS)
_VIEWS = {
    "lessons": lessons.show,
    "guess": guess.show,
    "practice": practice.show,
    "worksheet": worksheet.show,
}


def show(visit: Visit) -> None:
    st.html(browser.style("learn.css"))
    _VIEWS[widgets.switch(visit, VIEW, label_visibility="collapsed")](visit)
