"""The Check page."""

import numpy as np
from scipy import stats

from bayesapp.compute.checks.checking import Check, Checks
from bayesapp.report import checks as report
from tests.report.cases import FITTED
from tests.report.claims import always, check, is_interval

REPLICATES = 700
OBSERVED = {
    "1st percentile": lambda values: np.percentile(values, 1),
    "Minimum": np.min,
    "Maximum": np.max,
    "SD": lambda values: np.std(values, ddof=1),
    "Skewness": stats.skew,
    "Kurtosis": lambda values: stats.kurtosis(values, fisher=False),
    "Mean": np.mean,
}


def as_far(result, side):
    return ((result.replicated - result.observed) * (1 if side == "high" else -1) >= 0).sum()


def area(result):
    return min(2 * min(as_far(result, "low"), as_far(result, "high")) / result.replicated.size, 1)


def failed(c, name):
    return [each.label for each in c.results[name].values() if area(each) < 0.05]


def are_outside(c, below, above):
    chances, tail = np.array([c.true.predictive_cdf(each) for each in c.values]), (1 - c.level) / 2
    return (below, above) == ((chances < tail).sum(), (chances > 1 - tail).sum())


CHECK = {
    r"Observed: #\.": lambda c, value: value == OBSERVED[c.result.label](c.values),
    r"Of # replicates, # (?:is|are) this (low|high)\.": lambda c, size, count, side: (
        (size, count) == (c.result.replicated.size, as_far(c.result, side)) and count.value <= size.value / 2
    ),
    # The area must also give the verdict as it is shown, since the page states the rule.
    r"Verdict and two-sided tail area: (Surprising|Passes) \(#\)\.": lambda c, verdict, shown: (
        shown == area(c.result)
        and (verdict == "Surprising") == (area(c.result) < 0.05) == (shown.value < 0.05)
    ),
    r"The # prediction interval is # to #\.": lambda c, level, low, high: (
        level == c.level and is_interval(low, high, c.true.predictive_cdf, c.level)
    ),
    r"The model expects # values? beyond each end\.": lambda c, count: count == c.n * (1 - c.level) / 2,
    r"There (?:is|are) # below and # above\.": are_outside,
    r"Both models fail\.": lambda c: failed(c, "First") and failed(c, "Second"),
    r"(First|Second) fails on: ([\w, ]+)\.": lambda c, name, labels: labels.split(", ") == failed(c, name),
    r"(First|Second) passes these checks\.": lambda c, name: not failed(c, name),
    r"The tail area comes from # replicates \(fewer than the usual 10,000, because n is large\)\.": lambda c, count: (
        count == REPLICATES
    ),
    r"Under 0\.05, the value is surprising\. A pass proves nothing: another statistic may still fail\.": always,
    r"Normal, σ unknown(, conjugate)?": lambda c, conjugate: (
        c.true.is_unknown and bool(conjugate) == (c.model == "conjugate")
    ),
    r"Normal, σ fixed at #": lambda c, sigma: c.model == "normal" and sigma == c.sigma,
    r"Heavy tails \(t, # df\), σ fixed at #": lambda c, df, sigma: (df, sigma) == (c.given["df"], c.sigma),
}


def said(case):
    checks = Checks(case.fit, case.given["seed"], REPLICATES)
    results = {"First": checks.every_statistic()}
    for result in results["First"].values():
        yield case.noting(result=result), [report.verdict_sentence(result)]
    if case.model == "t":
        results["Second"] = Checks(case.changed(df=30).fit, 1, REPLICATES).every_statistic()
    yield (
        case.noting(results=results),
        [
            report.outside_sentence(checks, case.level),
            *report.conclusions(results),
            report.how_judged(REPLICATES),
            report.model_title(case.fit.model, case.fit.data),
        ],
    )


def near_the_line(case):
    """Tail areas that round to 0.05 are too rare to meet by chance."""
    for count in range(246, 254):
        result = Check("Mean", case.ybar, case.ybar + np.arange(10_000) - count + 0.5)
        yield case.noting(result=result), [report.verdict_sentence(result)]


def test_the_checks():
    cases = [case for case in FITTED if case.values.size]
    check(CHECK, [*(each for case in cases for each in said(case)), *near_the_line(cases[0])])
