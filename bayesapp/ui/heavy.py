"""Work that can take a noticeable time waits its turn, so that a few visitors cannot starve a class."""

import threading
from collections.abc import Callable, Hashable
from typing import TypeVar

import streamlit as st

from bayesapp.ui.visit import Visit

V = TypeVar("V")
_TURN = threading.Lock()


def in_turn(doing: str, work: Callable[[], V]) -> V:
    """A spinner with a clock appears if the wait and the work pass half a second."""
    with st.spinner(doing, show_time=True), _TURN:
        return work()


def remembered(visit: Visit, name: str, inputs: Hashable, doing: str, work: Callable[[], V]) -> V:
    """`work` depends on the model, the seed and `inputs`, and is done again only if they change."""
    return visit.remember(name, (visit.model, visit.scenario.seed, inputs), lambda: in_turn(doing, work))
