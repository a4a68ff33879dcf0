"""The simulated town."""

from collections.abc import Iterable

from bayesapp.compute.data import Data
from bayesapp.compute.fit import Fit
from bayesapp.compute.town import PEOPLE, TOWN_SD
from bayesapp.report.digits import fixed, percent
from bayesapp.report.remarks import prior_worth


def town_opening(sample: Data, level: float) -> str:
    return (
        f"A simulated town has {PEOPLE:,} IQ scores with SD {TOWN_SD:g}. We test {sample.n:,} of its people, and "
        f"their mean is {fixed(sample.mean, 2)}. Here are three {percent(level)} intervals for the town's mean."
    )


def town_revealed(mean: float, intervals: Iterable[tuple[float, float]]) -> str:
    held = sum(low <= mean <= high for low, high in intervals)
    return (
        f"The true mean is {fixed(mean, 2)}. It is inside "
        f"{('none of the', 'one of the', 'two of the', 'all')[held]} three intervals."
    )


def town_note(informed: Fit) -> str:
    worth = prior_worth(informed.compromise.prior_worth) if informed.compromise else ""
    return (
        f"{worth} Jon Starkweather, whose example this is, takes 15, the SD of individuals, "
        "which is worth one. The larger the sample, the "
        "less the prior counts. Nobody is tested twice, but like him we leave out the finite-population "
        "correction, so the intervals are too wide when n is a large part of the town."
    )
