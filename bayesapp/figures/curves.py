"""The main chart: prior, scaled likelihood and posterior."""

from collections.abc import Sequence
from typing import NamedTuple

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal, StudentT
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import percent
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import NO_STORY, Wording

_PIN_COLOURS = ("#c2569b", "#1b9aaa", "#9a8a1e")


class Pinned(NamedTuple):
    """A curve to compare with. One of Explore's pins has a place among them, and shows its prior."""

    label: str
    curve: Distribution
    prior: Distribution | None = None
    place: int | None = None


def curves_window(
    fit: Fit,
    level: float,
    *,
    zoom: bool = False,
    hidden: bool = False,
    pinned: Sequence[Pinned] = (),
    kept: Window | None = None,
) -> Window:
    others = [*fit.ingredients.values(), *(each for pin in pinned for each in (pin.curve, pin.prior) if each)]
    if hidden:
        return _hiding_window([each for each in others if each.is_proper], kept)
    plug_in = [fit.plug_in.posterior] if fit.plug_in else []
    return frame(fit.posterior, plug_in + ([] if zoom else others), level, kept)


def _hiding_window(shown: list[Distribution], kept: Window | None) -> Window:
    """Axes made from the visible curves alone, which say nothing about where the posterior is."""
    windows = [frame(each) for each in shown]
    low, high = min(each.low for each in windows), max(each.high for each in windows)
    ideal = Window(low, high, 1.3 * max(each.top for each in windows))
    close = kept and abs(kept.low - low) + abs(kept.high - high) < ideal.width / 5
    return kept if kept and close and 0.7 < kept.top / ideal.top < 2 else ideal


def ingredient_traces(fit: Fit, window: Window) -> list[Trace]:
    label, scaled = (
        "Prior" if fit.prior.is_proper else "Flat prior (any height)",
        fit.ingredients.get("likelihood"),
    )
    # With no data the likelihood waits unseen, in case the n slider is dragged up from 0.
    waiting = (
        Normal(fit.data.mean, fit.model.usual_sigma(fit.data))
        if fit.has_formula
        else StudentT(fit.data.mean, 1, 1)
    )
    likelihood = moving.curve(scaled or waiting, window, marks.LIKELIHOOD, "Scaled likelihood", "likelihood")
    return [
        moving.curve(fit.prior, window, marks.PRIOR, label, "prior"),
        likelihood | {"visible": scaled is not None},
    ]


def _pinned_traces(pin: Pinned, window: Window) -> list[Trace]:
    if pin.place is None:
        return [moving.curve(pin.curve, window, marks.REFERENCE, pin.label)]
    colour = _PIN_COLOURS[pin.place]
    before = [moving.curve(pin.prior, window, Style(colour, "7px,5px", 1.5), "")] if pin.prior else []
    return [*before, moving.curve(pin.curve, window, Style(colour, width=2.5), pin.label)]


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
    traces, named = ingredient_traces(fit, window), fit.ingredients
    if not hidden:
        named["posterior"] = fit.posterior
        label = f"{percent(level)} credible interval"
        # Drawn first and listed last: a dashed curve must show where it lies on the posterior.
        traces[:0] = [
            moving.band(fit.posterior, level, marks.POSTERIOR, label, "posterior") | {"legendrank": 1002},
            moving.curve(fit.posterior, window, marks.POSTERIOR, "Posterior", "posterior")
            | {"legendrank": 1001},
        ]
        if fit.plug_in:
            wrong = moving.curve(
                fit.plug_in.posterior, window, marks.PLUG_IN, "With s put in for σ", "plug_in"
            )
            traces.insert(0, wrong | {"legendrank": 1003})
    traces += [trace | {"legendrank": 1004} for pin in pinned for trace in _pinned_traces(pin, window)]
    alt = " ".join(describe(name, each, level, wording) for name, each in named.items())
    return marks.figure(
        traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(window.top), alt
    )
