"""Draws from the posterior, direct or by Markov chain, beside the exact answer."""

import numpy as np

from bayesapp.compute.direct import running_intervals
from bayesapp.compute.distributions.base import Distribution
from bayesapp.compute.distributions.discrete import BayesTable
from bayesapp.compute.distributions.draws import Draws
from bayesapp.compute.fit import Fit
from bayesapp.compute.mcmc import Chains
from bayesapp.figures import marks, moving
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import frame
from bayesapp.report.digits import percent
from bayesapp.report.simulation import draws_sentence, step_caption, steps_summary
from bayesapp.scenario.wording import NO_STORY, Wording

PLAYED_STEPS = 60
_TRACE_POINTS = 700
_CHAIN_STYLES = (marks.LIKELIHOOD, marks.PRIOR, marks.PREDICTIVE, marks.POSTERIOR, marks.ALERT)


def draws_histogram(draws: Draws, exact: Distribution, level: float, wording: Wording = NO_STORY) -> Figure:
    window = frame(exact, level=level)
    bins = int(np.clip(2 * draws.values.size**0.35, 12, 70))
    x, y = marks.histogram(draws.values, *window.span, bins)
    if isinstance(exact, BayesTable):  # a bar for each point, on the scale of its stem
        shares = np.diff(draws.cdf(exact.theta), prepend=0) / exact.gap
        reach = np.diff(exact.theta).min(initial=exact.gap) * 0.3
        x, y = (
            np.add.outer(exact.theta, [-reach, -reach, reach, reach]).ravel(),
            np.outer(shares, [0, 1, 1, 0]).ravel(),
        )
    top = max(window.top / 1.15, min(1.05 * y.max(), 4 * window.top))
    traces = [
        marks.area(x, y, marks.POSTERIOR, f"{draws.values.size:,} draws", opacity=0.45),
        moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Exact posterior"),
    ]
    alt = draws_sentence(draws, exact, level)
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
    """A frame for each of the first chain's first proposals, on the curve that it climbs."""
    exact, window = fit.posterior, frame(fit.posterior, level=0.9999)
    played = np.s_[0, :PLAYED_STEPS]
    here, proposed, accepted = chains.positions[played], chains.proposals[played], chains.accepted[played]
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
        steps.append(marks.player_step(step_caption(chains, fit, step), dict(enumerate(traces, 1))))
    curve = moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Prior × likelihood")
    alt = steps_summary(accepted)
    y = marks.density_axis(window.top / 1.15, -0.09 * window.top)
    return marks.figure([curve, *first], marks.axis(wording.theta_axis, window.span), y, alt) | {
        "frames": steps
    }


def trace_plot(chains: Chains) -> Figure:
    positions = chains.positions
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
