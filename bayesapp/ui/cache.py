"""A visitor's latest results on the present page."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

import streamlit as st

V = TypeVar("V")


def remember(name: str, inputs: Hashable, compute: Callable[[], V]) -> V:
    """The latest result under this name, computed again only if its inputs have changed."""
    results = st.session_state["cache"][1]
    if name not in results or results[name][0] != inputs:
        results.pop(name, None)
        results[name] = inputs, compute()
    return cast(V, results[name][1])


def open_for(page: str) -> None:
    """Forget another page's results."""
    if st.session_state.get("cache", [None])[0] != page:
        st.session_state["cache"] = page, {}
