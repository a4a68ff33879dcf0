"""The small marks that charts are made of, and the one look that they share."""

import math
from dataclasses import dataclass
from html import escape
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from bayesapp.compute.distributions.base import Floats

Trace: TypeAlias = dict[str, Any]
Figure: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Style:
    """A colour that stands out on a light and on a dark page, and a line that needs no colour."""

    colour: str
    dash: str = "solid"
    width: float = 3

    def tint(self, opacity: float) -> str:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return f"rgba({red},{green},{blue},{opacity})"


PRIOR = Style("#d9730d", "12px,7px")
LIKELIHOOD = Style("#2f86de", "3px,5px")
POSTERIOR = Style("#0b9466", width=4)
PREDICTIVE = Style("#9a63d9")
NEUTRAL = Style("#808495", width=2)
REFERENCE = Style(NEUTRAL.colour, "12px,4px,2px,4px", 2)
PLUG_IN = Style(NEUTRAL.colour, width=1.5)
ALERT = Style("#e0453f")


def plain(text: str) -> str:
    """Plotly reads tags and templates in any text, so a user's own words must pass through here."""
    return escape(text, quote=False).replace("%{", "&#37;{")


def _scatter(x: ArrayLike, y: ArrayLike, name: str, **rest: Any) -> Trace:
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    return {"type": "scatter", "x": x, "y": y, "name": plain(name), "showlegend": bool(name), **rest}


def line(x: ArrayLike, y: ArrayLike, style: Style, name: str = "") -> Trace:
    stroke = {"color": style.colour, "dash": style.dash, "width": style.width, "simplify": False}
    return _scatter(x, y, name, mode="lines", line=stroke)


def dots(
    x: ArrayLike, y: ArrayLike, style: Style, name: str = "", symbol: str = "circle", size: int = 9
) -> Trace:
    return _scatter(
        x, y, name, mode="markers", marker={"color": style.colour, "symbol": symbol, "size": size}
    )


def with_meta(trace: Trace, **meta: Any) -> Trace:
    """`meta` is for our script, which docs/architecture.md describes. Plotly passes it by."""
    return trace | {"meta": (trace.get("meta") or {}) | meta}


def named(trace: Trace, name_html: str | None = None, note_html: str = "") -> Trace:
    """On a page its name stands beside it, and not in the legend."""
    name = trace["name"] if name_html is None else name_html
    return (
        with_meta(trace, label=f"<b>{name}</b>{note_html and f'<small>{note_html}</small>'}")
        if name
        else trace
    )


def area(x: ArrayLike, y: ArrayLike, style: Style, name: str = "", opacity: float = 0.32) -> Trace:
    """A filled outline."""
    outline = {"width": 0, "simplify": False}
    return _scatter(x, y, name, mode="lines", line=outline, fill="toself", fillcolor=style.tint(opacity))


