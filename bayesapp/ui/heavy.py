"""Work that can take a noticeable time waits its turn, so that a few visitors cannot starve a class."""

import os
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import streamlit as st

from bayesapp.ui import cache

V = TypeVar("V")


def _give_way() -> None:
    if sys.platform == "linux":  # where it lowers the priority of this thread alone
        os.nice(10)


_WORKER = ThreadPoolExecutor(1, "heavy", initializer=_give_way)


def in_turn(doing: str, work: Callable[[], V], *, is_quick: bool = False) -> V:
    """A spinner with a clock appears if the wait and the work pass half a second. Quick work does not wait."""
    if is_quick:
        return work()
    with st.spinner(doing, show_time=True):
        return waited_for(work)


def waited_for(work: Callable[[], V]) -> V:
    """With no spinner, for where nothing may be drawn."""
    return _WORKER.submit(work).result()


def remembered(
    name: str, inputs: Hashable, doing: str, work: Callable[[], V], *, is_quick: bool = False
) -> V:
    """`work` is done again only if `inputs` change."""
    return cache.remember(name, inputs, lambda: in_turn(doing, work, is_quick=is_quick))
