"""The picture alone on the screen, revealed a part at a time."""

import streamlit as st

from bayesapp.figures.explore.scene import PARTS
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.explore.tools import arrival_html
from bayesapp.ui.pages.explore.view import PRESENT
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options


@action("reveal_next")
def _step(address: Address, direction: str) -> None:
    options = address.options["explore"]
    if options[PRESENT]:
        place = PARTS.index(options[PRESENT]) + (-1 if direction == "back" else 1)
        options.chosen[PRESENT] = PARTS[min(max(place, 0), len(PARTS) - 1)]


ACTIONS = (_step,)
START = widgets.button_html("Present", PRESENT.key, PARTS[0], "quiet present")


def show_bar(scenario: Scenario, options: Options) -> None:
    if not options[PRESENT]:
        st.empty()
        return
    back, on = (
        widgets.button_html(
            arrow, _step.key, direction, extra=f'aria-label="{name}" aria-keyshortcuts="{keys}"'
        )
        for arrow, direction, name, keys in (
            ("←", "back", "Back", "ArrowLeft ArrowUp PageUp"),
            ("→", "on", "Next", "ArrowRight ArrowDown PageDown"),
        )
    )
    parts = "".join(
        widgets.button_html(
            name, PRESENT.key, part, f"quiet {part}", 'aria-current="step"' * (part == options[PRESENT])
        )
        for part, name in PRESENT.options.items()
    )
    arrival = arrival_html(scenario) * (options[PRESENT] != PARTS[0])
    leave = widgets.button_html("Leave", PRESENT.key, extra='aria-keyshortcuts="Escape"')
    st.html(
        f'<div class="tools presenting">{back}<span>{parts}</span>{on}<span>{arrival}</span>{leave}</div>'
    )
