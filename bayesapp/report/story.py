"""Where a scenario's numbers come from, and what it lacks."""

from collections.abc import Collection
from html import escape

from bayesapp.compute.errors import InputError
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.compute.parameters import TAU0, N
from bayesapp.report.digits import counted, significant
from bayesapp.scenario.examples import EXAMPLES, OPENING, Example, example_of, is_unchanged, wording_of
from bayesapp.scenario.scenario import OWN_DATA, Scenario


def question_of(scenario: Scenario) -> str:
    example = example_of(scenario)
    return scenario.question or (example.question if example else f"What is {wording_of(scenario).mean}?")


def title(scenario: Scenario) -> str:
    """The question, as HTML."""
    return (
        f"<h1>{escape(question_of(scenario))}{' <small>Simulated data</small>' * scenario.is_simulated}</h1>"
    )


def credit(scenario: Scenario) -> str:
    """Where the numbers come from."""
    if scenario.drawn:
        return "These values are simulated, from a true θ that was drawn at random."
    if (own := scenario.own) and scenario.has_own_values:
        return (
            f"Your data: {own.name or counted(own.data.n, 'value')}{own.file and f', from {own.file}'}. "
            "A link carries them only if you choose so in Share."
        )
    if scenario.data == OWN_DATA:
        return (
            "n and ȳ come from a link that was made from a visitor's own data. "
            "The values are not here. To use them, give them again on the Data page."
        )
    if example := example_of(scenario):
        return f"{example.story} Starting point: {example.source}.".strip()
    return ""


def data_numbers(scenario: Scenario) -> str:
    numbers = [
        f"{each.label.split()[-1]} = {f'{scenario.n:,}' if each is N else significant(scenario[each.key], 7)}"
        for each in scenario.data_parameters
        if each.kind != "no slider"
    ]
    name = scenario.make_model().name
    return ", ".join(numbers + [name] * (name != KnownSigma(1).name))


def earlier_note(scenario: Scenario) -> str:
    if not (history := scenario.history):
        return ""
    samples = "; then ".join(map(data_numbers, history))
    return f"The posterior from a {history[0].prior_family.label} prior and these data: {samples}."


def example_title(scenario: Scenario, among: Collection[str]) -> str:
    """What a menu of examples shows where none of them is in use unchanged."""
    if not scenario.example or not (scenario.example in among or OPENING in among):
        return "Choose one"
    return "Changed: " * (not is_unchanged(scenario)) + EXAMPLES[scenario.example].title


def _where_it_lies(example: Example) -> str:
    low, high = (significant(end, 7) for end in example.lies)
    return f"between {low} and {high}{example.wording.after_number}"


def dropped_story(scenario: Scenario) -> str:
    example = EXAMPLES[scenario.example]
    return f"This is no longer about {example.wording.quantity}, which lies {_where_it_lies(example)}."


def impossible_prediction(scenario: Scenario, interval: tuple[float, float]) -> list[str]:
    example = example_of(scenario)
    if not example or example.lies[0] <= interval[0] <= interval[1] <= example.lies[1]:
        return []
    return [
        f"This prediction reaches values that cannot occur: {example.wording.quantity} lies "
        f"{_where_it_lies(example)}. The model knows nothing of such limits."
    ]


def where_to_get_values(scenario: Scenario) -> str:
    if scenario.data == OWN_DATA:
        return (
            "Values stay in the tab that they were given in, so give them again on Data, or take another set."
        )
    return "Take a bundled set, or bring your own on the Data page."


def misfit(*, prior: bool, sigma: bool) -> str:
    which = " and ".join(["the prior"] * prior + ["σ"] * sigma)
    return f"Your values are far from {which}, perhaps left over from other data."


def stated_prior(scenario: Scenario) -> str:
    """A prior that was stated in another form, in the usual one."""
    if not any(TAU0.key in form.replaces for form in scenario.forms):
        return ""
    try:
        prior = scenario.make_prior()
        is_tied = scenario.make_model().marginal_prior(prior) is not prior
    except InputError:  # the page says why, in its own place
        return ""
    subject = "Given σ = σ₀, the prior" if is_tied else "The prior"
    return f"{subject} is Normal with mean {significant(prior.mean, 7)} and SD {significant(prior.sd, 5)}."