def under(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The outline of the region between a curve and the axis."""
    return np.concatenate([x[:1], x, x[-1:]]), np.concatenate([[0], y, [0]])


def bar_outline(edges: Floats, heights: Floats) -> tuple[Floats, Floats]:
    """A histogram as one outline, which can be moved and stretched like any curve."""
    gap, floor = np.diff(edges) * 0.04, np.zeros_like(heights)
    left, right = edges[:-1] + gap, edges[1:] - gap
    corners = np.column_stack([left, left, right, right]), np.column_stack([floor, heights, heights, floor])
    return corners[0].ravel(), corners[1].ravel()


def histogram(values: Floats, low: float, high: float, bins: int = 40) -> tuple[Floats, Floats]:
    """Bars on the density scale. Values out of view count in the total, so heights match a curve's."""
    edges = np.linspace(low, high, bins + 1)
    counts, _ = np.histogram(values - low, bins, (0, high - low))
    return bar_outline(edges, counts / (values.size * (high - low) / bins))


def beam(low: float, high: float, y: float, cap: float) -> tuple[Floats, Floats]:
    """An interval with a tick at each end, so that even the shortest one shows."""
    return np.repeat([low, high], 3), y + cap * np.array([-1, 1, 0, 0, 1, -1])


def upright(x: float, top: float, style: Style, name: str = "") -> Trace:
    return line([x, x], [0, top], style, name)


def segments(x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike) -> tuple[Floats, Floats]:
    """Many separate strokes as one trace."""
    x0, y0, x1, y1 = np.broadcast_arrays(x0, y0, x1, y1)
    return rows(np.column_stack([x0, x1]), np.column_stack([y0, y1]))


def axis(title: str, span: tuple[float, float] | None = None, **rest: Any) -> dict[str, Any]:
    extreme = span is not None and not 1e-6 < abs(span[1] - span[0]) < 1e9
    return {
        "title": {"text": plain(title), "standoff": 6},
        "exponentformat": "power" if extreme else "none",
        "ticks": "outside",
        "showgrid": False,
        "showline": True,
        "zeroline": False,
        "automargin": True,
        "fixedrange": True,
        **({"range": list(span)} if span else {}),
        **rest,
    }


def density_axis(top: float, bottom: float = 0) -> dict[str, Any]:
    """Heights of densities mean little to a student, and their labels would crowd a phone."""
    return {"range": [bottom, top], "visible": False, "fixedrange": True}


def figure(traces: list[Trace], x: dict[str, Any], y: dict[str, Any], alt: str, **layout: Any) -> Figure:
    """`alt` says in a sentence what the chart shows."""
    return {
        "data": traces,
        "layout": {
            "xaxis": x,
            "yaxis": y,
            "margin": {"l": 12, "r": 12, "t": 8, "b": 52},
            "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
            "dragmode": False,
            "separators": ".",  # no thousands separator, which half the world reads as a decimal comma
            "meta": {"alt": alt},
            **layout,
        },
    }


def padded(*values: ArrayLike, share: float = 0.06) -> tuple[float, float]:
    """A range that holds all the values, with a margin."""
    everything = np.concatenate([np.ravel(each) for each in values])
    low, high = float(everything.min()), float(everything.max())
    margin = share * (high - low) or 1e-3 * abs(low) or 1.0
    return low - margin, high + margin


def log_axis(title: str, low: float, high: float, **rest: Any) -> dict[str, Any]:
    ends = padded(np.log10([low, high]), share=0.02)
    powers = range(math.floor(ends[0]), math.ceil(ends[1]) + 1)
    digits = (1, 2, 5) if ends[1] - ends[0] < 2.2 else (1,)
    ticks = [digit * 10.0**power for power in powers for digit in digits]
    labels = [f"{tick:,.0f}" if 1 <= tick < 1e7 else f"{tick:g}" for tick in ticks]
    return axis(title, ends, type="log", tickvals=ticks, ticktext=labels, **rest)


def ribbon(x: ArrayLike, ends: ArrayLike, style: Style, name: str = "") -> Trace:
    """The region between the lower and upper ends of an interval that changes with x."""
    across, (low, high) = np.asarray(x), np.asarray(ends).T
    return area(np.append(across, across[::-1]), np.append(low, high[::-1]), style, name)


def rails(x: ArrayLike, ends: ArrayLike, style: Style, name: str = "") -> Trace:
    """The two ends of an interval that changes with x, as lines."""
    across, (low, high) = np.asarray(x), np.asarray(ends).T
    return line(
        np.concatenate([across, [np.nan], across]), np.concatenate([low, [np.nan], high]), style, name
    )


def rows(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Many curves, one to a row, as one trace."""
    x, y = np.broadcast_arrays(x, y)
    gaps = np.full((len(y), 1), np.nan)
    return np.hstack([x, gaps]).ravel(), np.hstack([y, gaps]).ravel()


def player_step(caption: str, traces: dict[int, Trace], **axes: tuple[float, float]) -> dict[str, Any]:
    """One step for the chart's player: new points for some traces, and new ranges for some axes."""
    data = [{"x": trace["x"], "y": trace["y"]} for trace in traces.values()]
    layout = {name: {"range": list(span)} for name, span in axes.items()}
    return {"name": caption, "traces": list(traces), "data": data, "layout": layout}
