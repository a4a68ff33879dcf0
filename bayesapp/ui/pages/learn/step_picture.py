"""A step's picture and its sliders, in a lesson or on a room's projector."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import streamlit as st

from bayesapp.figures.lessons import shown_window
from bayesapp.figures.window import Window
from bayesapp.report.markdown import markdown
from bayesapp.scenario.ranges import holding
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.teaching.lessons.charts import CHARTS, Scene
from bayesapp.teaching.lessons.files import SLIDERS
from bayesapp.teaching.lessons.lesson import LessonStep
from bayesapp.teaching.lessons.quantities import Case
from bayesapp.teaching.lessons.sliders import step_ranges
from bayesapp.ui import cache, heavy
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.live import scenario_table
from bayesapp.ui.state.address import Options

TRIED: dict[str, Number[Any]] = {
    key: Number(replace(parameter, key=f"try_{key}"), None) for key, parameter in SLIDERS.items()
}


def tried(options: Options, step: LessonStep) -> Scenario:
    return step.then.changed(**{key: options.get(TRIED[key], step.then[key]) for key in step.sliders})


def show_preview(step: LessonStep) -> None:
    _draw(step, step.preview, step.scenario)


def show_outcome(options: Options, step: LessonStep) -> None:
    scenario = tried(options, step)
    ranges = {key: holding(span, scenario[key]) for key, span in step_ranges(step).items()}
    is_changed = step.preview == step.chart and step.scenario != step.then
    before = Case(step.scenario, step.theta) if is_changed else None
    _draw(step, step.chart, scenario, before, scenario_table(scenario, ranges, prefix="try_"))
    if ranges:
        with widgets.panel():
            for key, span in ranges.items():
                widgets.dial(TRIED[key].parameter, scenario[key], span, exact=False)


def show_explanation(options: Options, step: LessonStep) -> None:
    st.html(f'<div class="explanation">{markdown.render(step.explanation_at(tried(options, step)))}</div>')


@lru_cache(maxsize=100)
def filled(step: LessonStep) -> LessonStep:
    """A step's numbers are the same for every visitor."""
    return heavy.in_turn("Working", step.filled)


def _draw(
    step: LessonStep,
    name: str,
    scenario: Scenario,
    before: Case | None = None,
    live: dict[str, Any] | None = None,
) -> None:
    picture = CHARTS[name]
    axes: dict[str, Window] = cache.remember("axes", (step, name), dict)
    work = partial(picture.panels, Scene(Case(scenario, step.theta), before, axes.get("kept")))
    # Only Explore's charts are sure to be quick.
    panels = heavy.remembered(
        "panels", (step, name, scenario, before), "Working", work, is_quick=picture.page == "explore"
    )
    with st.container(key="panels"):
        for place, (figure, above) in enumerate(panels):
            chart(figure, f"lesson{place}", height=picture.height, above=above, live=None if place else live)
            axes["kept"] = shown_window(figure)
