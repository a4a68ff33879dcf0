"""The picture, with its question and its answer."""

from contextlib import suppress
from dataclasses import replace

from bayesapp.compute.errors import InputError
from bayesapp.figures.curves import Pinned
from bayesapp.figures.explore.axes import Axes
from bayesapp.figures.explore.columns import CUT_KEYS, Columns, axes_in, picture_columns
from bayesapp.figures.explore.picture import picture
from bayesapp.figures.explore.scene import Scene
from bayesapp.figures.lessons import prior_chart
from bayesapp.report import headline
from bayesapp.report.html import paragraphs
from bayesapp.report.live import as_shown
from bayesapp.report.remarks import about_dots, cuts_off_the_chart, off_the_chart, remarks
from bayesapp.report.story import impossible_prediction, stated_prior, title
from bayesapp.scenario.examples import example_of, wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui import banner, text
from bayesapp.ui.chart import chart
from bayesapp.ui.live import as_table, every_step
from bayesapp.ui.pages.explore import details, pins
from bayesapp.ui.pages.explore.tools import cut_ranges
from bayesapp.ui.pages.explore.view import CUTS, PRESENT, SHOW, bare_scene, home_axes
from bayesapp.ui.state.address import Options
from bayesapp.ui.state.visit import this_visit


def show(scenario: Scenario, options: Options) -> None:
    if scenario.has_own_values or (scenario.example and not example_of(scenario)):
        banner.misfit_prompt(scenario)
    try:
        _show_picture(scenario, options)
    except InputError as error:
        text.show(title(scenario))
        banner.explain_problem(scenario, error)
        with suppress(InputError):  # the prior may exist, though the posterior does not
            prior = scenario.make_model().marginal_prior(scenario.make_prior())
            chart(prior_chart(prior, scenario.level, wording_of(scenario), None, None), "prior")


def _show_picture(scenario: Scenario, options: Options) -> None:
    pinned = pins.on_show(scenario, options)
    scene = replace(
        bare_scene(scenario, options),
        cuts=options[CUTS],
        pinned=tuple(
            Pinned(label, fit.posterior, fit.prior, place) for place, (label, fit) in pinned.items()
        ),
        truth=scenario.drawn.theta if scenario.drawn and "truth" in options[SHOW] else None,
    )
    ranges = this_visit().ranges | cut_ranges(options)
    values = {key: scenario[key] for key in ranges} | dict(zip(CUT_KEYS, scene.cuts, strict=False))
    columns = picture_columns(scene, home_axes(options), **every_step(values, ranges))
    axes = axes_in(columns)
    chart(
        picture(scene, axes, _movable(scenario, columns) & ranges.keys()),
        "curves",
        above=title(scenario) + headline.answer(scenario, scene.parts),
        below=paragraphs(filter(None, _remarks(scene, axes)), "remark"),
        after="" if options[PRESENT] else details.tables_html(scenario, options),
        live=as_table(as_shown(columns), values, ranges),
    )


def _movable(scenario: Scenario, columns: Columns) -> set[str]:
    """The sliders whose own curve is in the table."""
    of_prior = scenario.as_stated(scenario.prior_family.parameters) * ("prior_at" in columns)
    of_data = scenario.as_stated(scenario.data_parameters) * ("likelihood_at" in columns)
    return {*CUT_KEYS, *(each.key for each in of_prior + of_data)}


def _remarks(scene: Scene, axes: Axes) -> list[str]:
    scenario, fit = scene.scenario, scene.scenario.fit
    said = [
        scene.why_no_prediction,
        stated_prior(scenario),
        *off_the_chart(fit, axes.curves.ends, scene.parts),
    ]
    said += cuts_off_the_chart(scene.cuts, axes.curves.ends)
    if "posterior" in scene.parts:
        said += remarks(fit)
    if scene.predictive:
        said += impossible_prediction(scenario, scene.predictive.interval(scenario.level))
    return said + about_dots(scene.dots[: scenario.n], scenario.n, axes.prediction.ends)
