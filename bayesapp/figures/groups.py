"""Two posteriors, and that of their difference."""

from collections.abc import Sequence

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import percent
from bayesapp.report.groups import above_sentence, frequentist_name
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import Wording

_STYLES = (Style(marks.POSTERIOR.colour), Style(marks.POSTERIOR.colour, "12px,5px"))


def both_posteriors(posteriors: Sequence[tuple[str, Distribution]], level: float, wording: Wording) -> Figure:
    windows = [frame(each, level=level) for _, each in posteriors]
    window = Window(
        min(each.low for each in windows),
        max(each.high for each in windows),
        max(each.top for each in windows),
    )
    traces = [
        trace
        for (name, each), style in zip(posteriors, _STYLES, strict=True)
        for trace in (moving.band(each, level, style, ""), moving.curve(each, window, style, name))
    ]
    alt = " ".join(describe(f"posterior of {name}", each, level, wording) for name, each in posteriors)
    return marks.figure(
        traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(window.top / 1.15), alt
    )


def difference_chart(
    names: Sequence[str],
    gap: Distribution,
    sampling: Distribution | None,
    above: float,
    level: float,
    wording: Wording,
) -> Figure:
    """`sampling` gives the frequentist's interval."""
    near, others = frame(gap, level=level), [sampling.interval(level)] if sampling else []
    is_near = near.low - near.width < above < near.high + near.width
    window = Window(*marks.padded(near.span, *others, [above] * is_near, share=0.02), near.top / 1.15)
    traces = [
        moving.band(gap, level, marks.POSTERIOR, ""),
        marks.named(
            moving.curve(gap, window, marks.POSTERIOR, "The difference"),
            note_html=f"with its middle {percent(level)} shaded",
        ),
    ]
    if sampling:
        beam = marks.beam(*others[0], y=-0.1 * window.top, cap=0.03 * window.top)
        bar = marks.line(*beam, Style(marks.LIKELIHOOD.colour, width=4), frequentist_name(sampling))
        traces.append(marks.named(bar))
    if is_near:
        traces.append(marks.named(marks.upright(above, 0.93 * window.top, marks.REFERENCE, spell(above))))
    title = f"{names[0]} − {names[1]}" + (f" ({wording.units})" if wording.units else "")
    y = marks.density_axis(window.top, -0.22 * window.top)
    return marks.figure(traces, marks.axis(title, window.span), y, above_sentence(names, gap, above))
