"""Explore's headline, remarks, story and tables."""

import re

import numpy as np
from scipy import special

from bayesapp.report import headline, remarks, sigma, story, tables
from bayesapp.scenario.examples import example_of
from tests.report.cases import CASES, FITTED, one_of_each
from tests.report.claims import always, check, is_interval, or_refusal
from tests.report.reference import Reference

UNIT = "(?: °F)?"
THE_MEAN = "the (?:mean body temperature|population mean θ)"
ONE_MORE = "(the next person's temperature|the next observation|a repeat study's estimate)"
LIVING = 75, 115


def holds(curve, chance, low, high, inclusive, level):
    """A discrete interval holds more than its level, and says how much."""
    inside = curve.between(low.value - low.slack, high.value + high.slack) if inclusive else level
    if inclusive and (curve.x[1] - curve.x[0]) < 2 * low.slack:  # the digits cannot tell the points apart
        inside = curve.between(curve.quantile((1 - level) / 2), curve.quantile((1 + level) / 2))
    return (
        bool(inclusive) == curve.is_discrete and chance == inside and is_interval(low, high, curve.cdf, level)
    )


def surprise(c):
    prior = c.true.prior
    below = prior.mass @ special.ndtr((c.ybar - prior.x) / (c.sigma / c.n**0.5))
    return 2 * min(below, 1 - below)


def off_chart(c, name, side):
    curve = getattr(c.true, name)
    return (curve.cdf(c.span[0]) if side == "left" else 1 - curve.cdf(c.span[1])) > 0.99


def beyond(c):
    return c.dots[(c.dots < c.span[0]) | (c.dots > c.span[1])]


def are_peaks(c, count, places):
    shown, peaks = np.array(str(places).split(", "), float), c.true.posterior.peaks
    is_near = np.abs(np.subtract.outer(shown, peaks)).min(axis=1) < 0.03 * c.true.posterior.spread
    return is_near.all() and shown.size == min(2 if str(count) == "two" else count.value, 4)


def is_conjugate(c):
    earlier = c.given.get("earlier", {})
    is_normal = c.prior == "normal" or (earlier.get("prior"), earlier.get("model")) == ("normal", "normal")
    return is_normal and c.model in ("normal", "se")


HEADLINE = {
    r"(Prior|Posterior) mean #, SD #\.": lambda c, name, mean, sd: (
        (name == "Posterior") == (c.n > 0 and c.part == "posterior")
        and (mean, sd) == (c.curve.mean, c.curve.sd)
    ),
    rf"(?:The mean\. )?With # probability, {THE_MEAN} is between # and #{UNIT}(, inclusive)?\.": (
        lambda c, *shown: holds(c.curve, *shown, c.level)
    ),
    rf"One more\. With # probability, {ONE_MORE} is between # and #{UNIT}\.": lambda c, level, what, low, high: (
        level == c.level
        and ("estimate" in what) == (c.model == "se")
        and is_interval(low, high, c.true.predictive_cdf, c.level)
    ),
    r"The posterior is hidden\. Where will it be, and how wide\?": lambda c: c.part == "likelihood",
    rf"The data: n = #, with mean ȳ = #{UNIT}\.": lambda c, n, mean: (n, mean) == (c.n, c.ybar),
    r"There are no data yet\.": lambda c: c.n == 0,
    r"The prior is flat(?:: no value of θ is favoured)?\.": lambda c: c.prior == "flat",
    rf"The middle # of the prior runs from # to #{UNIT}\.": lambda c, level, low, high: (
        level == c.level and is_interval(low, high, c.true.prior.cdf, c.level)
    ),
    r"# that θ is above #": lambda c, chance, cut: chance == 1 - c.true.posterior.cdf(cut.value),
    r"# that θ is between # and #": lambda c, chance, low, high: (
        chance == c.true.posterior.between(low.value, high.value)
    ),
    r"With no data and no guess at σ, or one that is worth so little, there is no prediction\.": lambda c: (
        (c.n, c.model) == (0, "unknown")
        and c.changed(model="guess", sigma0=1, nu0=1).fit.predictive
        and c.with_n(2).fit.predictive
    ),
}


