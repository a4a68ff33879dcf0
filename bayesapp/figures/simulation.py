"""Draws from the posterior, direct or by Markov chain, beside the exact answer."""

import numpy as np

from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.draws import Draws, running_intervals
from bayesapp.compute.fit import Fit
from bayesapp.compute.mcmc import Chains
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import describe
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import frame
from bayesapp.report.digits import chance, decimals, fixed, percent, significant
from bayesapp.report.tables import NONE, table
from bayesapp.scenario.wording import NO_STORY, Wording

PLAYED_STEPS = 60
_TRACE_POINTS = 700
_CHAIN_STYLES = (marks.LIKELIHOOD, marks.PRIOR, marks.PREDICTIVE, marks.POSTERIOR, marks.ALERT)
_QUANTILES = (0.025, 0.25, 0.5, 0.75, 0.975)


def draws_histogram(draws: Draws, exact: Distribution, level: float, wording: Wording = NO_STORY) -> Figure:
    window = frame(exact, level=level)
    bins = int(np.clip(2 * draws.values.size**0.35, 12, 70))
    x, y = marks.histogram(draws.values, *window.span, bins)
    top = max(window.top / 1.15, min(1.05 * y.max(), 4 * window.top))
    traces = [
        marks.area(x, y, marks.POSTERIOR, f"{draws.values.size:,} draws", opacity=0.45),
        moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Exact posterior"),
    ]
    low, high = (fixed(end, decimals(exact)) for end in draws.interval(level))
    alt = f"{describe('exact posterior', exact, level, wording)} For the draws it runs from {low} to {high}."
    return marks.figure(traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(top), alt)


def closing_in(draws: Draws, exact: Distribution, level: float) -> Figure:
    counts, ends = running_intervals(draws, level)
    traces = [
        marks.rails(counts, ends, Style(marks.POSTERIOR.colour), "From the draws"),
        marks.rails(counts[[0, -1]], [exact.interval(level)] * 2, marks.REFERENCE, "Exact"),
    ]
    y = marks.axis(f"Ends of the {percent(level)} interval", marks.padded(ends, exact.interval(level)))
    alt = "The ends of the interval from the draws, beside the exact ends, as the number of draws grows."
    return marks.figure(traces, marks.log_axis("Draws", counts[0], counts[-1]), y, alt)


def first_steps(chains: Chains, fit: Fit, wording: Wording = NO_STORY) -> Figure:
    """A film of the first chain's first proposals, on the curve that it climbs."""
    exact, window = fit.posterior, frame(fit.posterior, level=0.9999)
    walk, played = chains.walk, np.s_[0, :PLAYED_STEPS]
    here, proposed, accepted = walk.positions[played], walk.proposals[played], walk.accepted[played]
    log_ratios = fit.log_joint(proposed) - fit.log_joint(here)
    shown = np.clip(proposed, *window.span)  # a proposal off the chart sits at its edge
    steps, first = [], list[marks.Trace]()
    for step in range(PLAYED_STEPS):
        now = slice(step, step + 1)
        taken, refused = shown[now][accepted[now]], shown[now][~accepted[now]]
        jump = np.array([here[step], shown[step]])
        traces = [
            marks.dots(
                here[: step + 1], np.full(step + 1, -0.04 * window.top), marks.NEUTRAL, "Visited", size=7
            ),
            marks.line(jump, exact.pdf(jump), marks.REFERENCE),
            marks.dots(here[now], exact.pdf(here[now]), marks.LIKELIHOOD, "Here", size=15),
            marks.dots(taken, exact.pdf(taken), marks.POSTERIOR, "Accepted", "diamond", 16),
            marks.dots(refused, exact.pdf(refused), marks.ALERT, "Rejected", "x", 16),
        ]
        for trace in traces:  # Plotly drops an empty trace from the legend, which would then jump
            trace["x"], trace["y"] = np.append(trace["x"], np.nan), np.append(trace["y"], np.nan)
        first = first or traces
        start, end = (fixed(each[step], decimals(exact)) for each in (here, proposed))
        odds = "uphill, so it is always taken"
        if log_ratios[step] < 0:
            odds = f"downhill, so its chance is the ratio of the heights, {chance(np.exp(log_ratios[step]))}"
        outcome = "Accepted." if accepted[step] else "Rejected: the chain stays."
        caption = f"Step {step + 1}: from {start}, propose {end}. That is {odds}. {outcome}"
        steps.append(marks.player_step(caption, dict(enumerate(traces, 1))))
    curve = moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Prior × likelihood")
    alt = f"The first {PLAYED_STEPS} proposals of one chain, of which {accepted.sum()} are accepted."
    y = marks.density_axis(window.top / 1.15, -0.09 * window.top)
    return marks.figure([curve, *first], marks.axis(wording.theta_axis, window.span), y, alt) | {
        "frames": steps
    }


def trace_plot(chains: Chains) -> Figure:
    positions = chains.walk.positions
    steps = np.arange(0, positions.shape[1], max(positions.shape[1] // _TRACE_POINTS, 1))
    span = marks.padded(positions[:, steps])
    traces = [
        marks.line(steps, chain[steps], Style(style.colour, width=1), f"Chain {number}")
        for number, (chain, style) in enumerate(zip(positions, _CHAIN_STYLES, strict=False), 1)
    ]
    warmup = marks.area([0, 0, chains.warmup, chains.warmup], [*span, *span[::-1]], marks.NEUTRAL, "Warm-up")
    x = marks.axis("Step" + (f" (1 in {steps[1]} drawn)" if steps[1] > 1 else ""), (0, positions.shape[1]))
    return marks.figure(
        [*traces, warmup], x, marks.axis("θ", span), f"Each chain's path. Verdict: {chains.verdict}."
    )


def summary_table(chains: Chains, exact: Distribution) -> str:
    """The summary that R's coda prints for JAGS, beside the exact values."""
    draws, places = chains.draws, decimals(exact) + 1

    def number(value: float | None) -> str:
        return NONE if value is None else fixed(value, places)

    mean, sd = (exact.mean, exact.sd) if exact.has_moments else (None, None)
    error = chains.time_series_se
    rows = [
        ["Mean", number(draws.mean), number(mean)],
        ["SD", number(draws.sd), number(sd)],
        ["Naive SE", significant(chains.naive_se), ""],
        ["Time-series SE", NONE if error is None else significant(error), ""],
        *([f"Quantile {p:g}", number(draws.quantile(p)), number(exact.quantile(p))] for p in _QUANTILES),
    ]
    return table(["", "MCMC", "Exact"], rows)


def diagnostics_table(chains: Chains) -> str:
    rows = [
        ["Acceptance rate", f"{chains.acceptance:.1%}", "about 44%"],
        ["R-hat", NONE if chains.rhat is None else fixed(chains.rhat, 3), "at most 1.01"],
        ["Effective sample size", NONE if chains.ess is None else f"{chains.ess:,.0f}", "at least 400"],
    ]
    return table(["", "These chains", "Aim"], rows)
