"""Normal curves as standard shapes, moved and stretched, so that a browser can carry them with a slider.

A trace's `meta` names the distribution that it follows, and says where that was when the trace was made.
"""

from functools import lru_cache

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.distributions.families import Normal
from bayesapp.figures import marks
from bayesapp.figures.marks import Style, Trace
from bayesapp.figures.window import Window, outline

STANDARD = Normal(0, 1)
_Z = np.concatenate([[-6], np.linspace(-4.2, 4.2, 113), [6]])
_BELL = _Z, STANDARD.pdf(_Z)


def placed(shape: tuple[Floats, Floats], normal: Normal) -> tuple[Floats, Floats]:
    return normal.mean + normal.sd * shape[0], shape[1] / normal.sd


def following(trace: Trace, name: str, distribution: Distribution, role: str = "curve") -> Trace:
    """`role` is curve, band, bars or interval. What is not Normal follows only where a sweep gives its shapes."""
    if name and isinstance(distribution, Normal):
        trace["meta"] = {
            "follows": name,
            "mean": distribution.mean,
            "sd": distribution.sd,
            "keepsArea": role != "interval",
        }
    elif name:
        trace["meta"] = {"follows": name, "role": role}
    return trace


def curve(distribution: Distribution, window: Window, style: Style, label: str, follows: str = "") -> Trace:
    if isinstance(distribution, Normal):
        points = placed(_BELL, distribution)
    elif isinstance(distribution, BayesTable):
        x, y = outline(distribution, *window.span)
        tops = {
            "color": style.colour,
            "size": np.tile([0.0, 11 if x.size < 90 else 5, 0.0], x.size // 3).tolist(),
            "line": {"width": 0},
            "opacity": 1,
        }
        return marks.line(x, y, style, label) | {"mode": "lines+markers", "marker": tops}
    elif distribution.is_proper:
        points = outline(distribution, *window.span)
    else:
        points = np.array(window.span), np.full(2, window.top / 12)
    return following(marks.line(*points, style, label), follows, distribution)


def band(distribution: Distribution, level: float, style: Style, label: str, follows: str = "") -> Trace:
    """The central interval, shaded under the curve."""
    if isinstance(distribution, Normal):
        points = placed(_standard_band(level), distribution)
    elif distribution.is_discrete:
        return marks.line(
            *outline(distribution, *distribution.interval(level)), Style(style.tint(0.32), width=16), label
        )
    else:
        points = marks.under(*outline(distribution, *distribution.interval(level)))
    return following(marks.area(*points, style, label), follows, distribution, "band")


@lru_cache(maxsize=16)
def _standard_band(level: float) -> tuple[Floats, Floats]:
    z = np.linspace(*STANDARD.interval(level), 61)
    return marks.under(z, STANDARD.pdf(z))
