"""The Bayesian model for a population mean with known SD."""

from bayesapp.compute.data import Data
from bayesapp.compute.errors import InputError
from bayesapp.compute.families import Cauchy, Flat, Normal, Uniform

__all__ = ["Cauchy", "Data", "Flat", "InputError", "Normal", "Uniform"]
