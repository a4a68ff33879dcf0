"""What every page has: the style, the menu, the visitor's state and the notices."""

import gc
from functools import partial
from typing import Any

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.rooms.sweeping import keep_sweeping
from bayesapp.ui import banner, browser, cache, forgetting, journal, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.guard import guarded
from bayesapp.ui.pages import PAGES, load_page
from bayesapp.ui.share import share_control
from bayesapp.ui.state.visit import this_visit

# By default Python looks for cycles every few hundred objects, and soon through every library that
# is loaded, which holds up a whole class.
gc.set_threshold(20_000, 10, 10)


def main() -> None:
    with guarded():
        _run()


def _run() -> None:
    forgetting.watch_this_visit()
    keep_sweeping()
    visit, pages = this_visit(), _pages()
    opened, visit.has_chart = st.navigation(list(pages.values()), position="hidden"), False
    with st.container(key="wiring"):
        browser.load()
        journal.listen(opened.title.lower(), lambda name: st.switch_page(pages[name]))
        page, for_plotly = load_page(visit.address.page), st.empty()
        if not getattr(page, "IS_LIVE", False):
            journal.answer()
    with st.container(key="nav", horizontal=True, gap="xsmall"):
        links = "".join(widgets.page_link_html(name, name.title()) for name in PAGES)
        st.html(f'<nav aria-label="Pages"><b>Normal–Normal</b>{links}{getattr(page, "IN_MENU", "")}</nav>')
        share_control(visit.address)
    text.alert(*visit.address.notices, kind="notices")
    st.html('<div class="alert notices" role="alert" data-unseen-refusals hidden></div>')
    opened.run()
    if visit.has_chart:
        with for_plotly:
            browser.load_plotly()
    visit.is_drawn = True


def _pages() -> dict[str, Any]:
    # A page object holds the state of a run, so visitors cannot share one.
    if "pages" not in st.session_state:
        # The default page answers only at "/", so it has a twin that answers at its name.
        paths = {name: name for name in PAGES} | {PAGES[0]: "home", "twin": PAGES[0]}
        st.session_state["pages"] = {key: _page(path) for key, path in paths.items()}
    pages: dict[str, Any] = st.session_state["pages"]
    return pages


def _page(path: str) -> Any:
    name = path if path in PAGES else PAGES[0]
    return st.Page(partial(_show, name), title=name.title(), url_path=path, default=path != name)


def _show(name: str) -> None:
    address = this_visit().address
    cache.open_for(name)
    try:
        load_page(name).show(address.scenario, address.options[name])
    except InputError as error:
        banner.explain_problem(address.scenario, error)
