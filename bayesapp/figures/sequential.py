"""Data arriving one value at a time."""

from typing import Any

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.sequential import Update, product_of_likelihoods
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.naming import named_quietly
from bayesapp.figures.thinning import thinned
from bayesapp.figures.window import Window, frame, outline
from bayesapp.report.sample import product_sentences, update_caption
from bayesapp.scenario.wording import NO_STORY, Wording

_MOST_DOTS = 60
_BELOW = {"xaxis": "x2", "yaxis": "y2"}


def updating(
    updates: list[Update], level: float, wording: Wording = NO_STORY, other_order: list[Update] | None = None
) -> Figure:
    """A frame for each update, over the interval as far as it has come."""
    windows = _windows(updates, level)
    # Each posterior is drawn once, for its own step and the next, where it is the prior.
    spans = [marks.padded(*(each.span for each in windows[at : at + 2])) for at in range(len(windows))]
    posteriors = [_points(each.after, span) for each, span in zip(updates, spans, strict=True)]
    first = updates[0]
    prior = moving.curve(first.before, windows[0], marks.PRIOR, "Prior", fill=0.14)
    priors = [{key: prior[key] for key in "xy"}, *posteriors[:-1]]
    paths = [_Path(updates, level), *([_Path(other_order, level)] if other_order else [])]
    frames: list[dict[str, Any]] = []
    for update, window, before, after in zip(updates, windows, priors, posteriors, strict=True):
        new = np.clip(update.new[:_MOST_DOTS], *window.span)
        data = [
            after,
            before,
            _likelihood_points(update, window.span),
            {"x": new, "y": [0] * new.size},
            {"x": [update.n] * 2, "y": update.after.interval(level)},
            *(end for path in paths for end in path.up_to(update.n)),
        ]
        layout = {"xaxis": {"range": window.span}, "yaxis": {"range": (-0.04 * window.top, window.top)}}
        caption = update_caption(update, level, wording)
        frames.append({"name": caption, "traces": list(range(len(data))), "data": data, "layout": layout})
    likelihood_look = moving.curve(Normal(0, 1), windows[0], marks.LIKELIHOOD, "Likelihood", fill=0.14)
    traces = [
        moving.curve(first.after, windows[0], marks.POSTERIOR, "Posterior", fill=0.25),
        marks.named(prior, note_html="<i>before this step</i>"),
        marks.named(likelihood_look, note_html="<i>of what is new</i>"),
        marks.dots([], [], marks.LIKELIHOOD, size=14),
        marks.line([], [], marks.POSTERIOR) | _BELOW,
        *paths[0].traces(Style(marks.POSTERIOR.colour, width=1.5), is_filled=True),
        *(trace for path in paths[1:] for trace in path.traces(marks.REFERENCE, "In the first order")),
    ]
    start, counts = frames[0], paths[0].counts
    chart = marks.figure(
        [trace | points for trace, points in zip(traces, start["data"], strict=True)],
        marks.axis(wording.theta_axis, windows[0].span),
        marks.density_axis(1) | start["layout"]["yaxis"] | {"domain": [0.41, 1]},
        "Prior, likelihood and posterior as each value arrives, over the credible interval so far.",
        xaxis2=marks.log_axis(
            "n, the values seen so far", counts[0], max(counts[-1], 2 * counts[0]), anchor="y2"
        ),
        yaxis2=marks.axis(
            "Interval", marks.padded(*(path.ends for path in paths)), anchor="x2", domain=[0, 0.23]
        ),
    )
    return chart | {"frames": frames}


def _windows(updates: list[Update], level: float) -> list[Window]:
    windows: list[Window] = []
    for update in updates:
        context = [update.before, *([update.likelihood] if update.likelihood else [])]
        window = frame(update.after, context, level, kept=windows[-1] if windows else None)
        centre, reach = float(update.new.mean()), window.width / 5
        if not update.likelihood and window.low - 20 * reach < centre < window.high + 20 * reach:
            window = Window(min(window.low, centre - reach), max(window.high, centre + reach), window.top)
        windows.append(window)
    return windows


def _points(distribution: Distribution, span: tuple[float, float]) -> Trace:
    x, y = outline(distribution, *span)
    if not distribution.is_discrete:
        x, y = thinned(x, y)
    return {"x": x, "y": y.astype(np.float32)}


def _likelihood_points(update: Update, span: tuple[float, float]) -> Trace:
    if update.likelihood:
        return _points(update.likelihood, span)
    thetas = np.linspace(*span, 241)
    x, y = thinned(thetas, update.likelihood_over(thetas))
    return {"x": x, "y": y.astype(np.float32)}


class _Path:
    """The ends of the interval against n. Plotly stops where x does, so a frame needs only its x."""

    def __init__(self, updates: list[Update], level: float) -> None:
        self.counts = np.array([update.n for update in updates], dtype=np.float32)
        self.ends = np.array([update.after.interval(level) for update in updates]).T

    def up_to(self, n: int) -> list[Trace]:
        return [{"x": self.counts[self.counts <= n]}] * 2

    def traces(self, style: Style, name: str = "", *, is_filled: bool = False) -> list[Trace]:
        low, high = (marks.line(self.counts, end, style) | _BELOW for end in self.ends)
        fill = {"fill": "tonexty", "fillcolor": style.tint(0.3)} if is_filled else {}
        return [low, named_quietly(high | fill | {"name": name})]


def likelihood_product(fit: Fit, values: Floats, wording: Wording = NO_STORY) -> Figure:
    """The values' separate likelihoods, their product, and the likelihood of their mean alone."""
    sigma = fit.model.usual_sigma(fit.data)
    noise = fit.model.noise(sigma)
    product = product_of_likelihoods(values, noise)
    of_mean = KnownSigma(sigma).sampling_distribution(Data.from_values(values))
    window = frame(product, [of_mean, *(Normal(value, sigma) for value in (values.min(), values.max()))])
    offsets, heights = outline(noise, -6 * sigma, 6 * sigma)
    singles = marks.rows(values[:, None] + offsets, heights)
    blue = marks.LIKELIHOOD
    traces = [
        named_quietly(
            marks.line(*singles, Style(blue.tint(0.7), width=1.5), "Each value's likelihood"), blue
        ),
        marks.with_meta(
            moving.curve(product, window, Style(blue.tint(0.35), width=11), "Their product"),
            ink=blue.colour,
        ),
        marks.named(moving.curve(of_mean, window, blue, "Normal likelihood of ȳ"), note_html="dotted"),
        marks.dots(values, np.zeros_like(values), blue, size=12),
    ]
    alt = " ".join(product_sentences(fit, values))
    y = marks.density_axis(window.top / 1.15, -0.03 * window.top)
    return marks.figure(traces, marks.axis(wording.theta_axis, window.span), y, alt)
