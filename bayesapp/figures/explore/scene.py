"""What is in the picture."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bayesapp.compute.distributions.base import Distribution, Floats
from bayesapp.compute.errors import InputError
from bayesapp.figures.curves import Pinned
from bayesapp.scenario.scenario import Scenario

PARTS = ("prior", "data", "likelihood", "posterior", "prediction")


@dataclass(frozen=True)
class Scene:
    scenario: Scenario
    parts: tuple[str, ...] = PARTS
    zoom: bool = False
    before: bool = False  # the prediction is the prior's
    m: int = 1  # it is of the mean of so many
    cuts: tuple[float, ...] = ()
    pinned: tuple[Pinned, ...] = ()
    truth: float | None = None
    most_dots: int = 240

    @cached_property
    def _prediction(self) -> Distribution | str:
        try:
            return (
                self.scenario.fit.predictive_mean(self.m, prior=self.before)
                if "prediction" in self.parts
                else ""
            )
        except InputError as error:
            return error.on_screen

    @property
    def predictive(self) -> Distribution | None:
        return None if isinstance(self._prediction, str) else self._prediction

    @property
    def why_no_prediction(self) -> str:
        return self._prediction if isinstance(self._prediction, str) else ""

    @property
    def dots(self) -> Floats:
        """The values that are drawn, or will be as n grows."""
        values = self.scenario.all_values
        return values.raw("Drawing")[: self.most_dots] if values and "data" in self.parts else np.empty(0)
