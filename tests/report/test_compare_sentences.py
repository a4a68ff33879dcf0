"""The Compare page."""

from itertools import pairwise

import numpy as np
from scipy import special, stats

from bayesapp.compute.coverage import SquaredErrors, coverage
from bayesapp.compute.distributions.difference import difference
from bayesapp.compute.errors import InputError
from bayesapp.compute.hypotheses import confidence_interval, difference_sampling
from bayesapp.compute.sensitivity import factors_by_width
from bayesapp.compute.town import town
from bayesapp.figures.intervals import town_intervals
from bayesapp.report import evidence, groups, intervals
from bayesapp.report import town as town_report
from tests.report.cases import FITTED, Case, one_of_each
from tests.report.claims import always, check, is_interval, or_refusal
from tests.report.reference import Reference

THE_MEAN = "the (?:mean body temperature|population mean θ)"
NO_INTERVAL = {
    r"A confidence interval or a test needs data\. Make n at least #\.": lambda c, n: (
        c.n == 0 and confidence_interval(c.with_n(int(n.value)).fit)
    ),
    r"The t interval and the t test need at least two values that differ\.": lambda c: c.n == 1,
}


def sampling(c):
    return (
        stats.t(c.n - 1, c.ybar, c.s / c.n**0.5)
        if c.true.is_unknown
        else stats.norm(c.ybar, c.sigma / c.n**0.5)
    )


def inside(curve, level):
    return (
        curve.between(*curve.quantile(np.array([1 - level, 1 + level]) / 2)) if curve.is_discrete else level
    )


MEANINGS = NO_INTERVAL | {
    rf"Credible: given the prior and these data, there is a # probability that {THE_MEAN} is inside\.": (
        lambda c, chance: chance == inside(c.true.posterior, c.level)
    ),
    r"Confidence: (with a large enough n, about )?# of intervals made as ȳ ± (ts|zσ)/√n hold θ\.": (
        lambda c, roughly, level, rule: (
            (bool(roughly), level, rule == "ts") == (c.model == "t", c.level, c.true.is_unknown)
        )
    ),
    r"That describes the method\. It gives no probability for this one interval\.": always,
    r"Prediction: there is a # probability that [\w' ]+ is inside\.": lambda c, chance: (
        chance == c.level
        and np.allclose(
            [c.true.predictive_cdf(end) for end in c.fit.predictive.interval(c.level)],
            [(1 - c.level) / 2, (1 + c.level) / 2],
            atol=1e-4,
        )
    ),
    r"At the right-hand end the credible interval is # to #, and the confidence interval # to #\.": lambda c, *ends: (
        is_interval(*ends[:2], c.true.posterior.cdf, c.level)
        and is_interval(*ends[2:], sampling(c).cdf, c.level)
    ),
}


def test_the_three_intervals():
    def said(case):
        fit, level = case.fit, case.level
        ends = intervals.where_they_meet(fit.posterior.interval(level), confidence_interval(fit, level))
        return [*intervals.meanings(fit, level, case.wording), ends]

    check(MEANINGS, ((case, or_refusal(said, case)) for case in FITTED))


def is_test(c, name, statistic, sides, p):
    true = (c.ybar - c.null) / (c.sigma if name == "z" else c.s) * c.n**0.5
    curve = stats.norm if name == "z" else stats.t(c.n - 1)
    logs = {
        "greater": curve.logsf(true),
        "less": curve.logcdf(true),
        "two-sided": np.log(2) + curve.logsf(abs(true)),
    }
    return (
        statistic == true
        and (sides == "two") == (c.alternative == "two-sided")
        and p.has_log10(logs[c.alternative] / np.log(10))
    )


def factor_at(c, width):
    stretch, given = width / c.fit.prior.spread, dict(c.true.given)
    centre = np.mean([given["low"], given["high"]]) if c.prior == "uniform" else None
    if given["prior"] == "earlier":  # only a Normal posterior has a width to change
        given |= {"prior": "normal", "mu0": c.true.prior.mean, "tau0": c.true.prior.sd}
    given |= {key: given[key] * stretch for key in ("tau0", "tau1") if key in given}
    given |= {key: centre + (given[key] - centre) * stretch for key in ("low", "high") if key in given}
    return Reference(given).log10_factor(c.null)


def is_on_curve(c, factor, width, place):
    return width == c.widths[place] and factor.has_log10(c.factors[place])


def are_heights(c, before, after):
    logs = np.array([c.true.prior.logpdf(c.null), c.true.posterior.logpdf(c.null)]) / np.log(10)
    return before.has_log10(logs[0]) and after.has_log10(logs[1])


