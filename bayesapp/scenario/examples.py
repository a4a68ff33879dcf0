"""Ready-made scenarios, each with a story, units and a source."""

from dataclasses import dataclass, replace
from functools import cache

from bayesapp.compute.parameters import MU0, YBAR
from bayesapp.scenario.datasets import BIRTHWEIGHT, DATASETS, LIVING_TEMPERATURE, Dataset
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import NO_STORY, Wording

_ROSS = "Kevin Ross, Bayesian Reasoning and Methods, Example"
_IS_IT_TRADITIONAL = "Is mean body temperature really the traditional 98.6 °F?"
_TEMPERATURE = Wording("body temperature", "the next person's temperature", "°F")


@dataclass(frozen=True)
class Example:
    """A story holds none of the five numbers, so it stays true when a slider moves."""

    title: str
    question: str
    story: str
    source: str
    wording: Wording
    numbers: Scenario
    lies: tuple[float, float]  # where one observation can be


def _from_dataset(dataset: Dataset) -> Example:
    wording = Wording(dataset.quantity, dataset.individual, dataset.units)
    mu0, tau0, sigma = map(float, (dataset.mu0, dataset.tau0, dataset.sigma))
    numbers = Scenario(mu0, tau0, sigma, n=0, ybar=0, data=dataset.key)
    question = dataset.question or f"What is {wording.mean}?"
    return Example(dataset.title, question, dataset.story, dataset.source, wording, numbers, dataset.lies)


EXAMPLES = {
    "temperature": Example(
        "Body temperature",
        _IS_IT_TRADITIONAL,
        "",
        f"{_ROSS} 11.2",
        _TEMPERATURE,
        Scenario(98.6, 0.7, 1.0, 2, 97.7),
        LIVING_TEMPERATURE,
    ),
    "temperature208": Example(
        "Body temperature, n = 208",
        _IS_IT_TRADITIONAL,
        "",
        f"{_ROSS} 11.2",
        _TEMPERATURE,
        Scenario(98.6, 0.7, 1.0, 208, 97.7),
        LIVING_TEMPERATURE,
    ),
    "birthweight": Example(
        "Birthweight",
        "What did a newborn weigh, on average, in the United States in 2001?",
        "",
        f"{_ROSS} 11.3",
        Wording("birthweight", "the next baby's weight", "g"),
        Scenario(3400.0, 225.0, 600.0, 1000, 3314.959),
        BIRTHWEIGHT,
    ),
    "iq": Example(
        "IQ in a town (illustrative)",
        "Does one town's mean IQ score differ from the national one?",
        "",
        "Made-up numbers, after Jon Starkweather, Explicit Bayes",
        Wording("IQ score", "the next person's score", "points"),
        Scenario(100.0, 5.0, 15.0, 10, 107.0),
        (0, 200),
    ),
    "conflict": Example(
        "Prior against data",
        "What if a firm view of body temperature meets a sample?",
        "",
        "Made-up numbers",
        _TEMPERATURE,
        Scenario(98.6, 0.1, 1.0, 100, 96.6),
        LIVING_TEMPERATURE,
    ),
    **{key: _from_dataset(dataset) for key, dataset in DATASETS.items()},
}
OPENING = "temperature"
# The rest differ from one of these only in n, or in having values. Links and the Data page lead to them.
IN_MENU = [key for key in EXAMPLES if key not in ("temperature208", "temperatures", "births")]


@cache
def example_scenario(key: str) -> Scenario:
    scenario = replace(EXAMPLES[key].numbers, example=key)
    sample = scenario.all_values or scenario.sample
    settings = DATASETS[key].settings if key in DATASETS else {}
    return replace(scenario, n=sample.n, ybar=sample.mean).changed(**settings, by_visitor=frozenset())


def is_unchanged(scenario: Scenario) -> bool:
    """Whether the model and the data are still those of the scenario's example."""
    if not scenario.example:
        return False
    original = example_scenario(scenario.example)
    keys = ("prior", "model", "data", *(each.key for each in scenario.parameters))
    return all(original[key] == scenario[key] for key in keys)


def example_of(scenario: Scenario) -> Example | None:
    """Its story is dropped while a mean lies where its quantity cannot."""
    example = EXAMPLES.get(scenario.example)
    means = [scenario[each.key] for each in scenario.parameters if each.key in (MU0.key, YBAR.key)]
    return example if example and all(example.lies[0] <= mean <= example.lies[1] for mean in means) else None


def wording_of(scenario: Scenario) -> Wording:
    example = example_of(scenario)
    wording = (
        example.wording if example else replace(NO_STORY, quantity=scenario.quantity, units=scenario.unit)
    )
    return replace(wording, individual=scenario.model_family.predicts or wording.individual)
