"""Numbers that came with a bundled example, and are still there under a visitor's own name for the quantity."""

from bayesapp.compute.parameters import LARGEST, SIGMA, YBAR, N
from bayesapp.scenario.examples import EXAMPLES, example_scenario
from bayesapp.scenario.scenario import PRIOR_SET, SIGMA_SET, Scenario


def _is_left_over(scenario: Scenario, *keys: str) -> bool:
    examples = (
        example_scenario(key) for key, each in EXAMPLES.items() if each.wording.quantity != scenario.quantity
    )
    return (
        scenario.is_named
        and not scenario.data
        and any(all(scenario[key] == each[key] for key in keys) for each in examples)
    )


def has_leftover_prior(scenario: Scenario) -> bool:
    return PRIOR_SET not in scenario.by_visitor and _is_left_over(scenario, "mu0", "tau0")


def without_leftovers(scenario: Scenario) -> Scenario:
    """With no data where they are another example's, and then with a spread of the prior's size."""
    if N not in scenario.parameters or not _is_left_over(scenario, N.key, YBAR.key):
        return scenario
    spread = {} if SIGMA_SET in scenario.by_visitor else {SIGMA.key: min(2 * scenario.tau0, LARGEST)}
    return scenario.changed(n=0, ybar=scenario.mu0, by_visitor=scenario.by_visitor, **spread)