TEST = NO_INTERVAL | {
    r"The ([zt]) test, with (?:σ|the sample SD): [zt] = #, (one|two)-sided p-value #\.": is_test,
    r"The z test needs a known σ\. With σ unknown, the t test takes its place\.": lambda c: c.true.is_unknown,
    r"The t test needs the sample SD or the individual values\.": lambda c: (
        not (c.true.is_unknown or c.values.size)
    ),
    r"The posterior probability that θ is above # is #; below it, #\.": lambda c, null, above, below: (
        (null, above, below)
        == (c.null, 1 - c.true.posterior.cdf(c.null), c.true.posterior.cdf(np.nextafter(c.null, -np.inf)))
    ),
    r"A Bayes factor says which predicted the data better, so it needs data too\.": lambda c: c.n == 0,
    r"A flat prior has no Bayes factor: its height is arbitrary, and the factor is proportional to it\.": lambda c: (
        c.prior == "flat"
    ),
    r"The Bayes factor for the prior against θ = # is #:": lambda c, null, factor: (
        null == c.null and factor.has_log10(c.true.log10_factor(c.null))
    ),
    r"the prior predicted the data # times as well as θ = # did\.": lambda c, times, _: (
        times.value > 1 and times.has_log10(c.true.log10_factor(c.null))
    ),
    r"θ = # predicted the data # times as well as the prior did\.": lambda c, _, times: (
        times.value > 1 and times.has_log10(-c.true.log10_factor(c.null))
    ),
    r"the two predicted the data equally well\.": lambda c: abs(c.true.log10_factor(c.null)) < 1e-4,
    r"The prior rules θ₀ out, so there are no heights to compare there\.": lambda c: (
        c.true.prior.logpdf(c.null) == -np.inf
    ),
    r"That is the prior's height at θ₀ over the posterior's, the two dots: # over #\.": are_heights,
    r"This prior has no width that can be changed\.": lambda c: c.prior in ("discrete", "earlier", "mixture"),
    r"The Bayes factor goes from # at a width of # to # at a width of #\.": lambda c, *shown: (
        is_on_curve(c, *shown[:2], 0) and is_on_curve(c, *shown[2:], -1)
    ),
    r"The Bayes factor stays so near 1 at these widths that it favours neither\.": lambda c: np.allclose(
        10**c.factors, 1, atol=0.005
    ),
    r"Its highest is # at a width of #\.": lambda c, *shown: is_on_curve(c, *shown, np.argmax(c.factors)),
    r"It favours (the prior|θ₀) at every width that is drawn\.": lambda c, side: (
        (c.factors > 0) == (side == "the prior")
    ).all(),
    r"It favours the prior where the curve is above “Even”, and θ₀ where it is below\.": lambda c: (
        c.factors.min() < 0.002 and c.factors.max() > -0.002
    ),
    r"At the right-hand end it is falling, because a wider prior spreads its bets\.": lambda c: (
        factor_at(c, 1.01 * c.widths[-1]) < c.factors[-1]
    ),
}


def test_the_tests_and_the_bayes_factor():
    def said(case):
        fit, rng = case.fit, case.rng()
        null = round(float(rng.choice([case.given["mu0"], case.ybar, case.ybar + 3 * case.sigma])), 5)
        case = case.noting(null=null, alternative=str(rng.choice(["greater", "less", "two-sided"])))
        texts = [*evidence.test_sentences(fit, null, case.alternative), evidence.sides_sentence(fit, null)]
        try:
            texts += evidence.bayes_factor_sentences(fit, null)
            widths, factors = factors_by_width(fit, null, 4)
        except InputError as error:
            return case, [*texts, str(error)]
        true = np.array([factor_at(case, width) for width in widths])
        return case.noting(widths=widths, factors=true), [*texts, evidence.factor_by_width(widths, factors)]

    normal = [case for case in FITTED if case.prior == "normal" and case.model in ("normal", "se", "t")]
    pointed = [case.changed(tau0=case.sigma / 1e4, mu0=round(case.ybar, 5)) for case in normal]
    check(TEST, map(said, FITTED + pointed))


def count_of(c):
    return ((c.kind.low <= c.result.thetas) & (c.result.thetas <= c.kind.high)).sum()


def is_usual(c, rate, low, high):
    ends = stats.binom.ppf([0.025, 0.975], c.kind.low.size, np.clip(rate, 1e-12, 1 - 1e-12))
    return np.abs(ends - [low.value, (high or low).value]).max() <= 1


