"""Tests and the Bayes factor."""

import math

import numpy as np

from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import LN10, Significance, log10_bayes_factor
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import chance_between, power_of_ten, significant
from bayesapp.scenario.wording import NO_STORY, Wording


def heights_chart(fit: Fit, null: float, wording: Wording = NO_STORY) -> Figure:
    """Prior and posterior, with a dot on each at the null where the prior covers it."""
    near = frame(fit.posterior, [fit.prior])
    window = Window(*marks.padded(near.span, [null], share=0.02), near.top)
    traces = [
        moving.curve(fit.prior, window, marks.PRIOR, "Prior"),
        moving.curve(fit.posterior, window, marks.POSTERIOR, "Posterior"),
        marks.upright(null, window.top, marks.NEUTRAL, f"θ₀ = {spell(null)}"),
    ]
    if has_heights(fit, null):
        traces += [
            marks.dots([null], [fit.prior.pdf(null)], marks.PRIOR, symbol="square", size=14),
            marks.dots([null], [fit.posterior.pdf(null)], marks.POSTERIOR, size=14),
        ]
    alt = f"The posterior probability that θ is above {spell(null)} is {chance_between(fit.posterior, null, math.inf)}."
    y = marks.density_axis(window.top, -0.04 * window.top)
    return marks.figure(traces, marks.axis(wording.theta_axis, window.span), y, alt)


def has_heights(fit: Fit, null: float) -> bool:
    return fit.prior.is_proper and fit.prior.logpdf(null) > -math.inf


def bayes_factor_sentences(fit: Fit, null: float) -> list[str]:
    log10, value = log10_bayes_factor(fit, null), spell(null)
    better, worse = "the prior", f"θ = {value}"
    if log10 < 0:
        better, worse = worse, better
    said = [
        f"The Bayes factor for the prior against θ = {value} is {power_of_ten(log10, 5)}: "
        f"{better} predicted the data {power_of_ten(abs(log10), 5)} times as well as {worse} did."
    ]
    if not has_heights(fit, null):
        return [*said, "The prior rules θ₀ out, so there are no heights to compare there."]
    before = fit.prior.logpdf(null) / LN10
    heights = f"{power_of_ten(before)} over {power_of_ten(before - log10)}"
    return [*said, f"That is the prior's height at θ₀ over the posterior's, the two dots: {heights}."]


def p_value(test: Significance) -> str:
    if test.p > 0.999:
        return "over 0.999"
    return power_of_ten(test.log10_p) if math.isfinite(test.log10_p) else "under 10⁻³⁰⁰"


def width_chart(fits: dict[float, Fit], null: float, width: float, title: str) -> Figure:
    """The Bayes factor as the prior is narrowed and widened. `width` is the present one."""
    x = width * np.array(list(fits))
    y = np.array([log10_bayes_factor(fit, null) for fit in fits.values()])
    present = int(np.abs(np.log(x / width)).argmin())
    traces = [
        marks.line(x[[0, -1]], [0, 0], marks.REFERENCE, "Even"),
        marks.line(x, y, marks.Style(marks.PREDICTIVE.colour), "Bayes factor"),
        marks.dots(x[[present]], y[[present]], marks.PREDICTIVE, "This prior", size=14),
    ]
    alt = (
        f"The Bayes factor goes from {power_of_ten(y[0])} at a width of {significant(x[0])} "
        f"to {power_of_ten(y[-1])} at {significant(x[-1])}."
    )
    span = marks.padded(y, [0])
    return marks.figure(
        traces, marks.log_axis(title, x[0], x[-1]), marks.axis("log₁₀ of the factor", span), alt
    )
