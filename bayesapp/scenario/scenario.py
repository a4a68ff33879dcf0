"""The one scenario that every page shares: prior, data, σ, interval level and seed."""

from collections.abc import Callable
from dataclasses import dataclass

from bayesapp.compute import parameters
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Cauchy, Flat, Normal, Uniform
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import Parameter
from bayesapp.scenario.datasets import DATASETS

OWN_DATA = "own"


@dataclass(frozen=True)
class PriorFamily:
    label: str
    build: Callable[..., Distribution]
    parameters: tuple[Parameter, ...]


PRIORS = {
    "normal": PriorFamily("Normal", Normal, (parameters.MU0, parameters.TAU0)),
    "flat": PriorFamily("Flat", Flat, ()),
    "uniform": PriorFamily("Uniform", Uniform, (parameters.LOW, parameters.HIGH)),
    "cauchy": PriorFamily("Cauchy", Cauchy, (parameters.CENTRE, parameters.SCALE)),
}


@dataclass(frozen=True)
class Scenario:
    """Each field has the name of its link parameter."""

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
    low: float = 1.0
    high: float = 200.0
    df: float | None = None  # None for a Normal likelihood

    @property
    def prior_values(self) -> list[float]:
        return [getattr(self, parameter.key) for parameter in PRIORS[self.prior].parameters]

    @property
    def has_formula(self) -> bool:
        return self.prior == "normal" and self.df is None

    def sample(self, own: Data | None = None) -> Data:
        """The raw values where they are at hand, and otherwise the summary."""
        if self.data in DATASETS:
            return DATASETS[self.data].data
        if self.data == OWN_DATA and own is not None and (own.n, own.mean) == (self.n, self.ybar):
            return own
        return Data(self.n, self.ybar)

    def make_prior(self) -> Distribution:
        return PRIORS[self.prior].build(*self.prior_values)

    def fit(self, own: Data | None = None) -> Fit:
        return Fit(self.make_prior(), self.sample(own), self.sigma, self.df)
