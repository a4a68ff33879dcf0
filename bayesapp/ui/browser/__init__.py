"""What runs in the browser."""

from functools import cache
from importlib.resources import files
from typing import Any

import streamlit as st

# A component is one script, so these are joined. Each may use what those before it define.
_SCRIPTS = {"journal": ["journal", "gestures", "showing", "files", "holding"]}
_HAS_PLOTLY = "browser_has_plotly"


@cache
def asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


@cache
def style(name: str) -> str:
    """On one line, because Streamlit goes over every line of it with each run."""
    return f"<style>{' '.join(asset(name).split())}</style>"


def component(name: str) -> Any:
    # Registered for each visitor and not on import, because a process may run many servers, as tests do.
    key = f"{name}_component"
    if key not in st.session_state:
        script = "\n".join(asset(f"{part}.js") for part in _SCRIPTS.get(name, [name]))
        st.session_state[key] = st.components.v2.component(name, js=script, isolate_styles=False)
    return st.session_state[key]


def load_plotly() -> None:
    """Mounting one unseen chart has the browser fetch Streamlit's own plotly.js, which it caches for good."""
    if not st.session_state.get(_HAS_PLOTLY):
        st.plotly_chart(
            {"data": [{}], "layout": {"template": {}}}, height=10, theme=None, key="plotly_loader"
        )
        st.session_state[_HAS_PLOTLY] = True


def load_plotly_again() -> None:
    st.session_state[_HAS_PLOTLY] = False
