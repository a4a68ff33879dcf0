"""The same question asked again with more data, or with a wider or narrower prior."""

from contextlib import suppress

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.hypotheses import log10_bayes_factor


def with_each_n(fit: Fit) -> dict[float, Fit]:
    """The fit at sample sizes from 1 up, with ȳ held."""
    if fit.model.needs_values:
        raise InputError("With heavy tails ȳ does not sum up the data, so n cannot grow with ȳ held.")
    fits: dict[float, Fit] = {}
    for n in np.unique(np.geomspace(1, max(1000, fit.data.n), 30).round()):
        with suppress(InputError):  # past the limits on a posterior, the curve just stops
            data = Data(n, fit.data.mean, fit.data.sd if fit.data.has_sd else None)
            fit.model.sampling_distribution(data)
            fits[n] = Fit(fit.prior, data, fit.model)
    return fits


def with_each_width(fit: Fit, widths: int = 25) -> dict[float, Fit]:
    """The fit with its prior from a tenth to a hundred times as wide, by that factor."""
    fit.prior.widened(1)  # a prior with no width says so here, where it is not suppressed
    fits: dict[float, Fit] = {}
    for factor in np.logspace(-1, 2, widths):
        with suppress(InputError):
            fits[factor] = fit.with_prior(fit.prior.widened(factor))
    return fits


def factors_by_width(fit: Fit, null: float, widths: int = 25) -> tuple[Floats, Floats]:
    """The spreads of those priors, and the log₁₀ of each one's Bayes factor."""
    fits = with_each_width(fit, widths)
    factors = [log10_bayes_factor(each, null) for each in fits.values()]
    return fit.prior.spread * np.array(list(fits)), np.array(factors)
