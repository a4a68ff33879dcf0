"""The grid approximation, and the discrete prior that a small grid is."""

import streamlit as st

from bayesapp.compute import bayes_table as tables
from bayesapp.compute.bayes_table import BayesTable, bayes_table, discrete_update
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import Parameter
from bayesapp.figures import grids
from bayesapp.figures.marks import padded
from bayesapp.figures.window import extent
from bayesapp.report.digits import decimals, fixed, significant
from bayesapp.scenario.ranges import even_range
from bayesapp.scenario.settings import Number, NumberList
from bayesapp.ui import heavy, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

_MOST_EDITED = 15
POINTS = Number(tables.POINTS, 11)
FROM: Number[float | None] = Number(tables.GRID_FROM, None, in_units=True)
TO: Number[float | None] = Number(tables.GRID_TO, None, in_units=True)
THETAS = NumberList(
    "thetas", "Values of θ", (), Parameter("thetas", "A value of θ", ""), _MOST_EDITED, in_units=True
)
WEIGHTS = NumberList(
    "weights", "Prior weights", (), Parameter("weights", "A weight", "", low=0), _MOST_EDITED, in_units=True
)
SETTINGS = (POINTS, FROM, TO, THETAS, WEIGHTS)
_SIZES = (5, 7, 9, 11, 15, 21, 31, 51, 101, 201, 501, 1001, 2001, 5000)
_HOW = "Multiply each point's prior by its likelihood (scaled so that the largest is 1), then divide by the total."


def show(visit: Visit) -> None:
    if visit[THETAS] or visit[WEIGHTS]:
        _discrete_prior(visit)
    else:
        _even_grid(visit, visit.fit())


def _even_grid(visit: Visit, fit: Fit) -> None:
    exact, points, usual = fit.posterior, visit[POINTS], _usual_ends(fit)
    low, high = (usual[side] if end is None else end for side, end in enumerate((visit[FROM], visit[TO])))
    picture = st.container()
    with widgets.row():
        widgets.stepper(visit, POINTS, _SIZES)
        widgets.box(visit, FROM, width=130, placeholder=FROM.write(usual[0]))
        widgets.box(visit, TO, width=130, placeholder=TO.write(usual[1]))
    grid = heavy.remembered(
        visit,
        "grid",
        (points, low, high),
        "Computing",
        lambda: bayes_table(fit, points, low, high),
        is_quick=fit.df is None,
    )
    errors = heavy.remembered(
        visit,
        "errors",
        (low, high),
        "Refining the grid",
        lambda: _errors(fit, low, high),
        is_quick=fit.df is None,
    )
    with picture:
        left, right = st.columns([3, 2], gap="medium")
        with left:
            chart(grids.grid_bars(grid, exact, visit.wording), "grid", height=300)
        with right:
            every = dict(sorted((errors | {points: grid.error(exact)}).items()))
            chart(grids.error_chart(every, points), "grid_error", height=300)
    text.alert(*filter(None, [grids.grid_warning(grid, exact)]))
    places = decimals(exact)
    truth = f"Exact: {fixed(exact.mean, places)} and {fixed(exact.sd, places)}." if exact.has_moments else ""
    text.say(
        f"The grid gives a posterior mean of {fixed(grid.mean, places)} and an SD of {fixed(grid.sd, places)}. {truth}"
    )
    shown = f" These are the {grids.MOST_ROWS} rows about the peak." if points > grids.MOST_ROWS else ""
    st.html(text.paragraphs([_HOW + shown], "aside") + grids.rows_table(grid))
    if points <= _MOST_EDITED:
        st.button("Edit these points and weights", on_click=_edit, args=(visit, grid))


def _usual_ends(fit: Fit) -> tuple[float, float]:
    """Round numbers that take in the posterior, with room to spare."""
    low, high = padded(extent(fit.posterior), share=0.15)
    steps, (least, most) = even_range(low, high).steps, fit.prior.support
    return max(float(steps[0]), least), min(float(steps[-1]), most)


def _errors(fit: Fit, low: float, high: float) -> dict[int, float]:
    errors = {}
    for size in _SIZES:
        try:
            errors[size] = bayes_table(fit, size, low, high).error(fit.posterior)
        except InputError:  # a coarse grid may step over a uniform prior
            continue
    return errors


def _edit(visit: Visit, grid: BayesTable | None) -> None:
    visit.set(THETAS, tuple(float(f"{theta:.13g}") for theta in grid.theta) if grid else ())
    visit.set(WEIGHTS, tuple(float(f"{weight:.3g}") for weight in grid.prior) if grid else ())


def _discrete_prior(visit: Visit) -> None:
    scenario, picture = visit.scenario, st.container()
    widgets.box(visit, THETAS, "Values of θ, with spaces between")
    widgets.box(visit, WEIGHTS, "Prior weights, one for each; they need not add up to 1")
    st.button("Back to an even grid", on_click=_edit, args=(visit, None))
    if not (visit[THETAS] and visit[WEIGHTS]):
        raise InputError("A discrete prior needs both values of θ and weights.")
    grid = discrete_update(visit[THETAS], visit[WEIGHTS], visit.sample, scenario.sigma, scenario.df)
    with picture:
        text.say(
            "This is a discrete prior. It takes the place of the scenario's, and for it the table is exact."
        )
        left, right = st.columns(2, gap="medium")
        with left:
            chart(grids.discrete_bars(grid, visit.wording), "discrete", height=280)
        summary = f"The posterior mean is {significant(grid.mean, 7)}. {_HOW}"
        right.html(grids.rows_table(grid, typed=True) + text.paragraphs([summary], "aside"))
