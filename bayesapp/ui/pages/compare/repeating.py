"""The same study again and again: how often does each interval hold θ?"""

import streamlit as st

from bayesapp.compute import coverage as experiment
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.parameters import spell
from bayesapp.figures import intervals, marks
from bayesapp.report.digits import decimals, fixed, percent, spread
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import heavy, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

TRUTH = Choice("truth", "In each study θ is", "fixed", {"fixed": "Fixed", "prior": "Drawn from the prior"})
THETA: Number[float | None] = Number(experiment.THETA, None, in_units=True)
STUDIES = Number(experiment.STUDIES, 100)
SETTINGS = (TRUTH, THETA, STUDIES)


def show(visit: Visit) -> None:
    scenario, prior, typed = visit.scenario, visit.scenario.make_prior(), visit[THETA]
    usual, is_fixed, studies = _usual_theta(prior, scenario.ybar), visit[TRUTH] == "fixed", visit[STUDIES]
    theta = (usual if typed is None else typed) if is_fixed else None
    picture = st.container()
    with widgets.row():
        widgets.switch(visit, TRUTH)
        if is_fixed:
            widgets.box(visit, THETA, width=130, placeholder=spell(usual))
        widgets.stepper(visit, STUDIES, (100, 200, 400, 1000, 3000, 10_000))
        widgets.draw_again(visit)

    def repeat() -> experiment.Coverage:
        n, sigma, df, level, seed = scenario.n, scenario.sigma, scenario.df, scenario.level, scenario.seed
        return experiment.coverage(prior, n, sigma, df, theta=theta, level=level, studies=studies, seed=seed)

    result = heavy.remembered(
        visit,
        "coverage",
        (theta, studies, scenario.level),
        "Repeating the study",
        repeat,
        is_quick=scenario.has_formula,
    )
    picture.html(text.paragraphs([_what_to_see(prior, theta, percent(scenario.level))]))
    span = intervals.coverage_span(result.thetas, result.credible, result.confidence)
    kinds = (
        ("Credible", result.credible, marks.POSTERIOR),
        ("Confidence", result.confidence, marks.LIKELIHOOD),
    )
    for column, (name, kind, style) in zip(picture.columns(2, gap="medium"), kinds, strict=True):
        with column:
            above = text.paragraphs([f"{name}: {intervals.coverage_sentence(kind, scenario.level)}"])
            figure = intervals.coverage_chart(kind, result.thetas, style, span, visit.wording)
            chart(figure, f"coverage_{name.lower()}", height=320, above=above)
    done = result.thetas.size
    text.aside(
        f"The first {intervals.STUDIES_DRAWN} studies are drawn."
        + (f" This model has no formula, so it runs {done} studies at most." if done < studies else "")
    )


def _what_to_see(prior: Distribution, theta: float | None, level: str) -> str:
    if theta is None:
        return (
            f"Each study draws its own θ from the prior. That is when a credible interval promises {level}."
        )
    promise = f"A confidence interval promises {level} at any fixed θ."
    if not prior.is_proper:
        return f"θ is fixed at {spell(theta)}. {promise} A flat prior favours no value, so it pulls no interval aside."
    low, high = prior.interval(0.95)
    return (
        f"θ is fixed at {spell(theta)}, a value that the prior {'allows' if low <= theta <= high else 'doubts'}. "
        f"{promise} A credible interval does better where the prior expects θ, and worse where it does not."
    )


def _usual_theta(prior: Distribution, ybar: float) -> float:
    """A value that the prior doubts and still allows, where the two intervals differ most plainly."""
    if not prior.is_proper:
        return ybar
    doubted = max(prior.quantile(0.5) - 3 * spread(prior), prior.support[0] + spread(prior) / 5)
    return float(fixed(doubted, decimals(prior)))