def draws_all(c):
    """Every unknown comes from its prior, so the rate is the posterior's probability, averaged over the data."""
    return c.theta is None and (not c.true.is_unknown or c.true.sigma_before(np.array(0.0))[0] >= 1)


def true_rate(c):
    if c.name == "plug_in":
        return 2 * stats.t.cdf(stats.norm.ppf((1 + c.level) / 2), c.n - 1) - 1
    if c.name == "confidence":
        return None if c.model == "t" else c.level
    if c.theta is None:
        return c.level if draws_all(c) and c.prior != "discrete" else None
    if c.model in ("normal", "se"):
        return c.true.credible_rate(c.theta, c.level)
    return c.level if (c.prior, c.model) == ("flat", "unknown") else None


def is_exact(c, rate, low, high):
    true = true_rate(c)
    is_borne_out = (
        stats.binomtest(count_of(c), c.kind.low.size, np.clip(rate.value, 1e-4, 1 - 1e-4)).pvalue > 1e-5
    )
    return (
        true is not None
        and abs(rate.value - true) < 0.01
        and is_borne_out
        and is_usual(c, rate.value, low, high)
    )


def is_out_of_reach(c):
    low, high = c.given.get("low"), c.given.get("high")
    if c.prior == "discrete":
        return not min(c.given["thetas"]) <= c.theta <= max(c.given["thetas"])
    return c.prior == "uniform" and not low < c.theta < high


def likelier(c):
    """The prior's probability of values that are likelier than θ."""
    prior = c.true.prior
    return prior.mass[prior.logpdf(prior.x) > prior.logpdf(c.theta) + 1e-9].sum()


def wins_between(c, low, high):
    """By Gauss-Hermite quadrature over ȳ, a little to each side of each end."""
    (z, weights), se = special.roots_hermitenorm(9), c.scenario.usual_sd / c.n**0.5
    mu0, tau0 = (
        (c.true.prior.mean, c.true.prior.sd) if c.prior == "earlier" else (c.given["mu0"], c.given["tau0"])
    )

    def wins(theta):
        estimates = np.average([theta + se * z, mu0 + 0 * z], axis=0, weights=[se**-2, tau0**-2])
        return np.average((estimates - theta) ** 2, weights=weights) < se**2

    probes = [end.value + side * end.slack for end in (low, high) for side in (-1, 1)]
    return list(map(wins, probes)) == [False, True, True, False]


