"""A scenario as the parameters of a link, and back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import LEVEL, SEED, YBAR, N
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import EXAMPLES, OPENING, example_scenario
from bayesapp.scenario.scenario import MODELS, OWN_DATA, PRIORS, Scenario, declared
from bayesapp.scenario.settings import Choice, Number, Setting

_START = example_scenario(OPENING)

_FIVE = ("mu0", "tau0", "sigma", "n", "ybar")
_ALWAYS_WRITTEN = (*_FIVE, "level", "seed")
# A link chooses one of these models by giving the parameter that it alone has.
_MODEL_OF = {"df": "t"}


def declared_settings() -> dict[str, Setting[Any]]:
    """Everything that a link can say about a scenario, in the order in which it is written."""
    parameters = declared([*PRIORS.values(), *MODELS.values()]) | {
        each.key: each for each in (N, YBAR, LEVEL, SEED)
    }
    choices = (
        Choice("example", "Example", "", {key: example.title for key, example in EXAMPLES.items()}),
        Choice("data", "Data", "", {key: key for key in (*DATASETS, OWN_DATA)}),
        Choice("prior", "Prior", _START.prior, {key: family.label for key, family in PRIORS.items()}),
    )
    numbers: dict[str, Setting[Any]] = {
        key: Number(parameter, _START[key] or 0) for key, parameter in parameters.items()
    }
    return {
        **{key: numbers[key] for key in _ALWAYS_WRITTEN},
        **{each.key: each for each in choices},
        **numbers,
    }


SCENARIO_SETTINGS = declared_settings()
# Mail and social sites add these to any link, and Streamlit reads the last.
_NOT_OURS = ("utm_", "fbclid", "gclid", "embed")


@dataclass(frozen=True)
class Link:
    """What a link says: the scenario, the settings of its page, and what in it could not be used."""

    scenario: Scenario
    options: dict[str, Any]
    notices: list[str]


def read_link(query: Iterable[tuple[str, str]], page_settings: Iterable[Setting[Any]] = ()) -> Link:
    settings = SCENARIO_SETTINGS | {setting.key: setting for setting in page_settings}
    values: dict[str, Any] = {}
    refused: dict[str, InputError] = {}
    notices, unknown = [], []
    for key, text in query:
        if key not in settings:
            unknown += [] if key.startswith(_NOT_OURS) else [key[:40]]
            continue
        if key in _MODEL_OF and not text.strip():
            continue
        try:
            value = settings[key].read(text)
        except InputError as error:
            refused[key] = error
            continue
        if values.setdefault(key, value) != value:
            notices.append(f"The link gives {key} more than once. The first value is used.")

    given = {key: value for key, value in values.items() if key in SCENARIO_SETTINGS}
    options = {key: value for key, value in values.items() if key not in SCENARIO_SETTINGS}
    scenario = _complete(given, refused, notices)
    for key, cause in refused.items():
        setting = settings[key]
        used = setting.write(scenario[key] if key in SCENARIO_SETTINGS else options.get(key, setting.default))
        instead = f"The page uses {used} instead." if used else "The page leaves it out."
        notices.append(f"A value in the link cannot be used. {cause} {instead}")
    if unknown:
        notices.append(f"This page does not use these parts of the link: {', '.join(unknown[:8])}.")
    return Link(scenario, options, list(dict.fromkeys(notices)))


def _complete(given: dict[str, Any], refused: Mapping[str, InputError], notices: list[str]) -> Scenario:
    """Fill what a link leaves out from its example, or else from the opening screen."""
    named = given.keys() | refused.keys()
    example = given.get("example") or (given["data"] if given.get("data") in DATASETS else "")
    if not example and not named & {"example", "data", *_FIVE}:
        example = OPENING
    base = example_scenario(example) if example else replace(_START, example="")
    model = next((model for key, model in _MODEL_OF.items() if key in given), base.model)
    family = PRIORS[given.get("prior", base.prior)]
    defaults = {each.key: each.default for each in family.parameters if each.default is not None}
    scenario = base.changed(**defaults | given, model=model)
    if scenario.data in DATASETS:
        sample = scenario.sample
        if (given.get("n", sample.n), given.get("ybar", sample.mean)) != (sample.n, sample.mean):
            notices.append("The link's n and ybar are not those of its data set, whose own are used.")
        scenario = replace(scenario, n=sample.n, ybar=sample.mean)
    if not example:
        needed = [parameter.key for parameter in scenario.parameters]
        filled = [f"{k} = {SCENARIO_SETTINGS[k].write(scenario[k])}" for k in needed if k not in named]
        if filled:
            notices.append(f"The link leaves some numbers out, so the page starts from {', '.join(filled)}.")
    return scenario


def write_link(scenario: Scenario) -> dict[str, str]:
    """The five numbers, level and seed are always spelled out, so a link outlives a change of defaults."""
    written = {
        *_ALWAYS_WRITTEN,
        *(key for key, _ in scenario.others if _MODEL_OF.get(key, scenario.model) == scenario.model),
    }
    written |= {
        key for key in ("example", "data", "prior") if scenario[key] != SCENARIO_SETTINGS[key].default
    }
    if scenario.example in DATASETS:
        written.add("data")  # blank, it says that the sliders have taken over from the example's values
    return {key: setting.write(scenario[key]) for key, setting in SCENARIO_SETTINGS.items() if key in written}


def scenario_from_query(query: str) -> Scenario:
    """The scenario in the text after a link's question mark. Anything unusable raises InputError.

    A later value replaces an earlier one, so that changes can be appended.
    """
    link = read_link(dict(parse_qsl(query, keep_blank_values=True)).items())
    if link.notices:
        raise InputError(link.notices[-1])  # causes come after their consequences
    return link.scenario


@dataclass(frozen=True, eq=False)
class SavedScenario(Setting[Scenario | None]):
    """A second scenario inside a link."""

    def read(self, text: str) -> Scenario | None:
        try:
            if text and "=" not in text:
                raise InputError(text)
            return scenario_from_query(text) if text else None
        except InputError:
            raise self.refusal(text, "the parameters of a whole scenario") from None

    def write(self, value: Scenario | None) -> str:
        return urlencode(write_link(value)) if value else ""
