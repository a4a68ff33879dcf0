"""The one way to draw a chart: a small component that hands Python's figure to Plotly.

`st.plotly_chart` remounts on every change, which flickers, and cannot follow a slider in mid-drag.
"""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np
import streamlit as st

from bayesapp.figures.marks import Figure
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


def _pack(content: dict[str, Any]) -> bytes:
    """The length of a JSON header, the header, and the arrays that it points to, as float64 or float32.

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
            is_single = array.dtype == np.float32 and array.size % 2 == 0
            places[id(array)] = {"$": [length, array.size, *[32] * is_single]}
            blocks.append(array.astype("<f4" if is_single else "<f8", copy=False).tobytes())
            length += len(blocks[-1]) // 8
        return places[id(array)]

    header = json.dumps(
        content, default=place, allow_nan=False, separators=(",", ":"), check_circular=False
    ).encode()
    return b"".join([len(header).to_bytes(4, "little"), header, *blocks])
