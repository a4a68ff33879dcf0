"""The next observation: simulated draws, the exact curve, and its interval."""

from functools import lru_cache
from html import escape

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.convolution import simulate
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.randomness import generator
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import HEADROOM
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import held, percent
from bayesapp.report.headline import between, describe
from bayesapp.scenario.wording import NO_STORY, Wording

DRAWS = 10_000
_BINNED_SDS = 4.5


def prediction_traces(
    predictive: Distribution, level: float, seed: int, wording: Wording, window: Window, *, before: bool
) -> tuple[list[Trace], float]:
    """With the top of their axis. The interval lies just below it."""
    if isinstance(predictive, Normal):
        bars = moving.placed(_standard_histogram(seed), predictive)
    else:
        draws = predictive.sample(DRAWS, generator(seed, "prediction"))
        bars = marks.histogram(draws, *window.span, bins=48)
    simulated = marks.area(*bars, marks.PREDICTIVE, f"{DRAWS:,} simulated", opacity=0.3)
    exact = moving.curve(predictive, window, Style(marks.PREDICTIVE.colour, width=2), "Exact", "predictive")
    name = escape(wording.individual[0].upper() + wording.individual[1:]) + ", before the data" * before
    traces = [
        marks.with_meta(moving.following(simulated, "predictive", predictive, "stretched"), unlisted=True),
        marks.with_meta(marks.named(exact, name, f"{DRAWS:,} simulated"), keeps=True, minor=True),
    ]
    top, label = HEADROOM * moving.tallest_in(traces, window), f"{percent(level)} prediction (y)"
    bar = moving.interval_bar(predictive.interval(level), -0.08 * top, marks.PREDICTIVE, label, "predictive")
    said = f"{held(predictive, level)} {between('predictive', predictive, level, wording)}"
    return [*traces, marks.with_meta(marks.named(bar, said), rank=3)], top


def prediction_described(predictive: Distribution, level: float, wording: Wording, *, before: bool) -> str:
    name = f"{'prior' if before else 'posterior'} predictive distribution"
    return f"{describe(name, predictive, level, wording)} Simulated draws follow the exact curve."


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
    """Of the mean of m new observations, over θ's interval. With `before`, the prediction is the prior's."""
    theta, predictive = fit.prior if before else fit.posterior, fit.predictive_mean(m, prior=before)
    wording, window = wording.averaged(m), window or frame(predictive, level=level)
    (*traces, bar), top = prediction_traces(predictive, level, seed, wording, window, before=before)
    style, kind = (marks.PRIOR, "prior") if before else (marks.POSTERIOR, "credible")
    label, follows = f"{percent(level)} {kind} (θ)", "" if before else "posterior"
    bars = [bar, moving.interval_bar(theta.interval(level), -0.22 * top, style, label, follows, 0.03 * top)]
    return marks.figure(
        traces + [marks.named(each) for each in bars],
        marks.axis(wording.y_axis, window.span),
        marks.density_axis(top, -0.31 * top),
        prediction_described(predictive, level, wording, before=before),
    )


@lru_cache(maxsize=256)
def _standard_histogram(seed: int) -> tuple[Floats, Floats]:
    """The two-stage draws, standardised. `simulate` makes them the same for every Normal scenario."""
    _, draws = simulate(Normal(0, 0.6), Normal(0, 0.8), DRAWS, generator(seed, "prediction"))
    return marks.histogram(draws, -_BINNED_SDS, _BINNED_SDS, bins=45)
