"""The Bayesian model for a population mean with known SD."""

from bayesapp.api import Fit, dataset, update
from bayesapp.compute.data import Data
from bayesapp.compute.errors import InputError
from bayesapp.compute.families import Cauchy, Flat, Normal, Uniform
from bayesapp.reading import read_data

__all__ = [
    "Cauchy",
    "Data",
    "Fit",
    "Flat",
    "InputError",
    "Normal",
    "Uniform",
    "dataset",
    "read_data",
    "update",
]
