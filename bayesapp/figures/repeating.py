"""The same study again and again: its intervals, and the error of its estimates."""

import numpy as np

from bayesapp.compute.coverage import Coverage, Intervals, SquaredErrors
from bayesapp.compute.distributions.base import Floats
from bayesapp.figures import marks
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.naming import named_quietly
from bayesapp.report.intervals import errors_sentence, misses_sentence
from bayesapp.scenario.wording import Wording

STUDIES_DRAWN = 100


def coverage_charts(result: Coverage) -> dict[str, tuple[Intervals, Figure]]:
    """Each kind of interval by its name, all on one scale. Where each study has its own θ, it is drawn about that."""
    kinds = {
        "Credible": (result.credible, marks.POSTERIOR),
        "Confidence": (result.confidence, marks.LIKELIHOOD),
    }
    if result.plug_in:
        kinds["Plug-in"] = result.plug_in, marks.PLUG_IN
    thetas = result.thetas[:STUDIES_DRAWN]
    origin, title = (thetas, "Distance from θ") if np.ptp(thetas) else (0 * thetas, "")
    ends = {
        name: np.array([kind.low, kind.high])[:, :STUDIES_DRAWN] - origin for name, (kind, _) in kinds.items()
    }
    truth = float(thetas[0] - origin[0])
    y = marks.axis(title, marks.padded(*ends.values(), [truth], share=0.03))
    return {
        name: (kind, _studies(ends[name], kind, truth, style, y)) for name, (kind, style) in kinds.items()
    }


def _studies(ends: Floats, kind: Intervals, truth: float, style: Style, y: dict[str, object]) -> Figure:
    """Upright and in a row, because a screen has more room across than down."""
    (low, high), covers = ends, kind.covers[:STUDIES_DRAWN]
    study, misses, last = np.arange(1, covers.size + 1), ~covers, covers.size + 1

    def strokes(which: np.ndarray, colour: str, name: str) -> marks.Trace:
        x, y = marks.segments(study[which], low[which], study[which], high[which])
        return marks.line(x, y, Style(colour, width=2), name) | {"showlegend": False}

    traces = [
        strokes(covers, style.colour, "Holds θ"),
        strokes(misses, marks.ALERT.colour, "Misses"),
        marks.dots(study[misses], (low + high)[misses] / 2, marks.ALERT, size=5),
        marks.with_meta(marks.named(marks.line([0, last], [truth] * 2, marks.NEUTRAL, "θ")), major=True),
    ]
    x = {"range": [0, 1.07 * last], "visible": False, "fixedrange": True}
    return marks.figure(traces, x, y, misses_sentence(covers), margin={"l": 12, "r": 0, "t": 4, "b": 8})


def errors_chart(errors: SquaredErrors, theta: float | None, wording: Wording) -> Figure:
    """Both estimates' mean squared error against the true θ, over the prior."""
    prior, (low, high) = errors.prior, errors.posterior_wins
    x = np.linspace(
        *marks.padded(marks.padded([low, high], share=0.6), [] if theta is None else [theta]), 121
    )
    of_posterior = errors.of_posterior_mean(x)
    top = 1.15 * max(of_posterior.max(), errors.of_sample_mean)
    flat = np.full_like(x, errors.of_sample_mean)
    hill = marks.line(
        x, 0.14 * top * prior.pdf(x) / prior.peak, Style(marks.PRIOR.colour, "6px,4px", 2), "Prior"
    )
    traces = [
        named_quietly(hill | {"fill": "tozeroy", "fillcolor": marks.PRIOR.tint(0.14)}, marks.PRIOR),
        marks.named(marks.line(x, flat, marks.LIKELIHOOD, "Sample mean ȳ")),
        marks.named(marks.line(x, of_posterior, marks.POSTERIOR, "Posterior mean")),
    ]
    if theta is not None:
        traces.append(named_quietly(marks.upright(theta, 0.97 * top, marks.PLUG_IN, "This θ")))
    return marks.figure(
        traces,
        marks.axis(f"The true θ{wording.units and f' ({wording.units})'}", (x[0], x[-1])),
        marks.axis("Mean squared error", (0, top)),
        errors_sentence(errors),
    )
