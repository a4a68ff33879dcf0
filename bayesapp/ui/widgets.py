"""Streamlit's controls, each tied to a setting.

The visit owns every value. A control only mirrors it, and reports a change through its callback,
so that an example, a link and Back can all move a control, and no page switch can reset one.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.teaching.link import SEED
from bayesapp.teaching.settings import Choice, Setting
from bayesapp.ui.ranges import CountRange, Range
from bayesapp.ui.visit import Visit


def mirror(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that make a control show `value` and pass a new one to `on_change`."""
    state = st.session_state
    # Setting an unchanged value would pull back a thumb that has moved on since.
    if key not in state or state[key] != value:
        state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def box(visit: Visit, setting: Setting[Any], label: str = "", **options: Any) -> None:
    """A box for a typed value. What cannot be used is named, and the value stays as it was."""

    def accept(text: str) -> None:
        try:
            visit.set(setting, setting.read(text))
        except InputError as error:
            visit.touch()
            visit.notices.append(f"{error} Nothing has changed.")

    tied = mirror(f"box_{setting.key}", setting.write(visit[setting]), accept)
    st.text_input(label or setting.label, autocomplete="off", **tied, **options)


def slider(visit: Visit, setting: Setting[Any], label: str, span: Range, *, disabled: bool = False) -> None:
    key, value = f"slider_{setting.key}", visit[setting]
    if isinstance(span, CountRange):
        tied = mirror(key, value, lambda count: visit.set(setting, count, by_slider=True))
        st.select_slider(label, span.counts, value, "{:,}".format, disabled=disabled, **tied)
        return
    # The browser's arithmetic may be a rounding away from the step that the drag showed.
    tied = mirror(key, value, lambda moved: visit.set(setting, span.nearest(moved), by_slider=True))
    low, high = float(span.steps[0]), float(span.steps[-1])
    st.slider(label, low, high, value, span.step, f"%.{span.figures}g", disabled=disabled, **tied)


def stepper(visit: Visit, setting: Setting[Any], steps: Sequence[float], **options: Any) -> None:
    """A slider over chosen values, which also offers one that a link has set."""
    value = visit[setting]
    tied = mirror(f"slider_{setting.key}", value, lambda chosen: visit.set(setting, chosen))
    st.select_slider(setting.label, sorted({*steps, value}), value, "{:,.12g}".format, **tied, **options)


def menu(visit: Visit, setting: Choice, **options: Any) -> str:
    tied = mirror(f"menu_{setting.key}", visit[setting], lambda chosen: visit.set(setting, chosen))
    st.selectbox(
        setting.label,
        list(setting.options),
        format_func=setting.options.__getitem__,
        filter_mode=None,
        **tied,
        **options,
    )
    return visit[setting]


def switch(visit: Visit, setting: Choice, **options: Any) -> str:
    """A row of buttons, of which one is chosen."""
    tied = mirror(f"switch_{setting.key}", visit[setting], lambda chosen: visit.set(setting, chosen))
    names = setting.options
    st.segmented_control(
        setting.label, list(names), format_func=names.__getitem__, required=True, wrap=True, **tied, **options
    )
    return visit[setting]


def draw_again(visit: Visit, label: str = "Draw again") -> None:
    """Move on to the next seed, which the link then holds."""
    following = (visit[SEED] + 1) % int(SEED.parameter.high + 1)
    st.button(label, key="draw_again", on_click=visit.set, args=(SEED, following))


def row() -> AbstractContextManager[object]:
    """Controls side by side, which wrap on a phone."""
    return st.container(horizontal=True, gap="medium", vertical_alignment="bottom")


@contextmanager
def drawer(visit: Visit, label: str, key: str, **options: Any) -> Iterator[bool]:
    """An expander. It yields whether it is open, and so whether its content is worth computing."""
    expander = st.expander(label, key=f"drawer_{key}", on_change=visit.touch, **options)
    with expander:
        yield bool(expander.open)
