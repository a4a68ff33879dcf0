"""The next observation: simulated draws, the exact curve, and both intervals on one axis."""

from functools import lru_cache

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.convolution import simulate
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.randomness import generator
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import percent
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import NO_STORY, Wording

DRAWS = 10_000
_BINNED_SDS = 4.5


def prediction(
    fit: Fit,
    level: float,
    seed: int,
    wording: Wording = NO_STORY,
    window: Window | None = None,
    *,
    before: bool = False,
    m: int = 1,
) -> Figure:
    """Of the mean of m new observations. With `before`, the prediction is the prior's."""
    theta, predictive = fit.prior if before else fit.posterior, fit.predictive_mean(m, prior=before)
    wording = wording.averaged(m)
    window = window or frame(predictive, level=level)
    if isinstance(predictive, Normal):
        bars = moving.placed(_standard_histogram(seed), predictive)
    else:
        draws = predictive.sample(DRAWS, generator(seed, "prediction"))
        bars = marks.histogram(draws, *window.span, bins=48)
    simulated = marks.area(*bars, marks.PREDICTIVE, f"{DRAWS:,} simulated", opacity=0.35)

    def interval(of: Distribution, row: int, style: Style, label: str, follows: str) -> Trace:
        ends = marks.beam(*of.interval(level), y=-0.14 * row * window.top, cap=0.05 * window.top)
        trace = marks.line(*ends, style, f"{percent(level)} {label}")
        return moving.following(trace, follows, of, "interval")

    traces = [
        moving.following(simulated, "predictive", predictive, "bars"),
        moving.curve(predictive, window, Style(marks.NEUTRAL.colour, width=2), "Exact", "predictive"),
        interval(predictive, 1, Style(marks.PREDICTIVE.colour, width=6), "prediction (y)", "predictive"),
        interval(theta, 2, Style(marks.PRIOR.colour, width=2), "prior (θ)", "prior")
        if before
        else interval(theta, 2, Style(marks.POSTERIOR.colour, width=2), "credible (θ)", "posterior"),
    ]
    name = f"{'prior' if before else 'posterior'} predictive distribution"
    alt = f"{describe(name, predictive, level, wording)} Simulated draws follow the exact curve."
    x = marks.axis(wording.y_axis, window.span)
    return marks.figure(traces, x, marks.density_axis(window.top, -0.38 * window.top), alt)


@lru_cache(maxsize=256)
def _standard_histogram(seed: int) -> tuple[Floats, Floats]:
    """The two-stage draws, standardised. `simulate` makes them the same for every Normal scenario."""
    _, draws = simulate(Normal(0, 0.6), Normal(0, 0.8), DRAWS, generator(seed, "prediction"))
    return marks.histogram(draws, -_BINNED_SDS, _BINNED_SDS, bins=45)
