"""What runs in the browser, and what it needs once for each visit."""

from functools import cache
from importlib.resources import files

import streamlit as st

_IS_EQUIPPED = "browser_is_equipped"


@cache
def asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


@cache
def style(name: str) -> str:
    """On one line, because Streamlit goes over every line of it with each run."""
    return f"<style>{' '.join(asset(name).split())}</style>"


def equip() -> None:
    """Mounting one unseen chart has the browser fetch Streamlit's own plotly.js, which it caches for good."""
    if st.session_state.get(_IS_EQUIPPED):
        return
    with st.container(key="equipment"):
        st.plotly_chart({"data": [{}], "layout": {"template": {}}}, height=10, theme=None)
        st.html(f"<script>{asset('page.js')}</script>", unsafe_allow_javascript=True)
    st.session_state[_IS_EQUIPPED] = True


def equip_again() -> None:
    st.session_state[_IS_EQUIPPED] = False
