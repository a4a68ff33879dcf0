"""A prior that is the posterior of an earlier scenario, where no family holds that posterior."""

from typing import TYPE_CHECKING

from bayesapp.compute.distributions.base import Distribution, Prior
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import Parameter

if TYPE_CHECKING:
    from bayesapp.scenario.scenario import Scenario

MOST_EARLIER = 10


class Earlier(Prior):
    label = "Earlier posterior"
    parameters = (Parameter("earlier", "The earlier scenario", "", kind="scenario"),)

    @classmethod
    def from_parameters(cls, *values: "Scenario | None") -> Distribution:
        if not values[0]:
            raise InputError("There is no earlier posterior. Choose another prior.")
        return values[0].fit.posterior