COVERAGE = {
    r"# of # of these # intervals hold θ: #\.": lambda c, *shown: (
        shown == (count_of(c), c.kind.low.size, c.level, count_of(c) / c.kind.low.size)
    ),
    r"The exact rate is #, so #(?: to #)? is usual by chance\.": is_exact,
    r"# of # hold θ \(usual by chance: [\d to]+\)": lambda c, *shown: shown == (count_of(c), c.kind.low.size),
    r"Of the first # intervals, # miss θ\.": lambda c, size, misses: misses == size.value - count_of(c),
    r"None ever can, so the exact rate is 0%\.": lambda c: is_out_of_reach(c) and not count_of(c),
    r"No formula gives the long-run rate of this kind\. If it were #, #(?: to #)? would be usual by chance\.": (
        lambda c, level, *usual: true_rate(c) is None and level == c.level and is_usual(c, c.level, *usual)
    ),
    r"Each study draws its own θ from the prior\.": lambda c: (
        c.theta is None
        and abs(c.true.prior.cdf(np.median(c.result.thetas)) - 0.5) < 0.25 + 0.25 * (c.prior == "discrete")
    ),
    r"That is when a credible interval promises (at least )?#\.": lambda c, at_least, level: (
        draws_all(c)
        and (bool(at_least), level) == (c.prior == "discrete", c.level)
        and stats.binom.cdf(c.result.credible.covers.sum(), c.result.thetas.size, c.level) > 1e-5
    ),
    r"A credible interval promises # only if σ is drawn from its prior too, "
    r"which takes a guess at σ that is worth at least 1 observation\.": lambda c, level: (
        level == c.level
        and not draws_all(c)
        and np.ptp(repeat(c.changed(model="guess", sigma0=c.s, nu0=1), None).sigmas)
    ),
    r"θ is fixed at #": lambda c, theta: (c.result.thetas == theta.value).all(),
    r"a value that the prior rules out\.": lambda c: c.true.prior.logpdf(c.theta) == -np.inf,
    r"a value that the prior doubts\.": lambda c: (
        c.true.prior.logpdf(c.theta) > -np.inf and likelier(c) > 0.945
    ),
    r"a value that the prior allows\.": lambda c: (
        c.true.prior.logpdf(c.theta) > -np.inf and likelier(c) < 0.955
    ),
    r"a value that the prior allows, though near its edge\.": lambda c: (
        likelier(c) < 0.955 and not 0.03 < c.true.prior.cdf(c.theta) < 0.97
    ),
    r"A confidence interval promises # at any fixed θ\.": lambda c, level: (
        level == c.level and c.model != "t"
    ),
    r"A confidence interval has the same rate at any fixed θ\.": lambda c: c.model == "t",
    r"A flat prior favours no value, so it pulls no interval aside\.": lambda c: c.prior == "flat",
    r"A credible interval's rate depends on where θ lies in the prior\.": lambda c: not is_out_of_reach(c),
    r"No credible interval can reach this θ, whatever the data\.": is_out_of_reach,
    r"The true σ is drawn from its prior too, and no study is told it\.": lambda c: (
        draws_all(c) and c.true.is_unknown
    ),
    r"The true σ is #, and no study is told it\.": lambda c, sigma: (
        c.true.is_unknown and all(sigma == each for each in c.result.sigmas)
    ),
    r"The confidence interval is the t interval, ȳ ± ts/√n\. "
    r"The plug-in, ȳ ± zs/√n, takes s for σ, and falls short most where n is small\.": lambda c: np.allclose(
        (c.result.confidence.high - c.result.confidence.low) / (c.result.plug_in.high - c.result.plug_in.low),
        stats.t.ppf((1 + c.level) / 2, c.n - 1) / stats.norm.ppf((1 + c.level) / 2),
    ),
    r"The posterior mean has the smaller mean squared error if θ is from # to #\. Elsewhere ȳ has\.": wins_between,
    r"This takes σ as known\.": lambda c: c.true.is_unknown,
    r"A study needs enough data for an interval\. Make n at least #\.": lambda c, n: (
        c.n < n.value and repeat(c.with_n(int(n.value)), c.ybar)
    ),
    r"θ cannot be drawn from a flat prior, whose area is infinite\. Keep θ fixed, or choose a Normal prior\.": (
        lambda c: c.prior == "flat" and repeat(c, c.ybar) and repeat(c.changed(prior="normal"), None)
    ),
}


def repeat(case, theta):
    scenario = case.scenario
    prior, model = scenario.make_prior(), scenario.make_model()
    return coverage(
        prior, model, case.n, scenario.usual_sd, theta=theta, level=case.level, seed=case.given["seed"]
    )


def test_repeating_the_study():
    def said(case, theta):
        case, prior, model = case.noting(theta=theta), case.scenario.make_prior(), case.fit.model
        try:
            case = case.noting(result=(result := repeat(case, theta)))
        except InputError as error:
            yield case, [str(error)]
            return
        yield case, [intervals.what_to_see(result, prior, model, theta), *intervals.sigma_in_studies(result)]
        for name in ("credible", "confidence", "plug_in"):
            if kind := getattr(result, name):
                counts = intervals.coverage_count(kind), intervals.misses_sentence(kind.covers)
                yield case.noting(name=name, kind=kind), [intervals.coverage_sentence(kind), *counts]
        if case.prior == "normal" and case.model != "t":
            errors = SquaredErrors(prior, case.scenario.usual_sd, case.n)
            yield case, [intervals.errors_sentence(errors, sigma_is_unknown=model.sigma_is_unknown)]

    def thetas(case):
        usual = intervals.usual_theta(case.scenario.make_prior(), case.ybar)
        others = [round(case.given["mu0"] + far * case.given["tau0"], 5) for far in (0, 1.96, 4)]
        return [usual, None, *others]

    small = [case for case in FITTED if 1 < case.n <= 10 or case.model == "se"]
    every = [(case, theta) for case in FITTED if case.n < 1 + case.true.is_unknown for theta in [None]][::8]
    every += [(case, theta) for case in one_of_each(small) if case.model == "se" for theta in thetas(case)]
    every += [
        (case, thetas(case)[place % 2]) for place, case in enumerate(one_of_each(small)) if case.model != "se"
    ]
    check(COVERAGE, (each for case, theta in every for each in said(case, theta)))


def gap_cdf(c, x):
    """Summed over the narrower posterior, across whose cells the other is smooth."""
    first, second = c.true.posterior, c.other.true.posterior
    if first.spread < second.spread:
        return 1 - first.mass @ second.cdf(first.x - x)
    return second.mass @ first.cdf(x + second.x)


