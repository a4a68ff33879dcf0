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
from bayesapp.figures.naming import named_area, named_quietly
from bayesapp.figures.window import Window, frame
from bayesapp.report.digits import percent
from bayesapp.report.simulation import draws_sentence, step_caption, steps_summary
from bayesapp.scenario.wording import NO_STORY, Wording

PLAYED_STEPS = 60
_TRACE_POINTS = 700
# Every chain draws from the posterior, so none takes the colour of something else.
_CHAIN_COLOURS = (marks.POSTERIOR.colour, marks.NEUTRAL.colour, "#8cc63f", "#5fd0b5", "#5d7a2a")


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
        named_area(marks.area(x, y, marks.POSTERIOR, f"{draws.values.size:,} draws", 0.45), marks.POSTERIOR),
        named_quietly(moving.curve(exact, window, Style(marks.NEUTRAL.colour), "Exact posterior")),
    ]
    alt = draws_sentence(draws, exact, level)
    return marks.figure(traces, marks.axis(wording.theta_axis, window.span), marks.density_axis(top), alt)


def closing_in(draws: Draws, exact: Distribution, level: float) -> Figure:
    counts, ends = running_intervals(draws, level)
    traces = [
        marks.named(marks.rails(counts, ends, Style(marks.POSTERIOR.colour), "From the draws")),
        named_quietly(marks.rails(counts[[0, -1]], [exact.interval(level)] * 2, marks.REFERENCE, "Exact")),
    ]
    y = marks.axis(f"Ends of the {percent(level)} interval", marks.padded(ends, exact.interval(level)))
    alt = "The ends of the interval from the draws, beside the exact ends, as the number of draws grows."
    return marks.figure(traces, marks.log_axis("Draws", counts[0], counts[-1]), y, alt)


def first_steps(chains: Chains, fit: Fit, wording: Wording = NO_STORY) -> Figure:
    """A frame for each of the first chain's first proposals, on the curve that it climbs."""
    exact, near, played = fit.posterior, frame(fit.posterior), np.s_[0, :PLAYED_STEPS]
    # The axis follows the walk only so far as leaves the curve a shape. A point off the chart sits at its edge.
    followed = np.clip(chains.positions[played], *marks.padded(near.span, share=0.5))
    window = Window(*marks.padded(near.span, followed, share=0.04), near.top)
    here, shown = (np.clip(each[played], *window.span) for each in (chains.positions, chains.proposals))
    accepted = chains.accepted[played]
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
            marks.dots(here[now], exact.pdf(here[now]), marks.NEUTRAL, "Here", size=15),
            marks.dots(taken, exact.pdf(taken), marks.POSTERIOR, "Accepted", "diamond", 16),
            marks.dots(refused, exact.pdf(refused), marks.ALERT, "Rejected", "x", 16),
        ]
        first = first or [marks.named(trace) for trace in traces]
        steps.append(marks.player_step(step_caption(chains, fit, step), dict(enumerate(traces, 1))))
    curve = moving.curve(exact, window, Style(marks.POSTERIOR.colour), "Prior × likelihood", fill=0.12)
    alt = steps_summary(accepted)
    y = marks.density_axis(window.top / 1.15, -0.09 * window.top)
    return marks.figure([curve, *first], marks.axis(wording.theta_axis, window.span), y, alt) | {
        "frames": steps
    }


def trace_plot(chains: Chains) -> Figure:
    positions = chains.positions
    steps = np.arange(0, positions.shape[1], max(positions.shape[1] // _TRACE_POINTS, 1))
    span = marks.padded(positions[:, steps], share=0.08)
    traces = [
        marks.line(steps, chain[steps], Style(colour, width=1), f"Chain {number}") | {"showlegend": False}
        for number, (chain, colour) in enumerate(zip(positions, _CHAIN_COLOURS, strict=False), 1)
    ]
    end, name = chains.warmup, "Warm-up ends" * (chains.warmup > 0)
    warmup = marks.area([0, 0, end, end], [*span, *span[::-1]], marks.NEUTRAL, opacity=0.2)
    edge = named_quietly(marks.line([end, end], span, marks.PLUG_IN, name))
    x = marks.axis("Step" + (f" (1 in {steps[1]} drawn)" if steps[1] > 1 else ""), (0, positions.shape[1]))
    alt = f"Each chain's path. They have {'' if chains.has_mixed else 'not '}mixed."
    return marks.figure([*traces, warmup, edge], x, marks.axis("θ", span), alt)
