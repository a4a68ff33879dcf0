"""Prior, scaled likelihood and posterior."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.window import Window, frame, tallest
from bayesapp.report.digits import percent
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import NO_STORY, Wording

HEADROOM = 1.08
DRAG_ME = '<span class="hint">Drag me</span>'
_PIN_COLOURS = ("#c2569b", "#1b9aaa", "#9a8a1e")
# A spike this many times the posterior's height runs off the top, and does not flatten all the rest.
_TOWERING = 5


class Pinned(NamedTuple):
    """A curve to compare with. One of Explore's pins has a place among them, and shows its prior."""

    label: str
    curve: Distribution
    prior: Distribution | None = None
    place: int | None = None


def curves_window(
    fit: Fit, level: float, *, hidden: bool = False, pinned: Sequence[Pinned] = (), kept: Window | None = None
) -> Window:
    others = [*fit.ingredients.values(), *(pin.curve for pin in pinned)]
    if not hidden and fit.plug_in:  # a vague prior would leave no room to tell the two posteriors apart
        near = [
            each for each in others if each.is_proper and _TOWERING * tallest(each) > tallest(fit.posterior)
        ]
        return frame(fit.posterior, [*near, fit.plug_in.posterior], level, kept)
    if not hidden:
        return frame(fit.posterior, others, level, kept)
    # Made from the visible curves alone, it says nothing about where the posterior is.
    windows = [frame(each) for each in others if each.is_proper]
    return Window(
        min(each.low for each in windows),
        max(each.high for each in windows),
        max(each.top for each in windows),
    )


def prior_trace(prior: Distribution, window: Window, note: str = "") -> Trace:
    label = "Prior" if prior.is_proper else "Flat prior (any height)"
    trace = moving.curve(prior, window, marks.PRIOR, label, "prior", fill=0.14)
    return marks.with_meta(marks.named(trace, note_html=note), given=True)


def _likelihood_trace(fit: Fit, window: Window, note: str) -> Trace:
    scaled = fit.ingredients.get("likelihood")
    # With no data it waits unseen, in case n is dragged up from 0.
    waiting = StudentT(fit.data.mean, 1, 1) if fit.model.sigma_is_unknown else Normal(fit.data.mean, 1)
    trace = moving.curve(
        scaled or waiting, window, marks.LIKELIHOOD, "Scaled likelihood", "likelihood", fill=0.14
    )
    trace = marks.named(trace, "Likelihood", note or "<i>what the data say</i>")
    return marks.with_meta(trace, given=True) | {"visible": scaled is not None}


def _posterior_traces(fit: Fit, window: Window) -> list[Trace]:
    trace = moving.curve(fit.posterior, window, marks.POSTERIOR, "Posterior", "posterior", fill=0.12)
    trace = marks.named(trace, note_html="<i>∝ prior × likelihood</i>")
    traces = [marks.with_meta(trace, when="has_data", keeps=True, rank=1) | {"visible": fit.data.n > 0}]
    if fit.model.sigma_is_unknown and not fit.given_prior.sigma_given_theta:
        shortcut = fit.plug_in.posterior if fit.plug_in else Normal(fit.data.mean, 1)
        thin = moving.curve(shortcut, window, marks.PLUG_IN, "With s put in for σ", "plug_in")
        traces.insert(0, marks.with_meta(thin, minor=True) | {"visible": bool(fit.plug_in)})
    return traces


def _pinned_traces(pin: Pinned, window: Window) -> list[Trace]:
    if pin.place is None:
        return [marks.with_meta(moving.curve(pin.curve, window, marks.REFERENCE, pin.label), minor=True)]
    colour = _PIN_COLOURS[pin.place]
    before = [moving.curve(pin.prior, window, Style(colour, "7px,5px", 1.5), "")] if pin.prior else []
    after = moving.curve(pin.curve, window, Style(colour, width=2.5), pin.label)
    return [*before, marks.with_meta(after, minor=True)]


def curve_traces(
    fit: Fit,
    window: Window,
    parts: Collection[str],
    pinned: Sequence[Pinned] = (),
    notes: tuple[str, str] = ("", ""),
) -> tuple[list[Trace], float]:
    """The prior and those of the other two curves that are among `parts`, and the top of their axis.

    `notes` stand under the names of the prior and the likelihood.
    """
    given = [prior_trace(fit.prior, window, notes[0])]
    given += [_likelihood_trace(fit, window, notes[1])] if "likelihood" in parts else []
    # A dashed curve must show where it lies on the posterior, so it comes later.
    traces = _posterior_traces(fit, window) if "posterior" in parts else []
    traces += given + [trace for pin in pinned for trace in _pinned_traces(pin, window)]
    if "posterior" in parts and fit.data.n:
        highest = _TOWERING * tallest(fit.posterior)
        traces = [
            marks.with_meta(each, towers=moving.tallest_in([each], window) > highest) for each in traces
        ]
    top = HEADROOM * moving.tallest_in(traces, window) or 1.0  # a flat prior alone has no height
    return [
        each | {"y": 0 * each["y"] + top / 9} if each["meta"]["role"] == "level" else each for each in traces
    ], top


def credible_band(fit: Fit, level: float) -> Trace:
    band = moving.band(
        fit.posterior, level, marks.POSTERIOR, f"{percent(level)} credible interval", "posterior"
    )
    return marks.with_meta(band, when="has_data") | {"visible": fit.data.n > 0}


def described(fit: Fit, level: float, wording: Wording, parts: Collection[str]) -> str:
    named = fit.ingredients | ({"posterior": fit.posterior} if fit.data.n else {})
    return " ".join(describe(name, each, level, wording) for name, each in named.items() if name in parts)


def curves(
    fit: Fit,
    level: float,
    wording: Wording = NO_STORY,
    window: Window | None = None,
    *,
    hidden: bool = False,
    pinned: Sequence[Pinned] = (),
) -> Figure:
    window = window or curves_window(fit, level, hidden=hidden, pinned=pinned)
    parts = ["prior", "likelihood", *["posterior"] * (not hidden)]
    traces, top = curve_traces(fit, window, parts, pinned)
    band = [] if hidden else [marks.with_meta(credible_band(fit, level), unlisted=True)]
    x = marks.axis(wording.theta_axis, window.span)
    return marks.figure(band + traces, x, marks.density_axis(top), described(fit, level, wording, parts))
