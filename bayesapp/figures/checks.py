"""The data beside what a model would have produced."""

import numpy as np

from bayesapp.compute.checks.checking import Check, Checks
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.sample import observed_bars, stray_marks
from bayesapp.figures.window import extent
from bayesapp.report.checks import outside_sentence, verdict_sentence
from bayesapp.scenario.wording import NO_STORY, Wording


def replicated_samples(
    checks: Checks, level: float, wording: Wording = NO_STORY, tallest: float = 0
) -> Figure:
    """`tallest` is the highest density on a chart beside this one, so that the two share a scale."""
    bars, (x, y), outside = observed_bars(checks.values), checks.densities(), checks.outside(level)
    top = 1.1 * max(tallest, y.max(), bars["y"].max())
    ends = marks.segments([outside.low, outside.high], 0, [outside.low, outside.high], 0.6 * top)
    traces = [
        marks.line(*marks.rows(x, y), Style(marks.PREDICTIVE.tint(0.5), width=0.6), f"{len(y)} replicates"),
        bars,
        marks.line(*ends, marks.REFERENCE, "Prediction interval"),
    ]
    span = marks.padded(bars["x"], extent(checks.fit.predictive, level), share=0.02)
    traces += stray_marks(checks.values, span, top)
    alt = f"The observed histogram under {len(y)} replicated samples. {outside_sentence(checks, level)}"
    return marks.figure(traces, marks.axis(wording.values_axis, span), marks.density_axis(top), alt)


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
    traces = [
        marks.area(x, y, marks.PREDICTIVE, label, opacity=0.55),
        marks.upright(check.observed, top, Style(marks.LIKELIHOOD.colour, width=4), "Observed"),
    ]
    title = f"{check.label} of a sample" + (f" ({units})" if units else "")
    return marks.figure(
        traces, marks.axis(title, (low, high)), marks.density_axis(top), verdict_sentence(check)
    )
