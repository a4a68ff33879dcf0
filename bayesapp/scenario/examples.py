"""Ready-made scenarios, each with a story, units and a source."""

from dataclasses import dataclass, replace
from functools import cache

from bayesapp.scenario.datasets import DATASETS, Dataset
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import NO_STORY, Wording

_ROSS = "Kevin Ross, Bayesian Reasoning and Methods, Example"
_TEMPERATURE = Wording("body temperature", "the next person's temperature", "°F")


@dataclass(frozen=True)
class Example:
    """A story holds none of the five numbers, so it stays true when a slider moves."""

    title: str
    story: str
    source: str
    wording: Wording
    numbers: Scenario


def _from_dataset(dataset: Dataset) -> Example:
    wording = Wording(dataset.quantity, dataset.individual, dataset.units)
    mu0, tau0, sigma = map(float, (dataset.mu0, dataset.tau0, dataset.sigma))
    numbers = Scenario(mu0, tau0, sigma, n=0, ybar=0, data=dataset.key)
    return Example(dataset.title, dataset.story, dataset.source, wording, numbers)


EXAMPLES = {
    "temperature": Example(
        "Body temperature, n = 2",
        "Is the mean temperature of healthy adults what tradition says?",
        f"{_ROSS} 11.2",
        _TEMPERATURE,
        Scenario(98.6, 0.7, 1.0, 2, 97.7),
    ),
    "temperature208": Example(
        "Body temperature, n = 208",
        "A study of healthy adults puts the traditional mean temperature to the test.",
        f"{_ROSS} 11.2",
        _TEMPERATURE,
        Scenario(98.6, 0.7, 1.0, 208, 97.7),
    ),
    "birthweight": Example(
        "Birthweight, by its summary",
        "What did a newborn weigh, on average, in the United States in 2001?",
        f"{_ROSS} 11.3",
        Wording("birthweight", "the next baby's weight", "g"),
        Scenario(3400.0, 225.0, 600.0, 1000, 3314.959),
    ),
    "iq": Example(
        "IQ in a town (illustrative)",
        "Does one town's mean IQ score differ from the national one?",
        "Made-up numbers, after Jon Starkweather, Explicit Bayes",
        Wording("IQ score", "the next person's score", "points"),
        Scenario(100.0, 5.0, 15.0, 10, 107.0),
    ),
    "conflict": Example(
        "Prior against data",
        "Someone with a firm view of body temperature meets a sample.",
        "Made-up numbers",
        _TEMPERATURE,
        Scenario(98.6, 0.1, 1.0, 100, 96.6),
    ),
    **{key: _from_dataset(dataset) for key, dataset in DATASETS.items()},
}
OPENING = "temperature"


@cache
def example_scenario(key: str) -> Scenario:
    scenario = replace(EXAMPLES[key].numbers, example=key)
    sample = scenario.sample
    settings = DATASETS[key].settings if key in DATASETS else {}
    return replace(scenario, n=sample.n, ybar=sample.mean).changed(**settings)


def is_unchanged(scenario: Scenario) -> bool:
    """Whether the model and the data are still those of the scenario's example."""
    if not scenario.example:
        return False
    original = example_scenario(scenario.example)
    keys = ("prior", "model", "data", *(each.key for each in scenario.parameters))
    return all(original[key] == scenario[key] for key in keys)


def wording_of(scenario: Scenario) -> Wording:
    if scenario.own and scenario.has_own_values:
        return Wording(scenario.own.name, "the next value")
    wording = EXAMPLES[scenario.example].wording if scenario.example else NO_STORY
    return replace(wording, individual=scenario.model_family.predicts or wording.individual)
