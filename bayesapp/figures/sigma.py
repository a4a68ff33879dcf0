"""An unknown σ: by itself, with θ, and under the Gibbs sampler."""

import numpy as np
from numpy.typing import ArrayLike

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.gibbs import GibbsChain
from bayesapp.compute.joint import joint_regions
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import percent
from bayesapp.report.sigma import gibbs_caption, joint_sentence, sigma_sentence
from bayesapp.scenario.wording import Wording

CONTOURS = (0.5, 0.8, 0.95)
GIBBS_HALF_STEPS = 60


def _sigma_axis(wording: Wording) -> str:
    return f"σ ({wording.units})" if wording.units else "σ"


def sigma_chart(sigma: Distribution, level: float, wording: Wording) -> Figure:
    ideal = frame(sigma, level=level)
    window = Window(max(ideal.low, 0), ideal.high, ideal.top / 1.15)
    traces = [
        moving.band(sigma, level, marks.POSTERIOR, ""),
        marks.named(
            moving.curve(sigma, window, marks.POSTERIOR, "Posterior of σ"),
            note_html=f"with its middle {percent(level)} shaded",
        ),
    ]
    return marks.figure(
        traces,
        marks.axis(_sigma_axis(wording), window.span),
        marks.density_axis(window.top),
        sigma_sentence(sigma, level, wording),
    )


def joint_chart(fit: Fit, wording: Wording, also: tuple[ArrayLike, ArrayLike] = ([], [])) -> Figure:
    """The axes also take in the values of θ and of σ in `also`."""
    given = fit.posterior.sigma_given_theta
    if given is None:
        raise InputError("θ and σ have a joint posterior only where σ is unknown and there are data.")
    across, lows, highs = joint_regions(fit.posterior, given, CONTOURS)
    traces = []
    for level, low, high, opacity in reversed(
        list(zip(CONTOURS, lows, highs, (0.3, 0.18, 0.1), strict=True))
    ):
        inside = np.flatnonzero(np.isfinite(low))
        # A region may be in pieces, as it is at every point of a discrete prior.
        pieces = np.split(inside, np.flatnonzero((np.diff(inside) > 1) | fit.posterior.is_discrete) + 1)
        reach = fit.posterior.gap / 6 if isinstance(fit.posterior, BayesTable) else 0
        outlines = [
            (
                [
                    *(across[each] - reach)[:1],
                    *across[each] + reach,
                    *(across[each] + reach)[::-1],
                    *np.repeat((across[each] - reach)[:1], 2),
                    np.nan,
                ],
                [*low[each][:1], *low[each], *high[each][::-1], *high[each][:1], *low[each][:1], np.nan],
            )
            for each in pieces
        ]
        x, y = (np.concatenate(part) for part in zip(*outlines, strict=True))
        region = marks.area(x, y, marks.POSTERIOR, percent(level), opacity)
        traces.append(marks.named(region | {"line": {"width": 1, "color": marks.POSTERIOR.colour}}))
    inside = np.isfinite(lows[-1])
    thetas, sigmas = (
        marks.padded(across[inside], also[0]),
        marks.padded(lows[-1][inside], highs[-1][inside], also[1]),
    )
    y_axis = marks.axis(_sigma_axis(wording), (max(sigmas[0], 0), sigmas[1]))
    return marks.figure(traces, marks.axis(wording.theta_axis, thetas), y_axis, joint_sentence(CONTOURS))


def gibbs_steps(chain: GibbsChain, fit: Fit, wording: Wording) -> Figure:
    """A frame for each of the first moves, on the contours."""
    corners = slice(GIBBS_HALF_STEPS + 1)
    x, y = np.repeat(chain.thetas, 2)[1:][corners], np.repeat(chain.sigmas, 2)[corners]
    figure, frames = joint_chart(fit, wording, (x, y)), []
    first = len(figure["data"])
    for step in range(GIBBS_HALF_STEPS):
        traces = [
            marks.line(x[: step + 1], y[: step + 1], Style(marks.NEUTRAL.colour, width=2)),
            marks.line(x[step : step + 2], y[step : step + 2], Style(marks.NEUTRAL.colour, width=5)),
            marks.named(marks.dots(x[[step + 1]], y[[step + 1]], marks.NEUTRAL, "Here", size=15)),
        ]
        figure["data"][first:] = figure["data"][first:] or traces
        frames.append(marks.player_step(gibbs_caption(chain, step, fit), dict(enumerate(traces, first))))
    return figure | {"frames": frames}
