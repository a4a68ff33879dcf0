"""A whole class in one picture."""

from typing import Any

import numpy as np

from bayesapp.compute.agreement import Beliefs
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.conjugate import standard_error
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import DRAG_ME, curve_traces, described
from bayesapp.figures.explore import underneath
from bayesapp.figures.guess import GUESS_HANDLES, with_room_for
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.sample import strays
from bayesapp.figures.window import Window, extent
from bayesapp.scenario.wording import Wording

_Z = np.concatenate([[-4.5, -3.2, -2.7], np.linspace(-2.3, 2.3, 25), [2.7, 3.2, 4.5]])
# It ends on the axis, along which one stroke can pass unseen to the next curve.
_BELL = moving.STANDARD.pdf(_Z) * (np.abs(_Z) < 4)
_LAYERS = 6  # where strokes of one trace cross they get no darker
_BEHIND = 100  # priors that stay as a background to the posteriors
_HEADROOM = 1.15
_LEVEL = 0.95


def crowd(curves: Beliefs, style: Style, name: str, *, fading: float = 1) -> list[Trace]:
    """One bell, and where the browser is to put each copy. With columns, it takes the one for its table's row."""
    count = len(curves.means)
    opacity = fading * float(np.clip(3.2 / np.sqrt(count), 0.2, 1))
    stroke = Style(style.tint(opacity), style.dash if count == 1 else "solid", 3 if count == 1 else 1.5)
    layers = [
        marks.with_meta(
            marks.line(_Z, _BELL, stroke, name * (not layer)),
            role="crowd",
            count_of=len(curves.means[layer::_LAYERS]),
            places=curves.means[layer::_LAYERS].ravel(),
            widths=curves.sds[layer::_LAYERS].ravel(),
        )
        for layer in range(min(count, _LAYERS))
    ]
    return [marks.with_meta(marks.named(each), ink=style.colour) for each in layers]


def _peak(sds: Floats) -> Floats:
    """A height that all but the few narrowest curves stay under."""
    return np.asarray(_BELL.max() / np.quantile(sds, 0.04, axis=0, method="lower"))


def agreement_chart(
    priors: Beliefs,
    sigma: float,
    n: Floats,
    ybar: Floats,
    span: tuple[float, float],
    wording: Wording,
    whose: str,
) -> tuple[Figure, dict[str, Any]]:
    """Priors, and their posteriors for the first of several samples. With it go the columns for all the samples."""
    posteriors, errors = priors.after(sigma, n, ybar), standard_error(sigma, np.maximum(n, 1))
    is_many, has_data = len(priors.means) != 1, n > 0
    prior_name, posterior_name = (f"{whose} {kind}{'s' * is_many}" for kind in ("prior", "posterior"))
    before = [marks.with_meta(each, unless="has_data") for each in crowd(priors, marks.PRIOR, prior_name)]
    after = [
        *crowd(
            Beliefs(priors.means[:_BEHIND], priors.sds[:_BEHIND]),
            marks.PRIOR,
            prior_name,
            fading=0.6 if is_many else 1,
        ),
        *crowd(posteriors, marks.POSTERIOR, posterior_name),
        *crowd(Beliefs(ybar[None], errors[None]), marks.LIKELIHOOD, "Likelihood"),
    ]
    traces = before + [marks.with_meta(each, when="has_data") for each in after]
    columns = {"has_data": has_data, "row": np.arange(n.size), "likelihood_at": ybar}
    columns |= {"lowest": posteriors.means.min(axis=0), "highest": posteriors.means.max(axis=0)}
    columns["scale"] = 1 / _peak(posteriors.sds)
    # A few wild priors must not squeeze the rest.
    low, high = np.quantile(priors.means, [0.03, 0.97], method="nearest")
    reach = 2.5 * float(np.median(priors.sds))
    span = marks.padded([low - reach, high + reach], ybar[has_data], span, share=0.01)
    alt = (
        f"{prior_name} for {wording.mean}"
        + f", and what n = {n[0]:.0f} values make of them" * bool(n[0])
        + "."
    )
    x = marks.axis(wording.theta_axis, span)
    return marks.figure(traces, x, marks.density_axis(_HEADROOM), alt, showlegend=False), columns


def own_prior_chart(prior: Normal, span: tuple[float, float], wording: Wording) -> Figure:
    window = with_room_for(prior, Window(*span, top=1))
    own = moving.curve(prior, window, marks.PRIOR, "Your prior", "guess", fill=0.14)
    traces = [marks.with_meta(marks.named(own, note_html=DRAG_ME), keeps=True)]
    x, alt = marks.axis(wording.theta_axis, window.span), f"Your prior for {wording.mean}."
    return marks.figure(traces, x, marks.density_axis(_HEADROOM * prior.peak), alt) | {
        "handles": GUESS_HANDLES
    }


def guesses_chart(fit: Fit, guesses: Beliefs | None, window: Window, wording: Wording) -> Figure:
    """With `guesses`, the posterior is revealed over them."""
    parts = ["prior", "likelihood", *["posterior"] * (guesses is not None)]
    traces, top = curve_traces(fit, window, parts)
    if guesses is not None and len(guesses.means):
        traces[:0] = crowd(guesses, marks.NEUTRAL, "Your guesses")
        top = float(np.clip(_peak(guesses.sds), top, 1.5 * top))
    x, alt = marks.axis(wording.theta_axis, window.span), described(fit, _LEVEL, wording, parts)
    return marks.figure(traces, x, marks.density_axis(1.05 * top), alt, showlegend=False)


def dots_chart(values: Floats, span: tuple[float, float], wording: Wording) -> Figure:
    """For values that are still too few for a posterior."""
    traces = [marks.with_meta(underneath.values(values, 0.03), count=None)]
    x = marks.axis(wording.values_axis, marks.padded(values, span))
    return marks.figure(traces, x, marks.density_axis(1), "The values so far.", showlegend=False)


def sample_span(fit: Fit) -> tuple[float, float]:
    """All but the strays among the values, with the posterior and the prior's middle."""
    values = fit.data.raw("Drawing")
    middle = fit.prior.interval(0.5) if fit.prior.is_proper else ()
    return marks.padded(np.setdiff1d(values, strays(values)), extent(fit.posterior), middle)
