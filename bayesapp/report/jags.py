"""A fit's model as an R script for JAGS."""

import textwrap

import numpy as np

from bayesapp.compute.distributions.base import Numbers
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
    parts = [fit.prior.jags(), *([fit.model.jags(fit.data)] if fit.data.n else [])]
    lines = textwrap.indent("\n".join(part.lines for part in parts), "  ")
    given = ", ".join(f"{name} = {_in_r(value)}" for part in parts for name, value in part.numbers.items())
    start = spell(float(f"{fit.posterior.quantile(0.5):.13g}"))
    return f"""library(rjags)

model_text <- "model {{
  # JAGS takes a precision, which is 1 / variance.
{lines}
}}"
{textwrap.fill(f"data <- list({given})", 100, subsequent_indent="  ", break_on_hyphens=False)}
starts <- lapply(1:3, function(chain) {{
  list(theta = {start}, .RNG.name = "base::Mersenne-Twister", .RNG.seed = {SEED.count(seed)} + chain)
}})

model <- jags.model(textConnection(model_text), data, starts, n.chains = 3)
update(model, 1000, progress.bar = "none")
draws <- coda.samples(model, "theta", n.iter = 10000, progress.bar = "none")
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
