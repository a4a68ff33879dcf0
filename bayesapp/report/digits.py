"""How many digits a number deserves, and the number written with them."""

import math
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal

import numpy as np
from numpy.typing import NDArray

from bayesapp.compute.distributions.base import Distribution, Floats, Numbers
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.parameters import spell
from bayesapp.report.html import NONE

# Halves round away from zero, as students round them and as the browser does in mid-drag.
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
NEAR_CERTAIN = {-1: "under 0.01", -2: "over 99.99"}
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def decimals_for(sd: Numbers, figures: int = 3) -> Floats:
    """The decimal places that give an SD so many significant figures."""
    return np.asarray(np.maximum(figures - 1 - np.floor(np.log10(sd) + 1e-9), 0))


def decimals(distribution: Distribution) -> int:
    return int(decimals_for(distribution.spread))


def fixed(value: float, places: int) -> str:
    rounded = _ROUNDING.quantize(Decimal(value), Decimal(1).scaleb(-places))
    return format(rounded or rounded.copy_abs(), "f")


def significant(value: float, figures: int = 3) -> str:
    """Significant figures with no trailing zeros, so that a small number never shows as 0."""
    if value == 0:
        return "0"
    if not 1e-4 <= abs(value) < 1e9:
        return power_of_ten(math.log10(abs(value)), figures, "-" if value < 0 else "")
    text = fixed(value, max(figures - 1 - math.floor(math.log10(abs(value))), 0))
    return text.rstrip("0").rstrip(".") if "." in text else text


def power_of_ten(log10: float, figures: int = 3, sign: str = "") -> str:
    """A number given by its log, which may be far outside the range of a float: 1.67 × 10³⁵."""
    if -4 <= log10 < 6:
        return sign + significant(10**log10, figures)
    exponent = math.floor(log10)
    mantissa = round(10 ** (log10 - exponent), figures - 1)
    if mantissa == 10:
        mantissa, exponent = 1, exponent + 1
    if abs(exponent) >= 1e9:  # the log no longer holds the digits of a mantissa
        return f"{sign}10^({float(f'{log10:.3g}'):,.15g})"
    return f"{sign}{mantissa:g} × 10{str(exponent).translate(_SUPERSCRIPTS)}"


def percent(level: float) -> str:
    """A chosen level, exactly: 95% or 99.9%."""
    return f"{(Decimal(spell(level)) * 100).normalize():f}%"


def chance_between(distribution: Distribution, low: float, high: float) -> str:
    """With both ends inside. Certainty is written only where the distribution rules the rest out."""
    least, most = distribution.support
    if isinstance(distribution, BayesTable):
        points = distribution.theta[np.isfinite(distribution.log_posterior)]
        inside = (low <= points) & (points <= high)
        return "100%" if inside.all() else chance(distribution.between(low, high)) if inside.any() else "0%"
    if high <= least or low >= most:
        return "0%"
    return "100%" if low <= least and most <= high else chance(distribution.between(low, high))


def chance_above(distribution: Distribution, x: float) -> str:
    return chance_between(
        distribution, math.nextafter(x, math.inf) if distribution.is_discrete else x, math.inf
    )


def chance_below(distribution: Distribution, x: float) -> str:
    return chance_between(
        distribution, -math.inf, math.nextafter(x, -math.inf) if distribution.is_discrete else x
    )


def held(distribution: Distribution, level: float) -> str:
    """What the central interval holds, which for a discrete distribution is more than its level."""
    return (
        chance_between(distribution, *distribution.interval(level))
        if distribution.is_discrete
        else percent(level)
    )


def mean_and_sd(distribution: Distribution, places: int) -> list[str]:
    return [
        fixed(distribution.mean, places) if distribution.has_mean else NONE,
        fixed(distribution.sd, places) if distribution.has_moments else NONE,
    ]


def moments_in_words(distribution: Distribution, places: int) -> str:
    mean, sd = mean_and_sd(distribution, places)
    return (
        f"{f'a mean of {mean}' if distribution.has_mean else 'no mean'} and "
        f"{f'an SD of {sd}' if distribution.has_moments else 'no SD'}"
    )


def chance_decimals(probability: Numbers) -> NDArray[np.intp]:
    """The decimal places of its percentage or, where it is all but certain, the key of its words in NEAR_CERTAIN."""
    places = np.where((probability >= 0.01) & (probability <= 0.99), 1, 2)
    return np.where(probability < 1e-4, -1, np.where(probability > 1 - 1e-4, -2, places))


def chance(probability: float) -> str:
    """A computed probability, never rounded to certainty."""
    places = int(chance_decimals(probability))
    return (NEAR_CERTAIN.get(places) or fixed(100 * probability, places)) + "%"


def ends(interval: tuple[float, float], places: int) -> str:
    return " to ".join(fixed(end, places) for end in interval)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def rounded_to(value: float, distribution: Distribution, more_places: int = 0) -> float:
    """The value as it is shown beside this distribution, so that a box holds no long tail of digits."""
    return float(fixed(value, decimals(distribution) + more_places))
