"""The one way to draw a chart: a small component that hands Python's figure to Plotly.

`st.plotly_chart` remounts on every change, which flickers, and cannot follow a slider in mid-drag.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import streamlit as st

from bayesapp.compute.distributions.base import Numbers
from bayesapp.figures.marks import Figure
from bayesapp.scenario.ranges import Range
from bayesapp.ui import browser
from bayesapp.ui.state.visit import this_visit


def chart(
    figure: Figure, key: str, *, height: int = 340, above: str = "", live: Mapping[str, Any] | None = None
) -> None:
    """Draw a figure under some HTML. A figure with frames gets a player.

    `live`, from `live_table`, lets every chart on the page follow the sliders; one chart carries it.
    """
    content = {"figure": figure, "name": key, "height": height, "above": above, "live": live}
    # Streamlit would send a chart that comes back as a reference to a copy that the browser may have just dropped.
    content["after"] = this_visit().ledger.applied
    if browser.component("chart")(key=key, data=_pack(content)).get("lacks_plotly"):
        browser.load_plotly_again()
        st.rerun()


def live_table(
    evaluate: Callable[..., dict[str, Numbers]], values: Mapping[str, float], ranges: Mapping[str, Range]
) -> dict[str, Any]:
    """What `evaluate` gives now, and at every step of each slider while the others are held."""
    rest = {name: float(value) for name, value in evaluate(**values).items()}
    sliders = {}
    for key, value in values.items():
        steps = ranges[key].steps
        columns = {
            name: column for name, column in evaluate(**{**values, key: steps}).items() if np.ndim(column)
        }
        sliders[key] = {"value": value, "steps": steps, "columns": columns}
    return {"rest": rest, "sliders": sliders}


def _pack(content: dict[str, Any]) -> bytes:
    """The length of a JSON header, the header, and the arrays that it points to, as float64.

    Writing the numbers as text would cost more than all the rest of a run.
    """
    blocks: list[bytes] = []
    places: dict[int, dict[str, list[int]]] = {}
    length = 0

    def place(array: Any) -> Any:
        nonlocal length
        if not isinstance(array, np.ndarray) or not array.ndim:
            return array.item()
        if id(array) not in places:
            places[id(array)] = {"$": [length, array.size]}
            blocks.append(array.astype("<f8", copy=False).tobytes())
            length += array.size
        return places[id(array)]

    header = json.dumps(
        content, default=place, allow_nan=False, separators=(",", ":"), check_circular=False
    ).encode()
    return b"".join([len(header).to_bytes(4, "little"), header, *blocks])
