"""Whether a prior and a σ look as if they were meant for other data."""

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.parameters import LARGEST


def sigma_is_off(data: Data, sigma: float) -> bool:
    return data.n >= 5 and data.sd > 0 and not 1 / 3 < data.sd / sigma < 3


def prior_is_off(prior: Distribution, data: Data, sigma: float) -> bool:
    """Judged with the larger of σ and the sample SD, so that a σ that is off does not condemn the prior."""
    wider = min(max(data.sd_or_zero, sigma), LARGEST)
    return prior.is_proper and KnownSigma(wider).surprise(prior, data) < 1e-6
