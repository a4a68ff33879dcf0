"""Place a posterior of your own, and then see the true one."""

from html import escape

import streamlit as st

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.parameters import SMALLEST_SD, Parameter
from bayesapp.figures.curves import curves_window, ingredients
from bayesapp.figures.guess import guess_chart
from bayesapp.report import tables
from bayesapp.report.digits import decimals, fixed
from bayesapp.scenario.ranges import even_range, sd_range
from bayesapp.scenario.settings import Choice, Number
from bayesapp.teaching.practice.guess import guess_round, judge
from bayesapp.teaching.practice.studies import Study
from bayesapp.ui import controls, shell, text
from bayesapp.ui.chart import chart, live_table
from bayesapp.ui.pages.learn.sliders import Moved, holds, start_afresh
from bayesapp.ui.visit import Visit

ROUND = Number(Parameter("round", "Round", "", low=1, high=1e9, whole=True), 1)
MEAN = Moved(Parameter("guess_mean", "Your centre", "The mean of your curve"))
SD = Moved(Parameter("guess_sd", "Your width", "The SD of your curve", low=SMALLEST_SD))
REVEAL = Choice("reveal", "Reveal", "no", {"no": "No", "yes": "Yes"}, in_units=True)
SETTINGS = (ROUND, MEAN, SD, REVEAL)


def show(visit: Visit) -> None:
    study, revealed = guess_round(visit[ROUND]), visit[REVEAL] == "yes"
    scenario, fit = study.scenario, study.scenario.fit()
    # The axes, the ranges and the start all come from the two visible curves, and so give nothing away.
    window = curves_window(fit, scenario.level, hidden=True)
    guess = Normal(MEAN.position(visit, scenario.mu0), SD.position(visit, scenario.tau0))
    centres, widths = even_range(*window.span), sd_range(0.6 * max(each.sd for each in ingredients(fit)))
    wider = even_range(min(window.low, guess.mean), max(window.high, guess.mean))
    ranges = {
        MEAN.key: centres if holds(centres, guess.mean) else wider,
        SD.key: widths if holds(widths, guess.sd) else sd_range(guess.sd),
    }
    with st.container(key="board"):
        st.html(
            f"<h1>Guess the posterior</h1><p>{escape(study.subject.opening)} Your curve starts on the prior. "
            "Put it where you think the posterior is.</p>"
        )
        live = live_table(lambda **thumbs: thumbs, {MEAN.key: guess.mean, SD.key: guess.sd}, ranges)
        chart(guess_chart(fit, guess, study.subject.wording, window, revealed=revealed), "guess", live=live)
        if revealed:
            st.html(_verdict(guess, study))
        else:
            with controls.panel():
                MEAN.slider(visit, scenario.mu0, ranges[MEAN.key])
                SD.slider(visit, scenario.tau0, ranges[SD.key])
        with st.container(horizontal=True, vertical_alignment="center"):
            if not revealed:
                st.button("Reveal the posterior", on_click=visit.set, args=(REVEAL, "yes"))
            changes = {ROUND: ROUND.after(visit[ROUND])}
            st.button("New round", on_click=start_afresh, args=(visit, changes))
            if revealed:
                shell.link_to("explore", scenario, "Open on Explore")
        text.aside(
            f"Made-up numbers: prior mean {study.amount(scenario.mu0)}, prior SD {study.amount(scenario.tau0)}; "
            f"σ = {study.amount(scenario.sigma)}, n = {scenario.n}, ȳ = {study.amount(scenario.ybar)}."
        )


def _verdict(guess: Normal, study: Study) -> str:
    posterior, verdict = study.scenario.fit().posterior, judge(guess, study.scenario)
    places = decimals(posterior)
    rows = [
        [name, fixed(each.mean, places), fixed(each.sd, places)]
        for name, each in (("Your guess", guess), ("Posterior", posterior))
    ]
    return (
        f'<div class="reply" role="status"><p><b>Centre.</b> {escape(verdict.centre)}</p>'
        f"<p><b>Width.</b> {escape(verdict.width)}</p></div>{tables.table(['', 'Mean', 'SD'], rows)}"
    )
