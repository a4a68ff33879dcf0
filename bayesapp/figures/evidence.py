"""Tests and the Bayes factor."""

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure
from bayesapp.figures.naming import named_quietly
from bayesapp.figures.window import Window, drawn_height, frame
from bayesapp.report.digits import chance_above
from bayesapp.report.evidence import factor_by_width, has_heights, sides_sentence
from bayesapp.scenario.wording import NO_STORY, Wording


def heights_chart(fit: Fit, null: float, wording: Wording = NO_STORY) -> Figure:
    """Prior and posterior, with a dot on each at the null where the prior covers it."""
    near = frame(fit.posterior, [fit.prior])
    window = Window(*marks.padded(near.span, [null], share=0.02), near.top / 1.15)
    above = f"{chance_above(fit.posterior, null)} above θ₀"
    traces = [
        moving.shaded(fit.posterior, (null, window.high), marks.POSTERIOR, "", "", ()),
        moving.curve(fit.prior, window, marks.PRIOR, "Prior", fill=0.1),
        marks.named(moving.curve(fit.posterior, window, marks.POSTERIOR, "Posterior"), note_html=above),
        marks.named(marks.upright(null, 0.96 * window.top, marks.NEUTRAL, f"θ₀ = {spell(null)}")),
    ]
    if has_heights(fit, null):
        traces += [
            marks.dots(
                [null], drawn_height(fit.prior, np.array([null])), marks.PRIOR, symbol="square", size=14
            ),
            marks.dots([null], drawn_height(fit.posterior, np.array([null])), marks.POSTERIOR, size=14),
        ]
    alt = sides_sentence(fit, null)
    y = marks.density_axis(window.top, -0.04 * window.top)
    return marks.figure(traces, marks.axis(wording.theta_axis, window.span), y, alt)


def width_chart(widths: Floats, log10_factors: Floats, prior: Distribution) -> Figure:
    """The Bayes factor as the prior is narrowed and widened."""
    width, title = prior.spread, "Prior SD" if prior.has_moments else "Prior scale"
    x, y = widths, log10_factors
    present = int(np.abs(np.log(x / width)).argmin())
    traces = [
        named_quietly(marks.line(x[[0, -1]], [0, 0], marks.REFERENCE, "Even")),
        marks.named(marks.line(x, y, marks.Style(marks.NEUTRAL.colour), "Bayes factor")),
        marks.named(marks.dots(x[[present]], y[[present]], marks.PRIOR, "This prior", size=14)),
    ]
    alt = factor_by_width(x, y)
    span = marks.padded(y, [0])
    return marks.figure(
        traces, marks.log_axis(title, x[0], x[-1]), marks.axis("log₁₀ of the factor", span), alt
    )
