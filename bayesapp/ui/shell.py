"""What every page has: the style, the menu, the visitor's state and the notices."""

import gc
from functools import partial
from typing import Any

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.ui import banner, browser, cache, forgetting, journal, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages import PAGES, load_page
from bayesapp.ui.share import share_control
from bayesapp.ui.state.visit import this_visit

# By default Python looks for cycles every few hundred objects, and soon through every library that
# is loaded, which holds up a whole class.
gc.set_threshold(20_000, 10, 10)


def main() -> None:
    forgetting.watch_this_visit()
    pages = _pages()
    opened = st.navigation(list(pages.values()), position="hidden")
    this_visit().has_chart = False
    with st.container(key="wiring"):
        browser.load()
        journal.listen(opened.title.lower(), lambda name: st.switch_page(pages[name]))
        for_plotly = st.empty()
    address = this_visit().address
    with st.container(key="nav", horizontal=True, gap="xsmall"):
        links = "".join(widgets.page_link_html(name, name.title()) for name in PAGES)
        own = getattr(load_page(address.page), "IN_MENU", "")
        st.html(f'<nav aria-label="Pages"><b>Normal–Normal</b>{links}{own}</nav>')
        share_control(address)
    text.alert(*address.notices, kind="notices")
    st.html('<div class="alert notices" role="alert" data-unseen-refusals hidden></div>')
    opened.run()
    if this_visit().has_chart:
        with for_plotly:
            browser.load_plotly()
    this_visit().is_drawn = True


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
    address = this_visit().address
    cache.open_for(name)
    try:
        load_page(name).show(address.scenario, address.options[name])
    except InputError as error:
        banner.explain_problem(address.scenario, error)
