"""Tables as HTML, for the page and for a notebook."""

from collections.abc import Callable, Iterable, Sequence

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import (
    chance_above,
    chance_below,
    chance_between,
    decimals,
    ends,
    fixed,
    mean_and_sd,
    moments_in_words,
    percent,
    rounded_to,
    significant,
)
from bayesapp.report.html import NONE, paragraphs, table
from bayesapp.report.remarks import prior_worth

_FAR = 60  # SDs


def compromise_table(fit: Fit) -> str:
    """Precision, variance, SD and mean by prior, data and posterior, laid out as Ross does."""
    places, likelihood = decimals(fit.posterior) + 1, fit.ingredients.get("likelihood")
    columns = [fit.prior, likelihood, fit.posterior]
    known = [each if each is not None and each.has_moments else None for each in columns]
    rows = [
        ["Variance", *(significant(each.sd**2, 5) if each else NONE for each in known)],
        ["SD", *(fixed(each.sd, max(places, decimals(each))) if each else NONE for each in known)],
        ["Mean", *(fixed(each.mean, places) if each and each.has_mean else NONE for each in columns)],
    ]
    if before := fit.prior.part_weights:
        rows.append(
            [
                "Weight of the first part",
                significant(before[0], 5),
                "",
                significant(fit.posterior.part_weights[0], 5),
            ]
        )
    if shares := fit.compromise:
        precisions = shares.prior_precision, shares.data_precision, shares.precision
        rows.insert(0, ["Precision", *(significant(precision, 5) for precision in precisions)])
    return table(
        [
            "",
            "Prior",
            "Data (ȳ)" if isinstance(likelihood, Normal | None) else "Scaled likelihood",
            "Posterior",
        ],
        rows,
    )


def probability_table(
    fit: Fit, cuts: Sequence[float], predictive: Distribution | None, m: int, level: float
) -> str:
    """The probability that θ, and the prediction, is below, between and above one or two values."""
    low, high = min(cuts), max(cuts)
    ranges: dict[str, Callable[[Distribution], str]] = {
        f"below {spell(low)}": lambda each: chance_below(each, low)
    }
    if low < high or fit.prior.is_discrete:
        name = f"between {spell(low)} and {spell(high)}" if low < high else f"exactly {spell(low)}"
        ranges[name] = lambda each: (
            chance_between(each, low, high) if low < high or each.is_discrete else "0%"
        )
    ranges[f"above {spell(high)}"] = lambda each: chance_above(each, high)
    columns = {"θ, prior": fit.prior, "θ, posterior": fit.posterior}
    if predictive:
        columns["The next value" if m == 1 else f"Mean of the next {m:,}"] = predictive
    rows = [
        [name, *(cell(each) if each.is_proper else NONE for each in columns.values())]
        for name, cell in ranges.items()
    ]
    summary = ""
    if predictive:
        moments = moments_in_words(predictive, decimals(predictive) + 1)
        summary = paragraphs(
            [f"The prediction has {moments}. {_interval('prediction', predictive, level)}"],
            "aside",
        )
    return table(["", *columns], rows) + summary


def pinned_table(fits: Iterable[tuple[str, Fit]], level: float) -> str:
    """Each pin's label, prior and numbers."""
    rows = []
    for label, fit in fits:
        prior, places = fit.prior, decimals(fit.posterior)
        before = " and ".join(mean_and_sd(prior, decimals(prior))) if prior.is_proper else "flat"
        rows.append(
            [
                label,
                before,
                f"{fit.data.n:,}",
                *mean_and_sd(fit.posterior, places),
                ends(fit.posterior.interval(level), places),
            ]
        )
    header = ["Pinned", "Prior mean and SD", "n", "Posterior mean", "SD", f"{percent(level)} interval"]
    return table(header, rows) + paragraphs(["Each pin's prior is the dashed line of its colour."], "aside")


def _interval(kind: str, distribution: Distribution, level: float) -> str:
    """With a textbook's digits, where the picture has few."""
    return f"The {percent(level)} {kind} interval is {ends(distribution.interval(level), decimals(distribution) + 1)}."


def compromise_section(fit: Fit, level: float) -> str:
    interval = _interval("credible" if fit.data.n else "prior", fit.posterior, level)
    html = "<h2>The compromise</h2>" + compromise_table(fit) + paragraphs([interval])
    scaled = " The likelihood is scaled to unit area." * ("likelihood" in fit.ingredients)
    if not (shares := fit.compromise):
        weights = "Precisions add, and give weights, only for a Normal prior, Normal data and a known σ."
        return html + paragraphs([weights + scaled], "aside")
    rule = "Precision is 1/SD². The precisions add, and they weight the two means."
    worth = [] if fit.model.predicts else [prior_worth(shares.prior_worth)]  # an estimate has no observations
    return html + paragraphs(worth) + paragraphs([rule + scaled], "aside")


def usual_cut(fit: Fit) -> float:
    """The value of θ to ask about until one is typed: the prior's middle, or ȳ where that is far out of sight."""
    likelihood = fit.ingredients.get("likelihood", fit.posterior)
    centre = fit.prior if fit.prior.is_proper else likelihood
    if abs(centre.quantile(0.5) - likelihood.quantile(0.5)) > _FAR * likelihood.spread:
        centre = likelihood
    return rounded_to(centre.quantile(0.5), centre, 3)
