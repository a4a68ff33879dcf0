"""Sliders that belong to one round or one step, and leave the visitor's own scenario alone."""

from collections.abc import Mapping
from typing import Any

from bayesapp.compute.parameters import Parameter
from bayesapp.scenario.ranges import CountRange, Range
from bayesapp.scenario.settings import Number, Setting
from bayesapp.ui import widgets
from bayesapp.ui.visit import Visit


class Moved(Number[Any]):
    """Where a slider has been put. Until it is moved, its round or step says where it stands."""

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(parameter, None, in_units=True)

    def read(self, text: str) -> Any:
        return self.starting_at(0).read(text)

    def starting_at(self, start: float) -> Number[Any]:
        return Number(self.parameter, start)

    def position(self, visit: Visit, start: float) -> Any:
        return visit[self.starting_at(start)]

    def slider(self, visit: Visit, start: float, span: Range, *, disabled: bool = False) -> None:
        label = f"{self.label} *{self.parameter.help}*"
        widgets.slider(visit, self.starting_at(start), label, span, disabled=disabled)


def holds(span: Range, value: float) -> bool:
    """A link can put a slider anywhere, and one whose range lacks its value would fail."""
    return value in span.counts if isinstance(span, CountRange) else span.steps[0] <= value <= span.steps[-1]


def start_afresh(visit: Visit, changes: Mapping[Setting[Any], Any]) -> None:
    """Drop the sliders' positions and the answer given, and move to another round or step."""
    visit.start(visit.scenario)
    for setting, value in changes.items():
        visit.set(setting, value)
