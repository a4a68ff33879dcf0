"""A scenario's posterior as the next prior, with no data yet."""

import math
from collections.abc import Mapping
from typing import Any

from bayesapp.compute.errors import InputError
from bayesapp.compute.models.unknown_sigma import JointT
from bayesapp.compute.parameters import N
from bayesapp.scenario.earlier import MOST_EARLIER
from bayesapp.scenario.scenario import MODELS, PRIORS, Scenario, declared


def with_posterior_as_prior(scenario: Scenario) -> Scenario:
    """In a family's own terms if one holds it exactly, and otherwise by keeping the earlier scenario."""
    posterior = scenario.fit.posterior
    if not scenario.fit.data.n:
        raise InputError("With no data the posterior is the prior already.")
    given, scale = posterior.sigma_given_theta, posterior.spread
    # The next data must be counted from none, which an estimate alone cannot be.
    model = scenario.model if N in scenario.model_family.summary else Scenario.model
    afresh = {"n": 0, "data": "", "model": "unknown" if given else model}
    if isinstance(posterior, JointT):
        sigma0 = math.sqrt(posterior.given.floor / posterior.df)
        values = {"mu0": posterior.centre, "tau0": posterior.scale, "sigma0": sigma0, "nu0": posterior.df}
        return scenario.changed(**afresh | {"model": "conjugate", "prior": "normal"} | _tidied(values, scale))
    for key, family in PRIORS.items():
        if not given and (held := family.parameters_of(posterior)):
            values = {each.key: value for each, value in zip(family.parameters, held, strict=True)}
            return scenario.changed(**afresh | {"prior": key} | _tidied(values, scale))
    if len(scenario.history) >= MOST_EARLIER:
        raise InputError(f"A prior can rest on at most {MOST_EARLIER} earlier samples.")
    return scenario.changed(**afresh, prior="earlier", earlier=scenario)


def _tidied(values: Mapping[str, Any], scale: float) -> dict[str, Any]:
    """Rounded far below what any result shows, and checked against the limits on what can be typed."""
    parameters, tidied = declared([*PRIORS.values(), *MODELS.values()]), dict(values)
    for key, value in values.items():
        if isinstance(value, float):
            is_mean = parameters[key].kind == "mean"
            tidied[key] = parameters[key].check(
                round(value, 6 - math.floor(math.log10(scale))) if is_mean else float(f"{value:.7g}")
            )
    return tidied
