"""The line between the browser's journal of entries and the visitor's ledger.

The journal is always in a fragment, whose requests wait for the run in progress whatever runner.fastReruns says.
"""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qs, urlencode

import streamlit as st

from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import browser
from bayesapp.ui.guard import guarded
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.address import Options
from bayesapp.ui.state.entries import PIECE, Entry, Ledger
from bayesapp.ui.state.visit import this_visit

_KEY = "journal"


def listen(opened: str, switch: Callable[[str], None]) -> None:
    """Begin a whole run by applying what the visitor has done. `opened` is the page that Streamlit has open."""
    visit = this_visit()
    visit.is_drawn, visit.live_parts = False, []
    query = _query()
    with visit.lock:
        # Once anything has been entered, the address that comes with a request may be behind the visitor.
        is_untouched = not visit.ledger.applied and visit.address.as_given is not None
        if is_untouched and (opened, query) != (visit.address.page, visit.address.query):
            visit.ledger.arrive(opened, query)
    _apply()
    if visit.address.page != opened:
        switch(visit.address.page)


def answer() -> None:
    """For a page that has no live part."""
    st.fragment(_exchange, key=_KEY)()


def live_part(key: str, draw: Callable[[Scenario, Options], None]) -> None:
    """Draw something that depends on the sliders. Where a page has such parts, a slider reruns only them.

    The first holds the journal, so that it alone is the shortest run that Streamlit can make.
    """
    visit = this_visit()
    is_first = not visit.live_parts

    def part() -> None:
        if is_first:
            _exchange()
        with guarded():
            draw(visit.address.scenario, visit.address.options[visit.address.page])

    visit.live_parts.append(key)
    st.fragment(part, key=key)()


def _query() -> str:
    return urlencode([(key, text) for key in st.query_params for text in st.query_params.get_all(key)])


def _apply() -> None:
    visit = this_visit()
    with visit.lock:
        sent = st.session_state.get(_KEY, {}).get("sent")
        entries = _entries(sent, visit.ledger)
        if sent and entries and sent.get("stored") and not visit.address.stored.is_recalled:
            visit.address.stored.recall(sent["stored"])
        new = visit.ledger.apply(entries)
        visit.thumbs |= {entry.key: float(entry.text) for entry in new if entry.by_slider}
        visit.fit_ranges(by_slider=bool(new) and all(entry.by_slider for entry in new))


def _exchange() -> None:
    """Apply what is new, and tell the browser."""
    _apply()
    visit = this_visit()
    with visit.lock:
        reply, query = visit.ledger.reply(), visit.address.query
    if reply["applied"] != visit.addressed or query != _query():
        st.query_params.from_dict(
            {key: texts for key, texts in parse_qs(query, True).items() if not key.startswith("embed")}
        )
        visit.addressed = reply["applied"]
    # In a list, because Streamlit would search a dictionary for data frames.
    browser.component("journal")(key=_KEY, data=[reply], on_sent_change=_choose_what_reruns)


def _entries(sent: Any, ledger: Ledger) -> list[Entry]:
    if not sent or sent["token"] != ledger.token:
        return []
    return [entry for each in sent["entries"] if (entry := Entry(*each)).page in PAGES]


def _choose_what_reruns() -> None:
    """Left alone, Streamlit reruns the fragment that holds the journal."""
    visit = this_visit()
    entries = _entries(st.session_state[_KEY].get("sent"), visit.ledger)

    def only_slides(entry: Entry) -> bool:
        span = visit.ranges.get(entry.key)
        return entry.by_slider and span is not None and span.holds(float(entry.text))

    if visit.is_drawn and [entry.key for entry in entries] == [PIECE]:
        return
    is_settled = visit.is_drawn and not visit.address.notices
    if not (is_settled and visit.live_parts and entries and all(map(only_slides, entries))):
        st.rerun("app")
    if len(visit.live_parts) > 1:
        st.rerun(visit.live_parts)
