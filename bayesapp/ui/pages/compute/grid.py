"""The grid approximation, and the discrete prior that a small grid is."""

from dataclasses import replace
from typing import Any

import streamlit as st

from bayesapp.compute import bayes_table as tables
from bayesapp.compute.bayes_table import bayes_table, covering_grid
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.figures import grids
from bayesapp.figures.marks import Figure
from bayesapp.report.grids import (
    discrete_summary,
    grid_advice,
    grid_error,
    grid_fault,
    grid_summary,
    rows_table,
)
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.link import MOST_POINTS
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.scenario.wording import Wording
from bayesapp.ui import frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.actions import action
from bayesapp.ui.state.address import Address, Options

POINTS = Number(replace(tables.POINTS, high=5000), 11)
FROM: Number[float | None] = Number(tables.GRID_FROM, None, in_units=True)
TO: Number[float | None] = Number(tables.GRID_TO, None, in_units=True)
SETTINGS: tuple[Number[Any], ...] = (POINTS, FROM, TO)  # in the order of a Grid
_SIZES = (5, 7, 9, 11, 15, 21, 31, 41, 51, 101, 201, 501, 1001, 2001, 5000)


def show(scenario: Scenario, options: Options) -> None:
    if isinstance(table := scenario.fit.posterior, BayesTable):
        _discrete_prior(table, wording_of(scenario))
    else:
        _even_grid(scenario, options)


def _ends(fit: Fit, options: Options) -> tuple[float, float]:
    low, high = grids.usual_ends(fit)
    return options.get(FROM, low), options.get(TO, high)


@action("edit_grid", reads=(FROM.key, TO.key))
def _edit(address: Address, _: str) -> None:
    fit, options = address.scenario.fit, address.options["compute"]
    if options[POINTS] > MOST_POINTS:
        raise InputError(f"A grid of more than {MOST_POINTS} points cannot be a discrete prior.")
    grid = bayes_table(fit, options[POINTS], *_ends(fit, options))
    thetas, weights = (
        tuple(float(f"{each:.{figures}g}") for each in column)
        for column, figures in ((grid.theta, 13), (grid.prior, 3))
    )
    address.scenario = address.scenario.changed(prior="discrete", thetas=thetas, weights=weights)


ACTIONS = (_edit,)


def _even_grid(scenario: Scenario, options: Options) -> None:
    fit, points = scenario.fit, options[POINTS]
    exact, usual, (low, high) = fit.posterior, grids.usual_ends(fit), _ends(fit, options)
    with frame.controls():
        frame.dial(POINTS, points, _SIZES, "The values of θ to try")
        with st.container(key="ends", horizontal=True, wrap=False):
            widgets.box(FROM, placeholder=FROM.write(usual[0]))
            widgets.box(TO, placeholder=TO.write(usual[1]))
    grid = heavy.remembered(
        "grid",
        (scenario, points, low, high),
        "Filling in the table",
        lambda: bayes_table(fit, points, low, high),
        is_quick=fit.cost == 1,
    )
    text.lead(grid_summary(grid, exact))
    with st.container(horizontal=True, vertical_alignment="center"):
        if fault := grid_fault(grid, exact):
            better, most = covering_grid(exact, points), POINTS.parameter.high
            text.alert(f"{fault} {grid_advice(better, most)}")
            if better.points <= most:
                entries = {each.key: spell(value) for each, value in zip(SETTINGS, better, strict=True)}
                widgets.button("Use that grid", entries)
    _side_by_side(grids.table_bars(grid, exact, wording_of(scenario)), rows_table(grid))
    with frame.below():
        text.say(grid_error(grid, exact))
        if points <= MOST_POINTS:
            widgets.button("Make these points a discrete prior", _edit)


def _discrete_prior(table: BayesTable, wording: Wording) -> None:
    text.lead(discrete_summary(table))
    _side_by_side(grids.table_bars(table, None, wording), rows_table(table, typed=True))


def _side_by_side(figure: Figure, table_html: str) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        chart(figure, "grid", height=380)
    right.html(table_html)
