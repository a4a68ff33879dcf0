"""The one way to draw a chart: a small component that hands Python's figure to Plotly.

`st.plotly_chart` remounts on every change, which flickers, and cannot follow a slider in mid-drag.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import streamlit as st

from bayesapp.figures.marks import Figure, Trace, with_meta
from bayesapp.ui import browser
from bayesapp.ui.packing import Smooth, pack
from bayesapp.ui.state.visit import this_visit

_OF_A_CURVE, _OF_A_CROWD, _OF_AN_AXIS = 1e-6, 5e-3, 1e-4
_LONG = 2000  # points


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
    figure = figure | {"data": [_compact(trace, figure) for trace in figure["data"]]}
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


def _compact(trace: Trace, figure: Figure) -> Trace:
    """A curve that may be stretched keeps its own shape finely, and a long one only what its axes can show."""
    meta = trace.get("meta") or {}
    if "places" in meta:
        unit = _OF_A_CROWD * meta["widths"].min()
        return with_meta(trace, **{name: Smooth(meta[name], unit) for name in ("places", "widths")})
    if "follows" in meta:
        return trace | {
            name: Smooth(trace[name], _OF_A_CURVE * np.ptp(trace[name]) or 1e-300) for name in "xy"
        }
    axes = {
        name: figure["layout"].get(trace.get(f"{name}axis", name).replace(name, f"{name}axis"))
        for name in "xy"
    }
    if (
        len(trace["x"]) < _LONG
        or "frames" in figure
        or any("range" not in each or "type" in each for each in axes.values())
    ):
        return trace
    return trace | {
        name: Smooth(trace[name], _OF_AN_AXIS * np.ptp(axis["range"])) for name, axis in axes.items()
    }
