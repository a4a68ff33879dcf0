"""The calls that a notebook or a script makes, where they differ from the compute layer's."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bayesapp.compute import bayes_table
from bayesapp.compute import coverage as repeating
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.base import Model
from bayesapp.compute.models.heavy_tails import HeavyTails
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.parameters import LEVEL, SEED
from bayesapp.figures.curves import curves
from bayesapp.figures.export import to_plotly
from bayesapp.figures.prediction import prediction
from bayesapp.report.tables import compromise_table
from bayesapp.scenario.datasets import DATASETS

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


class PlottableFit(Fit):
    """A fit with Explore's table and charts."""

    def _repr_html_(self) -> str:
        return compromise_table(self)

    def plot(self, level: float = 0.95) -> "Figure":
        """Prior, scaled likelihood and posterior, with the credible interval."""
        return to_plotly(curves(self, LEVEL.check(level)))

    def plot_predictive(self, level: float = 0.95, seed: int = 1, *, prior: bool = False) -> "Figure":
        """Simulated new observations under the exact curve; with `prior`, as predicted before the data."""
        return to_plotly(prediction(self, LEVEL.check(level), SEED.count(seed), before=prior))


def _model(sigma: float, df: float | None) -> Model:
    return KnownSigma(sigma) if df is None else HeavyTails(sigma, df)


def update(prior: Distribution, data: Data, sigma: float, df: float | None = None) -> PlottableFit:
    """Apply Bayes' rule. `sigma` is the SD of one observation; `df` makes the likelihood a t with that SD."""
    return PlottableFit(prior, data, _model(sigma, df))


def discrete_update(
    theta: Iterable[float], weights: Iterable[float], data: Data, sigma: float, df: float | None = None
) -> BayesTable:
    """Bayes' rule for a prior that allows only these values of θ. The weights need not sum to 1."""
    return bayes_table.discrete_update(theta, weights, data, _model(sigma, df))


def coverage(
    prior: Distribution,
    n: int,
    sigma: float,
    df: float | None = None,
    *,
    theta: float | None = None,
    level: float = 0.95,
    studies: int = 100,
    seed: int = 1,
) -> repeating.Coverage:
    """Repeat a study. With no `theta`, each study draws its own from the prior."""
    return repeating.coverage(
        prior, _model(sigma, df), n, theta=theta, level=level, studies=studies, seed=seed
    )


def dataset(name: str) -> Data:
    """The values of a bundled data set."""
    if not isinstance(name, str) or name not in DATASETS:
        raise InputError(f"The data set must be one of {', '.join(DATASETS)}, not {name!r}.")
    return DATASETS[name].data