def cuts_of(case):
    return np.round(case.true.posterior.quantile(np.array([0.2, 0.9])), 5).tolist()


def test_the_headline():
    def said(case):
        fit, level, wording, parts = (
            case.fit,
            case.level,
            case.wording,
            ("prior", "data", "likelihood", "posterior"),
        )
        for count, part in enumerate(parts, 1):
            curve = case.true.prior if part == "prior" else case.true.posterior
            yield case.noting(part=part, curve=curve), [headline.answer(case.scenario, parts[:count])]
        yield (
            case.noting(curve=case.true.posterior),
            [
                headline.credible_sentence(fit, level, wording),
                *or_refusal(lambda: headline.prediction_sentence(fit.predictive, level, wording)),
                headline.describe("prior", fit.prior, level, wording),
                *(" ".join(headline.tail_label(fit.posterior, cuts_of(case)[:count])) for count in (1, 2)),
            ],
        )

    check(HEADLINE, (each for case in FITTED for each in said(case)))


REMARKS = {
    r"With no data, the posterior is the prior\.": lambda c: c.n == 0,
    r"τ₀ is its SD if σ is σ₀\. Since σ is unsure, the prior is a wider t curve\.": lambda c: (
        c.model == "conjugate" and (c.true.prior.sd or np.inf) > c.true.given["tau0"]
    ),
    r"With so few values the posterior's tails are so heavy that it has (no mean and )?no SD\.": lambda c, no_mean: (
        c.true.posterior.sd is None
        and (c.true.posterior.mean is None) == bool(no_mean)
        and c.with_n(10).true.posterior.sd
    ),
    r"Its median is #\.": lambda c, median: median.is_quantile(c.true.posterior.cdf, 0.5),
    r"Prior and data disagree: the prior gave a sample mean this far out a chance of #\.": lambda c, chance: (
        chance == surprise(c) < 0.01
    ),
    r"The posterior has (two|\d+) modes \(peaks\), at ([-\d., ]+?)(?: and more)?\. "
    r"Its mean and central interval may cover the valley between\.": are_peaks,
    r"The (prior|likelihood) lies off the chart, to the (left|right)\.": off_chart,
    r"The threshold # lies off the chart\.": lambda c, cut: not c.span[0] <= cut.value <= c.span[1],
    r"The dots are the first # values\.": lambda c, count: count == c.dots.size < c.n,
    r"The value # lies off the chart\.": lambda c, value: [value] == beyond(c).tolist(),
    r"# dots lie off the chart\.": lambda c, count: count == beyond(c).size > 1,
}


def test_the_remarks():
    def said(case):
        span, dots = tuple(case.true.posterior.quantile(np.array([0.001, 0.8]))), case.values[:50]
        return case.noting(span=span, dots=dots), [
            *remarks.remarks(case.fit),
            *remarks.off_the_chart(case.fit, span, ("prior", "likelihood")),
            *remarks.cuts_off_the_chart(cuts_of(case), span),
            *remarks.about_dots(dots, case.n, span),
        ]

    check(REMARKS, map(said, FITTED))


def has_story(c):
    means = [c.ybar] + [c.given["mu0"]] * (c.prior in ("normal", "cauchy", "mixture"))
    return "example" in c.given and all(LIVING[0] <= mean <= LIVING[1] for mean in means)


def is_earlier(c, prior, *summary):
    first = c.given["earlier"]
    numbers = dict(re.findall(r"(\S+) = ([-\d.]+)", summary[0]))
    keys = {"σ": "sigma", "s": "s", "n": "n", "ȳ": "ybar"}
    return (
        prior.lower() == first["prior"]
        and ("σ unknown" in summary[0]) == (first["model"] == "unknown")
        and np.allclose([float(each) for each in numbers.values()], [first[keys[key]] for key in numbers])
    )


