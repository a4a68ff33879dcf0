"""A fit's model as an R script for JAGS."""

import math
import textwrap

import numpy as np

from bayesapp.compute.distributions.base import Jags, Numbers
from bayesapp.compute.fit import Fit, must_be_fit
from bayesapp.compute.parameters import SEED, spell

MOST_VALUES_IN_SCRIPT = 2000
VALUES_FILE = "values.txt"


def needs_values_file(fit: Fit) -> bool:
    return fit.model.needs_values and fit.data.n > MOST_VALUES_IN_SCRIPT


def values_file(fit: Fit) -> str:
    return "\n".join(map(spell, fit.data.raw("The script")))


def jags_script(fit: Fit, seed: int = 1) -> str:
    """If the model needs the values and there are many, the script reads them from VALUES_FILE."""
    must_be_fit(fit)
    prior, start = fit.prior, float(f"{fit.posterior.quantile(0.5):.13g}")
    first, second = (prior.jags() if prior.is_proper else _nearly_flat(fit)), fit.model.jags(prior, fit.data)
    lines = textwrap.indent(f"{first.lines}\n{second.lines}".strip(), "  ")
    given = ", ".join(
        f"{name} = {_in_r(value)}" for name, value in {**first.numbers, **second.numbers}.items()
    )
    starts = {**({"theta": start} if first.starts is None else first.starts), **(second.starts or {})}
    watched = '", "'.join(["theta", *second.watched])
    return f"""library(rjags)

model_text <- "model {{
  # JAGS takes a precision, which is 1 / variance.
{lines}
}}"
{textwrap.fill(f"data <- list({given})", 100, subsequent_indent="  ", break_on_hyphens=False)}
starts <- lapply(1:3, function(chain) {{
  list({"".join(f"{name} = {spell(value)}, " for name, value in starts.items())}.RNG.name = "base::Mersenne-Twister",
       .RNG.seed = {SEED.count(seed)} + chain)
}})

model <- jags.model(textConnection(model_text), data, starts, n.chains = 3)
update(model, 1000, progress.bar = "none")
draws <- coda.samples(model, c("{watched}"), n.iter = 10000, progress.bar = "none")
print(summary(draws))
"""


def _in_r(value: Numbers) -> str:
    if not isinstance(value, np.ndarray):
        return spell(value)
    return (
        f'scan("{VALUES_FILE}")'
        if value.size > MOST_VALUES_IN_SCRIPT
        else f"c({', '.join(map(spell, value))})"
    )


def _nearly_flat(fit: Fit) -> Jags:
    reach = float(f"{1e4 * fit.posterior.spread:.1g}")
    lines = "theta ~ dunif(low, high)  # JAGS has no flat prior, and so wide a uniform one gives the same"
    return Jags(
        lines,
        {
            "low": math.floor(fit.data.mean / reach - 1) * reach,
            "high": math.ceil(fit.data.mean / reach + 1) * reach,
        },
    )
