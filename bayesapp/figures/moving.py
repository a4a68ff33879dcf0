"""Curves, and marks that go with them, which the browser can carry with a slider.

A trace's `meta` names the distribution that it follows, whose place and width are columns of a sweep.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.distributions.families import Normal
from bayesapp.figures import marks
from bayesapp.figures.marks import Style, Trace
from bayesapp.figures.window import Window, outline

STANDARD = Normal(0, 1)
# Where a shape's heights are given, in its own widths: close together in the middle, and far out into the tails.
ACROSS = 0.8 * np.sinh(np.linspace(-4.3, 4.3, 92))
_Z = np.concatenate([[-6], np.linspace(-4.2, 4.2, 113), [6]])
_BELL = _Z, STANDARD.pdf(_Z)


def placed(shape: tuple[Floats, Floats], normal: Normal) -> tuple[Floats, Floats]:
    return normal.mean + normal.sd * shape[0], shape[1] / normal.sd


def following(trace: Trace, name: str, distribution: Distribution, role: str) -> Trace:
    """`role` is curve; stretched, for what keeps its shape; or shaded, for a part of the curve."""
    place = {"at": distribution.mean, "width": distribution.sd} if isinstance(distribution, Normal) else {}
    return marks.with_meta(trace, role=role, **({"follows": name, **place} if name else {}))


def at_columns(trace: Trace, *columns: str) -> Trace:
    """Each of its points has its x in a column."""
    return marks.with_meta(trace, x=columns)


def curve(
    distribution: Distribution, window: Window, style: Style, label: str, follows: str = "", fill: float = 0
) -> Trace:
    """`fill` is the opacity under it."""
    if isinstance(distribution, BayesTable):
        x, y = outline(distribution, *window.span)
        tops = {
            "color": style.colour,
            "size": np.tile([0.0, 11 if x.size < 90 else 5, 0.0], x.size // 3).tolist(),
            "line": {"width": 0},
            "opacity": 1,
        }
        stems = marks.line(x, y, style, label) | {"mode": "lines+markers", "marker": tops}
        return marks.named(marks.with_meta(stems, role="stems"))
    if not distribution.is_proper:
        across = window.low + window.width * np.linspace(-10, 11, 22)
        return marks.named(
            marks.with_meta(marks.line(across, 0 * across + window.top / 12, style, label), role="level")
        )
    if isinstance(distribution, Normal):
        x, y = placed(_BELL, distribution)
    else:
        # One that follows may be moved, or its axis may give way.
        x, y = outline(distribution, *window.span, beyond=3 * window.width * bool(follows))
    under = {"fill": "tozeroy", "fillcolor": style.tint(fill)} if fill else {}
    return marks.named(following(marks.line(x, y, style, label) | under, follows, distribution, "curve"))


def shaded(
    distribution: Distribution,
    ends: tuple[float, float],
    style: Style,
    label: str,
    follows: str,
    columns: Sequence[str],
) -> Trace:
    """The part under the curve between two ends, or two columns in mid-drag. One column has no end to the right."""
    if distribution.is_discrete:
        stems = marks.line(*outline(distribution, *ends), Style(style.tint(0.32), width=16), label)
        return marks.with_meta(stems, role="stems")
    trace = marks.area(*marks.under(*outline(distribution, *ends, points=121)), style, label)
    return marks.with_meta(following(trace, follows, distribution, "shaded"), between=columns)


def band(distribution: Distribution, level: float, style: Style, label: str, follows: str = "") -> Trace:
    """The central interval, shaded under the curve."""
    if not isinstance(distribution, Normal):
        columns = f"{follows}_low", f"{follows}_high"
        return shaded(distribution, distribution.interval(level), style, label, follows, columns)
    trace = marks.area(*placed(_standard_band(level), distribution), style, label)
    return following(trace, follows, distribution, "stretched")


def interval_bar(
    ends: tuple[float, float], y: float, style: Style, label: str, follows: str, cap: float = 0
) -> Trace:
    """A `cap` at each end lets even the shortest one show."""
    across, up = marks.beam(*ends, y, cap) if cap else (np.array(ends), np.full(2, y))
    trace = marks.line(across, up, Style(style.colour, width=3 if cap else 5), label)
    return (
        at_columns(trace, *np.repeat([f"{follows}_low", f"{follows}_high"], up.size // 2).tolist())
        if follows
        else trace
    )


def tallest_in(traces: Sequence[Trace], window: Window) -> float:
    """The height of the highest curve or bar that is in view."""
    heights = [
        np.fmax.reduce(trace["y"][(window.low <= trace["x"]) & (trace["x"] <= window.high)], initial=0)
        for trace in traces
        if trace.get("visible", True)
        and (meta := trace.get("meta", {})).get("role") in ("curve", "stems", "stretched")
        and not meta.get("towers")
    ]
    return float(max(heights, default=0))


@lru_cache(maxsize=16)
def _standard_band(level: float) -> tuple[Floats, Floats]:
    z = np.linspace(*STANDARD.interval(level), 61)
    return marks.under(z, STANDARD.pdf(z))
