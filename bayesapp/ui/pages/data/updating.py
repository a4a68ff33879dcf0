"""The values one at a time, and why their mean says all that they do."""

from bayesapp.compute.parameters import Parameter
from bayesapp.compute.sequential import one_at_a_time
from bayesapp.figures.marks import Figure
from bayesapp.figures.sequential import likelihood_product, updating
from bayesapp.report.sample import product_sentences, steps_note
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import banner, frame, heavy, text
from bayesapp.ui.chart import chart
from bayesapp.ui.controls import widgets
from bayesapp.ui.state.address import Options

ORDER = Choice("order", "Order", "given", {"given": "As given", "shuffled": "Shuffled"})
FIRST = Number(Parameter("first", "Values multiplied", "", 1, 30, whole=True), 2)
SETTINGS = (ORDER, FIRST)


def show_steps(scenario: Scenario, options: Options) -> None:
    shuffled = options[ORDER] == "shuffled"
    with frame.controls():
        widgets.switch(ORDER)
        if shuffled:
            widgets.draw_again("Shuffle again")
    scenario = banner.with_values(scenario, "penguins")
    fit = scenario.fit

    def draw() -> Figure:
        given = one_at_a_time(fit)
        shown = one_at_a_time(fit, shuffle=True, seed=scenario.seed) if shuffled else given
        return updating(shown, scenario.level, wording_of(scenario), given if shuffled else None)

    chart(
        heavy.remembered("updates", (scenario, shuffled), "Updating", draw, is_quick=fit.has_formula),
        "updating",
        height=430,
    )
    with frame.below():
        text.aside(steps_note(fit))


def show_product(scenario: Scenario, options: Options) -> None:
    scenario = banner.with_values(scenario, "penguins")
    fit = scenario.fit
    values = fit.data.raw("Multiplying likelihoods")[: options[FIRST]]
    if fit.data.n > 2:
        with frame.controls():
            counts = range(1, min(fit.data.n, int(FIRST.parameter.high)) + 1)
            frame.dial(FIRST, options[FIRST], counts, "From the first")
    how, lesson = product_sentences(fit, values)
    text.lead(lesson)
    chart(likelihood_product(fit, values, wording_of(scenario)), "product")
    with frame.below():
        text.aside(f"{how} Every curve is scaled to unit area.")
