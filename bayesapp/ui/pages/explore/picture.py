"""The two charts, and what chooses how they are shown."""

from contextlib import suppress

import streamlit as st

from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.figures.curves import Pinned, curves, curves_window
from bayesapp.figures.lessons import prior_chart
from bayesapp.figures.prediction import prediction
from bayesapp.figures.window import Window, frame
from bayesapp.report import headline
from bayesapp.report.html import paragraphs
from bayesapp.report.remarks import remarks
from bayesapp.report.story import impossible_prediction, question, stated_prior
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import banner, cache, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.controls.shared import use_as_prior
from bayesapp.ui.live import scenario_table
from bayesapp.ui.pages.explore import pins
from bayesapp.ui.pages.explore.view import AVERAGED, SHOW
from bayesapp.ui.state.actions import Action
from bayesapp.ui.state.address import Address, Options
from bayesapp.ui.state.visit import this_visit

SETTINGS = (SHOW, AVERAGED)


def _toggle(name: str) -> Action:
    def press(address: Address, state: str) -> None:
        options = address.options["explore"]
        options.chosen[SHOW] = tuple(
            each for each in SHOW.options if (state if each == name else each in options[SHOW])
        )

    return Action(name, press, lambda address: "on" * (name in address.options["explore"][SHOW]))


_TOGGLES = {_toggle(name): label for name, label in SHOW.options.items()}
ACTIONS = tuple(_TOGGLES)


def show_toggles() -> None:
    with st.container(key="tools", horizontal=True):
        widgets.toggles(SHOW.label, _TOGGLES)
        widgets.button("Pin posterior", pins.add_pin)
        widgets.button("Use as prior", use_as_prior)


def fit_on_show(scenario: Scenario, options: Options) -> Fit | None:
    """None where it is hidden, or where `show_curves` says why there is none."""
    try:
        return None if "hide" in options[SHOW] else scenario.fit
    except InputError:
        return None


def _axes(scenario: Scenario, options: Options) -> dict[str, Window]:
    """Those on screen, which stay while they serve."""
    return cache.remember("axes", (scenario.example, options[SHOW]), dict)


def show_curves(scenario: Scenario, options: Options) -> None:
    banner.misfit_prompt(scenario)
    text.heading(question(scenario), 1)
    level, wording, hidden, axes = (
        scenario.level,
        wording_of(scenario),
        "hide" in options[SHOW],
        _axes(scenario, options),
    )
    try:
        fit, shown = scenario.fit, pins.on_show(scenario, options, hidden=hidden)
        pinned = [Pinned(label, each.posterior, each.prior, place) for place, (label, each) in shown.items()]
        axes["curves"] = curves_window(
            fit, level, zoom="zoom" in options[SHOW], hidden=hidden, pinned=pinned, kept=axes.get("curves")
        )
        figure = curves(fit, level, wording, axes["curves"], hidden=hidden, pinned=pinned)
        above = headline.hidden_headline() if hidden else headline.headline(fit, level)
    except InputError as error:  # the controls must still be drawn, to put it right
        axes.clear()
        banner.explain_problem(scenario, error)
        with suppress(InputError):  # the prior may exist, though the posterior does not
            chart(
                prior_chart(
                    scenario.make_model().marginal_prior(scenario.make_prior()), level, wording, None, None
                ),
                "prior",
            )
        return
    taken = scenario.set_by_data()
    ranges = {key: span for key, span in this_visit().ranges.items() if key not in taken}
    chart(
        figure,
        "curves",
        above=above,
        live=scenario_table(scenario, ranges, before="before" in options[SHOW], m=options[AVERAGED]),
    )


def show_remarks(scenario: Scenario, options: Options) -> None:
    fit, window = fit_on_show(scenario, options), _axes(scenario, options).get("curves")
    said = [stated_prior(scenario), *(remarks(fit, window.span) if fit and window else [])]
    text.show(paragraphs(filter(None, said), "remark"))


def show_prediction(scenario: Scenario, options: Options) -> None:
    level, wording, axes = scenario.level, wording_of(scenario), _axes(scenario, options)
    hidden, before = "hide" in options[SHOW], "before" in options[SHOW]
    if "curves" not in axes:
        return
    if hidden and not before:
        text.aside("The prediction would give the posterior away, so it is hidden too.")
        return
    fit, m = scenario.fit, options[AVERAGED]
    try:
        predictive = fit.predictive_mean(m, prior=before)
        axes["prediction"] = frame(predictive, level=level, kept=axes.get("prediction"))
    except InputError as error:
        text.alert(str(error))
        return
    above = "" if hidden else headline.credible_sentence(fit, level, wording)
    above += headline.prediction_sentence(predictive, level, wording, before=before, m=m)
    chart(
        prediction(fit, level, scenario.seed, wording, axes["prediction"], before=before, m=m),
        "predictive",
        above=above,
    )
    text.show(paragraphs(impossible_prediction(scenario, predictive.interval(level)), "remark"))
