"""Intervals of different kinds, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import StudentT, Uniform
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import confidence_interval, sampling_distribution
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style, Trace
from bayesapp.figures.naming import named_area
from bayesapp.figures.window import outline, tallest
from bayesapp.report.intervals import interval_text, where_they_meet

_HILL = 0.55  # of a row


@dataclass(frozen=True)
class NamedInterval:
    label: str
    ends: tuple[float, float]
    style: Style
    of: Distribution | None = None  # a confidence interval is the middle of no distribution of θ

    @property
    def text(self) -> str:
        return interval_text(self.ends)


def three_intervals(fit: Fit, level: float) -> list[NamedInterval]:
    return [
        NamedInterval("Credible", fit.posterior.interval(level), marks.POSTERIOR, fit.posterior),
        NamedInterval(
            "Confidence (t)" if isinstance(sampling_distribution(fit), StudentT) else "Confidence",
            confidence_interval(fit, level),
            marks.LIKELIHOOD,
        ),
        NamedInterval("Prediction", fit.predictive.interval(level), marks.PREDICTIVE, fit.predictive),
    ]


def interval_chart(
    rows: Sequence[NamedInterval], title: str, truth: float | None = None, at_least: Sequence[float] = ()
) -> Figure:
    """Each interval is named and written out above its bar. The axis takes in the values `at_least`."""
    span = marks.padded([row.ends for row in rows], at_least, [] if truth is None else [truth], share=0.2)
    traces = [trace for place, row in enumerate(rows) for trace in _row(row, -place, span)]
    labels = [
        {
            "text": f'<span style="font-size:1.2em;color:{row.style.colour}"><b>{row.label}:</b></span> {row.text}',
            "xref": "paper",
            "x": 0,
            "y": _HILL + 0.13 - place,
            "showarrow": False,
        }
        for place, row in enumerate(rows)
    ]
    bottom = 0.85 - len(rows)
    if truth is not None:
        # A stroke through each row, and none through the words between them.
        for place in range(len(rows)):
            name = "True mean" * (place == len(rows) - 1)
            stroke = marks.line([truth, truth], [_HILL - place, -0.08 - place], marks.REFERENCE, name)
            traces.append(marks.with_meta(marks.named(stroke), major=True))
    alt = " ".join(f"{row.label}: {row.text}." for row in rows)
    y = marks.density_axis(_HILL + 0.27, bottom)
    return marks.figure(traces, marks.axis(title, span), y, alt, annotations=labels)


def _row(row: NamedInterval, floor: float, span: tuple[float, float]) -> list[Trace]:
    """The bar, under the distribution of which it is the middle, or else with a dot for its centre."""
    solid = Style(row.style.colour, width=5)
    if row.of is None:
        floor += _HILL / 2
        return [
            marks.line(*marks.beam(*row.ends, y=floor, cap=0.06), solid),
            marks.named(marks.dots([np.mean(row.ends)], [floor], solid, "ȳ", size=11)),
        ]
    (x, y), inside, scale = outline(row.of, *span), outline(row.of, *row.ends), _HILL / tallest(row.of)
    traces = [marks.line(x, floor + scale * y, Style(solid.colour, width=2))]
    if not row.of.is_discrete:
        x, y = marks.under(*inside)
        traces.append(marks.area(x, floor + scale * y, solid))
    return [*traces, marks.line(*marks.beam(*row.ends, y=floor, cap=0.06), solid)]


def meeting(fits: dict[float, Fit], level: float, title: str) -> Figure:
    """The credible and the confidence interval along a run of fits."""
    x = list(fits)
    credible = [fit.posterior.interval(level) for fit in fits.values()]
    confidence = [confidence_interval(fit, level) for fit in fits.values()]
    traces = [
        named_area(marks.ribbon(x, credible, marks.POSTERIOR, "Credible"), marks.POSTERIOR),
        marks.named(marks.rails(x, confidence, marks.LIKELIHOOD, "Confidence")),
    ]
    alt = where_they_meet(credible[-1], confidence[-1])
    y = marks.axis("θ", marks.padded(credible, confidence))
    return marks.figure(traces, marks.log_axis(title, x[0], x[-1]), y, alt)


def town_intervals(informed: Fit, level: float) -> list[NamedInterval]:
    uniform = informed.with_prior(Uniform(1, 200))
    return [
        NamedInterval(
            f"Normal prior (SD {spell(informed.prior.sd)})",
            informed.posterior.interval(level),
            marks.POSTERIOR,
            informed.posterior,
        ),
        NamedInterval(
            "Uniform prior (1 to 200)", uniform.posterior.interval(level), marks.POSTERIOR, uniform.posterior
        ),
        NamedInterval("Frequentist", confidence_interval(informed, level), marks.LIKELIHOOD),
    ]
