"""Posteriors that are kept on the chart, to stand beside the next one."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.report.tables import pinned_table
from bayesapp.scenario.link import SavedScenario
from bayesapp.scenario.scenario import OwnData, Scenario
from bayesapp.scenario.settings import Words
from bayesapp.ui import cache, text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.explore.view import is_hidden
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options

_SUFFIXES = ("", "2", "3")
PINS = tuple(SavedScenario(f"pin{each}", "A pinned posterior", None, in_units=True) for each in _SUFFIXES)
LABELS = tuple(
    Words(f"label{each}", f"Pin {place}'s label", "", in_units=True)
    for place, each in enumerate(_SUFFIXES, 1)
)
SETTINGS = (*PINS, *LABELS)


@action("add_pin")
def add_pin(address: Address, _: str) -> None:
    options = address.options["explore"]
    free = next((pin for pin in PINS if options[pin] is None), None)
    if free is None:
        raise InputError(f"At most {len(PINS)} posteriors can be pinned. Unpin one first.")
    options.chosen[free] = replace(address.scenario, example="")


ACTIONS = (add_pin,)


def _fit(pinned: Scenario, place: int, own: OwnData | None) -> Fit | InputError:
    def fit() -> Fit | InputError:
        try:
            return pinned.knowing(own).fit
        except InputError as error:
            return error.with_traceback(None)

    return cache.remember(f"pin{place}", (pinned, own), fit)


def _fits(scenario: Scenario, options: Options) -> dict[int, Fit | InputError]:
    return {
        place: _fit(pinned, place, scenario.own) for place, pin in enumerate(PINS) if (pinned := options[pin])
    }


def _label(place: int, options: Options) -> str:
    return options[LABELS[place]] or f"Pin {place + 1}"


def on_show(scenario: Scenario, options: Options) -> dict[int, tuple[str, Fit]]:
    """By their places. A hidden posterior hides them too, since one may be the same or all but."""
    if is_hidden(options):
        return {}
    return {
        place: (_label(place, options), fit)
        for place, fit in _fits(scenario, options).items()
        if isinstance(fit, Fit)
    }


def show(scenario: Scenario, options: Options) -> None:
    if not (fits := _fits(scenario, options)):
        return
    text.alert(
        *(
            f"{_label(place, options)} cannot be drawn. {fit}"
            for place, fit in fits.items()
            if isinstance(fit, InputError)
        )
    )
    shown = on_show(scenario, options)
    text.show(pinned_table(shown.values(), scenario.level) if shown else "")
    with widgets.row():
        for place in fits:
            with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", width="content"):
                widgets.box(LABELS[place], placeholder=f"Pin {place + 1}", width=150)
                widgets.button(
                    f"Unpin {place + 1}", {PINS[place].key: "", LABELS[place].key: ""}, kind="quiet"
                )
