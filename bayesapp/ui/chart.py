"""The one way to draw a chart: a small component that hands Python's figure to Plotly.

`st.plotly_chart` remounts on every change, which flickers, and cannot follow a slider in mid-drag.
"""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from bayesapp.figures.marks import Figure, Trace
from bayesapp.ui import browser
from bayesapp.ui.packing import Smooth, pack
from bayesapp.ui.state.visit import this_visit

_FINENESS = 1e-6  # of a curve's own extent


def chart(
    figure: Figure,
    key: str,
    *,
    height: int = 340,
    above: str = "",
    below: str = "",
    after: str = "",
    live: Mapping[str, Any] | None = None,
) -> None:
    """Draw a figure between some HTML: `below` is its foot, and `after` follows that.

    A figure with frames gets a player. With `live`, from `live_table`, it follows the sliders.
    """
    visit = this_visit()
    visit.has_chart = True
    figure = figure | {"data": [_compact(trace) for trace in figure["data"]]}
    content = {
        "figure": figure,
        "name": key,
        "height": height,
        "above": above,
        "below": below,
        "after": after,
        "live": live,
    }
    # Streamlit would send a chart that comes back as a reference to a copy that the browser may have just dropped.
    content["entry"] = visit.ledger.applied
    if browser.component("chart")(key=key, data=pack(content)).get("lacks_plotly"):
        browser.load_plotly_again()
        st.rerun()


def _compact(trace: Trace) -> Trace:
    if "follows" not in (trace.get("meta") or {}):
        return trace
    x, y = trace["x"], trace["y"]
    return trace | {
        "x": Smooth(x, _FINENESS * (x[-1] - x[0]) or 1e-300),
        "y": Smooth(y, _FINENESS * y.max() or 1e-300),
    }
