"""The Bayesian model for a population mean, whose SD is known or unknown. docs/python-api.md describes these names."""

from bayesapp.api import PlottableFit as Fit
from bayesapp.api import coverage, dataset, discrete_update, update
from bayesapp.compute.bayes_table import bayes_table
from bayesapp.compute.checks.checking import Checks
from bayesapp.compute.data import Data
from bayesapp.compute.direct import direct_draws
from bayesapp.compute.distributions.difference import difference
from bayesapp.compute.distributions.discrete import Discrete
from bayesapp.compute.distributions.families import Cauchy, Flat, Normal, Uniform
from bayesapp.compute.distributions.mixture import Mixture
from bayesapp.compute.errors import InputError
from bayesapp.compute.gibbs import gibbs
from bayesapp.compute.hypotheses import confidence_interval, log10_bayes_factor, t_test, z_test
from bayesapp.compute.mcmc import mcmc
from bayesapp.compute.models.unknown_sigma import UnknownSigma
from bayesapp.compute.sequential import one_at_a_time
from bayesapp.compute.town import town
from bayesapp.reading.limits import AmbiguityError
from bayesapp.reading.sample import ReadingWarning
from bayesapp.reading.source import read_data
from bayesapp.report.jags import jags_script

__all__ = [
    "AmbiguityError",
    "Cauchy",
    "Checks",
    "Data",
    "Discrete",
    "Fit",
    "Flat",
    "InputError",
    "Mixture",
    "Normal",
    "ReadingWarning",
    "Uniform",
    "UnknownSigma",
    "bayes_table",
    "confidence_interval",
    "coverage",
    "dataset",
    "difference",
    "direct_draws",
    "discrete_update",
    "gibbs",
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
