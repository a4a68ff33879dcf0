"""A fit as a notebook or a script meets it: the numbers, with the page's table and figures."""

from typing import TYPE_CHECKING

from bayesapp.compute import fit
from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.parameters import SEED
from bayesapp.figures.curves import curves
from bayesapp.figures.export import to_plotly
from bayesapp.figures.prediction import prediction
from bayesapp.report.tables import compromise_table
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.settings import Choice

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


class Fit(fit.Fit):
    """What `update` returns."""

    def _repr_html_(self) -> str:
        return compromise_table(self)

    def plot(self, level: float = 0.95) -> "Figure":
        """Prior, scaled likelihood and posterior, with the credible interval."""
        return to_plotly(curves(self, level))

    def plot_predictive(self, level: float = 0.95, seed: int = 1, *, prior: bool = False) -> "Figure":
        """Simulated new observations under the exact curve; with `prior`, as predicted before the data."""
        return to_plotly(prediction(self, level, SEED.count(seed), before=prior))


def update(prior: Distribution, data: Data, sigma: float, df: float | None = None) -> Fit:
    """Apply Bayes' rule. `sigma` is the SD of one observation; `df` makes the likelihood a t with that SD."""
    return Fit(prior, data, sigma, df)


def dataset(name: str) -> Data:
    """The values of a bundled data set."""
    names = Choice("name", "The data set", next(iter(DATASETS)), {key: key for key in DATASETS})
    return DATASETS[names.read(str(name))].data
