"""Tables as HTML, for the page and for a notebook."""

from collections.abc import Sequence

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import chance, chance_between, decimals, fixed, rounded_to, significant
from bayesapp.report.html import NONE, paragraphs, table
from bayesapp.report.remarks import prior_worth


def compromise_table(fit: Fit) -> str:
    """Precision, SD and mean by prior, data and posterior, laid out as Ross does."""
    places = decimals(fit.posterior) + 1
    columns = [fit.prior, fit.likelihood.scaled if fit.likelihood else None, fit.posterior]
    known = [each if each is not None and each.has_moments else None for each in columns]
    rows = [
        ["SD", *(fixed(each.sd, max(places, decimals(each))) if each else NONE for each in known)],
        ["Mean", *(fixed(each.mean, places) if each else NONE for each in known)],
    ]
    if shares := fit.compromise:
        precisions = shares.prior_precision, shares.data_precision, shares.precision
        rows.insert(0, ["Precision", *(significant(precision, 5) for precision in precisions)])
    return table(
        [
            "",
            "Prior",
            "Data (ȳ)"
            if fit.likelihood is None or isinstance(fit.likelihood.scaled, Normal)
            else "Scaled likelihood",
            "Posterior",
        ],
        rows,
    )


def weights_picture(prior_weight: float, data_weight: float) -> str:
    """One bar, split as the posterior mean is split between prior and data."""
    prior, data = (
        chance(weight) if 0 < weight < 1 else f"{weight:.0%}" for weight in (prior_weight, data_weight)
    )
    return (
        f'<div class="weights"><p><span>Prior {prior}</span> <span>Data {data}</span></p><div>'
        f'<i style="flex:{prior_weight:.4f}"></i>'
        f'<i style="flex:{data_weight:.4f}"></i></div></div>'
    )


def probability_table(fit: Fit, cuts: Sequence[float]) -> str:
    """The probability that θ is below, between and above one or two values."""
    low, high = min(cuts), max(cuts)
    ranges = {f"below {spell(low)}": (-float("inf"), low)}
    if low < high:
        ranges[f"between {spell(low)} and {spell(high)}"] = (low, high)
    ranges[f"above {spell(high)}"] = (high, float("inf"))

    def cell(distribution: Distribution, start: float, end: float) -> str:
        return chance_between(distribution, start, end) if distribution.is_proper else NONE

    rows = [[name, cell(fit.prior, *ends), cell(fit.posterior, *ends)] for name, ends in ranges.items()]
    return table(["θ is", "Prior", "Posterior"], rows)


def compromise_section(fit: Fit) -> str:
    html = "<h2>The compromise</h2>" + compromise_table(fit)
    scaled = "The likelihood is scaled to unit area, like the other two curves."
    if not (shares := fit.compromise):
        weights = "Precisions add, and give weights, only for a Normal prior with a Normal likelihood."
        return html + paragraphs([f"{weights} {scaled}"], "aside")
    rule = "Precision is 1/SD². The precisions add, and they weight the two means."
    return (
        html
        + weights_picture(shares.prior_weight, shares.data_weight)
        + paragraphs([prior_worth(shares.prior_worth)])
        + paragraphs([f"{rule} {scaled}"], "aside")
    )


def usual_cut(fit: Fit) -> float:
    """The value of θ to ask about until one is typed."""
    centre = fit.prior if fit.prior.is_proper else fit.posterior
    return rounded_to(centre.quantile(0.5), centre, 3)
