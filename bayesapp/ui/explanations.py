"""Explore below the first screen: the compromise, probabilities, and what is behind expanders."""

import streamlit as st

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import Parameter
from bayesapp.report import tables
from bayesapp.report.digits import decimals, fixed, percent, significant
from bayesapp.report.remarks import prior_worth
from bayesapp.report.snippet import python_snippet
from bayesapp.report.worked import worked_solution
from bayesapp.scenario.settings import Number, NumberList
from bayesapp.ui import text, widgets
from bayesapp.ui.visit import Visit

_CUT = Parameter("cut", "Value of θ", "")
CUTS = NumberList("cut", "One value of θ, or two with a space between", (), _CUT, most=2, in_units=True)
SURE_FROM: Number[float | None] = Number(Parameter("sure_from", "From", ""), None, in_units=True)
SURE_TO: Number[float | None] = Number(Parameter("sure_to", "To", ""), None, in_units=True)
SETTINGS = (CUTS, SURE_FROM, SURE_TO)


def show(visit: Visit, fit: Fit | None) -> None:
    """With no fit, nothing about the posterior is shown."""
    with st.container(key="details"):
        if fit:
            st.html(_compromise(fit))
            _probabilities(visit, fit)
    with widgets.drawer(visit, "The worked solution", "worked") as is_open:
        if is_open:
            _worked_solution(visit, fit)
    with widgets.drawer(visit, "The same in Python", "python") as is_open:
        if is_open:
            st.code(python_snippet(visit.scenario), language=None, wrap_lines=True)
            widgets.draw_again(visit, "Simulate the prediction again")
    with widgets.drawer(visit, "Set the prior from a range", "range") as is_open:
        if is_open:
            _prior_from_range(visit)


def _compromise(fit: Fit) -> str:
    html = "<h2>The compromise</h2>" + tables.compromise_table(fit)
    scaled = "The likelihood is scaled to unit area, like the other two curves."
    if not (shares := fit.compromise):
        weights = "Precisions add, and give weights, only for a Normal prior with a Normal likelihood."
        return html + text.paragraphs([f"{weights} {scaled}"], "aside")
    rule = "Precision is 1/SD². The precisions add, and they weight the two means."
    return (
        html
        + tables.weights_picture(shares.prior_weight, shares.data_weight)
        + text.paragraphs([prior_worth(shares.prior_worth)])
        + text.paragraphs([f"{rule} {scaled}"], "aside")
    )


def _probabilities(visit: Visit, fit: Fit) -> None:
    centre = fit.prior if fit.prior.is_proper else fit.posterior
    cuts = visit[CUTS] or (float(fixed(centre.quantile(0.5), decimals(centre) + 3)),)
    st.html("<h2>How likely is a range of θ?</h2>" + tables.probability_table(fit, cuts))
    widgets.box(visit, CUTS, placeholder=CUTS.write(cuts))


def _worked_solution(visit: Visit, fit: Fit | None) -> None:
    if fit is None:
        text.say("There is no posterior on show to work out.")
        return
    try:
        steps = worked_solution(fit, visit.scenario.level)
    except InputError as error:
        text.say(str(error))
        return
    text.worked(steps)


def _prior_from_range(visit: Visit) -> None:
    text.say(f"I am {percent(visit.scenario.level)} sure that θ is in this range:")
    with st.container(horizontal=True):
        widgets.box(visit, SURE_FROM, width=150)
        widgets.box(visit, SURE_TO, width=150)
    low, high = visit[SURE_FROM], visit[SURE_TO]
    if low is None or high is None:
        return
    if low >= high:
        text.alert("“To” must be above “From”.")
        return
    try:
        prior = Normal.from_interval(low, high, visit.scenario.level)
    except InputError as error:
        text.alert(str(error))
        return
    # Rounded as they are shown, so that the boxes hold no long tail of digits.
    mu0, tau0 = (float(fixed(value, decimals(prior) + 2)) for value in (prior.mean, prior.sd))
    text.say(f"That is a Normal prior with mean {significant(mu0, 15)} and SD {significant(tau0, 15)}.")
    st.button("Use this prior", on_click=lambda: visit.change(prior="normal", mu0=mu0, tau0=tau0))
