"""The main chart: prior, scaled likelihood and posterior."""

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Trace
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import percent
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import NO_STORY, Wording


def curves_window(
    fit: Fit,
    level: float,
    *,
    zoom: bool = False,
    hidden: bool = False,
    earlier: Distribution | None = None,
    kept: Window | None = None,
) -> Window:
    pinned = [] if earlier is None else [earlier]
    if hidden:
        return _hiding_window([each for each in [*fit.ingredients.values(), *pinned] if each.is_proper], kept)
    return frame(fit.posterior, [] if zoom else [*fit.ingredients.values(), *pinned], level, kept)


def _hiding_window(shown: list[Distribution], kept: Window | None) -> Window:
    """Axes made from the visible curves alone, which say nothing about where the posterior is."""
    windows = [frame(each) for each in shown]
    low, high = min(each.low for each in windows), max(each.high for each in windows)
    ideal = Window(low, high, 1.3 * max(each.top for each in windows))
    close = kept and abs(kept.low - low) + abs(kept.high - high) < ideal.width / 5
    return kept if kept and close and 0.7 < kept.top / ideal.top < 2 else ideal


def ingredient_traces(fit: Fit, window: Window) -> list[Trace]:
    label = "Prior" if fit.prior.is_proper else "Flat prior (any height)"
    # With no data the likelihood waits unseen, in case the n slider is dragged up from 0.
    scaled = fit.likelihood.scaled if fit.likelihood else Normal(fit.data.mean, fit.model.sigma)
    likelihood = moving.curve(scaled, window, marks.LIKELIHOOD, "Scaled likelihood", "likelihood")
    return [
        moving.curve(fit.prior, window, marks.PRIOR, label, "prior"),
        likelihood | {"visible": fit.likelihood is not None},
    ]


def curves(
    fit: Fit,
    level: float,
    wording: Wording = NO_STORY,
    window: Window | None = None,
    *,
    hidden: bool = False,
    earlier: Distribution | None = None,
) -> Figure:
    window = window or curves_window(fit, level, hidden=hidden, earlier=earlier)
    traces = ingredient_traces(fit, window)
    named = fit.ingredients
    if not hidden:
        named["posterior"] = fit.posterior
        label = f"{percent(level)} credible interval"
        # Drawn first and listed last: a dashed curve must show where it lies on the posterior.
        traces[:0] = [
            moving.band(fit.posterior, level, marks.POSTERIOR, label, "posterior") | {"legendrank": 1002},
            moving.curve(fit.posterior, window, marks.POSTERIOR, "Posterior", "posterior")
            | {"legendrank": 1001},
        ]
    if earlier is not None:
        traces.append(moving.curve(earlier, window, marks.REFERENCE, "Pinned") | {"legendrank": 1003})
    alt = " ".join(describe(name, each, level, wording) for name, each in named.items())
    x = marks.axis(wording.theta_axis, window.span)
    return marks.figure(traces, x, marks.density_axis(window.top), alt)
