"""The line between the browser's journal of entries and the visitor's ledger."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs, urlencode

import streamlit as st

from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import browser
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.address import Options
from bayesapp.ui.state.entries import PIECE, Entry, Ledger
from bayesapp.ui.state.visit import this_visit

_KEY = "journal"


def listen(opened: str, switch: Callable[[str], None]) -> None:
    """Apply what the visitor has done, and tell the browser. `opened` is the page that Streamlit has open."""
    visit = this_visit()
    visit.is_drawn, visit.live_parts = False, []
    _exchange(opened, switch)


def live_part(key: str, draw: Callable[[Scenario, Options], None]) -> None:
    """Draw something that depends on the sliders. Where a page has such parts, a slider reruns only them."""

    def part() -> None:
        address = this_visit().address
        draw(address.scenario, address.options[address.page])

    this_visit().live_parts.append(key)
    st.fragment(part, key=key)()


# As a fragment, its requests wait for the run in progress, whatever runner.fastReruns says.
@st.fragment(key=_KEY)
def _exchange(opened: str, switch: Callable[[str], None]) -> None:
    visit, params = this_visit(), st.query_params
    ledger, address = visit.ledger, visit.address
    sent = browser.component("journal")(key=_KEY, on_sent_change=_choose_what_reruns).get("sent")
    query = urlencode([(key, text) for key in params for text in params.get_all(key)])
    with visit.lock:
        # Once anything has been entered, the address that comes with a request may be behind the visitor.
        is_untouched = not ledger.applied and address.as_given is not None
        if is_untouched and (opened, query) != (address.page, address.query):
            ledger.arrive(opened, query)
        new = ledger.apply(_entries(sent, ledger))
        visit.fit_ranges(by_slider=bool(new) and all(entry.by_slider for entry in new))
        reply = ledger.reply()
    if address.page != opened:
        switch(address.page)
    if new or query != address.query:
        params.from_dict(
            {
                key: texts
                for key, texts in parse_qs(address.query, True).items()
                if not key.startswith("embed")
            }
        )
    browser.component("reply")(key="reply", data=reply)


def _entries(sent: Any, ledger: Ledger) -> list[Entry]:
    if not sent or sent["token"] != ledger.token:
        return []
    return [entry for each in sent["entries"] if (entry := Entry(*each)).page in PAGES]


def _choose_what_reruns() -> None:
    visit = this_visit()
    entries = _entries(st.session_state[_KEY].get("sent"), visit.ledger)

    def only_slides(entry: Entry) -> bool:
        span = visit.ranges.get(entry.key)
        return entry.by_slider and span is not None and span.holds(float(entry.text))

    if visit.is_drawn and [entry.key for entry in entries] == [PIECE]:
        st.rerun([_KEY])
    is_enough = (
        visit.is_drawn
        and visit.live_parts
        and not visit.address.notices
        and entries
        and all(map(only_slides, entries))
    )
    st.rerun([_KEY, *visit.live_parts] if is_enough else "app")
