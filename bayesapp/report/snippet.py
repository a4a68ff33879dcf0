"""The few lines of Python that reproduce a scenario."""

from contextlib import suppress

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import S, spell
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.earlier import Earlier
from bayesapp.scenario.scenario import Scenario


def _data(scenario: Scenario) -> str:
    if scenario.data in DATASETS:
        return f'ba.dataset("{scenario.data}")'
    if scenario.model_family.needs_values and scenario.n > 0:
        return 'ba.read_data("data.csv")  # your file; add column="..." if it has several'
    sd = f", sd={spell(scenario[S.key])}" if S in scenario.parameters else ""
    return f"ba.Data(n={scenario.sample.n}, mean={spell(scenario.ybar)}{sd})"


def python_snippet(scenario: Scenario, m: int = 1) -> str:
    first, *later = [*scenario.history, scenario]
    priors = [
        first.prior_family.python(*first.prior_values) if first.prior_family is not Earlier else "...",
        *["fit.posterior"] * len(later),
    ]
    lines = [
        f"data = {_data(each)}\nfit = ba.update({prior}, data, {each.make_model().python})"
        for each, prior in zip((first, *later), priors, strict=True)
    ]
    level, of_mean = spell(scenario.level), f", m={m}" if m > 1 else ""
    with suppress(InputError):  # the page says why there is no more
        fit = scenario.fit
        if fit.posterior.has_moments:
            lines.append("print(fit.posterior.mean, fit.posterior.sd)")
        lines += [f"print(fit.posterior.interval({level}))  # credible"]
        fit.predictive_mean(m)
        lines += [
            f"print(fit.{f'predictive_mean({m})' if m > 1 else 'predictive'}.interval({level}))  # prediction"
        ]
        if fit.sigma_posterior:
            lines.append(f"print(fit.sigma_posterior.interval({level}))")
        lines += [
            f"fit.plot(level={level}).show()",
            f"fit.plot_predictive(level={level}, seed={scenario.seed}{of_mean}).show()",
        ]
    return "import bayesapp as ba\n\n" + "\n".join(lines) + "\n"
