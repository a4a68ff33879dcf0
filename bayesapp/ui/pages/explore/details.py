"""Explore below the first screen: the compromise, probabilities, and what is behind expanders."""

import streamlit as st

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import Parameter
from bayesapp.report import tables
from bayesapp.report.digits import rounded_to
from bayesapp.report.snippet import python_snippet
from bayesapp.report.story import prior_from_range, sure_that
from bayesapp.report.worked import worked_solution
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number, NumberList
from bayesapp.ui import text
from bayesapp.ui.controls import widgets
from bayesapp.ui.pages.explore.picture import fit_on_show
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options

_CUT = Parameter("cut", "Value of θ", "")
CUTS = NumberList("cut", "One value of θ, or two with a space between", (), _CUT, most=2, in_units=True)
SURE_FROM: Number[float | None] = Number(Parameter("sure_from", "From", ""), None, in_units=True)
SURE_TO: Number[float | None] = Number(Parameter("sure_to", "To", ""), None, in_units=True)
SETTINGS = (CUTS, SURE_FROM, SURE_TO)


def show(scenario: Scenario, options: Options) -> None:
    fit = fit_on_show(scenario, options)
    with st.container(key="details"):
        if fit:
            usual = (tables.usual_cut(fit),)
            st.html(tables.compromise_section(fit))
            st.html(
                "<h2>How likely is a range of θ?</h2>" + tables.probability_table(fit, options[CUTS] or usual)
            )
            widgets.box(CUTS, placeholder=CUTS.write(usual), width=380)
    with widgets.drawer("The worked solution", "worked") as is_open:
        if is_open:
            _worked_solution(fit, scenario.level)
    with widgets.drawer("The same in Python", "python") as is_open:
        if is_open:
            st.code(python_snippet(scenario), language=None, wrap_lines=True)
            widgets.draw_again("Simulate the prediction again")


def _worked_solution(fit: Fit | None, level: float) -> None:
    if fit is None:
        text.say("There is no posterior on show to work out.")
        return
    try:
        text.worked(worked_solution(fit, level))
    except InputError as error:
        text.say(str(error))


def _prior_from_range(options: Options, level: float) -> dict[str, float] | None:
    low, high = options[SURE_FROM], options[SURE_TO]
    if low is None or high is None:
        return None
    if low >= high:
        raise InputError("“To” must be above “From”.")
    prior = Normal.from_interval(low, high, level)
    return {"mu0": rounded_to(prior.mean, prior, 2), "tau0": rounded_to(prior.sd, prior, 2)}


@action("use_range", reads=(SURE_FROM.key, SURE_TO.key))
def _use_range(address: Address, _: str) -> None:
    if values := _prior_from_range(address.options["explore"], address.scenario.level):
        address.scenario = address.scenario.changed(prior="normal", **values)


ACTIONS = (_use_range,)


def show_prior_from_range(scenario: Scenario, options: Options) -> None:
    with widgets.drawer("Set the prior from a range", "range") as is_open:
        if not is_open:
            return
        text.say(sure_that(scenario.level))
        with widgets.row():
            widgets.box(SURE_FROM, width=150)
            widgets.box(SURE_TO, width=150)
            widgets.button("Use this prior", _use_range)
        try:
            if values := _prior_from_range(options, scenario.level):
                text.say(prior_from_range(**values))
        except InputError as error:
            text.alert(str(error))
