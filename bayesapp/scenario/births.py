"""Simulated birthweights, shaped like the 1,000 US births in Kevin Ross's Example 11.3."""

from random import Random
from statistics import NormalDist

TOTAL_GRAMS = 3_314_959

# Count, mean and SD in grams. They were fitted to the real sample's percentiles and moments, and are not
# clinical figures.
_GROUPS = (
    (15, 891, 176),  # very preterm
    (50, 2031, 254),  # preterm
    (450, 3112, 337),  # term, lighter
    (473, 3686, 368),  # term, heavier
    (12, 4795, 400),  # term, very heavy
)


def simulate_births() -> list[int]:
    """Evenly spaced quantiles of each group, so that no luck of the draw decides a model check."""
    weights = [
        round(NormalDist(mean, sd).inv_cdf((rank + 0.5) / count))
        for count, mean, sd in _GROUPS
        for rank in range(count)
    ]
    # Python keeps the stream of random() the same in every version, but not that of shuffle().
    draw = Random(2001).random
    weights.sort(key=lambda _: draw())
    each, left_over = divmod(TOTAL_GRAMS - sum(weights), len(weights))
    return [weight + each + (place < left_over) for place, weight in enumerate(weights)]
