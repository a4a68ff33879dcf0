"""The one scenario that every page shares: a prior, a model, their values and some words."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Prior
from bayesapp.compute.distributions.families import Cauchy, Flat, Normal, Uniform
from bayesapp.compute.distributions.mixture import Mixture
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.base import Model
from bayesapp.compute.models.heavy_tails import HeavyTails
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.parameters import YBAR, N, Parameter
from bayesapp.scenario.datasets import DATASETS

OWN_DATA = "own"
PRIORS: dict[str, type[Prior]] = {
    "normal": Normal,
    "flat": Flat,
    "uniform": Uniform,
    "cauchy": Cauchy,
    "mixture": Mixture,
}
MODELS: dict[str, type[Model]] = {"normal": KnownSigma, "t": HeavyTails}


def declared(families: Iterable[type[Prior] | type[Model]]) -> dict[str, Parameter]:
    """Their parameters by key. Where two share a key, the first one's words stand for both."""
    found: dict[str, Parameter] = {}
    for family in families:
        found |= {each.key: each for each in family.parameters if each.key not in found}
    return found


@dataclass(frozen=True)
class OwnData:
    name: str
    data: Data
    file: str = ""


@dataclass(frozen=True)
class Scenario:
    """`scenario[key]` is the value of a link parameter."""

    mu0: float
    tau0: float
    sigma: float
    n: int
    ybar: float
    level: float = 0.95
    seed: int = 1
    example: str = ""  # whose story and units are shown
    data: str = ""  # a bundled set, OWN_DATA, or nothing where the sliders set n and ȳ
    prior: str = "normal"
    model: str = "normal"
    # The values of other declared parameters. They stay while another prior or model is tried.
    others: tuple[tuple[str, Any], ...] = ()
    own: OwnData | None = None  # the visitor's values, in use or not, which no link carries

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key) if key in _FIELDS else dict(self.others).get(key)

    def changed(self, **values: Any) -> "Scenario":
        """A prior or model that is chosen for the first time starts from its own suggestions."""
        if "data" not in values and (values.get("n", self.n), values.get("ybar", self.ybar)) != (
            self.n,
            self.ybar,
        ):
            values["data"] = ""
        new = replace(self, **{key: value for key, value in values.items() if key in _FIELDS})
        others = {
            **new.prior_family.suggested(new.mu0, new.tau0, new.sigma, new.ybar),
            **new.model_family.suggested(),
            **dict(self.others),
            **{key: value for key, value in values.items() if key not in _FIELDS},
        }
        return replace(new, others=tuple(sorted(others.items())))

    def using(self, own: OwnData) -> "Scenario":
        """Let the visitor's values set n and ȳ. The prior and the model stay as they are."""
        return self.changed(own=own, example="", data=OWN_DATA, n=own.data.n, ybar=own.data.mean)

    def without_values(self) -> "Scenario":
        """Keep n and ȳ and let go of the values, and so of a model that needs them."""
        return self.changed(data="", model=Scenario.model if self.model_family.needs_values else self.model)

    @property
    def prior_family(self) -> type[Prior]:
        return PRIORS[self.prior]

    @property
    def model_family(self) -> type[Model]:
        return MODELS[self.model]

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        """Those that the posterior depends on."""
        return *self.prior_family.parameters, *self.model_family.parameters, N, YBAR

    @property
    def prior_values(self) -> list[Any]:
        return [self[each.key] for each in self.prior_family.parameters]

    def make_prior(self) -> Distribution:
        return self.prior_family.from_parameters(*self.prior_values)

    def make_model(self) -> Model:
        return self.model_family(*(self[each.key] for each in self.model_family.parameters))

    @property
    def has_own_values(self) -> bool:
        own = self.own
        return (
            self.data == OWN_DATA and own is not None and (own.data.n, own.data.mean) == (self.n, self.ybar)
        )

    @property
    def sample(self) -> Data:
        """The raw values where they are at hand, and otherwise the summary."""
        if self.data in DATASETS:
            return DATASETS[self.data].data
        return self.own.data if self.own and self.has_own_values else Data(self.n, self.ybar)

    @cached_property
    def fit(self) -> Fit:
        return Fit(self.make_prior(), self.sample, self.make_model())


_FIELDS = frozenset(each.name for each in fields(Scenario))
