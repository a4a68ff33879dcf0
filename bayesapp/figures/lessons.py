"""Charts that only lessons need."""

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.errors import InputError
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import HEADROOM, prior_trace
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import chance, percent
from bayesapp.report.headline import describe
from bayesapp.report.intervals import repeat_sentence
from bayesapp.scenario.wording import Wording

BEFORE = "Before the change"


def shown_window(figure: Figure) -> Window:
    (low, high), (_, top) = (figure["layout"][axis]["range"] for axis in ("xaxis", "yaxis"))
    return Window(low, high, top)


def prior_chart(
    prior: Distribution, level: float, wording: Wording, before: Distribution | None, kept: Window | None
) -> Figure:
    if not prior.is_proper:
        raise InputError("A flat prior has no curve of its own to draw.")
    window = frame(prior, [before] if before else [], level, kept)
    traces = [
        moving.band(prior, level, marks.PRIOR, "", "prior"),
        marks.with_meta(prior_trace(prior, window, f"with its middle {percent(level)} shaded"), keeps=True),
    ]
    if before:
        traces.append(moving.curve(before, window, marks.REFERENCE, BEFORE))
    x, alt = marks.axis(wording.theta_axis, window.span), describe("prior", prior, level, wording)
    return marks.figure(traces, x, marks.density_axis(HEADROOM * moving.tallest_in(traces, window)), alt)


def repeat_chart(next_mean: Distribution, interval: tuple[float, float], wording: Wording) -> Figure:
    """Where a repeat study's mean may fall, shaded over an interval that has the same centre."""
    window, share = frame(next_mean), next_mean.between(*interval)
    bar = marks.beam(*interval, y=-0.08 * window.top, cap=0.04 * window.top)
    traces = [
        moving.curve(next_mean, window, marks.NEUTRAL, "The repeat's mean"),
        moving.band(next_mean, share, marks.LIKELIHOOD, f"Inside: {chance(share)}"),
        marks.line(*bar, Style(marks.LIKELIHOOD.colour, width=5), "The first study's interval"),
    ]
    alt = repeat_sentence(share)
    y = marks.density_axis(window.top, -0.16 * window.top)
    return marks.figure(traces, marks.axis(wording.values_axis, window.span), y, alt)
