"""The marks on and under the curves' axis. Their heights are shares of the top of that axis."""

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Style, Trace
from bayesapp.report import live
from bayesapp.report.digits import chance, percent

DEPTH = 0.32
_BALANCE, _INTERVAL = -0.165, -0.27
_HIGHEST_PILE = 9  # times the height of its lowest dot
_HEAVIEST, _LIGHTEST = 24, 7  # pixels across


def balance(fit: Fit, top: float) -> list[Trace]:
    """ȳ and μ₀ on a beam, each as large as its weight, with the posterior mean at the pivot."""
    if not (shares := fit.compromise):
        return []
    y, arms, weights = _BALANCE * top, [], []
    for name, words, style, column, end, weight in (
        ("data_weight", "Data weigh", marks.LIKELIHOOD, "likelihood_at", fit.data.mean, shares.data_weight),
        ("prior_weight", "Prior weighs", marks.PRIOR, "prior_at", fit.prior.mean, shares.prior_weight),
    ):
        arm = marks.line([shares.mean, end], [y, y], Style(style.colour, width=4), words)
        arm = marks.named(arm, f"{words.replace(' ', '<i> ')}</i> {live.percentage(name, chance(weight))}")
        arms.append(marks.with_meta(moving.at_columns(arm, "posterior_at", column), rank=3))
        disc = moving.at_columns(marks.dots([end], [y], style, size=_HEAVIEST), column)
        weights.append(marks.with_meta(disc, area=f"{name}_percent", least=_LIGHTEST / _HEAVIEST))
    pivot = marks.dots([shares.mean], [y - 0.03 * top], marks.POSTERIOR, "Pivot", "triangle-up", size=17)
    traces = [*arms, *weights, moving.at_columns(pivot, "posterior_at")]
    return [marks.with_meta(each, when="has_data") | {"visible": fit.data.n > 0} for each in traces]


def sample_mean(fit: Fit, top: float) -> Trace:
    """Where there is no balance to hold it."""
    dot = marks.dots([fit.data.mean], [_BALANCE * top], marks.LIKELIHOOD, "Sample mean ȳ", size=16)
    trace = marks.named(moving.at_columns(dot, "likelihood_at"))
    return marks.with_meta(trace, when="has_data", given=True) | {"visible": fit.data.n > 0}


def interval(fit: Fit, level: float, top: float) -> list[Trace]:
    """Of θ. With no data it is the prior's, and says so."""
    traces = []
    for style, kind, has_data in ((marks.POSTERIOR, "credible", True), (marks.PRIOR, "prior", False)):
        name = f"{percent(level)} {kind} interval"
        bar = moving.interval_bar(
            fit.posterior.interval(level), _INTERVAL * top, style, f"{name} (θ)", "posterior"
        )
        bar = marks.named(bar, f"{name}<i>, for the mean θ</i>")
        condition = {"when" if has_data else "unless": "has_data"}
        traces.append(marks.with_meta(bar, rank=2, **condition) | {"visible": has_data == (fit.data.n > 0)})
    return traces


def values(dots: Floats, lowest: float) -> Trace:
    """Equal values are piled up. The browser shows the first n."""
    earlier = np.tril(dots[:, None] == dots, -1).sum(axis=1)
    heights = lowest * (1 + earlier * min(1.4, _HIGHEST_PILE / max(earlier.max(), 1)))
    size, opacity = (12, 0.95) if dots.size <= 30 else (9, 0.75)
    trace = marks.dots(dots, heights, marks.LIKELIHOOD, "Values", size=size)
    trace["marker"] |= {"color": marks.LIKELIHOOD.tint(opacity), "line": {"color": "white", "width": 0.7}}
    return marks.with_meta(trace, count="n", given=True)
