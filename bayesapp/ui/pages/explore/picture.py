"""The two charts, and what chooses how they are shown."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.figures.curves import curves, curves_window
from bayesapp.figures.prediction import prediction
from bayesapp.figures.window import Window, frame
from bayesapp.report import headline
from bayesapp.report.html import paragraphs
from bayesapp.report.remarks import remarks
from bayesapp.report.story import story
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.link import SavedScenario
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choices
from bayesapp.ui import banner, cache, text
from bayesapp.ui.chart import chart, live_table
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.actions import Action, action
from bayesapp.ui.state.address import Address, Options
from bayesapp.ui.state.visit import this_visit

SHOW = Choices(
    "show", "View", (), {"zoom": "Zoom to posterior", "before": "Prior predictive", "hide": "Hide posterior"}
)
PIN = SavedScenario("pin", "The pinned posterior", None, in_units=True)
SETTINGS = (SHOW, PIN)


def _toggle(name: str) -> Action:
    def press(address: Address, state: str) -> None:
        options = address.options["explore"]
        options.chosen[SHOW] = tuple(
            each for each in SHOW.options if (state if each == name else each in options[SHOW])
        )

    return Action(name, press, lambda address: "on" * (name in address.options["explore"][SHOW]))


@action("pinned", shown=lambda address: "on" if address.options["explore"][PIN] else "")
def _pin(address: Address, state: str) -> None:
    address.options["explore"].chosen[PIN] = replace(address.scenario, example="") if state else None


_TOGGLES = {_toggle(name): label for name, label in SHOW.options.items()} | {_pin: "Pin posterior"}
ACTIONS = tuple(_TOGGLES)


def show_toggles() -> None:
    widgets.toggles(SHOW.label, _TOGGLES)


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
    st.html(story(scenario))
    try:
        fit, pinned = scenario.fit, _pinned_posterior(scenario, options)
        level, hidden, axes = scenario.level, "hide" in options[SHOW], _axes(scenario, options)
        if hidden and pinned and pinned.interval() == fit.posterior.interval():
            pinned = None  # it would give the posterior away
        axes["curves"] = curves_window(
            fit, level, zoom="zoom" in options[SHOW], hidden=hidden, earlier=pinned, kept=axes.get("curves")
        )
        figure = curves(fit, level, wording_of(scenario), axes["curves"], hidden=hidden, earlier=pinned)
        above = headline.hidden_headline() if hidden else headline.headline(fit, level)
    except InputError as error:  # the controls must still be drawn, to put it right
        _axes(scenario, options).clear()
        banner.explain_problem(scenario, error)
        return
    live = None
    if sweep := fit.model.sweep(fit.prior):
        values = {each.key: scenario[each.key] for each in scenario.parameters}
        before, ranges = "before" in options[SHOW], this_visit().ranges
        live = live_table(
            lambda **thumbs: headline.with_decimals(sweep(**thumbs, level=level, before=before)),
            values,
            ranges,
        )
    chart(figure, "curves", above=above, live=live)


def _pinned_posterior(scenario: Scenario, options: Options) -> Distribution | None:
    if (pinned := options[PIN]) is None:
        return None
    pinned = replace(pinned, own=pinned.own or scenario.own)
    try:
        return cache.remember("pinned", pinned, lambda: pinned.fit.posterior)
    except InputError as error:
        raise InputError(f"Unpin the posterior, which cannot be drawn. {error}") from None


def show_remarks(scenario: Scenario, options: Options) -> None:
    fit, window = fit_on_show(scenario, options), _axes(scenario, options).get("curves")
    text.show(paragraphs(remarks(fit, window.span), "remark") if fit and window else "")


def show_prediction(scenario: Scenario, options: Options) -> None:
    level, wording, axes = scenario.level, wording_of(scenario), _axes(scenario, options)
    hidden, before = "hide" in options[SHOW], "before" in options[SHOW]
    if "curves" not in axes:
        return
    if hidden and not before:
        text.aside("The prediction would give the posterior away, so it is hidden too.")
        return
    fit = scenario.fit
    try:
        predictive = fit.prior_predictive if before else fit.predictive
        axes["prediction"] = frame(predictive, level=level, kept=axes.get("prediction"))
    except InputError as error:
        text.alert(str(error))
        return
    above = "" if hidden else headline.credible_sentence(fit, level, wording)
    above += headline.prediction_sentence(fit, level, wording, before=before)
    chart(
        prediction(fit, level, scenario.seed, wording, axes["prediction"], before=before),
        "predictive",
        above=above,
    )
