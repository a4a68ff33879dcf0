"""Two groups, each with its summary and its prior, as the settings of a link."""

import math
from dataclasses import replace
from typing import Any, Protocol

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.families import Flat, Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.models.unknown_sigma import UnknownSigma
from bayesapp.compute.parameters import MU0, SIGMA, TAU0, YBAR, N, Parameter, S
from bayesapp.scenario.datasets import SPECIES, penguin_flippers
from bayesapp.scenario.settings import Choice, Number, Setting, Words

SPREAD = Choice("spread", "In each group σ is", "unknown", {"unknown": "Unknown", "known": "Known"})
ABOVE: Number[float] = Number(Parameter("above", "Is the difference above", ""), 0.0)


def summary_of(data: Data) -> tuple[int, float, float]:
    """n, ȳ and s, with the digits that belong in a box."""
    sd = data.sd_or_zero
    mean = round(data.mean, 5 - math.floor(math.log10(sd / math.sqrt(data.n)))) if sd else data.mean
    return data.n, mean, float(f"{sd:.7g}")


class Chosen(Protocol):
    def __getitem__(self, setting: Setting[Any], /) -> Any: ...


class Group:
    """The settings of one group. It opens on a species of penguin, under a flat prior."""

    def __init__(self, letter: str, place: str, species: str) -> None:
        def number(parameter: Parameter, default: float | None) -> Number[Any]:
            return Number(replace(parameter, key=f"{parameter.key}_{letter}"), default)

        self.letter, self.place = letter, place
        self.name = Words(f"name_{letter}", "Name", "")
        self.summary = tuple(map(number, (N, YBAR, S), summary_of(penguin_flippers(species))))
        self.sigma, self.mu0, self.tau0 = (number(each, None) for each in (SIGMA, MU0, TAU0))
        self.settings = (self.name, *self.summary, self.sigma, self.mu0, self.tau0)

    def species(self, chosen: Chosen) -> str:
        """The one whose numbers these still are, if any."""
        summary = tuple(chosen[each] for each in self.summary)
        return next((each for each in SPECIES if summary_of(penguin_flippers(each)) == summary), "")

    def title(self, chosen: Chosen) -> str:
        return str(chosen[self.name] or self.species(chosen) or self.place)

    def fit(self, chosen: Chosen) -> Fit:
        mu0, tau0, sigma, is_known = (
            chosen[self.mu0],
            chosen[self.tau0],
            chosen[self.sigma],
            chosen[SPREAD] == "known",
        )
        try:
            if (mu0 is None) != (tau0 is None):
                raise InputError("Give both the prior's mean and its SD, or neither for a flat prior.")
            if is_known and sigma is None:
                raise InputError("Type its known σ.")
            data = Data(*(chosen[each] for each in self.summary))
            return Fit(
                Flat() if mu0 is None else Normal(mu0, tau0),
                data,
                KnownSigma(sigma) if is_known else UnknownSigma(),
            )
        except InputError as error:
            raise InputError(f"{self.title(chosen)}: {error.on_screen}") from None


GROUPS = Group("a", "First group", SPECIES[1]), Group("b", "Second group", SPECIES[0])
