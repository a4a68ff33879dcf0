"""Controls on a page. Each names the setting or action that its entries go to.

All but the sliders are plain HTML that holds no value, so a run never redraws one under the hand.
The browser fills them in from the journal's reply.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from html import escape
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from bayesapp.compute.parameters import Parameter
from bayesapp.scenario.link import write_link
from bayesapp.scenario.ranges import CountRange, Range
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Setting
from bayesapp.ui.controls.shared import next_seed, turn_page
from bayesapp.ui.pages import PAGES
from bayesapp.ui.state.actions import Action, Control
from bayesapp.ui.state.entries import CHANGE, GO
from bayesapp.ui.state.visit import this_visit


def _label(label: str, control: str) -> str:
    return f'<label class="field"><span>{escape(label)}</span>{control}</label>'


def _box(key: str, html: Callable[[str], str], kind: str = "", extra: str = "") -> str:
    """`html` puts the words about the input."""
    note = f"refusal_{key}"
    box = f'<input type="text" data-entry="{key}" autocomplete="off" aria-describedby="{note}" {extra}>'
    return (
        f'<div class="box {kind} st-key-box_{key}">{html(box)}<p '
        f'class="refusal" id="{note}" role="alert" hidden></p></div>'
    )


def box_html(setting: Setting[Any], label: str = "", *, placeholder: str = "") -> str:
    return _box(
        setting.key, partial(_label, label or setting.label), extra=f'placeholder="{escape(placeholder)}"'
    )


def box(setting: Setting[Any], label: str = "", *, placeholder: str = "", width: int | None = None) -> None:
    """A box for a typed value. One that is refused stays in it, with the reason."""
    st.html(box_html(setting, label, placeholder=placeholder), width=width or "stretch")


def dial(
    parameter: Parameter, value: float, span: Range | None, *, exact: bool = True, set_by: str = ""
) -> None:
    """A slider under its name and a line of help, with a box for an exact value. It belongs in `panel`.

    With no range there is only the box.
    """
    words = f"<span><b>{escape(parameter.label)}</b><small>{escape(set_by or parameter.help)}</small></span>"
    extra = f'aria-label="{escape(parameter.label)}, exact value"{" disabled" * bool(set_by)}'
    st.html(
        _box(parameter.key, words.__add__, f"dial {parameter.kind.replace(' ', '-')}", extra)
        if exact
        else f'<div class="dial">{words}</div>'
    )
    if span is None:
        return
    options: dict[str, Any] = _slider_options(parameter.key, value) | {"label_visibility": "collapsed"}
    if isinstance(span, CountRange):
        st.select_slider(parameter.label, span.counts, value, "{:,}".format, **options)
    else:
        st.slider(
            parameter.label,
            float(span.steps[0]),
            float(span.steps[-1]),
            float(value),
            span.step,
            f"%.{span.figures}g",
            **options,
        )


def stepper(setting: Setting[Any], value: float, steps: Sequence[float], **options: Any) -> None:
    """A slider over chosen values, which also offers one that a link has set."""
    options |= _slider_options(setting.key, value)
    st.select_slider(setting.label, sorted({*steps, value}), value, "{:,.12g}".format, **options)


def _slider_options(key: str, value: float) -> dict[str, Any]:
    """Streamlit's slider only shows the value. What it sends back is never taken for an entry.

    Give it the value as its default too: if its script is still loading when the next run
    arrives, the browser never sees the state that was set.
    """
    # Setting an unchanged value would pull back a thumb that has moved on since.
    thumbs = this_visit().thumbs
    if st.session_state.get(f"slider_{key}") != value or thumbs.get(key) != value:
        st.session_state[f"slider_{key}"] = thumbs[key] = value
    return {"key": f"slider_{key}", "on_change": "ignore"}


def panel(key: str = "dials") -> AbstractContextManager[object]:
    return st.container(key=key, gap=None)


def menu_html(control: Control, names: Mapping[str, str], label: str) -> str:
    options = "".join(f'<option value="{escape(key)}">{escape(name)}</option>' for key, name in names.items())
    return (
        f'<select data-entry="{control.key}" aria-label="{escape(label)}"><option data-placeholder '
        f"disabled hidden></option>{options}</select>"
    )


def select(control: Control, label: str, names: Mapping[str, str], *, width: int | None = None) -> None:
    """A drop-down list. A value that is not among the names shows as its placeholder."""
    st.html(_label(label, menu_html(control, names, label)), width=width or "stretch")


def heading_with_menu(name: str, title: str, control: Control, names: Mapping[str, str]) -> None:
    st.html(f'<div class="group"><h2>{title}</h2>{menu_html(control, names, f"{name}: its kind")}</div>')


def _choices(legend: str, inputs: Iterable[tuple[str, str]], *, is_named: bool) -> None:
    labels = "".join(f"<label><input {attributes}>{escape(name)}</label>" for attributes, name in inputs)
    title = f'<legend class="{"" if is_named else "unseen"}">{escape(legend)}</legend>'
    st.html(f'<fieldset class="choices">{title}<div>{labels}</div></fieldset>', width="content")


def switch(setting: Choice, *, is_named: bool = True) -> None:
    """A row of buttons, of which one is chosen."""
    shared = f'type="radio" name="switch_{setting.key}" data-entry="{setting.key}"'
    _choices(
        setting.label,
        [(f'{shared} value="{key}"', name) for key, name in setting.options.items()],
        is_named=is_named,
    )


def toggles(legend: str, names: Mapping[Action, str]) -> None:
    """Buttons that stay pressed. Each enters "on", or nothing."""
    inputs = [(f'type="checkbox" data-entry="{each.key}" value="on"', name) for each, name in names.items()]
    _choices(legend, inputs, is_named=False)


def toggle_html(does: Action, label: str) -> str:
    """A button that stays pressed. It enters "on", or nothing."""
    return f'<label><input type="checkbox" data-entry="{does.key}" value="on">{escape(label)}</label>'


def button_html(html: str, key: str, text: str = "", kind: str = "", extra: str = "") -> str:
    return f'<button class="{kind}" data-entry="{key}" data-text="{escape(text)}" {extra}>{html}</button>'


def buttons(*html: str, kind: str = "") -> None:
    """Side by side, in one element."""
    st.html(f'<div class="buttons {kind}">{"".join(html)}</div>')


def button(
    label: str, does: Action | Mapping[str, object], text: str = "", *, kind: str = "", is_html: bool = False
) -> None:
    """`does` is an action, which gets `text`, or the texts to enter in several controls by their keys."""
    key, text = (does.key, text) if isinstance(does, Action) else (CHANGE, urlencode(does))
    html = button_html(label if is_html else escape(label), key, text, kind)
    st.html(html, width="stretch" if kind == "wide" else "content")


def form(
    does: Action, name: str, boxes: Mapping[str, str], submit: str, *, lines: str = "", **fixed: object
) -> None:
    """Boxes that are entered together, as JSON with `fixed`. The browser keeps their text under `name`.

    With `lines`, its placeholder, a box has several lines and is also entered when it is left.
    """
    html = "".join(
        f'<input type="hidden" name="{key}" value="{escape(str(value))}">' for key, value in fixed.items()
    )
    for key, label in boxes.items():
        named = f'id="{name}_{key}" name="{key}" autocomplete="off"'
        html += _label(
            label,
            f'<textarea {named} placeholder="{escape(lines)}"></textarea>'
            if lines
            else f'<input type="text" {named}>',
        )
    st.html(
        f'<form data-entry="{does.key}"{" data-when-left" * bool(lines)}>{html}<button>{escape(submit)}</button></form>'
    )


def file_picker(label: str, most_bytes: int) -> None:
    picker = _label(label, f'<input type="file" data-most="{most_bytes}">')
    st.html(f'{picker}<p class="remark" role="status" data-progress hidden></p>')


def _path(page: str) -> str:
    return "./" if page == PAGES[0] else page


def page_link_html(page: str, label: str) -> str:
    """To a page as it was left, with the present scenario."""
    return f'<a href="{_path(page)}" data-entry="{turn_page.key}" data-text="{page}">{escape(label)}</a>'


def link(
    label: str, page: str, scenario: Scenario, options: Mapping[str, str] = {}, does: Action | None = None
) -> None:
    """To a whole address. One that a slider can change needs `does`, to work it out after the slider's entry."""
    href = escape(f"{_path(page)}?{urlencode({**write_link(scenario), **options})}")
    key, text = (does.key, "") if does else (GO, href)
    st.html(
        f'<p><a href="{href}" data-entry="{key}" data-text="{text}">{escape(label)}</a></p>', width="content"
    )


def draw_again(label: str = "Draw again") -> None:
    button(label, next_seed)


def row() -> AbstractContextManager[object]:
    """Controls side by side, which wrap on a phone."""
    return st.container(horizontal=True, gap="medium", vertical_alignment="bottom")


@contextmanager
def drawer(label: str, key: str, **options: Any) -> Iterator[bool]:
    """An expander. It yields whether it is open, and so whether its content is worth computing."""
    expander = st.expander(label, key=f"drawer_{key}", on_change="rerun", **options)
    with expander:
        yield bool(expander.open)
