"""Starkweather's comparison, in a simulated town whose true mean can be revealed."""

from dataclasses import replace

import streamlit as st

from bayesapp.compute import parameters
from bayesapp.compute.distributions.families import Normal, Uniform
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import confidence_interval
from bayesapp.compute.parameters import spell
from bayesapp.compute.town import NATIONAL_MEAN, PEOPLE, TESTED, TOWN_SD, town
from bayesapp.figures import marks
from bayesapp.figures.intervals import NamedInterval, interval_chart
from bayesapp.report.digits import fixed, percent
from bayesapp.report.remarks import prior_worth
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import controls, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.shell import link_to
from bayesapp.ui.visit import OwnData, Visit

SIZE = Number(TESTED, 10)
MEAN = Number(replace(parameters.MU0, key="town_mu0"), NATIONAL_MEAN)
SD = Number(replace(parameters.TAU0, key="town_tau0"), 5.0)
TRUTH = Choice("reveal", "The true mean", "no", {"no": "Hidden", "yes": "Revealed"})
SETTINGS = (SIZE, MEAN, SD, TRUTH)
_AXIS = (
    NATIONAL_MEAN - TOWN_SD,
    NATIONAL_MEAN + TOWN_SD,
)  # held still, so that a larger n is seen to narrow them
_NAME = "IQ score in the simulated town"


def show(visit: Visit) -> None:
    level, place = visit.scenario.level, town(visit.scenario.seed)
    sample, is_revealed = place.sample(visit[SIZE]), visit[TRUTH] == "yes"
    informed = Fit(Normal(visit[MEAN], visit[SD]), sample, TOWN_SD)
    rows = [
        NamedInterval(
            f"Normal prior, SD {spell(visit[SD])}",
            informed.posterior.interval(level),
            marks.POSTERIOR,
        ),
        NamedInterval(
            "Uniform prior, 1 to 200",
            informed.with_prior(Uniform(1, 200)).posterior.interval(level),
            marks.PRIOR,
        ),
        NamedInterval("Frequentist", confidence_interval(informed, level), marks.LIKELIHOOD),
    ]
    text.say(
        f"A simulated town has {PEOPLE:,} IQ scores with SD {TOWN_SD:g}. We test {sample.n:,} of its people, and "
        f"their mean is {fixed(sample.mean, 2)}. Here are three {percent(level)} intervals for the town's mean."
    )
    chart(
        interval_chart(rows, "The town's mean IQ score", place.mean if is_revealed else None, _AXIS),
        "town",
        height=290,
    )
    if is_revealed:
        held = sum(row.ends[0] <= place.mean <= row.ends[1] for row in rows)
        text.say(f"The true mean is {fixed(place.mean, 2)}. It is inside {held} of the three intervals.")
    else:
        text.say("Where is the true mean? Try n = 10 and n = 1,000 before you reveal it.")
    with widgets.row():
        widgets.stepper(visit, SIZE, (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, PEOPLE))
        widgets.box(visit, MEAN, width=130)
        widgets.box(visit, SD, width=130)
        widgets.switch(visit, TRUTH)
        controls.level_menu(visit, width=130)

    def adopt() -> None:
        visit.change(prior="normal", mu0=visit[MEAN], tau0=visit[SD], sigma=TOWN_SD, df=None)
        visit.use_own(OwnData(_NAME, sample))

    with widgets.row():
        widgets.draw_again(visit, "Another town")
        if visit.has_own_values and (visit.scenario.n, visit.scenario.ybar) == (sample.n, sample.mean):
            link_to("explore", visit.scenario, "This sample is now the scenario's data: see it on Explore")
        else:
            st.button("Use this sample on every page", on_click=adopt)
    worth = prior_worth(informed.compromise.prior_worth) if informed.compromise else ""
    text.aside(
        f"{worth} Starkweather takes 15, the SD of individuals, which is worth one. With a large sample all three "
        "answers agree. Nobody is tested twice, but like him we leave out the finite-population correction, so the "
        "intervals are too wide when n is a large part of the town."
    )
