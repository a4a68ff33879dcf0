"""A scenario as the parameters of a link, and back."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl, urlencode

from bayesapp.compute.data import Data
from bayesapp.compute.errors import InputError
from bayesapp.compute.parameters import LEVEL, SEED, SIGMA, YBAR, N, Parameter, S
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.earlier import MOST_EARLIER
from bayesapp.scenario.examples import EXAMPLES, OPENING, example_scenario
from bayesapp.scenario.forms import PRIOR_FORMS, VARIANCE_FORMS
from bayesapp.scenario.scenario import (
    MODELS,
    OWN_DATA,
    PRIOR_SET,
    PRIORS,
    SIGMA_SET,
    SIMULATED,
    WORDS_SET,
    OwnData,
    Scenario,
    declared,
)
from bayesapp.scenario.settings import Choice, Number, NumberList, Setting, Words
from bayesapp.scenario.simulated import Drawn
from bayesapp.scenario.wording import WORDS

_START = example_scenario(OPENING)

_FIVE = ("mu0", "tau0", "sigma", "n", "ybar")
_ALWAYS_WRITTEN = (*_FIVE, "level", "seed")
_UNKNOWN = "unknown"  # in place of σ's value
_CONJUGATE = Choice("conjugate", "The conjugate form", "no", {"no": "No", "yes": "Yes"})
# Giving one of these chooses a model or a prior, so they are written only while that is in use.
_CHOOSING = ("df", "se", "sigma0", "nu0", "thetas", "weights", "earlier")
_NEEDING_A_FORM = ("variance0", "precision0", "worth", "q1", "q2", "variance")
MOST_POINTS = 200
# About as many as a phone can scan from a projector.
VALUES = NumberList("values", "The values", (), Parameter("values", "A value", ""), most=100)
_SEEN: Number[int | None] = Number(replace(N, key="seen", label="Values seen"), None)


@dataclass(frozen=True, eq=False)
class SavedScenario(Setting[Scenario | None]):
    """A second scenario inside a link."""

    def read(self, text: str) -> Scenario | None:
        try:
            if text and ("=" not in text or text.count("earlier%") > MOST_EARLIER):
                raise InputError(text)
            return scenario_from_query(text) if text else None
        except InputError:
            raise self.refusal(text, "the parameters of a whole scenario") from None

    def write(self, value: Scenario | None) -> str:
        return urlencode(write_link(value)) if value else ""


def _setting(parameter: Parameter) -> Setting[Any]:
    match parameter.kind:
        case "list":
            return NumberList(parameter.key, parameter.label, (), parameter, MOST_POINTS)
        case "scenario":
            return SavedScenario(parameter.key, parameter.label, None)
    return Number(parameter, _START[parameter.key] or 0)


def declared_settings() -> dict[str, Setting[Any]]:
    """Everything that a link can say about a scenario, in the order in which it is written."""
    stated = [each for form in (*PRIOR_FORMS.values(), *VARIANCE_FORMS.values()) for each in form.parameters]
    parameters = declared([*PRIORS.values(), *MODELS.values()]) | {
        each.key: each for each in (N, YBAR, S, LEVEL, SEED, *stated)
    }
    choices = (
        Choice("example", "Example", "", {key: example.title for key, example in EXAMPLES.items()}),
        Choice("data", "Data", "", {key: key for key in (*DATASETS, OWN_DATA, SIMULATED)}),
        Choice("prior", "Prior", _START.prior, {key: family.label for key, family in PRIORS.items()}),
        Choice("prior_by", "The prior's form", "", {key: form.label for key, form in PRIOR_FORMS.items()}),
        Choice("data_by", "The data's form", "", {"variance": "By variance"}),
    )
    numbers = {key: _setting(parameter) for key, parameter in parameters.items()}
    return {
        **{key: numbers[key] for key in _ALWAYS_WRITTEN},
        **{each.key: each for each in choices},
        **numbers,
        "drawn": Drawn("drawn", "The simulated sample", None),
        **WORDS,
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
    """A page's setting takes the place of the scenario's with the same key."""
    others: list[Setting[Any]] = [_CONJUGATE, VALUES, _SEEN, *page_settings]
    settings = SCENARIO_SETTINGS | {setting.key: setting for setting in others}
    shared = SCENARIO_SETTINGS.keys() - {setting.key for setting in others}
    values: dict[str, Any] = {}
    refused: dict[str, InputError] = {}
    notices, unknown = [], []
    for key, text in query:
        if key not in settings:
            unknown += [] if key.startswith(_NOT_OURS) else [key[:40]]
            continue
        if key in _CHOOSING and not text.strip():
            continue
        try:
            value = _UNKNOWN if (key, text) == (SIGMA.key, _UNKNOWN) else settings[key].read(text)
        except InputError as error:
            refused[key] = error
            continue
        if values.setdefault(key, value) != value:
            notices.append(f"The link gives {key} more than once. The first value is used.")

    given = {key: value for key, value in values.items() if key in shared}
    options = {key: value for key, value in values.items() if key not in shared}
    stated = {each.key: given[each.key] for each in (N, YBAR, S) if each.key in given}
    if listed := options.pop(VALUES.key, ()):
        own = OwnData("", Data.from_values(listed))
        given |= {N.key: own.data.n, YBAR.key: own.data.mean, S.key: own.sd, "data": OWN_DATA, "own": own}
    scenario = _complete(given, options.pop(_CONJUGATE.key, "no") == "yes", refused, notices)
    seen = options.pop(_SEEN.key, None)
    if everything := scenario.all_values:
        if seen and seen > everything.n:
            notices.append(f"The link asks for {seen:,} values, and there are only {everything.n:,}.")
        scenario = scenario.seeing(everything.n if seen is None else min(seen, everything.n))
        if any(scenario[key] != value for key, value in stated.items()):
            whose = "its values" if listed else "its data set"
            notices.append(f"The link's n, ybar or s are not those of {whose}, whose own are used.")
    elif given.get("data") == SIMULATED:
        notices.append("The link does not say how its sample was simulated, so only its n and ȳ are used.")
    for key, cause in refused.items():
        setting = settings[key]
        value = scenario[key] if key in shared else options.get(key, setting.default)
        used = "" if value is None else setting.write(value)
        instead = f"The page uses {used} instead." if used else "The page leaves it out."
        notices.append(f"A value in the link cannot be used. {cause} {instead}")
    if unknown:
        notices.append(f"This page does not use these parts of the link: {', '.join(unknown[:8])}.")
    return Link(scenario, options, list(dict.fromkeys(notices)))


def _model(given: Collection[str], says_unknown: bool, is_conjugate: bool, base: Scenario) -> str:
    if not says_unknown:
        for key, model in (("df", "t"), ("se", "se"), (SIGMA.key, Scenario.model)):
            if key in given:
                return model
    if is_conjugate:
        return "conjugate"
    if "sigma0" in given or "nu0" in given:
        return "guess"
    return _UNKNOWN if says_unknown or S.key in given else base.model


def _complete(
    given: dict[str, Any], is_conjugate: bool, refused: Mapping[str, InputError], notices: list[str]
) -> Scenario:
    """Fill what a link leaves out from its example, or else from the opening screen."""
    named = given.keys() | refused.keys()
    example = given.get("example") or (given["data"] if given.get("data") in DATASETS else "")
    if not example and not named & {"example", "data", *_FIVE, *WORDS}:
        example = OPENING
    base = example_scenario(example) if example else replace(_START, example="")
    if "own" in given and not example and "prior" not in given and not named & {"mu0", "tau0"}:
        base = base.using(given["own"])
    if says_unknown := given.get(SIGMA.key) == _UNKNOWN:
        del given[SIGMA.key]
    given["model"] = _model(given, says_unknown, is_conjugate, base)
    if named & {"thetas", "weights"}:
        given["prior"] = "discrete"
    if "sure_from" in given and "sure_level" not in given:
        given["sure_level"] = given.get(LEVEL.key, base.level)
    family = PRIORS[given.get("prior", base.prior)]
    defaults = {each.key: each.default for each in family.parameters if each.default is not None}
    try:
        scenario = base.changed(**defaults | given, by_visitor=frozenset())
    except InputError as error:
        notices.append(
            f"The numbers cannot be stated in the link's form, so the page gives SDs. {error.on_screen}"
        )
        scenario = base.changed(**defaults | given | {"prior_by": "", "data_by": ""})
    scenario = replace(
        scenario, by_visitor=_set_by_visitor(scenario, example_scenario(example or OPENING), given)
    )
    in_use = [
        each.key
        for each in scenario.as_stated(scenario.parameters)
        if each.default is None or each.kind != "no slider"
    ]
    if unused := [key for key in (*_CHOOSING, *_NEEDING_A_FORM) if key in given and key not in in_use]:
        notices.append(f"This prior and model do not use these parts of the link: {', '.join(unused)}.")
    if not example and (
        filled := [f"{k} = {SCENARIO_SETTINGS[k].write(scenario[k])}" for k in in_use if k not in named]
    ):
        notices.append(f"The link leaves some numbers out, so the page starts from {', '.join(filled)}.")
    return scenario


def _set_by_visitor(scenario: Scenario, origin: Scenario, given: Collection[str]) -> frozenset[str]:
    """A link does not say who set what, so whatever is still as in the example that it came from was not set."""
    has_prior = (scenario.prior, scenario.prior_values) != (origin.prior, origin.prior_values)
    has_sigma = SIGMA in scenario.parameters and (SIGMA.key in given or "variance" in given)
    is_set = {
        PRIOR_SET: has_prior,
        SIGMA_SET: scenario["sigma0"] not in (None, origin["sigma0"])
        or (has_sigma and (scenario.sigma != origin.sigma or (has_prior and not scenario.example))),
        WORDS_SET: bool(scenario.question) and bool(scenario.quantity),
    }
    return frozenset(name for name in is_set if is_set[name])


def write_link(scenario: Scenario) -> dict[str, str]:
    """The five numbers, level and seed are always spelled out, so a link outlives a change of defaults."""
    in_use = [each.key for each in scenario.as_stated(scenario.parameters)]
    kept = (key for key, _ in scenario.others if key in in_use or key not in (*_CHOOSING, *_NEEDING_A_FORM))
    chosen = (
        key
        for key, each in SCENARIO_SETTINGS.items()
        if isinstance(each, Choice | Words) and scenario[key] != each.default
    )
    written = {*_ALWAYS_WRITTEN, *kept, *chosen}
    if scenario.drawn:
        written.add("drawn")
    if scenario.example in DATASETS:
        written.add("data")  # blank, it says that the sliders have taken over from the example's values
    link = {key: setting.write(scenario[key]) for key, setting in SCENARIO_SETTINGS.items() if key in written}
    if scenario.all_values and scenario.n < scenario.all_values.n:
        link[_SEEN.key] = _SEEN.write(scenario.n)
    if S in scenario.parameters:
        link[SIGMA.key] = _UNKNOWN
    return link | ({_CONJUGATE.key: "yes"} if scenario.model == "conjugate" else {})


def scenario_from_query(query: str) -> Scenario:
    """The scenario in the text after a link's question mark. Anything unusable raises InputError.

    A later value replaces an earlier one, so that changes can be appended.
    """
    link = read_link(dict(parse_qsl(query, keep_blank_values=True)).items())
    if link.notices:
        raise InputError(link.notices[-1])  # causes come after their consequences
    return link.scenario
