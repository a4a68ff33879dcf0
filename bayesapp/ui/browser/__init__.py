"""What runs in the browser: one script and one style sheet, each joined from the files here."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_FOLDER = Path(__file__).parent
_FIRST = ("journal", "gestures")  # the others use them as they load
_HAS_PLOTLY = "browser_has_plotly"
# A component's own script travels with each of its updates, so it only hands over to the one script.
_HAND_OVER = """export default (part) => {
let end; const start = () => { end = window.bayesapp[part.name](part); };
if (window.bayesapp) start(); else addEventListener("bayesapp", start);
return () => { removeEventListener("bayesapp", start); end?.(); }; };"""
_ANNOUNCE = """window.bayesapp = components; dispatchEvent(new Event("bayesapp")); export default () => {};"""


@cache
def _script() -> str:
    files = sorted(_FOLDER.rglob("*.js"), key=lambda file: ((*_FIRST, file.stem).index(file.stem), file))
    return "\n".join([*(file.read_text("utf-8") for file in files), _ANNOUNCE])


@cache
def _style() -> str:
    """On one line, because Streamlit goes over every line of it with each run."""
    sheets = " ".join(file.read_text("utf-8") for file in sorted(_FOLDER.rglob("*.css")))
    return f"<style>{' '.join(sheets.split())}</style>"


def component(name: str, script: str = _HAND_OVER) -> Any:
    """One of the script's `components`."""
    # Registered for each visitor and not on import, because a process may run many servers, as tests do.
    key = f"{name}_component"
    if key not in st.session_state:
        st.session_state[key] = st.components.v2.component(name, js=script, isolate_styles=False)
    return st.session_state[key]


def load() -> None:
    st.html(_style())
    component("script", _script())(key="script")


def load_plotly() -> None:
    """Mounting one unseen chart has the browser fetch Streamlit's own plotly.js, which it caches for good."""
    if not st.session_state.get(_HAS_PLOTLY):
        st.plotly_chart(
            {"data": [{}], "layout": {"template": {}}}, height=10, theme=None, key="plotly_loader"
        )
        st.session_state[_HAS_PLOTLY] = True


def load_plotly_again() -> None:
    st.session_state[_HAS_PLOTLY] = False
