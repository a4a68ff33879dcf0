"""A fit's model as an R script for JAGS."""

import textwrap

from bayesapp.compute.distributions.families import Cauchy, Normal, Uniform
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import SEED, spell

MOST_VALUES_IN_SCRIPT = 2000
VALUES_FILE = "values.txt"


def needs_values_file(fit: Fit) -> bool:
    return fit.df is not None and fit.data.n > MOST_VALUES_IN_SCRIPT


def jags_script(fit: Fit, seed: int = 1) -> str:
    """With many values under a t likelihood, the script reads them from VALUES_FILE."""
    prior, prior_data = _prior(fit)
    likelihood, data = _likelihood(fit)
    given = ", ".join(f"{name} = {spell(value)}" for name, value in (prior_data | data).items())
    values = ""
    if needs_values_file(fit):
        values = f'y <- scan("{VALUES_FILE}")\n'
    elif fit.df is not None and fit.data.values is not None:
        values = textwrap.fill(f"y <- c({', '.join(map(spell, fit.data.values))})", 100) + "\n"
    start = spell(float(f"{fit.posterior.quantile(0.5):.13g}"))
    return f"""library(rjags)

model_text <- "model {{
  # JAGS takes a precision, which is 1 / variance.
  theta ~ {prior}{likelihood}
}}"
{values}data <- list({"y = y, " if values else ""}{given})
starts <- lapply(1:3, function(chain) {{
  list(theta = {start}, .RNG.name = "base::Mersenne-Twister", .RNG.seed = {SEED.count(seed)} + chain)
}})

model <- jags.model(textConnection(model_text), data, starts, n.chains = 3)
update(model, 1000, progress.bar = "none")
draws <- coda.samples(model, "theta", n.iter = 10000, progress.bar = "none")
print(summary(draws))
"""


def _prior(fit: Fit) -> tuple[str, dict[str, float]]:
    match fit.prior:
        case Normal(mean=mean, sd=sd):
            return "dnorm(mu0, 1 / tau0^2)", {"mu0": mean, "tau0": sd}
        case Uniform(low, high):
            return "dunif(low, high)", {"low": low, "high": high}
        case Cauchy(centre, scale):
            return "dt(mu0, 1 / tau0^2, 1)  # a Cauchy is a t with 1 df", {"mu0": centre, "tau0": scale}
    raise InputError(
        "JAGS needs a prior that it can draw from. A wide uniform prior can stand in for a flat one."
    )


def _likelihood(fit: Fit) -> tuple[str, dict[str, float]]:
    if fit.data.n == 0:
        return "", {}
    given = {"n": fit.data.n, "sigma": fit.sigma}
    if fit.df is None:
        return "\n  ybar ~ dnorm(theta, n / sigma^2)", given | {"ybar": fit.data.mean}
    loop = """
  # A t's variance is df / (df - 2) / precision, so an SD of sigma means multiplying by df / (df - 2).
  for (i in 1:n) {
    y[i] ~ dt(theta, (1 / sigma^2) * df / (df - 2), df)
  }"""
    return loop, given | {"df": fit.df}
