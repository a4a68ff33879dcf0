"""The blanks and parts of the two usual answers: a mean with an SD, and an interval."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import TypeAlias

from bayesapp.compute.distributions.families import central_interval
from bayesapp.teaching.practice.problem import Answer, Blank, Part, Slips, places_for
from bayesapp.teaching.practice.slips import WITH_ANY_OTHER
from bayesapp.teaching.practice.spans import near

# The values that each way of working gives, by the name of its slip. Under RIGHT, the exact one is first.
Ways: TypeAlias = Mapping[str, Sequence[float]]
RIGHT = ""
# In SDs. Rounding at the SD's second figure moves a number by up to 0.05.
LEEWAY = 0.06
# An SD moves this far if its precision is rounded to two figures. σ/√n is always over 5% above the posterior SD.
_SD_SHARE = 0.025


def part(name: str, weights: Answer, ways: Ways, places: int, leeway: float = 0, share: float = 0) -> Part:
    spans = {slip: near(values, places, leeway, share) for slip, values in ways.items()}
    return Part(name, weights, spans.pop(RIGHT), {(slip,): each for slip, each in spans.items()})


def mean_and_sd(of: str, means: Ways, sds: Ways) -> tuple[tuple[Blank, ...], tuple[Part, ...]]:
    """`of` is "prior" or "posterior"."""
    mean, sd = means[RIGHT][0], sds[RIGHT][0]
    places = places_for(sd)
    parts = (
        part(f"{of} mean", (1, 0), means, places, LEEWAY * sd),
        part(f"{of} SD", (0, 1), sds, places, share=_SD_SHARE),
    )
    blanks = (
        Blank(f"{of.title()} mean", places, mean, parts[0].right),
        Blank(f"{of.title()} SD", places, sd, parts[1].right),
    )
    return blanks, parts


def under(slips: Slips, ways: Ways) -> Sequence[float]:
    """The values that someone gets who makes these slips, which may not touch this number."""
    return next((ways[slip] for slip in slips if slip in ways), ways[RIGHT])


def carried(values: Sequence[float], places: int) -> list[float]:
    """A student may carry a number forward whole or rounded."""
    return [*values, *(round(each, places) for each in values)]


def intervals(means: Sequence[float], sds: Sequence[float], multipliers: Sequence[float]) -> list[Answer]:
    return [central_interval(*each) for each in product(means, sds, multipliers)]


def interval(means: Ways, sds: Ways, multipliers: Ways) -> tuple[tuple[Blank, ...], tuple[Part, ...]]:
    """Its ends are typed, but a slip shows in its centre or in its width."""
    places, leeway = places_for(sds[RIGHT][0]), LEEWAY * sds[RIGHT][0]
    means = {slip: carried(each, places) for slip, each in means.items()}
    sds = {slip: carried(each, places) for slip, each in sds.items()}
    ends = zip(*intervals(means[RIGHT], sds[RIGHT], multipliers[RIGHT]), strict=True)
    blanks = tuple(
        Blank(label, places, values[0], near(values, places, leeway))
        for label, values in zip(("Lower end", "Upper end"), ends, strict=True)
    )
    slips_together = [(), *((slip,) for slip in {**sds, **multipliers} if slip != RIGHT)] + [
        pair for pair in product(sds, multipliers) if pair[0] != RIGHT and pair[1] in WITH_ANY_OTHER
    ]
    reaches = {
        names: [sd * z for sd, z in product(under(names, sds), under(names, multipliers))]
        for names in slips_together
    }
    right = near(reaches.pop(()), places + 1, leeway)
    # Only as near as rounding explains, or some slip would fit any width.
    slips = {names: near(each, places + 1, 0.5 * 10**-places, 0.003) for names, each in reaches.items()}
    centre = part("centre", (0.5, 0.5), means, places, leeway)
    return blanks, (centre, Part("width", (-0.5, 0.5), right, slips))
