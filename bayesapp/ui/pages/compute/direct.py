"""Independent draws from the posterior."""

from dataclasses import replace

from bayesapp.compute import direct as drawing
from bayesapp.figures.simulation import closing_in, draws_histogram
from bayesapp.report.simulation import draws_sentence
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Number
from bayesapp.ui import frame, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

DRAWS = Number(replace(drawing.DRAWS, high=100_000), 1000)
SETTINGS = (DRAWS,)
_COUNTS = (10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000)


def show(scenario: Scenario, options: Options) -> None:
    with frame.controls():
        frame.dial(DRAWS, options[DRAWS], _COUNTS, "Each is a θ from the posterior")
        widgets.draw_again()
    fit, level = scenario.fit, scenario.level
    draws, exact = drawing.direct_draws(fit, options[DRAWS], scenario.seed), fit.posterior
    text.lead(draws_sentence(draws, exact, level))
    chart(draws_histogram(draws, exact, level, wording_of(scenario)), "draws")
    with frame.below():
        text.heading("As the draws add up")
        text.say("More draws sharpen the picture of the posterior. They do not make the posterior narrower.")
        chart(closing_in(draws, exact, level), "closing_in")
