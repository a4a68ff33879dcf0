"""The table with which the browser follows a slider before it is let go."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Floats, Numbers
from bayesapp.report.headline import with_decimals
from bayesapp.scenario.ranges import Range
from bayesapp.scenario.scenario import Scenario

# Where a shape's heights are given, in its own widths: close together in the middle, and far out into the
# tails. Their number is even, so that as float32 they pack among float64s.
_ACROSS = 0.8 * np.sinh(np.linspace(-4.3, 4.3, 92))
_NOTICEABLE = 0.05  # of a curve's height


def live_table(
    evaluate: Callable[..., dict[str, Any]], values: Mapping[str, float], ranges: Mapping[str, Range]
) -> dict[str, Any]:
    """What `evaluate` gives now, and at every step of each slider while the others are held."""
    now = {name: value for name, value in evaluate(**values).items() if not callable(value)}
    sliders = {}
    for key, value in values.items():
        steps = ranges[key].steps
        results = evaluate(**{**values, key: steps})
        sliders[key] = {
            "value": value,
            "steps": steps,
            "columns": {name: column for name, column in results.items() if np.ndim(column)},
            "shapes": {
                name.removesuffix("_shape"): _key_shapes(each, steps.size)
                for name, each in results.items()
                if callable(each)
            },
        }
    across = {"across": _ACROSS} if any(slider["shapes"] for slider in sliders.values()) else {}
    return {
        "names": list(now),
        "rest": np.array(list(now.values()), dtype=float),
        "sliders": sliders,
        **across,
    }


def _key_shapes(
    shape: Callable[[NDArray[np.intp], Floats], Floats], count: int
) -> list[tuple[int, NDArray[np.float32]]]:
    """Heights at just enough steps for the browser to blend between."""
    steps = np.union1d(np.arange(min(count, 12)), np.linspace(0, count - 1, 25).astype(int))
    with np.errstate(all="ignore"):
        heights = shape(steps, _ACROSS)
    exists = np.isfinite(heights).all(axis=1)
    steps, heights = steps[exists], heights[exists]
    change = np.cumsum(
        np.abs(np.diff(heights, axis=0, prepend=heights[:1])).max(axis=1) / heights.max(axis=1)
    )
    is_new = np.diff(change // _NOTICEABLE, prepend=-1) > 0
    return [
        (int(steps[row]), heights[row].astype(np.float32))
        for row in np.flatnonzero(is_new | np.append(is_new[1:], False)[: is_new.size])
    ]


def scenario_table(
    scenario: Scenario, ranges: Mapping[str, Range], *, before: bool = False, m: int = 1, prefix: str = ""
) -> dict[str, Any] | None:
    """For the sliders that have these ranges, if the model has a sweep. Their keys on the page start with `prefix`."""
    sweep = scenario.make_model().sweep(scenario.make_prior())
    if not (sweep and ranges):
        return None

    def evaluate(**thumbs: Numbers) -> dict[str, Any]:
        values = scenario.standard_values(
            **{key.removeprefix(prefix): value for key, value in thumbs.items()}
        )
        return with_decimals(sweep(**values, level=scenario.level, before=before, m=m))

    return live_table(
        evaluate,
        {prefix + key: scenario[key] for key in ranges},
        {prefix + key: span for key, span in ranges.items()},
    )
