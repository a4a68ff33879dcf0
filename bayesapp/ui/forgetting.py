"""Forget a visitor who has left. Streamlit alone would keep their data until the next one leaves."""

import gc
import threading
import time

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.state import SafeSessionState

from bayesapp.ui.state.visit import this_visit

_GATHERING_S = 2
_collection_due = threading.Lock()


def watch_this_visit() -> None:
    this_visit()
    _countdown()


def _start(countdown: threading.Timer) -> None:
    countdown.start()


# Streamlit releases this when the connection closes, and a visitor who comes back calls it anew.
@st.cache_resource(scope="session", on_release=_start, show_spinner=False)
def _countdown() -> threading.Timer:
    context = get_script_run_ctx()
    assert context
    if earlier := st.session_state.get("countdown"):
        earlier.cancel()
    countdown = threading.Timer(
        st.get_option("server.disconnectedSessionTTL"), _forget, [context.session_state]
    )
    countdown.daemon = True
    st.session_state["countdown"] = countdown
    return countdown


def _forget(state: SafeSessionState) -> None:
    brought_data = state._state["visit"].address.has_private_data
    state._state.clear()
    if brought_data and _collection_due.acquire(blocking=False):
        time.sleep(_GATHERING_S)  # a collection holds up everyone, so one serves all who leave together
        _collection_due.release()
        gc.collect()
