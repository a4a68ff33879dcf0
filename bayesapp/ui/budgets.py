"""How much work one visitor may ask of a server that a class shares. The Python API has no such limits."""

from bayesapp.compute.checks.checking import REPLICATES
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.base import Model

MOST_MCMC_TERMS = 2e8  # about a second's work
_MOST_REPLICATED_VALUES = 40_000_000
_FEWEST_REPLICATES = 200
_MOST_STUDIES_ON_A_GRID = 400
_MOST_STUDIES_OF_VALUES = 100
_LARGEST_STUDY_OF_VALUES = 10_000
_COSTLY_TERMS = 2000


def replicates(n: int) -> int:
    return max(min(REPLICATES, _MOST_REPLICATED_VALUES // n // 100 * 100), _FEWEST_REPLICATES)


def studies(asked: int, prior: Distribution, model: Model, n: int) -> int:
    if not model.needs_values:
        return asked if model.has_formula(prior) else min(asked, _MOST_STUDIES_ON_A_GRID)
    if n > _LARGEST_STUDY_OF_VALUES:
        raise InputError(
            f"Under this model every value is simulated, so n can be at most {_LARGEST_STUDY_OF_VALUES:,} here."
        )
    return min(asked, _MOST_STUDIES_OF_VALUES)


def prior_widths(fit: Fit) -> int:
    return 4 if fit.cost > _COSTLY_TERMS else 25