def is_frequentist(c, name, df, low, high):
    parts = [(each.s if each.true.is_unknown else each.sigma) ** 2 / each.n for each in (c, c.other)]
    gap = c.ybar - c.other.ybar
    if name != "Welch's":
        return not c.true.is_unknown and is_interval(
            low, high, stats.norm(gap, sum(parts) ** 0.5).cdf, c.level
        )
    true_df = sum(parts) ** 2 / (parts[0] ** 2 / (c.n - 1) + parts[1] ** 2 / (c.other.n - 1))
    return df == true_df and is_interval(low, high, stats.t(true_df, gap, sum(parts) ** 0.5).cdf, c.level)


def has_gap(c, mean, sd):
    first, second = c.true.posterior, c.other.true.posterior
    return (mean, sd) == (
        first.mean and second.mean and first.mean - second.mean,
        first.sd and second.sd and np.hypot(first.sd, second.sd),
    )


GROUPS = {
    r"Mean difference # SD #": has_gap,
    r"# credible interval # to #": lambda c, level, low, high: (
        level == c.level and is_interval(low, high, lambda x: gap_cdf(c, x), c.level)
    ),
    r"The probability that the mean of A less that of B is above # is #\.": lambda c, above, chance: (
        chance == 1 - gap_cdf(c, above.value)
    ),
    r"(Welch's|The z) interval(?:, with # degrees of freedom,)? is # to #\. It makes no use of the priors\.": (
        is_frequentist
    ),
}


def test_two_groups():
    def said(case, other):
        gap = difference(case.fit.posterior, other.fit.posterior)
        return case.noting(other=other), [
            groups.difference_headline(gap, case.level),
            groups.above_sentence("AB", gap, round(case.ybar - other.ybar + case.sigma / 2, 3)),
            groups.frequentist_sentence(difference_sampling(case.fit, other.fit), gap, case.level),
        ]

    usable = [case for case in FITTED if case.prior in ("normal", "flat") and case.n > 1]
    pairs = (pairwise(case for case in usable if case.model == model) for model in ("normal", "unknown"))
    check(GROUPS, (said(*pair) for each in pairs for pair in each))


def held_by(c):
    uniform = Reference(c.given | {"prior": "uniform", "low": 1, "high": 200})
    chances = [cdf(c.scores.mean()) for cdf in (c.true.posterior.cdf, uniform.posterior.cdf, sampling(c).cdf)]
    return sum(abs(chance - 0.5) <= c.level / 2 for chance in chances)


TOWN = {
    r"A simulated town has # IQ scores with SD #\.": lambda c, *shown: (
        shown == (c.scores.size, c.scores.std())
    ),
    r"We test # of its people, and their mean is #\.": lambda c, *shown: (
        shown == (c.n, c.scores[: c.n].mean())
    ),
    r"Here are three # intervals for the town's mean\.": lambda c, level: level == c.level,
    r"The true mean is #\.": lambda c, mean: mean == c.scores.mean(),
    r"It is inside none of the three intervals\.": lambda c: held_by(c) == 0,
    r"It is inside (one|two) of the three intervals\.": lambda c, count: held_by(c) == 1 + (count == "two"),
    r"It is inside all three intervals\.": lambda c: held_by(c) == 3,
    r"The prior is worth σ²/τ₀² = # observations?\.": lambda c, worth: worth == (15 / c.given["tau0"]) ** 2,
    r"Jon Starkweather, whose example this is, takes 15, "
    r"the SD of individuals, which is worth one\. The larger the sample, the less the prior "
    r"counts\. Nobody is tested twice, but like him we leave out the finite-population correction, so the intervals "
    r"are too wide when n is a large part of the town\.": always,
}


def test_the_town():
    def said(seed):
        rng, scores = np.random.default_rng(seed), town(seed).scores
        n, tau0, level = (rng.choice(each).item() for each in ([1, 10, 1000], [0.5, 5, 15], [0.5, 0.95]))
        numbers = {"mu0": 100, "tau0": tau0, "sigma": 15, "n": n, "ybar": scores[:n].mean(), "s": 15}
        case = Case({"prior": "normal", "model": "normal", "level": level, "seed": seed} | numbers)
        ends = [row.ends for row in town_intervals(case.fit, level)]
        return case.noting(scores=scores), [
            town_report.town_opening(town(seed).sample(n), level),
            town_report.town_revealed(town(seed).mean, ends),
            town_report.town_note(case.fit),
        ]

    check(TOWN, map(said, range(30)))
