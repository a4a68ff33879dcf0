"""A posterior as the next prior: batches equal one update."""

import numpy as np
import pytest
from scipy import stats

import bayesapp as ba

PRIORS = {
    "normal": (ba.Normal(100, 5), stats.norm(100, 5).logpdf),
    "flat": (ba.Flat(), np.zeros_like),
    "uniform": (ba.Uniform(1, 200), stats.uniform(1, 199).logpdf),
    "cauchy": (ba.Cauchy(100, 5), stats.cauchy(100, 5).logpdf),
    "mixture": (
        ba.Mixture([ba.Normal(100, 0.1), ba.Cauchy(120, 1)], [1, 1]),
        lambda theta: np.logaddexp(stats.norm(100, 0.1).logpdf(theta), stats.cauchy(120, 1).logpdf(theta)),
    ),
}
RNG = np.random.default_rng(0)
BATCHES = {
    "hundreds of single values": RNG.normal(104, 15, (300, 1)),
    "conflicting": [
        RNG.normal(centre, 15, size) for centre, size in ((100, 1000), (160, 700), (40, 20), (150, 2000))
    ],
}


def log_noise(sigma, df):
    return (stats.norm(0, sigma) if df is None else stats.t(df, scale=sigma * np.sqrt(1 - 2 / df))).logpdf


def assert_is(posterior, log_density):
    """Against a plain even grid: coarse to find the mass, and then fine."""
    theta = np.linspace(1, 200, 800)
    for _ in range(2):
        heights = log_density(theta)
        held = theta[heights > heights.max() - 40]
        theta = np.linspace(held[0] - 0.3, held[-1] + 0.3, 1500)
    weights = np.exp(log_density(theta) - heights.max())
    mean = np.average(theta, weights=weights)
    sd = np.average((theta - mean) ** 2, weights=weights) ** 0.5
    assert (posterior.mean, posterior.sd) == pytest.approx((mean, sd), abs=1e-3 * sd, rel=0)


def test_two_conflicting_summaries_under_a_uniform_prior():
    first = ba.update(ba.Uniform(1, 200), ba.Data(1000, 100), 15).posterior
    second = ba.update(first, ba.Data(1000, 120), 15).posterior
    assert (second.mean, second.sd) == pytest.approx((110, 15 / 2000**0.5), abs=1e-5)


@pytest.mark.parametrize("batches", BATCHES)
@pytest.mark.parametrize("df", [None, 3])
@pytest.mark.parametrize("prior", PRIORS)
def test_batches_equal_one_update(prior, df, batches):
    (belief, log_prior), values = PRIORS[prior], np.concatenate(BATCHES[batches])
    for batch in BATCHES[batches]:
        belief = ba.update(belief, ba.Data.from_values(batch), 15, df).posterior
    assert_is(belief, lambda theta: log_prior(theta) + log_noise(15, df)(values[:, None] - theta).sum(axis=0))


@pytest.mark.parametrize("prior", PRIORS)
def test_each_batch_may_have_its_own_model(prior):
    belief, log_prior = PRIORS[prior]
    steps = list(zip(BATCHES["conflicting"], (15, 30, 15, 40), (3, None, 5, None), strict=True))
    for batch, sigma, df in steps:
        belief = ba.update(belief, ba.Data.from_values(batch), sigma, df).posterior
    assert_is(
        belief,
        lambda theta: (
            log_prior(theta)
            + sum(log_noise(sigma, df)(batch[:, None] - theta).sum(axis=0) for batch, sigma, df in steps)
        ),
    )


def test_every_method_takes_a_posterior_as_its_prior():
    fit = ba.update(ba.update(ba.Uniform(1, 200), ba.Data(1000, 100), 15).posterior, ba.Data(1000, 120), 15)
    assert ba.bayes_table(fit, 500, 105, 115).mean == pytest.approx(110)
    assert ba.mcmc(fit, length=1000).draws.mean == pytest.approx(110, abs=0.1)
    se = 15 / 1000**0.5
    factor = stats.norm(100, se * 2**0.5).logpdf(120) - stats.norm(110, se).logpdf(120)
    assert ba.log10_bayes_factor(fit, 110) == pytest.approx(factor / np.log(10), abs=1e-4)


def test_a_table_is_the_next_prior_too():
    """Ross's handout, in reference/discrete-prior.json."""
    first = ba.discrete_update([97.6, 98.1, 98.6, 99.1, 99.6], [2, 5, 6, 5, 2], ba.Data(1, 97.9), 1)
    fit = ba.update(first, ba.Data(1, 97.5), 1)
    assert fit.posterior.posterior == pytest.approx([0.2048, 0.4407, 0.2761, 0.0728, 0.0056], abs=5e-5)
    assert fit.predictive.cdf(98) == pytest.approx(fit.posterior.posterior @ stats.norm.cdf(98 - first.theta))


def test_what_cannot_be_a_prior_is_refused_by_cause():
    fit = ba.update(ba.Cauchy(0, 1), ba.Data(3, 1), 1)
    for unfit, cause in (
        (ba.direct_draws(fit), "Draws cannot be a prior"),
        (fit.predictive, "one new observation"),
    ):
        with pytest.raises(ba.InputError, match=cause):
            ba.update(unfit, ba.Data(1, 0), 1)


def test_one_at_a_time_hands_each_posterior_on():
    seen = []

    class Watched(ba.Normal):
        def updated(self, likelihood):
            seen.append((self, likelihood.n))
            result = super().updated(likelihood)
            return Watched(result.mean, result.sd)

    fit = ba.update(Watched(0, 1), ba.Data.from_values([3, 1, 2]), 1)
    updates = ba.one_at_a_time(fit)
    assert seen[1:] == [(fit.prior, 1), (updates[0].after, 1), (updates[1].after, 1)]