STORY = {
    r"Is mean body temperature really the traditional 98\.6 °F\?": has_story,
    r"What is the population mean θ\?": lambda c: not has_story(c),
    r"Simulated data|These values are simulated, from a true θ that was drawn at random\.": lambda c: (
        c.is_drawn
    ),
    r"Starting point: Kevin Ross, Bayesian Reasoning and Methods, Example 11\.2\.": has_story,
    r"Your data: # values?\. A link carries them only if you choose so in Share\.": lambda c, n: (
        n == c.values.size
    ),
    r"The posterior from a (\w+) prior and these data: (.*)\.": is_earlier,
    r"This prediction reaches values that cannot occur: body temperature lies between 75 and 115 °F\.": lambda c: (
        max(c.true.predictive_cdf(LIVING[0]), 1 - c.true.predictive_cdf(LIVING[1])) > (1 - c.level) / 2
    ),
    r"The model knows nothing of such limits\.": always,
    r"This is no longer about body temperature, which lies between 75 and 115 °F\.": lambda c: (
        not has_story(c)
    ),
    r"The prior is Normal with mean # and SD #\.": lambda c, mean, sd: (
        c.model != "conjugate" and (mean, sd) == (c.given["mu0"], c.given["tau0"])
    ),
    r"Given σ = σ₀, the prior is Normal with mean # and SD #\.": lambda c, mean, sd: (
        c.model == "conjugate" and (mean, sd) == (c.given["mu0"], c.given["tau0"])
    ),
}


def test_the_story():
    def said(case):
        scenario = case.scenario
        texts = [story.title(scenario), story.credit(scenario), story.earlier_note(scenario)]
        if scenario.example and not example_of(scenario):
            texts.append(story.dropped_story(scenario))
        if case.n or case.model != "unknown":
            texts += story.impossible_prediction(scenario, case.fit.predictive.interval(case.level))
        yield case.noting(is_drawn=False), [*texts, story.stated_prior(scenario.changed(prior_by="variance"))]
        if case.prior == "normal" and case.model != "se":
            drawn = scenario.with_sample_drawn()
            yield (
                case.noting(is_drawn=True),
                [story.credit(drawn), *re.findall("<small>.*", story.title(drawn))],
            )

    check(STORY, (each for case in FITTED for each in said(case)))


def predictive_moments(c):
    theta = c.true.posterior
    if not c.true.is_unknown:
        return theta.mean, theta.sd and np.hypot(theta.sd, c.sigma)
    first, second = c.true.sigma_moment(1), c.true.sigma_moment(2)
    return first and theta.mean, second and theta.sd and np.sqrt(theta.sd**2 + second)


def has_moments(c, mean, sd):
    """One shown digit may be finer than either quadrature."""
    true = predictive_moments(c)
    return all(
        shown is None
        if value is None
        else shown is not None and abs(shown.value - value) < shown.slack + 1e-3 * (true[1] or 1)
        for shown, value in zip((mean, sd), true, strict=True)
    )


TABLES = {
    r"The # (credible|prior) interval is # to #\.": lambda c, level, kind, low, high: (
        (kind == "prior") == (c.n == 0)
        and level == c.level
        and is_interval(low, high, c.true.posterior.cdf, c.level)
    ),
    r"The # prediction interval is # to #\.": lambda c, level, low, high: (
        level == c.level and is_interval(low, high, c.true.predictive_cdf, c.level)
    ),
    r"The prediction has (?:a mean of #|no mean) and (?:an SD of #|no SD)\.": has_moments,
    r"The prior is worth σ²/τ₀² = # observations?\.": lambda c, worth: (
        c.model == "normal" and is_conjugate(c) and worth == (c.sigma / c.true.prior.sd) ** 2
    ),
    r"Precision is 1/SD²\. The precisions add, and they weight the two means\.": lambda c: np.isclose(
        c.true.posterior.sd**-2, c.true.prior.sd**-2 + c.n / c.sigma**2, rtol=1e-3
    ),
    r"Precisions add, and give weights, only for a Normal prior, Normal data and a known σ\.": lambda c: (
        not is_conjugate(c)
    ),
    r"The likelihood is scaled to unit area\.": lambda c: c.n > 0 and c.true.likelihood.has_moment(0),
    r"The compromise|How likely is a range\?": always,
}


