"""The Data page."""

import numpy as np
from scipy import stats

from bayesapp.compute.sequential import one_at_a_time, product_of_likelihoods
from bayesapp.report import sample
from tests.report.cases import FITTED, one_of_each
from tests.report.claims import always, check, is_interval

WITH_VALUES = [case for case in FITTED if case.values.size]


def seen(c):
    values = c.values[: c.update.n].tolist()
    return c.changed(
        values=values, n=len(values), ybar=np.mean(values), s=np.std(values, ddof=len(values) > 1)
    )


def are_first(c, listed, more):
    shown = np.array(str(listed).replace(";", ",").split(", "), float)
    return np.allclose(shown, c.values[: shown.size]) and bool(more) == (shown.size < c.values.size)


def product_is_normal(c, sigma):
    product = product_of_likelihoods(c.values, c.fit.model.noise(sigma))
    x = c.values.mean() + sigma / c.values.size**0.5 * np.linspace(-3, 3, 13)
    return np.allclose(product.cdf(x), stats.norm.cdf(np.linspace(-3, 3, 13)), atol=1e-3)


def summary_is_enough(c, keys):
    given = {key: value for key, value in c.given.items() if key != "values"}
    ends = type(c)(given | ({} if "s" in keys else {"s": 1})).fit.posterior.interval(0.9)
    return np.allclose(ends, c.fit.posterior.interval(0.9), rtol=1e-9)


def depends_on_earlier(c):
    """Moving the first value changes the last one's likelihood."""
    last, x = c.updates[-1], c.ybar + c.sigma * np.linspace(-3, 3, 7)
    moved = c.changed(values=[c.values[0] + c.sigma, *c.values[1:].tolist()])
    return not np.allclose(
        last.likelihood_over(x), one_at_a_time(moved.fit)[-1].likelihood_over(x), rtol=1e-9, atol=0
    )


VALUES = {
    r"n # Mean ȳ # Sample SD #": lambda c, n, mean, sd: (
        (n, mean, sd) == (c.n, c.ybar, c.s if c.n > 1 else None)
    ),
    r"# values? from # to #\.": lambda c, n, low, high: (
        (n, low, high) == (c.n, c.values.min(), c.values.max())
    ),
    r"n = #: ([-\d.; ]+?)(; …)?$": lambda c, n, *first: n == c.n and are_first(c, *first),
    r"These values set n, ȳ and s on every page\. σ is unknown, and the intervals allow for that\.": lambda c: (
        c.true.is_unknown
        and np.allclose([c.scenario.n, c.scenario.ybar, c.scenario["s"]], [c.n, c.ybar, c.s])
    ),
    r"These values set n and ȳ on every page\. σ is taken as known to be #\.": lambda c, sigma: (
        not c.true.is_unknown and sigma == c.sigma
    ),
}


def test_what_is_said_of_the_values():
    def said(case):
        data = case.fit.data
        texts = sample.sample_headline(data), sample.sample_range(data.values), sample.first_values(data)
        return case, [*texts, sample.sigma_note(case.scenario)]

    check(VALUES, map(said, WITH_VALUES))


STEPS = {
    r"Value # is #\.": lambda c, place, value: value == c.values[int(place.value) - 1],
    r"Values # to # arrive together\.": lambda c, first, last: np.array_equal(
        c.update.new, c.values[int(first.value) - 1 : int(last.value)]
    ),
    r"The # credible interval is now # to #(?: °F)?\.": lambda c, level, low, high: (
        level == c.level and is_interval(low, high, seen(c).true.posterior.cdf, c.level)
    ),
    r"Each posterior is the next step's prior\.": lambda c: all(
        one.after is other.before for one, other in zip(c.updates, c.updates[1:], strict=False)
    ),
    r"Another order takes another path to the same end\.": lambda c: (
        np.ptp(c.values) > 0
        and np.allclose(
            c.changed(values=c.values[::-1].tolist()).fit.posterior.interval(0.9),
            c.updates[-1].after.interval(0.9),
            rtol=0,
            atol=1e-3 * c.true.posterior.spread,
        )
    ),
    r"A value off the chart sits at its edge\.": always,
    r"With σ unknown, the first step needs two values that differ\.": lambda c: (
        c.with_n(1).refusal and c.updates[0].n == 2
    ),
    r"A value also tells about σ, so its likelihood depends on the earlier values\.": depends_on_earlier,
    r"After # values they come in batches\.": lambda c, n: (
        all(each.new.size <= 2 for each in c.updates if each.n <= n.value)
        and any(each.new.size > 1 for each in c.updates if each.n > n.value)
    ),
}


def test_one_value_at_a_time():
    def said(case):
        updates = one_at_a_time(case.fit)
        yield case.noting(updates=updates), [sample.steps_note(case.fit)]
        for update in (updates[0], updates[-1]):
            yield case.noting(update=update), [sample.update_caption(update, case.level, case.wording)]

    cases = one_of_each(WITH_VALUES) + one_of_each(WITH_VALUES, lambda case: case.n)
    check(STEPS, (each for case in cases for each in said(case)))


PRODUCT = {
    r"Each value \(([-\d., ]+?)(, …)?\) gives a likelihood for θ, and independent values multiply theirs\.": are_first,
    r"With heavy tails the product is not a Normal curve about ȳ, so each value matters\.": lambda c: (
        c.model == "t" and not product_is_normal(c, c.sigma)
    ),
    r"The product lies exactly on the likelihood of ȳ, a Normal curve with SD σ/√n\.": lambda c: (
        not c.true.is_unknown and product_is_normal(c, c.sigma)
    ),
    r"At any one σ, here #, the product lies exactly on the likelihood of ȳ\. "
    r"How far apart the values are tells about σ\.": lambda c, sigma: (
        c.true.is_unknown and product_is_normal(c, sigma.value)
    ),
    r"So (?:the values|they) give the same posterior as (n and ȳ|n, ȳ and s) alone\.": summary_is_enough,
}


def test_the_product_of_the_likelihoods():
    check(PRODUCT, ((case, sample.product_sentences(case.fit, case.values)) for case in WITH_VALUES))
