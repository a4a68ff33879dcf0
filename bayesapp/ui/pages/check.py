"""Could this model have produced these data?"""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial

import streamlit as st

from bayesapp.compute.checks.checking import PERCENTILE, Checks
from bayesapp.compute.checks.statistics import PERCENTILES, STATISTICS
from bayesapp.compute.errors import InputError
from bayesapp.compute.models.heavy_tails import DF, USUAL_DF
from bayesapp.figures import checks as figures
from bayesapp.report import checks as report
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import banner, budgets, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

VIEW = Choice(
    "view",
    "View",
    "samples",
    {"samples": "Whole samples", "statistic": "One statistic", "verdicts": "Verdicts"},
)
STATISTIC = Choice(
    "statistic", "Statistic", "percentile", {key: each.label for key, each in STATISTICS.items()}
)
WHICH_PERCENTILE = Number(PERCENTILE, 1.0)
RIVAL_DF = Number(replace(DF, key="t_df", label="Heavy tails' degrees of freedom"), USUAL_DF)
SETTINGS = (VIEW, STATISTIC, WHICH_PERCENTILE, RIVAL_DF)
ACTIONS = ()

Models = dict[str, Checks | str]  # a model that cannot be fitted is given by the reason
Column = tuple[AbstractContextManager[object], str, Checks]


def show(scenario: Scenario, options: Options) -> None:
    with frame.page("Could the model have produced these data?", VIEW, scenario):
        if scenario.sample.values is None:
            banner.offer_values(scenario, "A check needs the individual values, and there are only n and ȳ.")
            return
        sets_df = DF in scenario.parameters
        # Heavy tails need a known σ, so beside a model that lacks one they take s, and say so.
        heavy_tails = (
            scenario
            if sets_df
            else scenario.changed(
                model="t", df=options[RIVAL_DF], sigma=scenario.make_model().usual_sigma(scenario.sample)
            )
        )
        rivals = scenario.changed(model="normal") if sets_df else scenario, heavy_tails
        models = heavy.remembered("checks", rivals, "Simulating samples", lambda: dict(map(_checked, rivals)))
        {"samples": _samples, "statistic": _statistic, "verdicts": _verdicts}[options[VIEW]](
            scenario, options, models
        )
        with widgets.row():
            if not sets_df:
                widgets.box(RIVAL_DF, width=220)
            widgets.draw_again()


def _checked(scenario: Scenario) -> tuple[str, Checks | str]:
    name = report.model_title(scenario.make_model(), scenario.sample)
    try:
        return name, Checks(scenario.fit, scenario.seed, budgets.replicates(scenario.n))
    except InputError as error:
        return name, str(error)


def _side_by_side(models: Models) -> list[Column]:
    """A titled column for each model, with a key for its chart."""
    usable: list[Column] = []
    for column, key, (name, checks) in zip(
        st.columns(2, gap="medium"), ("normal", "t"), models.items(), strict=True
    ):
        with column:
            text.heading(name)
            if isinstance(checks, str):
                text.alert(checks)
            else:
                usable.append((column, key, checks))
    return usable


def _samples(scenario: Scenario, _: Options, models: Models) -> None:
    usable = _side_by_side(models)
    tallest = max((checks.densities()[1].max() for *_, checks in usable), default=0)
    for column, key, checks in usable:
        with column:
            chart(
                figures.replicated_samples(checks, scenario.level, wording_of(scenario), tallest),
                f"samples_{key}",
                height=320,
            )
            text.say(report.outside_sentence(checks, scenario.level))
    text.aside(
        "Each thin curve is a sample as large as the real one, with its own θ, "
        "and its own σ if that is unknown, from the posterior."
    )


def _statistic(scenario: Scenario, options: Options, models: Models) -> None:
    name, percentile = options[STATISTIC], options[WHICH_PERCENTILE]
    with widgets.row():
        widgets.switch(STATISTIC, is_named=False)
        if name == "percentile":
            widgets.stepper(WHICH_PERCENTILE, percentile, PERCENTILES, label_visibility="collapsed")
    units = "" if STATISTICS[name].kind == "shape" else wording_of(scenario).units
    for column, key, checks in _side_by_side(models):
        with column:
            work = partial(checks.statistic, name, percentile)
            check = heavy.in_turn("Simulating samples", work, is_quick=percentile in PERCENTILES)
            chart(figures.statistic_histogram(check, units), f"statistic_{key}", height=270)
            text.say(report.verdict_sentence(check))
    text.aside(*report.about_statistic(name), report.how_judged(budgets.replicates(scenario.n)))


def _verdicts(scenario: Scenario, options: Options, models: Models) -> None:
    percentile = options[WHICH_PERCENTILE]
    results = heavy.in_turn(
        "Simulating samples",
        lambda: {
            name: checks.every_statistic(percentile)
            for name, checks in models.items()
            if isinstance(checks, Checks)
        },
        is_quick=percentile in PERCENTILES,
    )
    text.alert(*(reason for reason in models.values() if isinstance(reason, str)))
    if not results:
        return
    left, right = st.columns(2, gap="medium")
    left.html(report.verdicts_table(results))
    with right:
        text.say(*report.conclusions(results))
        text.aside(
            report.how_judged(budgets.replicates(scenario.n)),
            "Kevin Ross adds three cautions. A larger σ mends the tails but spoils the fit in the middle. For skewed "
            "data the median may describe the centre better than the mean. And a model that is bent to suit every "
            "outlier is overfitted.",
        )
