"""The table with which the browser follows a slider before it is let go.

Its first row is the scenario as it stands. Then comes each step of each slider, with the others held.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Floats, Numbers
from bayesapp.figures.explore.columns import Columns, swept
from bayesapp.figures.moving import ACROSS
from bayesapp.report.digits import NEAR_CERTAIN
from bayesapp.report.live import as_shown
from bayesapp.scenario.ranges import EvenRange, Range
from bayesapp.scenario.scenario import Scenario
from bayesapp.ui.packing import Smooth

_NOTICEABLE = 0.05  # of a curve's height


def every_step(values: Mapping[str, float], ranges: Mapping[str, Range]) -> dict[str, Floats]:
    """Each slider's value in every row."""
    rows, thumbs = _rows(ranges), {}
    for key, span in ranges.items():
        thumbs[key] = np.full(1 + sum(map(len, rows.values())), float(values[key]))
        thumbs[key][rows[key].start : rows[key].stop] = span.steps
    return thumbs


def _rows(ranges: Mapping[str, Range]) -> dict[str, range]:
    rows, start = {}, 1
    for key, span in ranges.items():
        rows[key] = range(start, start := start + span.steps.size)
    return rows


def as_table(columns: Columns, values: Mapping[str, float], ranges: Mapping[str, Range]) -> dict[str, Any]:
    """`columns` were worked out for `every_step`."""
    rows = _rows(ranges)
    shapes = {name.removesuffix("_shape"): each for name, each in columns.items() if name.endswith("_shape")}
    sliders = {
        key: {
            "value": values[key],
            "row": rows[key].start,
            "steps": span.written if isinstance(span, EvenRange) else span.counts,
            "shapes": {name: _key_shapes(shape, rows[key]) for name, shape in shapes.items()},
        }
        for key, span in ranges.items()
    }
    numbers = {name: each for name, each in columns.items() if not callable(each)}
    return {
        "sliders": sliders,
        "columns": _smooth(numbers),
        "words": NEAR_CERTAIN,
        "across": ACROSS if shapes else None,
    }


def _smooth(columns: Columns) -> dict[str, Smooth]:
    """Fine enough for the narrowest curve, and for every digit that is shown."""
    widths = np.concatenate(
        [np.ravel(each) for name, each in columns.items() if name.endswith("_width")] or [np.ones(1)]
    )
    place = 10.0 ** min(math.floor(math.log10(np.min(widths[widths > 0], initial=1))) - 3, -2)
    found: dict[int, Smooth] = {}
    for name, column in columns.items():
        if id(column) not in found:
            values, unit = np.ravel(column), 1e-3 if name.endswith("_percent") else place
            if values.dtype.kind != "f":  # flags and places, which the browser rounds down again
                values, unit = values + 0.5, 1
            found[id(column)] = Smooth(values[:1] if (values == values[0]).all() else values, unit)
    return {name: found[id(column)] for name, column in columns.items()}


def _key_shapes(shape: Callable[[NDArray[np.intp], Floats], Floats], rows: range) -> list[tuple[int, Smooth]]:
    """Heights at just enough steps for the browser to blend between."""
    steps = (
        np.unique(
            np.append(np.geomspace(1, len(rows), 13), np.linspace(1, len(rows), 11)).round().astype(int)
        )
        - 1
    )
    with np.errstate(all="ignore"):
        heights = shape(rows.start + steps, ACROSS)
    exists = np.isfinite(heights).all(axis=1)
    steps, heights = steps[exists], heights[exists]
    change = np.cumsum(
        np.abs(np.diff(heights, axis=0, prepend=heights[:1])).max(axis=1) / heights.max(axis=1)
    )
    is_new = np.diff(change // _NOTICEABLE, prepend=-1) > 0
    return [
        (int(steps[row]), Smooth(heights[row], 1e-4))
        for row in np.flatnonzero(is_new | np.append(is_new[1:], False)[: is_new.size])
    ]


def live_table(
    evaluate: Callable[..., Columns], values: Mapping[str, float], ranges: Mapping[str, Range]
) -> dict[str, Any]:
    return as_table(evaluate(**every_step(values, ranges)), values, ranges)


def scenario_table(
    scenario: Scenario, ranges: Mapping[str, Range], *, prefix: str = ""
) -> dict[str, Any] | None:
    """For the sliders that have these ranges. Their keys on the page start with `prefix`."""

    def evaluate(**thumbs: Numbers) -> Columns:
        return as_shown(swept(scenario, {key.removeprefix(prefix): each for key, each in thumbs.items()}))

    on_page = {prefix + key: span for key, span in ranges.items()}
    return live_table(evaluate, {prefix + key: scenario[key] for key in ranges}, on_page) if ranges else None
