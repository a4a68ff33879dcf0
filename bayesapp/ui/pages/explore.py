"""How do prior and data combine, and what will I see next?"""

from dataclasses import replace
from functools import partial

import streamlit as st

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.sweep import sweep
from bayesapp.figures.curves import curves, curves_window
from bayesapp.figures.prediction import prediction
from bayesapp.figures.window import Window, frame
from bayesapp.report import headline
from bayesapp.report.remarks import remarks
from bayesapp.scenario.link import SavedScenario
from bayesapp.scenario.settings import Choices
from bayesapp.ui import banner, controls, explanations, text, widgets
from bayesapp.ui.chart import chart, live_table
from bayesapp.ui.visit import Visit

SHOW = Choices(
    "show",
    "View",
    (),
    {"zoom": "Zoom to posterior", "before": "Prior predictive", "hide": "Hide posterior"},
)
PIN = SavedScenario("pin", "The pinned posterior", None, in_units=True)
SETTINGS = (SHOW, PIN, *explanations.SETTINGS)
_BUTTONS = {**SHOW.options, "pin": "Pin posterior"}


def show(visit: Visit) -> None:
    hidden = "hide" in visit[SHOW]
    banner.misfit_prompt(visit)
    with st.container(key="stage"):
        st.html(banner.story(visit))
        fit = window = None
        try:
            fit, window = _curves(visit, hidden)
        except InputError as error:  # the controls must still be drawn, to put it right
            banner.explain_problem(visit, error)
        with controls.panel():
            with st.container(key="menus", horizontal=True, wrap=False):
                controls.example_menu(visit)
                controls.level_menu(visit)
            controls.prior_controls(visit)
            controls.data_controls(visit)
            text.show(
                text.paragraphs(remarks(fit, window), "remark") if fit and window and not hidden else ""
            )
            with widgets.drawer(
                visit, "Other priors, and a heavier tail", "model", type="compact"
            ) as is_open:
                if is_open:
                    controls.model_controls(visit)
        _view_buttons(visit)
        if fit:
            _prediction(visit, fit, hidden)
    explanations.show(visit, None if hidden else fit)


def _curves(visit: Visit, hidden: bool) -> tuple[Fit, Window]:
    fit = visit.fit()
    scenario, level, wording = visit.scenario, visit.scenario.level, visit.wording
    zoom, earlier = "zoom" in visit[SHOW], _pinned_posterior(visit)
    if hidden and earlier and earlier.interval() == fit.posterior.interval():
        earlier = None  # it would give the posterior away
    view = scenario.example, zoom, hidden
    kept = visit.scratch.get("window", {}).get(view)
    window = curves_window(fit, level, zoom=zoom, hidden=hidden, earlier=earlier, kept=kept)
    visit.scratch["window"] = {view: window}
    live = None
    if fit.compromise:
        evaluate = partial(sweep, level=level, before="before" in visit[SHOW])
        values = {key: getattr(scenario, key) for key in ("mu0", "tau0", "sigma", "n", "ybar")}
        live = live_table(evaluate, values, visit.ranges)
    above = headline.hidden_headline() if hidden else headline.headline(fit, level)
    chart(
        curves(fit, level, wording, window, hidden=hidden, earlier=earlier), "curves", above=above, live=live
    )
    return fit, window


def _pinned_posterior(visit: Visit) -> Distribution | None:
    pinned, own = visit[PIN], visit.own
    if pinned is None:
        return None
    try:
        return visit.remember(
            "pinned", (pinned, own), lambda: pinned.fit(own.data if own else None).posterior
        )
    except InputError as error:
        raise InputError(f"Unpin the posterior, which cannot be drawn. {error}") from None


def _view_buttons(visit: Visit) -> None:
    def choose(chosen: list[str]) -> None:
        visit.set(SHOW, tuple(option for option in SHOW.options if option in chosen))
        visit.set(PIN, (visit[PIN] or replace(visit.scenario, example="")) if "pin" in chosen else None)

    chosen = [*visit[SHOW], *(["pin"] if visit[PIN] else [])]
    st.pills(
        SHOW.label,
        list(_BUTTONS),
        selection_mode="multi",
        default=chosen,
        format_func=_BUTTONS.__getitem__,
        label_visibility="collapsed",
        wrap=True,
        **widgets.mirror("view", chosen, choose),
    )


def _prediction(visit: Visit, fit: Fit, hidden: bool) -> None:
    scenario, level, wording = visit.scenario, visit.scenario.level, visit.wording
    before = "before" in visit[SHOW]
    if hidden and not before:
        text.aside("The prediction would give the posterior away, so it is hidden too.")
        return
    try:
        predictive = fit.prior_predictive if before else fit.predictive
    except InputError as error:
        text.alert(str(error))
        return
    window = frame(predictive, level=level, kept=visit.scratch.get("predictive_window"))
    visit.scratch["predictive_window"] = window
    above = "" if hidden else headline.credible_sentence(fit, level, wording)
    above += headline.prediction_sentence(fit, level, wording, before=before)
    chart(prediction(fit, level, scenario.seed, wording, window, before=before), "predictive", above=above)
