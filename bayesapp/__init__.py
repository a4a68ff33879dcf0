"""The Bayesian model for a population mean with known SD. docs/python-api.md describes these names."""

from bayesapp.api import PlottableFit as Fit
from bayesapp.api import coverage, dataset, discrete_update, update
from bayesapp.compute.bayes_table import bayes_table
from bayesapp.compute.checks.checking import Checks
from bayesapp.compute.data import Data
from bayesapp.compute.direct import direct_draws
from bayesapp.compute.distributions.families import Cauchy, Flat, Normal, Uniform
from bayesapp.compute.distributions.mixture import Mixture
from bayesapp.compute.errors import InputError
from bayesapp.compute.hypotheses import confidence_interval, log10_bayes_factor, t_test, z_test
from bayesapp.compute.mcmc import mcmc
from bayesapp.compute.sequential import one_at_a_time
from bayesapp.compute.town import town
from bayesapp.reading import AmbiguityError, ReadingWarning, read_data
from bayesapp.report.jags import jags_script

__all__ = [
    "AmbiguityError",
    "Cauchy",
    "Checks",
    "Data",
    "Fit",
    "Flat",
    "InputError",
    "Mixture",
    "Normal",
    "ReadingWarning",
    "Uniform",
    "bayes_table",
    "confidence_interval",
    "coverage",
    "dataset",
    "direct_draws",
    "discrete_update",
    "jags_script",
    "log10_bayes_factor",
    "mcmc",
    "one_at_a_time",
    "read_data",
    "t_test",
    "town",
    "update",
    "z_test",
]
