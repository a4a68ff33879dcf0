"""A student's own curve among the prior and the likelihood."""

from bayesapp.compute.distributions.base import Numbers
from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import DRAG_ME, curve_traces, described
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import Wording

_GUESS = Style("#c2569b", width=2.5)
_LEVEL = 0.95
_HEADROOM = 1.2
_IN_VIEW = 2.2  # SDs of the guess, as in mid-drag
GUESS_HANDLES = [
    {"moves": "guess_mean", "on": "guess", "widths": 0},
    {"moves": "guess_sd", "on": "guess", "widths": 1},
]


def guess_columns(guess_mean: Numbers, guess_sd: Numbers) -> dict[str, Numbers]:
    return {"guess_at": guess_mean, "guess_width": guess_sd}


def with_room_for(guess: Normal, window: Window) -> Window:
    reach = _IN_VIEW * guess.sd
    return Window(min(window.low, guess.mean - reach), max(window.high, guess.mean + reach), window.top)


def guess_chart(fit: Fit, guess: Normal, wording: Wording, window: Window, *, revealed: bool) -> Figure:
    window = with_room_for(guess, window)
    parts = ["prior", "likelihood", *["posterior"] * revealed]
    traces, _ = curve_traces(fit, window, parts)
    own = moving.curve(guess, window, _GUESS, "Your guess", "guess", fill=0.25)
    traces.append(marks.with_meta(marks.named(own, note_html=DRAG_ME * (not revealed)), keeps=True, rank=1))
    return marks.figure(
        traces,
        marks.axis(wording.theta_axis, window.span),
        marks.density_axis(_HEADROOM * moving.tallest_in(traces, window)),
        f"{described(fit, _LEVEL, wording, parts)} {describe('guess', guess, _LEVEL, wording)}",
    ) | {"handles": [] if revealed else GUESS_HANDLES}
