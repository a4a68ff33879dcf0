"""Tables as HTML, for the page and for a notebook."""

from collections.abc import Iterable, Sequence
from html import escape

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.fit import Fit
from bayesapp.compute.parameters import spell
from bayesapp.figures import marks
from bayesapp.report.digits import chance, chance_between, decimals, fixed, significant

NONE = "none"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Every cell is plain text. The first of each row is its heading."""
    head = "".join(f'<th scope="col">{escape(cell)}</th>' if cell else "<td></td>" for cell in header)
    body = "".join(
        f'<tr><th scope="row">{escape(name)}</th>{"".join(f"<td>{escape(cell)}</td>" for cell in cells)}</tr>'
        for name, *cells in rows
    )
    # Focusable, so that a table too wide for a phone can be scrolled by keyboard.
    return f'<div class="table" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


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
    return table(["", "Prior", "Data (ȳ)" if fit.df is None else "Scaled likelihood", "Posterior"], rows)


def weights_picture(prior_weight: float, data_weight: float) -> str:
    """One bar, split as the posterior mean is split between prior and data."""
    prior, data = (
        chance(weight) if 0 < weight < 1 else f"{weight:.0%}" for weight in (prior_weight, data_weight)
    )
    return (
        f'<div class="weights"><p><span>Prior {prior}</span> <span>Data {data}</span></p><div>'
        f'<i style="flex:{prior_weight:.4f};background:{marks.PRIOR.colour}"></i>'
        f'<i style="flex:{data_weight:.4f};background:{marks.LIKELIHOOD.colour}"></i></div></div>'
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
