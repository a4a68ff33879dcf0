"""The values one at a time, and why their mean says all that they do."""

from bayesapp.compute.parameters import Parameter
from bayesapp.compute.sequential import SINGLE_STEPS, one_at_a_time
from bayesapp.figures.marks import Figure
from bayesapp.figures.sequential import likelihood_product, updating
from bayesapp.report.digits import significant
from bayesapp.scenario.settings import Choice, Number
from bayesapp.ui import heavy, text, widgets
from bayesapp.ui.chart import chart
from bayesapp.ui.visit import Visit

ORDER = Choice("order", "Order", "given", {"given": "As given", "shuffled": "Shuffled"})
FIRST = Number(Parameter("first", "Values multiplied", "", 1, 30, whole=True), 2)
SETTINGS = (ORDER, FIRST)


def show_steps(visit: Visit) -> None:
    fit, scenario, shuffled = visit.fit(), visit.scenario, visit[ORDER] == "shuffled"

    def film() -> Figure:
        given = one_at_a_time(fit)
        if not shuffled:
            return updating(given, scenario.level, visit.wording)
        return updating(
            one_at_a_time(fit, shuffle=True, seed=scenario.seed), scenario.level, visit.wording, given
        )

    chart(
        heavy.remembered(
            visit, "film", (shuffled, scenario.level), "Updating", film, is_quick=scenario.has_formula
        ),
        "updating",
        height=400,
    )
    with widgets.row():
        widgets.switch(visit, ORDER, label_visibility="collapsed")
        if shuffled:
            widgets.draw_again(visit, "Shuffle again")
    batches = f" After {SINGLE_STEPS} values they come in batches." if fit.data.n > SINGLE_STEPS else ""
    text.aside(
        f"Each posterior is the next step's prior. Another order takes another path to the same end. "
        f"A value off the chart sits at its edge.{batches}"
    )


def show_product(visit: Visit) -> None:
    fit = visit.fit()
    values = fit.data.raw("Multiplying likelihoods")[: visit[FIRST]]
    chart(likelihood_product(fit, values, visit.wording), "product")
    if fit.data.n > 2:
        widgets.stepper(visit, FIRST, range(1, min(fit.data.n, int(FIRST.parameter.high)) + 1), width=420)
    listed = ", ".join(significant(value, 9) for value in values[:6]) + (", …" if values.size > 6 else "")
    lesson = (
        "The product lies exactly on the likelihood of ȳ, a Normal curve with SD σ/√n. "
        "So the values give the same posterior as n and ȳ alone."
        if fit.df is None
        else "Under a t likelihood the product is not a Normal curve about ȳ, so each value matters."
    )
    text.say(
        f"Each value ({listed}) gives a likelihood for θ, and independent values multiply theirs.", lesson
    )
    text.aside("Every curve is scaled to unit area.")
