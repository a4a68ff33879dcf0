"""What every page has: the style, the menu, the visitor's state and the notices."""

import gc
from functools import partial
from importlib import import_module
from typing import Any

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.scenario.link import write_link
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import banner, browser, text
from bayesapp.ui.share import share_control
from bayesapp.ui.visit import this_visit

PAGES = ("explore", "data", "check", "compute", "compare", "learn")

# By default Python looks for cycles every few hundred objects, and soon through every library that
# is loaded, which holds up a whole class. What is loaded by now stays, so it need not be searched.
gc.freeze()
gc.set_threshold(20_000, 10, 10)


def main() -> None:
    st.navigation(list(_pages().values()), position="hidden").run()
    browser.equip()


def link_to(page: str, scenario: Scenario, label: str, **options: str) -> None:
    """A link to a page. It carries the scenario, which Streamlit's own menu would drop."""
    st.page_link(_pages()[page], label=label, query_params=write_link(scenario) | options)


def _pages() -> dict[str, Any]:
    # A page object holds the state of a run, so visitors cannot share one.
    if "pages" not in st.session_state:
        st.session_state["pages"] = {
            name: st.Page(partial(_show, name), title=name.title(), url_path=name, default=name == PAGES[0])
            for name in PAGES
        }
    pages: dict[str, Any] = st.session_state["pages"]
    return pages


def _show(name: str) -> None:
    page = import_module(f"bayesapp.ui.pages.{name}")  # so that a page's libraries load only if it is opened
    visit = this_visit()
    visit.follow_address(name, page.SETTINGS)
    st.html(browser.style("page.css"))
    with st.container(key="nav", horizontal=True, gap="xsmall"):
        query = write_link(visit.scenario)
        for other, each in _pages().items():
            st.page_link(each, query_params=query | visit.options_of(other))
        share_control(visit)
    text.alert(*visit.notices, kind="notices")
    try:
        page.show(visit)
    except InputError as error:
        banner.explain_problem(visit, error)
