"""The calls that a notebook or a script makes, where they differ from the compute layer's."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from bayesapp.compute import coverage as repeating
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable, Discrete
from bayesapp.compute.errors import InputError, must_be
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.base import Model
from bayesapp.compute.models.heavy_tails import HeavyTails
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.models.unknown_sigma import UnknownSigma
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

    def plot_predictive(
        self, level: float = 0.95, seed: int = 1, *, prior: bool = False, m: int = 1
    ) -> "Figure":
        """Simulated new observations under the exact curve; with `prior`, as predicted before the data."""
        return to_plotly(prediction(self, LEVEL.check(level), SEED.count(seed), before=prior, m=m))


def _model(sigma: float | UnknownSigma | None, df: float | None) -> Model:
    if sigma is None or isinstance(sigma, UnknownSigma):
        if df is not None:
            raise InputError("The heavy-tailed t likelihood (df) needs a known sigma.")
        return sigma or UnknownSigma()
    return KnownSigma(sigma) if df is None else HeavyTails(sigma, df)


def update(
    prior: Distribution, data: Data, sigma: float | UnknownSigma | None = None, df: float | None = None
) -> PlottableFit:
    """Apply Bayes' rule. `sigma` is the SD of one observation, unknown if left out. `df` gives heavy tails."""
    return PlottableFit(prior, data, _model(sigma, df))


def discrete_update(
    theta: Iterable[float],
    weights: Iterable[float],
    data: Data,
    sigma: float | UnknownSigma | None = None,
    df: float | None = None,
) -> BayesTable:
    """The table for a prior that allows only these values of θ. The weights need not sum to 1."""
    return cast(BayesTable, update(Discrete(theta, weights), data, sigma, df).posterior)


def coverage(
    prior: Distribution,
    n: int,
    sigma: float,
    df: float | None = None,
    *,
    unknown: UnknownSigma | None = None,
    theta: float | None = None,
    level: float = 0.95,
    studies: int = 100,
    seed: int = 1,
) -> repeating.Coverage:
    """Repeat a study. With no `theta`, each draws its own from the prior. With `unknown`, none is told `sigma`."""
    must_be(UnknownSigma, unknown or UnknownSigma(), "unknown must be an UnknownSigma")
    return repeating.coverage(
        prior, _model(unknown or sigma, df), n, sigma, theta=theta, level=level, studies=studies, seed=seed
    )


def dataset(name: str) -> Data:
    """The values of a bundled data set."""
    if not isinstance(name, str) or name not in DATASETS:
        raise InputError(f"The data set must be one of {', '.join(DATASETS)}, not {name!r}.")
    return DATASETS[name].data
