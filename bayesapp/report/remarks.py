"""What deserves a quiet word under the curves."""

from collections.abc import Collection

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import chance, decimals, fixed, significant

VERY_UNLIKELY = 0.01


def remarks(fit: Fit) -> list[str]:
    said = []
    if fit.likelihood is None:
        said.append("With no data, the posterior is the prior.")
        if fit.prior is not fit.given_prior:
            said.append("τ₀ is its SD if σ is σ₀. Since σ is unsure, the prior is a wider t curve.")
    if fit.likelihood and not fit.posterior.has_moments:
        median = fixed(fit.posterior.quantile(0.5), decimals(fit.posterior))
        lacks = "no SD" if fit.posterior.has_mean else "no mean and no SD"
        said.append(
            f"With so few values the posterior's tails are so heavy that it has {lacks}. Its median is {median}."
        )
    surprise = fit.surprise
    if surprise is not None and surprise < VERY_UNLIKELY:
        said.append(
            f"Prior and data disagree: the prior gave a sample mean this far out a chance of {chance(surprise)}."
        )
    modes = fit.posterior.modes
    if len(modes) > 1:
        places = ", ".join(fixed(mode, decimals(fit.posterior)) for mode in modes[:4])
        said.append(
            f"The posterior has {'two' if len(modes) == 2 else len(modes)} modes (peaks), at {places}"
            f"{' and more' if len(modes) > 4 else ''}. Its mean and central interval may cover the valley between."
        )
    return said


def off_the_chart(fit: Fit, span: tuple[float, float], names: Collection[str]) -> list[str]:
    said = []
    for name, each in fit.ingredients.items():
        if each.is_proper and name in names:
            low, high = each.interval(0.99)
            if high < span[0] or low > span[1]:
                said.append(f"The {name} lies off the chart, to the {'left' if high < span[0] else 'right'}.")
    return said


def cuts_off_the_chart(cuts: Collection[float], span: tuple[float, float]) -> list[str]:
    return [
        f"The threshold {spell(cut)} lies off the chart." for cut in cuts if not span[0] <= cut <= span[1]
    ]


def about_dots(dots: Floats, n: int, span: tuple[float, float]) -> list[str]:
    said = [f"The dots are the first {dots.size} values."] * (0 < dots.size < n)
    beyond = dots[(dots < span[0]) | (dots > span[1])]
    if beyond.size == 1:
        return [*said, f"The value {significant(beyond[0], 7)} lies off the chart."]
    return said + [f"{beyond.size} dots lie off the chart."] * bool(beyond.size)


def prior_worth(observations: float) -> str:
    count = significant(observations)
    return f"The prior is worth σ²/τ₀² = {count} observation{'' if count == '1' else 's'}."
