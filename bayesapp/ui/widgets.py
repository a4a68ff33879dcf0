"""Streamlit's controls, each tied to a setting.

The visit owns every value. A control only mirrors it, and reports a change through its callback,
so that an example, a link and Back can all move a control, and no page switch can reset one.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.scenario.link import SEED
from bayesapp.scenario.ranges import CountRange, Range
from bayesapp.scenario.settings import Choice, Setting
from bayesapp.ui.visit import Visit, this_visit

_UNSET = object()


def mirror(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that make a control show `value` and pass a new one to `on_change`.

    Give the control `value` as its default too: if its script is still loading when the next run
    arrives, the browser never sees the state that was set.
    """
    state = st.session_state
    # Setting an unchanged value would pull back a thumb that has moved on since.
    if (shown := state.get(key, _UNSET)) != value:
        state[key] = value
        this_visit().note_overwritten(key, shown)
    return {"key": key, "on_change": lambda: this_visit().report(key, st.session_state[key], on_change)}


def box(visit: Visit, setting: Setting[Any], label: str = "", **options: Any) -> None:
    """A box for a typed value. What cannot be used is named, and the value stays as it was."""

    def accept(text: str) -> None:
        try:
            visit.set(setting, setting.read(text))
        except InputError as error:
            visit.touch()
            visit.notices.append(f"{error} Nothing has changed.")

    shown = setting.write(visit[setting])
    tied = mirror(f"box_{setting.key}", shown, accept)
    st.text_input(label or setting.label, shown, autocomplete="off", **tied, **options)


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


def select(
    label: str,
    key: str,
    names: Mapping[Any, str],
    value: object,
    on_change: Callable[[Any], None],
    **options: Any,
) -> None:
    """A drop-down list. It shows its placeholder while `value` is not among the names."""
    chosen, choices = value if value in names else None, list(names)
    index, tied = None if chosen is None else choices.index(chosen), mirror(key, chosen, on_change)
    st.selectbox(label, choices, index, names.__getitem__, filter_mode=None, **tied, **options)


def segments(
    label: str,
    key: str,
    names: Mapping[Any, str],
    value: object,
    on_change: Callable[[Any], None],
    **options: Any,
) -> None:
    """A row of buttons, of which one is chosen."""
    options |= mirror(key, value, on_change)
    st.segmented_control(
        label, list(names), default=value, format_func=names.__getitem__, required=True, wrap=True, **options
    )


def menu(visit: Visit, setting: Choice, **options: Any) -> str:
    select(
        setting.label,
        f"menu_{setting.key}",
        setting.options,
        visit[setting],
        partial(visit.set, setting),
        **options,
    )
    return visit[setting]


def switch(visit: Visit, setting: Choice, **options: Any) -> str:
    segments(
        setting.label,
        f"switch_{setting.key}",
        setting.options,
        visit[setting],
        partial(visit.set, setting),
        **options,
    )
    return visit[setting]


def draw_again(visit: Visit, label: str = "Draw again") -> None:
    """Move on to the next seed, which the link then holds."""
    st.button(label, key="draw_again", on_click=visit.set, args=(SEED, SEED.after(visit[SEED])))


def row() -> AbstractContextManager[object]:
    """Controls side by side, which wrap on a phone."""
    return st.container(horizontal=True, gap="medium", vertical_alignment="bottom")


@contextmanager
def drawer(visit: Visit, label: str, key: str, **options: Any) -> Iterator[bool]:
    """An expander. It yields whether it is open, and so whether its content is worth computing."""
    expander = st.expander(label, key=f"drawer_{key}", on_change=visit.touch, **options)
    with expander:
        yield bool(expander.open)
