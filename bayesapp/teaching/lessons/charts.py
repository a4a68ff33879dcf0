"""The charts that a lesson can name, and the page on which each is at home."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import spell
from bayesapp.figures import checks, grids, intervals, lessons, repeating, simulation
from bayesapp.figures.curves import Pinned, curves, curves_window
from bayesapp.figures.marks import Figure
from bayesapp.figures.prediction import prediction
from bayesapp.figures.sample import sample_histogram
from bayesapp.figures.sequential import likelihood_product, updating
from bayesapp.figures.sigma import joint_chart, sigma_chart
from bayesapp.figures.thumbnail import thumbnail
from bayesapp.figures.window import Window, frame
from bayesapp.report import headline
from bayesapp.report.intervals import coverage_count, titled
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.wording import Wording
from bayesapp.teaching.lessons.lesson import Lesson
from bayesapp.teaching.lessons.quantities import CHECKED, FEW_DRAWS, GRID_POINTS, MANY_DRAWS, Case

Panels = list[tuple[Figure, str]]  # each figure, with the HTML above it


@dataclass(frozen=True)
class Scene:
    case: Case
    before: Case | None = None  # what the same chart showed while the question was open
    kept: Window | None = None  # the axes on screen, which stay if they still serve

    @property
    def level(self) -> float:
        return self.case.scenario.level

    @property
    def wording(self) -> Wording:
        return wording_of(self.case.scenario)


@dataclass(frozen=True)
class Picture:
    panels: Callable[[Scene], Panels]
    page: str = "explore"
    options: Mapping[str, str] = field(default_factory=dict)
    height: int = 360

    def link_options(self, case: Case) -> dict[str, str]:
        if self.options.get("view") == "coverage":
            truth = {"truth": "prior"} if case.given_theta is None else {"theta": spell(case.theta)}
            return {**self.options, **truth}
        if self.options.get("view") == "test" and case.given_theta is not None:
            return {**self.options, "null": spell(case.theta)}
        if self.options.get("view") == "grid":
            return {
                **self.options,
                "grid_from": spell(case.table.theta[0]),
                "grid_to": spell(case.table.theta[-1]),
            }
        return dict(self.options)


def _prior(scene: Scene) -> Panels:
    before = scene.before.fit.prior if scene.before else None
    return [(lessons.prior_chart(scene.case.fit.prior, scene.level, scene.wording, before, scene.kept), "")]


def _curves(scene: Scene, *, hidden: bool) -> Panels:
    fit, level, earlier = scene.case.fit, scene.level, _earlier_curve(scene, hidden)
    pinned = [Pinned(lessons.BEFORE, earlier)] if earlier else []
    window = curves_window(fit, level, hidden=hidden, pinned=pinned, kept=scene.kept)
    figure = curves(fit, level, scene.wording, window, hidden=hidden, pinned=pinned)
    return [(figure, "" if hidden else headline.headline(fit, level, scene.wording))]


def _earlier_curve(scene: Scene, hidden: bool) -> Distribution | None:
    """The earlier posterior or, where that is hidden, the curve that has changed."""
    if scene.before is None:
        return None
    if not hidden:
        return scene.before.fit.posterior
    now = scene.case.fit.ingredients.values()
    return next((each for each in scene.before.fit.ingredients.values() if each not in now), None)


def _prediction(scene: Scene) -> Panels:
    fit, level, wording = scene.case.fit, scene.level, scene.wording
    window = frame(fit.predictive, level=level, kept=scene.kept)
    above = headline.credible_sentence(fit, level, wording) + headline.prediction_sentence(
        fit.predictive, level, wording
    )
    return [(prediction(fit, level, scene.case.scenario.seed, wording, window), above)]


def _updates(scene: Scene, *, shuffle: bool) -> Panels:
    first_order = scene.case.updates() if shuffle else None
    return [(updating(scene.case.updates(shuffle=shuffle), scene.level, scene.wording, first_order), "")]


def _product(scene: Scene) -> Panels:
    fit = scene.case.fit
    return [(likelihood_product(fit, fit.data.raw("Multiplying likelihoods")[:2], scene.wording), "")]


def _draws(scene: Scene, count: int) -> Panels:
    draws, exact = scene.case.draws(count), scene.case.fit.posterior
    return [(simulation.draws_histogram(draws, exact, scene.level, scene.wording), "")]


def _check(scene: Scene, name: str) -> Panels:
    units = "" if name == "kurtosis" else scene.wording.units
    return [(checks.statistic_histogram(scene.case.checks.statistic(name), units), "")]


def _intervals(scene: Scene) -> Panels:
    credible, confidence, _ = intervals.three_intervals(scene.case.fit, scene.level)
    return [(intervals.interval_chart([confidence, credible], scene.wording.theta_axis), "")]


def _coverage(scene: Scene) -> Panels:
    charts = repeating.coverage_charts(scene.case.coverage)
    return [(figure, titled(f"{name}: {coverage_count(kind)}")) for name, (kind, figure) in charts.items()]


def _alone(figure: Callable[[Case, float, Wording], Figure]) -> Callable[[Scene], Panels]:
    return lambda scene: [(figure(scene.case, scene.level, scene.wording), "")]


CHARTS = {
    "none": Picture(lambda _: []),
    "prior": Picture(_prior),
    "ingredients": Picture(partial(_curves, hidden=True)),
    "curves": Picture(partial(_curves, hidden=False)),
    "sigma": Picture(_alone(lambda case, *rest: sigma_chart(case.sigma, *rest))),
    "joint": Picture(_alone(lambda case, _, wording: joint_chart(case.fit, wording))),
    "prediction": Picture(_prediction),
    "values": Picture(_alone(lambda case, _, wording: sample_histogram(case.fit.data, wording)), "data"),
    "sequence": Picture(partial(_updates, shuffle=False), "data", {"view": "steps"}, 470),
    "shuffled": Picture(partial(_updates, shuffle=True), "data", {"view": "steps", "order": "shuffled"}, 470),
    "product": Picture(_product, "data", {"view": "product"}),
    "grid": Picture(
        _alone(lambda case, _, wording: grids.table_bars(case.table, case.fit.posterior, wording)),
        "compute",
        {"view": "grid", "points": str(GRID_POINTS)},
    ),
    **{
        name: Picture(partial(_draws, count=count), "compute", {"view": "draws", "draws": str(count)})
        for name, count in (("few_draws", FEW_DRAWS), ("draws", MANY_DRAWS))
    },
    "chains": Picture(
        _alone(lambda case, *_: simulation.trace_plot(case.chains)), "compute", {"view": "mcmc"}
    ),
    "replicates": Picture(_alone(lambda case, *rest: checks.replicated_samples(case.checks, *rest)), "check"),
    **{
        f"check_{name}": Picture(
            partial(_check, name=name), "check", {"view": "statistic", "statistic": name}
        )
        for name in CHECKED
    },
    "intervals": Picture(_intervals, "compare", height=340),
    "coverage": Picture(_coverage, "compare", {"view": "coverage"}, 230),
    "repeat": Picture(
        _alone(
            lambda case, _, words: lessons.repeat_chart(case.next_mean, case.interval(case.sampling), words)
        ),
        "compare",
    ),
    "test": Picture(partial(_curves, hidden=True), "compare", {"view": "test", "alternative": "two-sided"}),
}


def small_picture(lesson: Lesson) -> str:
    """An SVG of the chart that the lesson names as its picture, or else of the first that can be drawn."""
    shown = [
        (name, Case(scenario, step.theta))
        for step in lesson.steps
        for name, scenario in ((step.chart, step.then), (step.preview, step.scenario))
    ]
    for name, case in sorted(shown, key=lambda each: each[0] != lesson.picture):
        with suppress(InputError):  # the step says why, when it is opened
            for figure, _ in CHARTS[name].panels(Scene(case)):
                return thumbnail(figure)
    return ""
