"""A student's own curve among the prior and the likelihood."""

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.figures import marks, moving
from bayesapp.figures.curves import curves
from bayesapp.figures.marks import Figure, Style
from bayesapp.figures.window import Window
from bayesapp.report.headline import describe
from bayesapp.scenario.wording import Wording

_GUESS = Style(marks.PREDICTIVE.colour, width=2)
_LEVEL = 0.95


def guess_chart(fit: Fit, guess: Normal, wording: Wording, window: Window, *, revealed: bool) -> Figure:
    figure = curves(fit, _LEVEL, wording, window, hidden=True)
    # Only the guess moves. It is filled, so that it is told from the posterior without colour.
    figure["data"] = [trace | {"meta": None} for trace in figure["data"]]
    own = moving.curve(guess, window, _GUESS, "Your guess", "guess")
    figure["data"].insert(0, own | {"fill": "toself", "fillcolor": _GUESS.tint(0.2), "legendrank": 1001})
    figure["layout"]["meta"]["alt"] += " " + describe("guess", guess, _LEVEL, wording)
    if revealed:
        posterior = moving.curve(fit.posterior, window, marks.POSTERIOR, "Posterior")
        figure["data"].append(posterior | {"legendrank": 1002})
        figure["layout"]["meta"]["alt"] += " " + describe("posterior", fit.posterior, _LEVEL, wording)
    return figure
