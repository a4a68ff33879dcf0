"""Explore's own controls, under the scenario's."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute.parameters import N, spell
from bayesapp.figures.explore.columns import CUT_KEYS
from bayesapp.report.tables import usual_cut
from bayesapp.scenario.ranges import Range, even_range, holding
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import use_as_prior
from bayesapp.ui.pages.explore import pins
from bayesapp.ui.pages.explore.view import CUT, CUTS, SHOW, home_axes, is_hidden
from bayesapp.ui.state.actions import Action, action
from bayesapp.ui.state.address import Address, Options

PLAY = f'<button class="play" data-plays="{N.key}">Play</button>'


def _set_shown(options: Options, name: str, state: str) -> None:
    options.chosen[SHOW] = tuple(
        each for each in SHOW.options if (state if each == name else each in options[SHOW])
    )


def _toggle(name: str) -> Action:
    return Action(
        name,
        lambda address, state: _set_shown(address.options["explore"], name, state),
        lambda address: "on" * (name in address.options["explore"][SHOW]),
    )


@action("threshold", shown=lambda address: "on" * bool(address.options["explore"][CUTS]))
def _threshold(address: Address, state: str) -> None:
    options = address.options["explore"]
    options.chosen[CUTS] = (usual_cut(address.scenario.fit),) if state else ()


def _cut(place: int) -> Action:
    def move(address: Address, text: str) -> None:
        options = address.options["explore"]
        options.chosen[CUTS] = (
            *options[CUTS][:place],
            Number(CUT, 0.0).read(text),
            *options[CUTS][place + 1 :],
        )

    def shown(address: Address) -> str:
        return "".join(map(spell, address.options["explore"][CUTS][place : place + 1]))

    return Action(CUT_KEYS[place], move, shown, label=CUT.label)


@action("draw_sample")
def _draw_sample(address: Address, _: str) -> None:
    address.scenario = address.scenario.with_sample_drawn()
    _set_shown(address.options["explore"], "truth", "")


TOGGLES = {name: _toggle(name) for name in SHOW.options}
ACTIONS = (*TOGGLES.values(), _threshold, _cut(0), _cut(1), _draw_sample)


def cut_ranges(options: Options) -> dict[str, Range]:
    """Across the picture as it usually is, so that moving another slider does not change them."""
    axes = home_axes(options) if options[CUTS] else None
    if not axes:
        return {}
    across = even_range(*axes.curves.ends)
    return {key: holding(across, cut) for key, cut in zip(CUT_KEYS, options[CUTS], strict=False)}


def arrival_html(scenario: Scenario) -> str:
    """What lets data arrive."""
    if N not in scenario.parameters:
        return ""
    if scenario.drawn:
        again = widgets.button_html("Draw again", _draw_sample.key)
        return PLAY + again + widgets.toggle_html(TOGGLES["truth"], "Reveal θ")
    return PLAY if scenario.all_values else widgets.button_html("Draw a sample", _draw_sample.key)


def show(scenario: Scenario, options: Options) -> None:
    def toggle(name: str) -> str:
        return widgets.toggle_html(TOGGLES[name], SHOW.options[name])

    buttons = (
        toggle("hide")
        + toggle("zoom") * (not is_hidden(options))
        + widgets.toggle_html(_threshold, "Threshold")
    )
    if not is_hidden(options):  # these would give it away
        buttons += widgets.button_html("Pin", pins.add_pin.key) + widgets.button_html(
            "Use as prior", use_as_prior.key
        )
    with widgets.panel("dials_posterior"):
        st.html(
            f'<div class="tools arrival">{arrival_html(scenario)}</div>'
            f'<div class="group"><h2>The posterior</h2></div><div class="tools">{buttons}</div>'
        )
        cuts = options[CUTS]
        for (key, span), cut in zip(cut_ranges(options).items(), cuts, strict=False):
            words = {"label": f"Threshold {key[-1]}", "help": "One end of a range"} if cuts[1:] else {}
            widgets.dial(replace(CUT, key=key, **words), cut, span)  # type: ignore[arg-type]
