"""Could this model have produced these data?"""

from dataclasses import replace
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bayesapp.compute.checks.checking import PERCENTILE, Checks
from bayesapp.compute.checks.statistics import PERCENTILES, STATISTICS
from bayesapp.compute.errors import InputError
from bayesapp.compute.models.heavy_tails import DF, USUAL_DF
from bayesapp.compute.parameters import spell
from bayesapp.figures import checks as figures
from bayesapp.report import checks as report
from bayesapp.report.html import paragraphs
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
SECOND = Choice("second", "A second model", "", {"yes": "Shown"})
# Giving it asks for the second model too.
RIVAL_DF: Number[float | None] = Number(
    replace(DF, key="t_df", label="Heavy tails' degrees of freedom"), None
)
SETTINGS = (VIEW, STATISTIC, WHICH_PERCENTILE, SECOND, RIVAL_DF)
ACTIONS = ()

Models = dict[str, Checks | str]  # by title. One that cannot be fitted is given by the reason


def show(scenario: Scenario, options: Options) -> None:
    with frame.page("Could the model have produced these data?", VIEW, scenario):
        with st.container():
            shown = banner.with_values(scenario, "newcomb")
        has_second = bool(options[SECOND] or options[RIVAL_DF])
        with frame.controls():
            _controls(shown, options, has_second=has_second)
        rivals = (shown, _rival(shown, options)) if has_second else (shown,)
        models = heavy.remembered("checks", rivals, "Simulating samples", lambda: dict(map(_checked, rivals)))
        {"samples": _samples, "statistic": _statistic, "verdicts": _verdicts}[options[VIEW]](
            shown, options, models
        )


def _controls(scenario: Scenario, options: Options, *, has_second: bool) -> None:
    is_heavy = DF in scenario.parameters
    if options[VIEW] == "statistic":
        widgets.select(STATISTIC, STATISTIC.label, STATISTIC.options)
        if options[STATISTIC] == "percentile":
            frame.dial(
                WHICH_PERCENTILE, options[WHICH_PERCENTILE], PERCENTILES, "The share of values below it"
            )
    if has_second and not is_heavy:
        widgets.box(RIVAL_DF, placeholder=spell(USUAL_DF))
    with st.container(horizontal=True, gap="xsmall"):
        if has_second:
            widgets.button("Show one model", {SECOND.key: "", RIVAL_DF.key: ""})
        else:
            widgets.button("Add a Normal model" if is_heavy else "Add heavy tails", {SECOND.key: "yes"})
        widgets.draw_again()


def _rival(scenario: Scenario, options: Options) -> Scenario:
    if DF in scenario.parameters:
        return scenario.changed(model="normal")
    # Heavy tails need a known σ, so beside a model that lacks one they take s, and say so.
    sigma = scenario.make_model().usual_sigma(scenario.sample)
    return scenario.changed(model="t", df=options.get(RIVAL_DF, USUAL_DF), sigma=sigma)


def _checked(scenario: Scenario) -> tuple[str, Checks | str]:
    name = report.model_title(scenario.make_model(), scenario.sample)
    try:
        return name, Checks(scenario.fit, scenario.seed, budgets.replicates(scenario.n))
    except InputError as error:
        return name, error.on_screen


def _side_by_side(models: Models, *, is_titled: bool = True) -> list[tuple[DeltaGenerator, str, str, Checks]]:
    """A titled column for each model. Those that could be fitted are returned, each with a key for its chart."""
    usable = []
    columns = st.columns(len(models), gap="medium")
    for column, key, (name, checks) in zip(columns, ("first", "second"), models.items(), strict=False):
        with column:
            if is_titled:
                text.heading(name)
            if isinstance(checks, str):
                text.alert(checks)
            else:
                usable.append((column, key, name, checks))
    return usable


def _samples(scenario: Scenario, _: Options, models: Models) -> None:
    usable = _side_by_side(models)
    tallest = max((checks.densities()[1].max() for *_, checks in usable), default=0)
    for column, key, _name, checks in usable:
        figure = figures.replicated_samples(checks, scenario.level, wording_of(scenario), tallest)
        with column:
            chart(
                figure, f"samples_{key}", above=paragraphs([report.outside_sentence(checks, scenario.level)])
            )
    with frame.below():
        text.aside(
            "Each thin curve is a sample as large as the real one, with its own θ, "
            "and its own σ if that is unknown, from the posterior."
        )


def _statistic(scenario: Scenario, options: Options, models: Models) -> None:
    name, percentile = options[STATISTIC], options[WHICH_PERCENTILE]
    units = "" if STATISTICS[name].kind == "shape" else wording_of(scenario).units
    for column, key, _, checks in _side_by_side(models):
        work = partial(checks.statistic, name, percentile)
        check = heavy.in_turn("Simulating samples", work, is_quick=percentile in PERCENTILES)
        said = paragraphs([report.verdict_sentence(check)])
        with column:
            chart(figures.statistic_histogram(check, units), f"statistic_{key}", above=said)
    with frame.below():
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
    text.lead(" ".join(report.conclusions(results)))
    for column, key, name, _ in _side_by_side(models, is_titled=len(models) > 1):
        with column:
            chart(figures.verdicts_chart(list(results[name].values())), f"verdicts_{key}")
    if not results:
        return
    with frame.below():
        st.html(report.verdicts_table(results))
        text.aside(
            report.how_judged(budgets.replicates(scenario.n)),
            "Kevin Ross adds three cautions. A larger σ mends the tails but spoils the fit in the middle. For skewed "
            "data the median may describe the centre better than the mean. And a model that is bent to suit every "
            "outlier is overfitted.",
        )
