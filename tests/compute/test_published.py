"""Worked examples from books and courses. `expect` is as printed; `differs` corrects the print."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

import bayesapp as ba

EXAMPLES = json.loads((Path(__file__).parents[1] / "reference" / "published.json").read_text("utf-8"))


def flattened(expect):
    for name, printed in expect.items():
        if isinstance(printed, str):
            yield name, printed
        else:
            pairs = printed.items() if isinstance(printed, dict) else enumerate(printed)
            yield from ((f"{name}[{key}]", each) for key, each in pairs)


def computed(fit, expect):
    level, threshold = float(expect.get("level", 0.95)), float(expect.get("threshold", 0))
    return dict(
        flattened(
            {
                "interval": fit.posterior.interval(level),
                "pred_interval": fit.predictive.interval(level),
                "quantiles": {p: fit.posterior.quantile(float(p)) for p in expect.get("quantiles", ())},
            }
        ),
        level=level,
        threshold=threshold,
        post_mean=fit.posterior.mean,
        post_sd=fit.posterior.sd,
        post_var=fit.posterior.sd**2,
        prior_precision=fit.compromise.prior_precision,
        data_precision=fit.compromise.data_precision,
        post_precision=fit.compromise.precision,
        data_se=fit.likelihood.scaled.sd,
        prob_above=fit.posterior.sf(threshold),
        prob_below=fit.posterior.cdf(threshold),
        prior_prob_below=fit.prior.cdf(threshold),
    )


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["id"])
def test_every_printed_figure(example):
    data = (
        ba.Data.from_values(example["values"])
        if "values" in example
        else ba.Data(example["n"], example["ybar"])
    )
    fit = ba.update(ba.Normal(example["mu0"], example["tau0"]), data, sigma=example["sigma"])
    ours = computed(fit, example["expect"])
    for name, printed in flattened(example["expect"]):
        right = example["differs"].get(name, {"exact": printed})["exact"]
        half_a_last_digit = 0.5 * 10.0 ** Decimal(right).as_tuple().exponent
        assert ours[name] == pytest.approx(float(right), abs=half_a_last_digit * 1.001, rel=0), name


@pytest.mark.parametrize(
    ("sigma", "mean", "sd", "interval"),
    [(600, 3369.2603, 14.9958, (3339.87, 3398.66)), (1800, 3347.7624, 31.6109, (3285.79, 3409.70))],
)
def test_t_model_of_the_real_birthweights(real_births, sigma, mean, sd, interval):
    """Values from quadrature, which JAGS 4.3.1 confirms. Ross's printed run is the σ = 1800 row."""
    posterior = ba.update(ba.Normal(3400, 225), real_births, sigma=sigma, df=3).posterior
    assert (posterior.mean, posterior.sd) == pytest.approx((mean, sd), abs=1e-4)
    assert posterior.interval(0.95) == pytest.approx(interval, abs=0.006)
