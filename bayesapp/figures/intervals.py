"""Intervals of different kinds, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bayesapp.compute.coverage import Coverage, Intervals
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.families import StudentT, Uniform
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import confidence_interval, sampling_distribution
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style
from bayesapp.report.intervals import interval_text, misses_sentence, where_they_meet
from bayesapp.scenario.wording import NO_STORY, Wording

STUDIES_DRAWN = 100


@dataclass(frozen=True)
class NamedInterval:
    label: str
    ends: tuple[float, float]
    style: Style

    @property
    def text(self) -> str:
        return interval_text(self.ends)


def three_intervals(fit: Fit, level: float) -> list[NamedInterval]:
    return [
        NamedInterval("Credible", fit.posterior.interval(level), marks.POSTERIOR),
        NamedInterval(
            "Confidence (t)" if isinstance(sampling_distribution(fit), StudentT) else "Confidence",
            confidence_interval(fit, level),
            marks.LIKELIHOOD,
        ),
        NamedInterval("Prediction", fit.predictive.interval(level), marks.PREDICTIVE),
    ]


def interval_chart(
    rows: Sequence[NamedInterval], title: str, truth: float | None = None, at_least: Sequence[float] = ()
) -> Figure:
    """Each interval is named and written out above its bar. The axis takes in the values `at_least`."""
    traces = [
        marks.line(*marks.beam(*row.ends, y=-place, cap=0.15), Style(row.style.colour, width=5))
        for place, row in enumerate(rows)
    ]
    labels = [
        {
            "text": f"<b>{row.label}</b> {row.text}",
            "xref": "paper",
            "x": 0,
            "y": 0.42 - place,
            "showarrow": False,
        }
        for place, row in enumerate(rows)
    ]
    bottom, shown = 0.6 - len(rows), [row.ends for row in rows]
    if truth is not None:
        traces.append(
            marks.line([truth, truth], [bottom, 0.25], Style(marks.ALERT.colour, "6px,4px"), "True mean")
        )
        shown.append((truth, truth))
    alt = " ".join(f"{row.label}: {row.text}." for row in rows)
    x = marks.axis(title, marks.padded(shown, at_least))
    return marks.figure(traces, x, marks.density_axis(0.7, bottom), alt, annotations=labels)


def meeting(fits: dict[float, Fit], level: float, title: str) -> Figure:
    """The credible and the confidence interval along a run of fits."""
    x = list(fits)
    credible = [fit.posterior.interval(level) for fit in fits.values()]
    confidence = [confidence_interval(fit, level) for fit in fits.values()]
    traces = [
        marks.ribbon(x, credible, marks.POSTERIOR, "Credible"),
        marks.rails(x, confidence, marks.LIKELIHOOD, "Confidence"),
    ]
    alt = where_they_meet(credible[-1], confidence[-1])
    y = marks.axis("θ", marks.padded(credible, confidence))
    return marks.figure(traces, marks.log_axis(title, x[0], x[-1]), y, alt)


def coverage_chart(
    intervals: Intervals, thetas: Floats, style: Style, span: tuple[float, float], wording: Wording = NO_STORY
) -> Figure:
    """The first studies' intervals. Where each has its own θ, they are drawn about it."""
    origin = coverage_origin(thetas)
    low, high, covers = ((intervals.low - origin), (intervals.high - origin), intervals.covers)
    low, high, covers = low[:STUDIES_DRAWN], high[:STUDIES_DRAWN], covers[:STUDIES_DRAWN]
    study, misses = np.arange(1, covers.size + 1), ~covers
    truth = float((thetas - origin)[0])
    traces = [
        marks.line(
            *marks.segments(low[covers], study[covers], high[covers], study[covers]),
            Style(style.colour, width=1.5),
            "Holds θ",
        ),
        marks.line(
            *marks.segments(low[misses], study[misses], high[misses], study[misses]),
            Style(marks.ALERT.colour, width=2),
        ),
        marks.dots((low + high)[misses] / 2, study[misses], marks.ALERT, "Misses", "x", 8),
        marks.upright(truth, covers.size + 1, marks.NEUTRAL, "True θ"),
    ]
    title = wording.theta_axis if np.ptp(thetas) == 0 else "Distance from each study's own θ"
    alt = misses_sentence(covers)
    return marks.figure(traces, marks.axis(title, span), marks.density_axis(covers.size + 1), alt)


def coverage_origin(thetas: Floats) -> Floats:
    return thetas if np.ptp(thetas) else np.zeros_like(thetas)


def coverage_span(thetas: Floats, *kinds: Intervals) -> tuple[float, float]:
    """One range for every kind of interval, so that their widths can be compared."""
    ends = np.array([thetas, *(end for kind in kinds for end in (kind.low, kind.high))]) - coverage_origin(
        thetas
    )
    return marks.padded(ends[:, :STUDIES_DRAWN])


def town_intervals(informed: Fit, level: float) -> list[NamedInterval]:
    uniform = informed.with_prior(Uniform(1, 200))
    return [
        NamedInterval(
            f"Normal prior, SD {spell(informed.prior.sd)}",
            informed.posterior.interval(level),
            marks.POSTERIOR,
        ),
        NamedInterval("Uniform prior, 1 to 200", uniform.posterior.interval(level), marks.PRIOR),
        NamedInterval("Frequentist", confidence_interval(informed, level), marks.LIKELIHOOD),
    ]


def coverage_charts(result: Coverage, wording: Wording) -> dict[str, tuple[Intervals, Figure]]:
    """Each kind of interval by its name, all on one scale."""
    kinds = {
        "Credible": (result.credible, marks.POSTERIOR),
        "Confidence": (result.confidence, marks.LIKELIHOOD),
    }
    if result.plug_in:
        kinds["Plug-in"] = result.plug_in, marks.PLUG_IN
    span = coverage_span(result.thetas, *(kind for kind, _ in kinds.values()))
    return {
        name: (kind, coverage_chart(kind, result.thetas, style, span, wording))
        for name, (kind, style) in kinds.items()
    }
