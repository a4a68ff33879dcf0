"""Where each visitor's state is kept between runs."""

import threading
from dataclasses import dataclass, field
from typing import cast

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bayesapp.scenario.ranges import Range, home_of, slider_ranges
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui.state.address import Address
from bayesapp.ui.state.entries import Ledger


@dataclass
class Visit:
    ledger: Ledger = field(default_factory=lambda: Ledger(Address()))
    ranges: dict[str, Range] = field(default_factory=dict)
    home: Scenario | None = None  # the scenario that the ranges and the axes suit
    _ranged: Scenario | None = None  # the scenario that the ranges were last fitted to
    # The fragments that hold all that a slider can change on this page, once it is wholly drawn.
    live_parts: list[str] = field(default_factory=list)
    # Where each thumb was last put. What Streamlit reports may be older, or miss a move by a handle or by Play.
    thumbs: dict[str, float] = field(default_factory=dict)
    is_drawn: bool = False
    addressed: int = 0  # the last entry whose address the browser has been given
    has_chart: bool = False
    places: dict[str, DeltaGenerator] = field(default_factory=dict)  # in the frame of this run
    # With runner.fastReruns, a new run can begin before the last has stopped.
    lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def address(self) -> Address:
        return self.ledger.address

    def fit_ranges(self, *, by_slider: bool) -> None:
        """A slider that changed its own range would jump from under the thumb, so it keeps them if it can."""
        before, scenario = self._ranged, self.address.scenario
        self._ranged = scenario
        if scenario == before or (
            by_slider and all(span.holds(scenario[key]) for key, span in self.ranges.items())
        ):
            return
        self.home = home_of(scenario)
        self.ranges = slider_ranges(scenario, self.home)


def this_visit() -> Visit:
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    return cast(Visit, st.session_state["visit"])
