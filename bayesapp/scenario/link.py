"""A scenario as the parameters of a link, and back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from bayesapp.compute import parameters
from bayesapp.compute.errors import InputError
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.examples import EXAMPLES, OPENING, example_scenario
from bayesapp.scenario.scenario import OWN_DATA, PRIORS, Scenario
from bayesapp.scenario.settings import Choice, Number, Setting

_START = example_scenario(OPENING)

MU0 = Number(parameters.MU0, _START.mu0)
TAU0 = Number(parameters.TAU0, _START.tau0)
SIGMA = Number(parameters.SIGMA, _START.sigma)
N = Number(parameters.N, _START.n)
YBAR = Number(parameters.YBAR, _START.ybar)
LEVEL = Number(parameters.LEVEL, _START.level)
SEED = Number(parameters.SEED, _START.seed)
EXAMPLE = Choice("example", "Example", "", {key: example.title for key, example in EXAMPLES.items()})
DATA = Choice("data", "Data", "", {key: key for key in (*DATASETS, OWN_DATA)})
PRIOR = Choice("prior", "Prior", _START.prior, {key: family.label for key, family in PRIORS.items()})
LOW = Number(parameters.LOW, _START.low)
HIGH = Number(parameters.HIGH, _START.high)
DF: Number[float | None] = Number(parameters.DF, None)

_FIVE: tuple[Setting[Any], ...] = (MU0, TAU0, SIGMA, N, YBAR)
_ALWAYS_WRITTEN = (*_FIVE, LEVEL, SEED)
SCENARIO_SETTINGS: dict[str, Setting[Any]] = {
    setting.key: setting for setting in (*_ALWAYS_WRITTEN, EXAMPLE, DATA, PRIOR, LOW, HIGH, DF)
}
# Mail and social sites add these to any link.
_TRACKERS = ("utm_", "fbclid", "gclid")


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
            unknown += [] if key.startswith(_TRACKERS) else [key[:40]]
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
        used = setting.write(getattr(scenario, key, options.get(key, setting.default)))
        instead = f"The page uses {used} instead." if used else "The page leaves it out."
        notices.append(f"A value in the link cannot be used. {cause} {instead}")
    if unknown:
        notices.append(f"This page does not use these parts of the link: {', '.join(unknown[:8])}.")
    return Link(scenario, options, list(dict.fromkeys(notices)))


def _complete(given: dict[str, Any], refused: Mapping[str, InputError], notices: list[str]) -> Scenario:
    """Fill what a link leaves out from its example, or else from the opening screen."""
    named = given.keys() | refused.keys()
    example = given.get("example") or (given["data"] if given.get("data") in DATASETS else "")
    if not example and not named & {"example", "data", *(setting.key for setting in _FIVE)}:
        example = OPENING
    base = example_scenario(example) if example else replace(_START, example="")
    if "data" not in given and (given.get("n", base.n), given.get("ybar", base.ybar)) != (base.n, base.ybar):
        base = replace(base, data="")
    scenario = replace(base, **given)
    if scenario.data in DATASETS:
        sample = scenario.sample()
        if (given.get("n", sample.n), given.get("ybar", sample.mean)) != (sample.n, sample.mean):
            notices.append("The link's n and ybar are not those of its data set, whose own are used.")
        scenario = replace(scenario, n=sample.n, ybar=sample.mean)
    if not example:
        needed = [parameter.key for parameter in PRIORS[scenario.prior].parameters] + ["sigma", "n", "ybar"]
        filled = [
            f"{k} = {SCENARIO_SETTINGS[k].write(getattr(scenario, k))}" for k in needed if k not in named
        ]
        if filled:
            notices.append(f"The link leaves some numbers out, so the page starts from {', '.join(filled)}.")
    return scenario


def write_link(scenario: Scenario) -> dict[str, str]:
    """The five numbers, level and seed are always spelled out, so a link outlives a change of defaults."""
    written = {*(s.key for s in _ALWAYS_WRITTEN), *(p.key for p in PRIORS[scenario.prior].parameters)}
    if scenario.example in DATASETS:
        written.add("data")  # blank, it says that the sliders have taken over from the example's values
    return {
        key: setting.write(value)
        for key, setting in SCENARIO_SETTINGS.items()
        if (value := getattr(scenario, key)) != setting.default or key in written
    }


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
