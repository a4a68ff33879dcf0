"""How far a step's sliders go."""

from contextlib import suppress
from functools import lru_cache

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import N
from bayesapp.scenario.ranges import CountRange, Range, slider_ranges
from bayesapp.teaching.lessons.charts import CHARTS, Scene
from bayesapp.teaching.lessons.lesson import LessonStep
from bayesapp.teaching.lessons.quantities import Case

_ENOUGH = 2  # values, for any model


@lru_cache(maxsize=100)
def step_ranges(step: LessonStep) -> dict[str, Range]:
    """The usual ranges, but n starts where the chart can be drawn: a confidence interval needs data."""
    usual = slider_ranges(step.then)
    ranges = {key: usual[key] for key in step.sliders}
    if isinstance(span := ranges.get(N.key), CountRange):
        too_few = max((n for n in range(_ENOUGH) if not _can_be_drawn(step, n)), default=-1)
        ranges[N.key] = CountRange(tuple(n for n in span.counts if n > too_few or n == step.then.n))
    return ranges


def _can_be_drawn(step: LessonStep, n: int) -> bool:
    with suppress(InputError):
        CHARTS[step.chart].panels(Scene(Case(step.then.changed(n=n), step.theta)))
        return True
    return False
