"""Opening where the student stopped."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.scenario.settings import Setting
from bayesapp.teaching.practice.progress import PLACE, read_place
from bayesapp.ui import text
from bayesapp.ui.pages.learn import lessons
from bayesapp.ui.pages.learn.remembering import PLACE_KEYS
from bayesapp.ui.state.address import Options
from bayesapp.ui.state.visit import this_visit

# The last entry before the student was taken back, or None if they chose a place of their own.
_RESUMED_AT = "learn_resumed_at"


def resume(options: Options, settings: Iterable[Setting[Any]], views: Container[str]) -> None:
    """At most once in a visit, so that Back can reach the list of lessons."""
    visit = this_visit()
    if _RESUMED_AT in st.session_state:
        return
    if options.chosen or visit.address.notices:
        st.session_state[_RESUMED_AT] = None
    elif (place := read_place(visit.address.stored[PLACE])) and place.get("view", "lessons") in views:
        stopped = Options()
        for each in settings:
            if each.key in PLACE_KEYS and each.key in place:
                with suppress(InputError):
                    stopped.chosen[each] = each.read(place[each.key])
        lessons.drop_missing_step(stopped)
        st.session_state[_RESUMED_AT] = visit.ledger.applied if stopped.written() else None
        options.chosen, visit.address.as_given = stopped.chosen, None
        st.rerun()  # the address and the controls were sent before this


def say_if_resumed() -> None:
    if st.session_state.get(_RESUMED_AT) == this_visit().ledger.applied:
        text.aside("This is where you stopped.")
