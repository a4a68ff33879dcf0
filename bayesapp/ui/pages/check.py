"""Could this model have produced these data?"""

from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial

import streamlit as st

from bayesapp.compute import parameters
from bayesapp.compute.checks.checking import PERCENTILE, SURPRISING, Check, Checks
from bayesapp.compute.checks.replicates import REPLICATES
from bayesapp.compute.checks.statistics import PERCENTILES, STATISTICS
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.figures import checks as figures
from bayesapp.report.digits import decimals, fixed, percent, significant
from bayesapp.report.tables import table
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import banner, controls, heavy, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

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
RIVAL_DF = Number(replace(parameters.DF, key="t_df"), controls.USUAL_DF)
SETTINGS = (VIEW, STATISTIC, WHICH_PERCENTILE, RIVAL_DF)

Models = dict[str, Checks | str]  # a model that cannot be fitted is given by the reason
Column = tuple[AbstractContextManager[object], str, Checks]


def show(visit: Visit) -> None:
    view = banner.page_top(visit, "Could the model have produced these data?", VIEW)
    banner.scenario_bar(visit)
    if visit.sample.values is None:
        banner.offer_values(visit, "A check needs the individual values, and there are only n and ȳ.")
        return
    df = visit.scenario.df or visit[RIVAL_DF]
    models = heavy.remembered(visit, "checks", df, "Simulating samples", lambda: _both_models(visit, df))
    {"samples": _samples, "statistic": _statistic, "verdicts": _verdicts}[view](visit, models)
    with widgets.row():
        if visit.scenario.df is None:
            widgets.box(visit, RIVAL_DF, "The t's degrees of freedom", width=220)
        widgets.draw_again(visit)


def _both_models(visit: Visit, df: float) -> Models:
    models: Models = {}
    for name, each in (("Normal", None), (f"t with {spell(df)} df", df)):
        try:
            fit = Fit(visit.scenario.make_prior(), visit.sample, visit.scenario.sigma, each)
            models[name] = Checks(fit, visit.scenario.seed)
        except InputError as error:
            models[name] = str(error)
    return models


def _side_by_side(models: Models) -> list[Column]:
    """A titled column for each model, with a key for its chart."""
    usable: list[Column] = []
    for column, (name, checks) in zip(st.columns(2, gap="medium"), models.items(), strict=True):
        with column:
            text.heading(name)
            if isinstance(checks, str):
                text.alert(checks)
            else:
                usable.append((column, name.split()[0].lower(), checks))
    return usable


def _samples(visit: Visit, models: Models) -> None:
    level, usable = visit.scenario.level, _side_by_side(models)
    tallest = max((checks.densities()[1].max() for *_, checks in usable), default=0)
    for column, key, checks in usable:
        outside, places = checks.outside(level), decimals(checks.fit.predictive)
        with column:
            chart(
                figures.replicated_samples(checks, level, visit.wording, tallest),
                f"samples_{key}",
                height=320,
            )
            text.say(
                f"The {percent(level)} prediction interval is {fixed(outside.low, places)} to "
                f"{fixed(outside.high, places)}. The model expects {significant(outside.expected)} values beyond "
                f"each end. There are {outside.below:,} below and {outside.above:,} above."
            )
    text.aside(
        "Each thin curve is a sample as large as the real one, drawn about its own θ from the posterior."
    )


def _statistic(visit: Visit, models: Models) -> None:
    with widgets.row():
        name = widgets.switch(visit, STATISTIC, label_visibility="collapsed")
        if name == "percentile":
            widgets.stepper(visit, WHICH_PERCENTILE, PERCENTILES, label_visibility="collapsed")
    units = "" if STATISTICS[name].kind == "shape" else visit.wording.units
    for column, key, checks in _side_by_side(models):
        with column:
            check = heavy.in_turn(
                "Simulating samples",
                partial(checks.statistic, name, visit[WHICH_PERCENTILE]),
                is_quick=visit[WHICH_PERCENTILE] in PERCENTILES,
            )
            chart(figures.statistic_histogram(check, units), f"statistic_{key}", height=270)
            text.say(figures.verdict_sentence(check))
    remark = {
        "mean": "Under a Normal likelihood and a weak prior the posterior is centred on ȳ, so the replicates' means "
        "are too. The mean then passes for almost any data, and says little about the model.",
        "kurtosis": "Kurtosis measures the weight of the tails, and is 3 for a Normal. Under a t it has a wild tail.",
        "skewness": "Skewness is 0 for a symmetric sample, and negative if the lower tail is the longer.",
    }
    text.aside(*filter(None, [remark.get(name), _how_judged(models)]))


def _verdicts(visit: Visit, models: Models) -> None:
    results = heavy.in_turn(
        "Simulating samples",
        lambda: {
            name: checks.every_statistic(visit[WHICH_PERCENTILE])
            for name, checks in models.items()
            if isinstance(checks, Checks)
        },
        is_quick=visit[WHICH_PERCENTILE] in PERCENTILES,
    )
    text.alert(*(reason for reason in models.values() if isinstance(reason, str)))
    if not results:
        return
    rows = [
        [each[0].label, figures.observed_text(each[0]), *map(figures.verdict, each)]
        for each in zip(*(checks.values() for checks in results.values()), strict=True)
    ]
    left, right = st.columns(2, gap="medium")
    left.html(table(["Statistic", "Observed", *results], rows))
    with right:
        text.say(*_conclusions(results))
        text.aside(
            _how_judged(models),
            "Kevin Ross adds three cautions. A larger σ mends the tails but spoils the fit in the middle. For skewed "
            "data the median may describe the centre better than the mean. And a model that is bent to suit every "
            "outlier is overfitted.",
        )


def _conclusions(results: dict[str, dict[str, Check]]) -> list[str]:
    failures = {
        name: [check.label for check in each.values() if check.is_surprising]
        for name, each in results.items()
    }
    said = [
        f"{name} fails on: {', '.join(failed)}." if failed else f"{name} passes these checks."
        for name, failed in failures.items()
    ]
    return ["Both models fail.", *said] if len(failures) == 2 and all(failures.values()) else said


def _how_judged(models: Models) -> str:
    count = max(
        (checks.count for checks in models.values() if isinstance(checks, Checks)), default=REPLICATES
    )
    fewer = f" (fewer than the usual {REPLICATES:,}, because n is large)" if count < REPLICATES else ""
    return (
        f"The tail area comes from {count:,} replicates{fewer}. Under {SURPRISING}, the value is surprising. "
        "A pass proves nothing: another statistic may still fail."
    )
