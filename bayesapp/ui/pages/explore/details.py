"""Explore below the first screen: the compromise, probabilities, and what is behind expanders."""

from contextlib import suppress

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.figures.sigma import CONTOURS, joint_chart, sigma_chart
from bayesapp.report import tables
from bayesapp.report.sigma import joint_sentence, plug_in_sentence, sigma_sentence
from bayesapp.report.snippet import python_snippet
from bayesapp.report.worked import worked_solution
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.copying import copyable
from bayesapp.ui.journal import live_part
from bayesapp.ui.pages.explore import pins
from bayesapp.ui.pages.explore.tools import TOGGLES
from bayesapp.ui.pages.explore.view import AVERAGED, CUTS, SHOW, is_hidden
from bayesapp.ui.state.address import Options


def _fit_on_show(scenario: Scenario, options: Options) -> Fit | None:
    with suppress(InputError):  # the picture's place says why there is none
        return None if is_hidden(options) else scenario.fit
    return None


def tables_html(scenario: Scenario, options: Options) -> str:
    if not (fit := _fit_on_show(scenario, options)):
        return ""
    m, level, predictive = options[AVERAGED], scenario.level, None
    with suppress(InputError):  # the picture says why there is none
        predictive = fit.predictive_mean(m)
    ranges = tables.probability_table(fit, options[CUTS] or (tables.usual_cut(fit),), predictive, m, level)
    return (
        f'<div class="details"><section>{tables.compromise_section(fit, level)}</section>'
        f"<section><h2>How likely is a range?</h2>{ranges}</section></div>"
    )


def show(scenario: Scenario, options: Options) -> None:
    """Each live part makes a slider's run longer, so there are only those that have something to draw."""
    boxes = widgets.box_html(CUTS) + widgets.box_html(AVERAGED)
    before = widgets.toggle_html(TOGGLES["before"], SHOW.options["before"])
    st.html(f'<div class="boxes">{boxes}<div class="tools">{before}</div></div>')
    with st.container():
        if any(options[pin] for pin in pins.PINS):
            live_part("pins", pins.show)
        if scenario.model_family.sigma_is_unknown:
            live_part("sigma", _sigma)
    for label, key, draw in (
        ("The worked solution", "worked", _worked),
        ("The same in Python", "python", _python),
    ):
        with widgets.drawer(label, key) as is_open:
            if is_open:
                live_part(key, draw)


def _worked(scenario: Scenario, options: Options) -> None:
    if not (fit := _fit_on_show(scenario, options)):
        text.say("There is no posterior on show to work out.")
        return
    try:
        text.worked(worked_solution(fit, scenario.level))
    except InputError as error:
        text.say(error.on_screen)


def _python(scenario: Scenario, options: Options) -> None:
    if not (fit := _fit_on_show(scenario, options)):
        text.say("There is no posterior on show to work out.")
        return
    copyable(python_snippet(scenario, options[AVERAGED], options[CUTS] or (tables.usual_cut(fit),)))
    widgets.draw_again("Simulate the prediction again")


def _sigma(scenario: Scenario, options: Options) -> None:
    if not (fit := _fit_on_show(scenario, options)):
        return
    level, wording = scenario.level, wording_of(scenario)
    try:
        if (sigma := fit.sigma_posterior) is None:
            return
        alone, joint = (
            sigma_chart(sigma, level, wording),
            joint_chart(fit, wording) if fit.posterior.sigma_given_theta else None,
        )
    except InputError as error:
        text.say(error.on_screen)
        return
    left, right = st.columns(2, gap="medium")
    with left:
        text.heading("What the data say about σ")
        chart(alone, "sigma", height=260)
        text.say(
            sigma_sentence(sigma, level, wording),
            *([plug_in_sentence(fit, fit.plug_in, level)] if fit.plug_in else []),
        )
    if joint:
        with right:
            text.heading("θ and σ together")
            chart(joint, "joint", height=260)
            text.say(joint_sentence(CONTOURS))
