"""A figure as a small SVG with no words, which needs no Plotly."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.figures.marks import Figure, Trace

_WIDTH, _HEIGHT = 480, 240
_MOST_POINTS = 1500  # of a trace


def thumbnail(figure: Figure) -> str:
    """The marks on its first pair of axes."""
    across, up = _shares(figure["layout"]["xaxis"]), _shares(figure["layout"]["yaxis"])
    shapes = []
    for trace in figure["data"]:
        if trace.get("visible", True) and trace.get("yaxis", "y") == "y":
            x, y = (np.asarray(trace[key], dtype=float)[:_MOST_POINTS] for key in "xy")
            if trace.get("fill") == "tozeroy" and x.size:
                outline = across(np.r_[x[0], x, x[-1]]), up(np.r_[0, y, 0])
                shapes.append(f"<path d='{_path(*outline)}' fill='{trace['fillcolor']}'/>")
            shapes.append(_shape(trace, across(x), up(y)))
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {_WIDTH} {_HEIGHT}' fill='none' "
        f"stroke-linejoin='round'>{''.join(shapes)}</svg>"
    )


def _shares(axis: dict[str, Any]) -> Callable[[Floats], Floats]:
    low, high = axis["range"]
    return lambda at: ((np.log10(at) if axis.get("type") == "log" else at) - low) / (high - low)


def _shape(trace: Trace, x: Floats, y: Floats) -> str:
    if trace["mode"] == "markers":
        marker, dots = trace["marker"], "".join(f"M{point}h0" for point in _points(x, y) if point)
        return f"<path d='{dots}' stroke='{marker['color']}' stroke-width='{marker['size']}' stroke-linecap='round'/>"
    line, fill = trace["line"], trace["fillcolor"] if trace.get("fill") == "toself" else "none"
    dashes = line.get("dash", "solid").replace("solid", "none")
    return (
        f"<path d='{_path(x, y)}' fill='{fill}' stroke='{line.get('color', 'none')}' "
        f"stroke-width='{1.3 * line['width']:.2g}' stroke-dasharray='{dashes}'/>"
    )


def _points(x: Floats, y: Floats) -> list[str]:
    """In whole pixels, with no repeats. A gap is an empty text."""
    pixels = _WIDTH * np.clip(x, -1, 2), _HEIGHT * (0.98 - 0.96 * np.clip(y, -1, 2))
    points = ["" if np.isnan(a + b) else f"{a:.0f} {b:.0f}" for a, b in zip(*pixels, strict=False)]
    return [point for point, last in zip(points, ["", *points], strict=False) if point != last]


def _path(x: Floats, y: Floats) -> str:
    points = _points(x, y)
    return "".join(
        f"{' ' if last else 'M'}{point}" for point, last in zip(points, ["", *points], strict=False) if point
    )
