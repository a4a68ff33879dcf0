"""The data beside what a model would have produced."""

from collections.abc import Sequence

import numpy as np

from bayesapp.compute.checks.checking import SURPRISING, Check, Checks
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.naming import named_area
from bayesapp.figures.sample import observed_bars, stray_marks
from bayesapp.figures.window import extent
from bayesapp.report.checks import outside_sentence, verdict, verdict_sentence
from bayesapp.report.digits import percent
from bayesapp.scenario.wording import NO_STORY, Wording

_FARTHEST = 3.0  # in halves of the replicates' usual range


def replicated_samples(
    checks: Checks, level: float, wording: Wording = NO_STORY, tallest: float = 0
) -> Figure:
    """`tallest` is the highest density on a chart beside this one, so that the two share a scale."""
    bars, (x, y), outside = observed_bars(checks.values), checks.densities(), checks.outside(level)
    top = 1.1 * max(tallest, y.max(), bars["y"].max())
    ends = marks.beam(outside.low, outside.high, y=-0.06 * top, cap=0.02 * top)
    faint = Style(marks.PREDICTIVE.tint(0.4), width=0.7)
    replicates = marks.line(*marks.rows(x, y), faint, f"{len(y)} replicates")
    traces = [
        bars,
        named_area(replicates, marks.PREDICTIVE, "<i>made up by the model</i>"),
        marks.named(marks.line(*ends, marks.PREDICTIVE, f"{percent(level)} prediction interval")),
    ]
    span = marks.padded(bars["x"], extent(checks.fit.predictive, level), share=0.02)
    traces += stray_marks(checks.values, span, top)
    alt = f"The observed histogram under {len(y)} replicated samples. {outside_sentence(checks, level)}"
    return marks.figure(
        traces, marks.axis(wording.values_axis, span), marks.density_axis(top, -0.17 * top), alt
    )


def statistic_span(check: Check) -> tuple[float, float]:
    """The bulk of the replicates and the observed value. A wild tail is left off, or it would be all there is."""
    least, lower, upper, most = np.quantile(check.replicated, [0.001, 0.25, 0.75, 0.999])
    reach = 3 * (upper - lower)
    return marks.padded([max(least, lower - reach), min(most, upper + reach), check.observed])


def statistic_histogram(check: Check, units: str = "") -> Figure:
    low, high = statistic_span(check)
    x, y = marks.histogram(check.replicated, low, high, bins=60)
    top = 1.1 * y.max()
    off = np.mean((check.replicated < low) | (check.replicated > high))
    label = "Replicates" + (f" ({off:.0%} off the chart)" if off >= 0.01 else "")
    observed = marks.upright(check.observed, 0.96 * top, Style(marks.LIKELIHOOD.colour, width=4), "Observed")
    traces = [
        named_area(marks.area(x, y, marks.PREDICTIVE, label, opacity=0.5), marks.PREDICTIVE),
        marks.with_meta(marks.named(observed), major=True, rank=1),
    ]
    title = f"{check.label} of a sample" + (f" ({units})" if units else "")
    return marks.figure(
        traces, marks.axis(title, (low, high)), marks.density_axis(top), verdict_sentence(check)
    )


def _standing(check: Check) -> float:
    """Where the observed value is, if the replicates' usual range runs from -1 to 1."""
    low, middle, high = np.quantile(check.replicated, [SURPRISING / 2, 0.5, 1 - SURPRISING / 2])
    gap = check.observed - middle
    reach = high - middle if gap > 0 else middle - low
    return float(np.clip(gap / reach, -_FARTHEST, _FARTHEST) if reach else np.sign(gap) * _FARTHEST)


def verdicts_chart(checks: Sequence[Check]) -> Figure:
    """A row for each statistic: the replicates' usual range, and the observed value."""
    places, at = -np.arange(len(checks)), np.array([_standing(check) for check in checks])
    fails = np.array([check.is_surprising for check in checks])
    usual = marks.segments(-1, places, 1, places)
    traces = [
        marks.line(*usual, Style(marks.PREDICTIVE.tint(0.45), width=18)),
        marks.dots(at[~fails], places[~fails], marks.LIKELIHOOD, size=15),
        marks.dots(at[fails], places[fails], marks.ALERT, symbol="x", size=16),
    ]
    x = marks.axis(
        f"The data (dot or cross), and the middle {percent(1 - SURPRISING)} of the replicates (bar)",
        (-1.1 * _FARTHEST, 1.1 * _FARTHEST),
        tickvals=[-2.3, 0, 2.3],
        ticktext=["Too low", "Usual", "Too high"],
        ticks="",
        tickangle=0,
    )
    names = [check.label for check in checks]
    y = marks.axis(
        "", (0.4 - len(checks), 0.6), tickvals=places.tolist(), ticktext=names, ticks="", showline=False
    ) | {"showgrid": True, "gridcolor": marks.NEUTRAL.tint(0.25)}
    return marks.figure(traces, x, y, " ".join(f"{check.label}: {verdict(check)}." for check in checks))
