"""Other terms in which the books state a Normal prior, or the spread of the data."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np
from scipy.special import ndtri

from bayesapp.compute.distributions.families import QUANTILES_IN_ORDER, through, z_multiplier
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import MU0, SIGMA, SMALLEST_SD, TAU0, Parameter, S

Values: TypeAlias = Mapping[str, Any]
# Among the values, the SD of one observation, whatever the model calls it.
USUAL_SD = "usual_sd"


@dataclass(frozen=True)
class Form:
    """`parameters` stand in for those that it `replaces`. `read` gives the latter, and takes arrays too.

    `state` goes the other way. It leaves out parameters with a default, which say at what level to state it.
    """

    label: str
    parameters: tuple[Parameter, ...]
    replaces: tuple[str, ...]
    read: Callable[[Values], dict[str, Any]]
    state: Callable[[Values], dict[str, float]]
    rule: str = ""  # what makes a statement unusable

    @property
    def stated_keys(self) -> list[str]:
        return [each.key for each in self.parameters if each.default is None]

    def shown(self, values: Values) -> dict[str, float]:
        """The statement, with the digits that belong in a box."""
        places = 3 - math.floor(math.log10(values[TAU0.key]))
        kinds = {each.key: each.kind for each in self.parameters}
        return {
            key: round(value, places) if kinds[key] == "end" else float(f"{value:.6g}")
            for key, value in self.state(values).items()
        }

    def standard(self, values: Values) -> dict[str, float]:
        """What the statement says, or InputError."""
        with np.errstate(all="ignore"):
            read = {key: float(f"{value:.15g}") for key, value in self.read(values).items()}
        if self.rule and not 0 < read[TAU0.key] < math.inf:
            raise InputError(self.rule)
        try:
            return {key: _STANDARD[key].check(value) for key, value in read.items()}
        except InputError as error:  # about a number that has no box in this form
            raise InputError(
                f"These numbers work out to one that cannot be used. {error.on_screen}"
            ) from None


_STANDARD = {each.key: each for each in (MU0, TAU0, SIGMA, S)}


def _positive(key: str, label: str, help: str) -> Parameter:
    return Parameter(key, label, help, low=SMALLEST_SD, kind="sd")


def _share(key: str, label: str, help: str, default: float) -> Parameter:
    return Parameter(key, label, help, 0, 1, ends_allowed=False, default=default)


def _through(first: Any, second: Any, z_first: float, z_second: float) -> dict[str, Any]:
    return dict(zip((MU0.key, TAU0.key), through(first, second, z_first, z_second), strict=True))


def _at(values: Values, z: float) -> float:
    return float(values[MU0.key] + z * values[TAU0.key])


PRIOR_FORMS = {
    "variance": Form(
        "Normal, by variance",
        (_positive("variance0", "Prior variance τ₀²", "The square of its SD"),),
        (TAU0.key,),
        lambda v: {TAU0.key: np.sqrt(v["variance0"])},
        lambda v: {"variance0": v[TAU0.key] ** 2},
    ),
    "precision": Form(
        "Normal, by precision",
        (_positive("precision0", "Prior precision 1/τ₀²", "One over its variance"),),
        (TAU0.key,),
        lambda v: {TAU0.key: 1 / np.sqrt(v["precision0"])},
        lambda v: {"precision0": v[TAU0.key] ** -2},
    ),
    "worth": Form(
        "Normal, by its worth",
        (_positive("worth", "Prior's worth σ²/τ₀²", "In observations"),),
        (TAU0.key,),
        lambda v: {TAU0.key: v[USUAL_SD] / np.sqrt(v["worth"])},
        lambda v: {"worth": (v[USUAL_SD] / v[TAU0.key]) ** 2},
    ),
    "interval": Form(
        "Normal, by an interval",
        (
            _share("sure_level", "How sure", "That θ is inside, as 0.9 or 90%", 0.95),
            Parameter("sure_from", "From", "The interval's lower end", kind="end"),
            Parameter("sure_to", "To", "Its upper end", kind="end"),
        ),
        (MU0.key, TAU0.key),
        lambda v: _through(
            v["sure_from"], v["sure_to"], -z_multiplier(v["sure_level"]), z_multiplier(v["sure_level"])
        ),
        lambda v: {
            "sure_from": _at(v, -z_multiplier(v["sure_level"])),
            "sure_to": _at(v, z_multiplier(v["sure_level"])),
        },
        "“To” must be above “From”.",
    ),
    "quantiles": Form(
        "Normal, by two quantiles",
        (
            _share("p1", "First probability", "As 0.5 or 50%", 0.5),
            Parameter("q1", "First quantile", "θ is below it with that probability", kind="end"),
            _share("p2", "Second probability", "As 0.9 or 90%", 0.9),
            Parameter("q2", "Second quantile", "θ is below it with that probability", kind="end"),
        ),
        (MU0.key, TAU0.key),
        lambda v: _through(v["q1"], v["q2"], ndtri(v["p1"]), ndtri(v["p2"])),
        lambda v: {"q1": _at(v, ndtri(v["p1"])), "q2": _at(v, ndtri(v["p2"]))},
        QUANTILES_IN_ORDER,
    ),
}


def _by_variance(label: str, sd: Parameter, words: str) -> Form:
    stated = replace(sd, key="variance", label=words, help="The square of the SD")
    return Form(
        label,
        (stated,),
        (sd.key,),
        lambda v: {sd.key: np.sqrt(v["variance"])},
        lambda v: {"variance": v[sd.key] ** 2},
    )


# For the models that have one.
VARIANCE_FORMS = {
    "unknown": _by_variance("σ unknown, by variance", S, "Sample variance s²"),
    "normal": _by_variance("σ known, by variance", SIGMA, "Population variance σ²"),
}
