"""Data arriving one value at a time."""

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.sequential import Update, product_of_likelihoods
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.window import Window, frame, outline
from bayesapp.report.digits import percent
from bayesapp.report.sample import product_sentences, update_caption
from bayesapp.scenario.wording import NO_STORY, Wording

_MOST_DOTS = 60


def updating(
    updates: list[Update], level: float, wording: Wording = NO_STORY, other_order: list[Update] | None = None
) -> Figure:
    """A frame for each update, over the interval as it narrows with n."""
    counts = np.array([update.n for update in updates], dtype=float)
    ends = np.array([update.after.interval(level) for update in updates])
    below = {"xaxis": "x2", "yaxis": "y2"}
    steps, first, window = [], list[Trace](), None
    for index, update in enumerate(updates):
        window = frame(update.after, [update.before], level, kept=window)
        traces = _update_traces(update, window, level)
        traces.append(marks.line(np.full(2, update.n), ends[index], marks.POSTERIOR) | below)
        first = first or traces
        axes = {"xaxis": window.span, "yaxis": (-0.06 * window.top, window.top)}
        steps.append(
            marks.player_step(update_caption(update, level, wording), dict(enumerate(traces)), **axes)
        )
    path = [marks.ribbon(counts, ends, marks.POSTERIOR) | below]
    if other_order:
        others = [update.after.interval(level) for update in other_order]
        path.append(marks.rails(counts, others, marks.REFERENCE, "First order") | below)
    start = steps[0]["layout"]
    chart = marks.figure(
        first + path,
        marks.axis(wording.theta_axis, start["xaxis"]["range"]),
        marks.density_axis(1) | start["yaxis"] | {"domain": [0.52, 1]},
        f"Each posterior becomes the next prior. At the end: {update_caption(updates[-1], level, wording)}",
        xaxis2=marks.log_axis(
            "n, the values seen so far", counts[0], max(counts[-1], 2 * counts[0]), anchor="y2"
        ),
        yaxis2=marks.axis(f"{percent(level)} interval", anchor="x2", domain=[0, 0.33]),
    )
    return chart | {"frames": steps}


def _update_traces(update: Update, window: Window, level: float) -> list[Trace]:
    shown = np.clip(update.new[:_MOST_DOTS], *window.span)
    return [
        moving.band(update.after, level, marks.POSTERIOR, ""),
        moving.curve(update.after, window, marks.POSTERIOR, "Posterior"),
        moving.curve(update.before, window, marks.PRIOR, "Prior"),
        marks.dots(shown, np.zeros_like(shown), marks.LIKELIHOOD, "New value", size=14),
    ]


def likelihood_product(fit: Fit, values: Floats, wording: Wording = NO_STORY) -> Figure:
    """The values' separate likelihoods, their product, and the likelihood of their mean alone."""
    sigma = fit.model.usual_sigma(fit.data)
    noise = fit.model.noise(sigma)
    product = product_of_likelihoods(values, noise)
    of_mean = KnownSigma(sigma).sampling_distribution(Data.from_values(values))
    window = frame(product, [of_mean, *(Normal(value, sigma) for value in (values.min(), values.max()))])
    offsets, heights = outline(noise, -6 * sigma, 6 * sigma)
    singles = marks.rows(values[:, None] + offsets, heights)
    traces = [
        marks.line(*singles, Style(marks.NEUTRAL.colour, width=1.5), "Each value's likelihood"),
        moving.curve(product, window, Style(marks.PRIOR.tint(0.55), width=9), "Their product"),
        moving.curve(of_mean, window, marks.LIKELIHOOD, "Normal likelihood of ȳ"),
    ]
    alt = " ".join(product_sentences(fit, values))
    return marks.figure(
        traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(window.top), alt
    )
