"""The settings that choose what Explore shows."""

from dataclasses import replace

from bayesapp.compute.parameters import M
from bayesapp.scenario.settings import Choices, Number

SHOW = Choices(
    "show", "View", (), {"zoom": "Zoom to posterior", "before": "Prior predictive", "hide": "Hide posterior"}
)
AVERAGED = Number(replace(M, label="Predict the mean of the next m"), 1)
