"""The few lines of Python that reproduce a scenario."""

from bayesapp.compute.parameters import spell
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.scenario import Scenario


def python_snippet(scenario: Scenario) -> str:
    prior, model = scenario.prior_family.python(*scenario.prior_values), scenario.make_model()
    if scenario.data in DATASETS:
        data = f'ba.dataset("{scenario.data}")'
    elif model.needs_values and scenario.n > 0:
        data = 'ba.read_data("data.csv")  # your file; add column="..." if it has several'
    else:
        data = f"ba.Data(n={scenario.n}, mean={spell(scenario.ybar)})"
    level = spell(scenario.level)
    has_moments = scenario.n > 0 or scenario.make_prior().has_moments
    moments = "print(fit.posterior.mean, fit.posterior.sd)\n" if has_moments else ""
    return f"""import bayesapp as ba

data = {data}
fit = ba.update({prior}, data, {model.python})
{moments}print(fit.posterior.interval({level}))  # credible
print(fit.predictive.interval({level}))  # prediction
fit.plot(level={level}).show()
fit.plot_predictive(level={level}, seed={scenario.seed}).show()
"""
