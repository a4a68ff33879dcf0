"""The t posterior, the checks and the chains beside R and JAGS, on the 1,000 simulated birthweights."""

import re
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial

import bayesapp as ba
from bayesapp.compute.checks.replicates import standard_replicates
from benchmarks.report import print_table

# The loop that a student of Ross's chapter would write.
_CHECKS_IN_R = """
theta <- as.matrix(draws)[1:10000]
kurtosis <- function(x) mean((x - mean(x))^4) / mean((x - mean(x))^2)^2
check <- function(noise) system.time(for (centre in theta) {
  sample <- centre + noise()
  c(quantile(sample, 0.01), kurtosis(sample))
})[["elapsed"]]
normal <- check(function() 600 * rnorm(1000))
heavy <- check(function() 600 / sqrt(3) * rt(1000, 3))
cat("\\n", jags_seconds, effectiveSize(draws), normal, heavy)
"""


def _seconds(work: Callable[[], object]) -> float:
    """The median of five runs, each with nothing cached."""
    times = []
    for _ in range(5):
        standard_replicates.cache_clear()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def r() -> None:
    fit = partial(ba.update, ba.Normal(3400, 225), ba.dataset("births"), 600)
    timed = f'jags_seconds <- system.time({{\n{ba.jags_script(fit(df=3))}\n}})[["elapsed"]]\n'
    script = "library(rjags)\n" + timed + _CHECKS_IN_R
    printed = subprocess.run(
        ["Rscript", "-"], input=script, capture_output=True, text=True, check=True
    ).stdout
    jags, effective, normal, heavy = map(float, printed.splitlines()[-1].split())

    posterior = _seconds(lambda: fit(df=3).posterior.interval())
    checks = [_seconds(lambda df=df: ba.Checks(fit(df=df)).every_statistic()) for df in (None, 3)]  # type: ignore[misc]
    rate = (ba.mcmc(fit(df=3)).ess or 0) / _seconds(lambda: ba.mcmc(fit(df=3)).ess)
    rows = [
        ["The t posterior, s", jags, posterior, jags / posterior],
        ["10,000 Normal replicates, s", normal, checks[0], normal / checks[0]],
        ["10,000 t replicates, s", heavy, checks[1], heavy / checks[1]],
        ["Effective draws a second, t model", effective / jags, rate, rate / (effective / jags)],
    ]
    print_table(["", "R or JAGS", "Ours", "Times as fast"], rows)


# As the books write it, with a node for each value. Our own script needs only n, ȳ and s.
_EACH_VALUE = "for (i in 1:n) { y[i] ~ dnorm(theta, precision) }"


def _jags_seconds(script: str) -> float:
    timed = f'library(rjags)\ncat("\\n", system.time({{\n{script}\n}})[["elapsed"]])'
    printed = subprocess.run(["Rscript", "-"], input=timed, capture_output=True, text=True, check=True).stdout
    return float(printed.split()[-1])


def unknown_sigma() -> None:
    rows = []
    for name, prior, sigma in (
        ("midges", ba.Normal(1.9, 0.95), ba.UnknownSigma(0.1, 1)),
        ("midges", ba.Flat(), None),
        ("births", ba.Normal(3400, 225), None),
    ):
        data = ba.dataset(name)
        fit = partial(ba.update, prior, data, sigma)
        ours, script = _seconds(lambda fit=fit: fit().posterior.interval()), ba.jags_script(fit())  # type: ignore[misc]
        values = ",\n".join(map(str, data.raw("JAGS")))
        each_value = re.sub(r"ybar ~.*\n.*squares ~.*", _EACH_VALUE, script)
        each_value = each_value.replace("data <- list(", f"data <- list(y = c({values}), ")
        theirs = [_jags_seconds(each) for each in (each_value, script)]
        rows.append(
            [
                f"{name}, {prior.label} prior",
                1000 * ours,
                *(cell for each in theirs for cell in (1000 * each, each / ours)),
            ]
        )
    print_table(
        [
            "",
            "Ours, ms",
            "JAGS on each value, ms",
            "Times as fast",
            "JAGS on the summary, ms",
            "Times as fast",
        ],
        rows,
    )
