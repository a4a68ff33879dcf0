"""What a predictive check found."""

from collections.abc import Mapping

import numpy as np

from bayesapp.compute.checks.checking import REPLICATES, SURPRISING, Check, Checks
from bayesapp.compute.data import Data
from bayesapp.compute.models.base import Model
from bayesapp.compute.parameters import S
from bayesapp.report.digits import decimals, decimals_for, ends, fixed, percent, significant
from bayesapp.report.html import table

_ABOUT = {
    "mean": "Under a Normal likelihood and a weak prior the posterior is centred on ȳ, so the replicates' means "
    "are too. The mean then passes for almost any data, and says little about the model.",
    "kurtosis": "Kurtosis measures the weight of the tails, and is 3 for a Normal. Under a t it has a wild tail.",
    "skewness": "Skewness is 0 for a symmetric sample, and negative if the lower tail is the longer.",
}


def observed_text(check: Check) -> str:
    lower, upper = np.quantile(check.replicated, [0.16, 0.84])
    return fixed(check.observed, int(decimals_for(upper - lower or 1)))


def verdict(check: Check) -> str:
    area = significant(check.tail_area, 2)
    if not check.as_extreme:
        area = f"under {significant(2 / check.replicated.size, 2)}"
    elif area == str(SURPRISING):  # the digits must show which side of the line it is on
        area = significant(check.tail_area, 4)
    return f"{'Surprising' if check.is_surprising else 'Passes'} ({area})"


def verdict_sentence(check: Check) -> str:
    side = "low" if check.observed <= np.median(check.replicated) else "high"
    return (
        f"Observed: {observed_text(check)}. Of {check.replicated.size:,} replicates, {check.as_extreme:,} are this "
        f"{side}. Verdict and two-sided tail area: {verdict(check)}."
    )


def about_statistic(name: str) -> list[str]:
    return [_ABOUT[name]] if name in _ABOUT else []


def outside_sentence(checks: Checks, level: float) -> str:
    outside = checks.outside(level)
    return (
        f"The {percent(level)} prediction interval is "
        f"{ends((outside.low, outside.high), decimals(checks.fit.predictive))}. "
        f"The model expects {significant(outside.expected)} values beyond each end. "
        f"There are {outside.below:,} below and {outside.above:,} above."
    )


def verdicts_table(results: Mapping[str, Mapping[str, Check]]) -> str:
    """A column for each model."""
    rows = [
        [each[0].label, observed_text(each[0]), *map(verdict, each)]
        for each in zip(*(checks.values() for checks in results.values()), strict=True)
    ]
    return table(["Statistic", "Observed", *results], rows)


def conclusions(results: dict[str, dict[str, Check]]) -> list[str]:
    failures = {
        name: [check.label for check in each.values() if check.is_surprising]
        for name, each in results.items()
    }
    said = [
        f"{name} fails on: {', '.join(failed)}." if failed else f"{name} passes these checks."
        for name, failed in failures.items()
    ]
    return ["Both models fail.", *said] if len(failures) == 2 and all(failures.values()) else said


def how_judged(count: int) -> str:
    fewer = f" (fewer than the usual {REPLICATES:,}, because n is large)" if count < REPLICATES else ""
    return (
        f"The tail area comes from {count:,} replicates{fewer}. Under {SURPRISING}, the value is surprising. "
        "A pass proves nothing: another statistic may still fail."
    )


def model_title(model: Model, data: Data) -> str:
    if S in model.summary:
        return f"Normal, {model.name}"
    return f"{model.name[0].upper()}{model.name[1:]}, σ fixed at {significant(model.usual_sigma(data), 4)}"