def test_the_words_under_the_tables():
    def said(case):
        texts = [tables.compromise_section(case.fit, case.level)]
        if case.n or case.model != "unknown":
            texts.append(
                tables.probability_table(case.fit, cuts_of(case), case.fit.predictive, 1, case.level)
            )
        return case, [re.sub("<table>.*?</table>", "", text) for text in texts]

    check(TABLES, map(said, FITTED))


def sigma_has(c, mean=None, sd=None):
    first, second = c.true.sigma_moment(1), c.true.sigma_moment(2)
    return (first is None if mean is None else np.isclose(mean.value, first, rtol=2e-3)) and (
        second is None if sd is None else np.isclose(sd.value, np.sqrt(second - first**2), rtol=1e-2)
    )


SIGMA = {
    rf"There is a # probability that σ is between # and #{UNIT}\.": lambda c, level, low, high: (
        level == c.level and is_interval(low, high, c.true.sigma_cdf, c.level)
    ),
    r"Its median is #\.": lambda c, median: median.is_quantile(c.true.sigma_cdf, 0.5),
    r"It has no mean and no SD\.": sigma_has,
    r"Its mean is #, and it has no SD\.": sigma_has,
    r"Its mean is #, and its SD #\.": sigma_has,
    r"Putting s = # in for σ would give # to # for θ, as if σ were certain\.": lambda c, s, low, high: (
        s == c.s
        and is_interval(
            low, high, Reference(c.given | {"model": "normal", "sigma": c.s}).posterior.cdf, c.level
        )
    ),
    r"Allowing for σ gives # to #\.": lambda c, low, high: is_interval(
        low, high, c.true.posterior.cdf, c.level
    ),
}


def test_what_is_said_of_sigma():
    def said(case):
        fit = case.fit
        plug_in = [sigma.plug_in_sentence(fit, fit.plug_in, case.level)] if fit.plug_in else []
        return case, [sigma.sigma_sentence(fit.sigma_posterior, case.level, case.wording), *plug_in]

    check(
        SIGMA, (said(case) for case in FITTED if case.true.is_unknown and (case.n or case.model != "unknown"))
    )


def as_normal(c, **changes):
    given = {key: value for key, value in c.given.items() if key not in ("earlier", "thetas", "weights")}
    return type(c)(given | {"prior": "normal"} | changes)


NO_POSTERIOR = {
    r"A flat prior needs data to give a posterior\. Make n at least #, or choose another prior\.": lambda c, n: (
        (c.prior, c.n) == ("flat", 0) and not c.with_n(int(n.value)).refusal and not as_normal(c).refusal
    ),
    r"With σ unknown there is no posterior until two values differ\. "
    r"Add data, give a guess at σ, or take σ as known\.": lambda c: (
        (c.model, c.n) == ("unknown", 1)
        and not any(
            each.refusal
            for each in (c.with_n(2), c.changed(model="guess", sigma0=1, nu0=1), c.changed(model="normal"))
        )
    ),
    r"The conjugate form needs a Normal prior, and a guess at σ that is worth at least 0\.1\.": lambda c: (
        c.prior != "normal" and not as_normal(c, nu0=0.1).refusal
    ),
}


def test_why_there_is_no_posterior():
    refused = [case for case in CASES if case.refusal]
    check(
        NO_POSTERIOR,
        ((case, [case.refusal]) for case in one_of_each(refused, lambda c: (c.prior, c.model, c.refusal))),
    )
