"""The one scenario that every page shares: a prior, a model, their values and some words."""

import math
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Distribution, Prior
from bayesapp.compute.distributions.discrete import Discrete
from bayesapp.compute.distributions.families import Cauchy, Flat, Normal, Uniform
from bayesapp.compute.distributions.mixture import Mixture
from bayesapp.compute.errors import InputError
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.base import Model
from bayesapp.compute.models.heavy_tails import HeavyTails
from bayesapp.compute.models.known_sigma import Estimate, KnownSigma
from bayesapp.compute.models.unknown_sigma import ConjugateSigma, GuessedSigma, UnknownSigma
from bayesapp.compute.parameters import LARGEST, MU0, SEED, SIGMA, SMALLEST_SD, TAU0, YBAR, N, Parameter, S
from bayesapp.scenario.datasets import DATASETS
from bayesapp.scenario.earlier import Earlier
from bayesapp.scenario.forms import PRIOR_FORMS, USUAL_SD, VARIANCE_FORMS, Form, Values
from bayesapp.scenario.simulated import Simulated
from bayesapp.scenario.wording import WORDS, words_of_header

OWN_DATA, SIMULATED = "own", "simulated"
SIMULATED_CLASS = "a simulated class"  # in the place of a file's name
SIGMA_SET, PRIOR_SET, WORDS_SET = "sigma", "prior", "words"
PRIORS: dict[str, type[Prior]] = {
    "normal": Normal,
    "flat": Flat,
    "uniform": Uniform,
    "cauchy": Cauchy,
    "mixture": Mixture,
    "discrete": Discrete,
    "earlier": Earlier,  # type: ignore[type-abstract]
}
MODELS: dict[str, type[Model]] = {
    "normal": KnownSigma,
    "se": Estimate,
    "t": HeavyTails,
    "unknown": UnknownSigma,
    "guess": GuessedSigma,
    "conjugate": ConjugateSigma,
}


def declared(families: Iterable[type[Prior] | type[Model]]) -> dict[str, Parameter]:
    """Their parameters by key. Where two share a key, the first one's words stand for both."""
    found: dict[str, Parameter] = {}
    for family in families:
        found |= {each.key: each for each in family.parameters if each.key not in found}
    return found


@dataclass(frozen=True)
class OwnData:
    name: str
    data: Data
    file: str = ""
    settled: Mapping[str, Any] = field(
        default_factory=dict, compare=False
    )  # how they were read, and from what

    @property
    def words(self) -> dict[str, str]:
        return words_of_header(self.name, getattr(self.data, "unit", ""))

    @property
    def sd(self) -> float:
        return self.data.sd_or_zero

    @property
    def scale(self) -> float:
        """Where σ's slider starts."""
        return float(
            f"{np.clip(self.sd or abs(self.data.mean) / 10 or 1, 1e3 * SMALLEST_SD, LARGEST / 10):.2g}"
        )

    @property
    def placeholder_prior(self) -> dict[str, float]:
        """Where a prior's sliders start. It comes from the values, so it is too wide to count them twice."""
        centre = round(self.data.mean, -math.floor(math.log10(self.scale)))
        return {MU0.key: float(centre), TAU0.key: float(f"{5 * self.scale:.2g}")}


@dataclass(frozen=True)
class Scenario:
    """`scenario[key]` is the value of a link parameter."""

    mu0: float
    tau0: float
    sigma: float
    n: int
    ybar: float
    level: float = 0.95
    seed: int = 1
    example: str = ""  # whose story and units are shown
    data: str = ""  # a bundled set, OWN_DATA or SIMULATED, whose first n are used; or nothing
    prior: str = "normal"
    model: str = "normal"
    prior_by: str = ""  # the form in which a Normal prior is stated
    data_by: str = ""
    # The values of other declared parameters. They stay while another prior or model is tried.
    others: tuple[tuple[str, Any], ...] = ()
    own: OwnData | None = None  # the visitor's values, in use or not, which no link carries
    drawn: Simulated | None = None
    # The visitor's own example.
    question: str = ""
    quantity: str = ""
    unit: str = ""
    # Which of SIGMA_SET, PRIOR_SET and WORDS_SET the visitor set, where the rest came with an example.
    by_visitor: frozenset[str] = field(default=frozenset(), compare=False)

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key) if key in _FIELDS else dict(self.others).get(key)

    def changed(self, **changes: Any) -> "Scenario":
        """A prior or model that is chosen for the first time starts from its own suggestions."""
        new = replace(self, **{key: value for key, value in changes.items() if key in _FIELDS})
        summary = [each.key for each in new.model_family.summary]
        is_by_hand = any(
            self[key] not in (None, changes[key])
            for key in (*summary, *new._stated_summary)
            if key in changes
        )
        if N.key not in summary or (is_by_hand and "data" not in changes):
            new = replace(new, data="")
        if new.data != SIMULATED or not new.drawn:
            new = replace(new, data=new.data * (new.data != SIMULATED), drawn=None)
        left = [key for form in self.forms if form not in new.forms for key in form.stated_keys]
        values = {
            **new.prior_family.suggested(new.mu0, new.tau0, self.usual_sd, new.ybar),
            **new.model_family.suggested(self.usual_sd, new.n),
            **{key: value for key, value in self.values.items() if key not in left},
            **changes,
            **{key: new[key] for key in _FIELDS},
        }
        given = set(changes)
        of_prior = {"prior", *(each.key for each in new.as_stated(new.prior_family.parameters))}
        of_sigma = {SIGMA.key, "variance"} if SIGMA in new.parameters else {"sigma0", "nu0"}
        if "by_visitor" not in given:
            touched = {PRIOR_SET: of_prior, SIGMA_SET: of_sigma, WORDS_SET: set(WORDS)}
            values["by_visitor"] |= {name for name, keys in touched.items() if given & keys}
        if new.is_named:
            values["example"] = ""
        if new.all_values and (S.key in (*summary, *changes) or new.data == OWN_DATA):
            values[S.key], given = new.sample.sd_or_zero, given - {"variance"} | {S.key}
        for form in new.forms:
            values = _settled(form, values | {USUAL_SD: new._usual_sd(values)}, given)
        values["others"] = tuple(
            sorted((key, value) for key, value in values.items() if key not in (*_FIELDS, USUAL_SD))
        )
        return Scenario(**{key: values[key] for key in _FIELDS})

    @property
    def values(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in _FIELDS} | dict(self.others)

    @property
    def is_named(self) -> bool:
        return bool(self.question or self.quantity or self.unit)

    def _usual_sd(self, values: Values) -> Any:
        sd = values[self.model_family.sd_key]
        return sd if np.ndim(sd) else sd or self.sigma

    @property
    def usual_sd(self) -> float:
        """The SD of one observation: σ if it is known, or else the guess at it, or else s."""
        return float(self._usual_sd(self.values))

    @property
    def forms(self) -> list[Form]:
        """Those in which the data and the prior are stated."""
        data = VARIANCE_FORMS.get(self.model) if self.data_by else None
        prior = PRIOR_FORMS.get(self.prior_by) if self.prior_family is Normal else None
        return [form for form in (data, prior) if form]

    @property
    def _stated_summary(self) -> list[str]:
        return [key for form in self.forms if S.key in form.replaces for key in form.stated_keys]

    def set_by_data(self) -> list[str]:
        """The keys of the controls that a data set or the visitor's values have taken over."""
        if self.all_values:
            return [YBAR.key, S.key, *self._stated_summary]
        return [N.key, YBAR.key] if self.data else []

    def entered(self, key: str, value: Any) -> "Scenario":
        """What a control makes of it. With values, n takes the first so many."""
        return self.seeing(value) if key == N.key and self.all_values else self.changed(**{key: value})

    def seeing(self, n: int) -> "Scenario":
        """With only the first n of its values."""
        if not (values := self.all_values):
            return self
        if n > values.n:
            raise InputError(f"There are only {values.n:,} values.")
        seen = values.first(n)
        spread = {S.key: seen.sd_or_zero} if self[S.key] is not None else {}
        others = tuple(sorted((dict(self.others) | spread).items()))
        return self.changed(data=self.data, n=n, ybar=seen.mean, others=others, **spread)

    def with_sample_drawn(self) -> "Scenario":
        """Simulated from a θ that the prior gives or, if that is flat, from one near ȳ."""
        prior, sd = self.make_model().marginal_prior(self.make_prior()), self.usual_sd
        seed = SEED.after(self.drawn.seed) if self.drawn else self.seed
        drawn = Simulated.draw(prior if prior.is_proper else Normal(self.ybar, sd), sd, self.n, seed)
        return self.changed(data=SIMULATED, drawn=drawn).seeing(min(max(self.n, 1), drawn.count))

    def as_stated(self, parameters: Iterable[Parameter]) -> list[Parameter]:
        """These parameters, with each form's own in the place of those that it replaces."""
        stated = list(parameters)
        for form in self.forms:
            places = [place for place, each in enumerate(stated) if each.key in form.replaces]
            if places:
                stated[places[0] : places[-1] + 1] = form.parameters
        return stated

    def standard_values(self, **stated: Any) -> dict[str, Any]:
        """The value of each of `parameters`, if some controls had other values or arrays of them."""
        values = self.values | stated
        for form in self.forms:
            with np.errstate(all="ignore"):
                read = form.read(values | {USUAL_SD: self._usual_sd(values)})
                values |= {
                    key: np.where((key == MU0.key) | (value > 0), value, np.nan)[()]
                    for key, value in read.items()
                }
        return {each.key: values[each.key] for each in self.parameters}

    @property
    def history(self) -> list["Scenario"]:
        """The earlier scenarios that the prior rests on, the first one first."""
        earlier = self["earlier"] if self.prior_family is Earlier else None
        return [*earlier.history, earlier] if earlier else []

    def knowing(self, own: OwnData | None) -> "Scenario":
        """With the visitor's values at hand again, for a scenario that has come from a link."""
        scenario = replace(self, own=self.own or own)
        return scenario.changed(earlier=self["earlier"].knowing(own)) if self.history else scenario

    def using(self, own: OwnData) -> "Scenario":
        """Let the visitor's values set n, ȳ and s. They meet no prior, σ or name that was meant for other data."""
        changes: dict[str, Any] = {"n": own.data.n, "ybar": own.data.mean, "by_visitor": self.by_visitor}
        if PRIOR_SET not in self.by_visitor or self.prior_family is Flat:
            changes |= {"prior": "flat", "prior_by": "", **own.placeholder_prior}
        scale = own.scale
        if SIGMA_SET not in self.by_visitor:
            changes |= (
                {"sigma": scale} if self.model_family.needs_values else {"sigma": scale, "model": "unknown"}
            )
        elif N not in self.model_family.summary:
            changes["model"] = Scenario.model
        was_filled = self.own is not None and all(self[key] == text for key, text in self.own.words.items())
        if WORDS_SET not in self.by_visitor and (own.name or was_filled):
            changes |= own.words
        others = tuple(sorted((dict(self.others) | {S.key: own.sd}).items()))
        return self.changed(own=own, others=others, example="", data=OWN_DATA, **changes)

    def without_values(self) -> "Scenario":
        """Keep n and ȳ and let go of the values, and so of a model that needs them."""
        return self.changed(data="", model=Scenario.model if self.model_family.needs_values else self.model)

    @property
    def prior_family(self) -> type[Prior]:
        return PRIORS[self.prior]

    @property
    def model_family(self) -> type[Model]:
        return MODELS[self.model]

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        """Those that the posterior depends on."""
        return *self.prior_family.parameters, *self.data_parameters

    @property
    def data_parameters(self) -> tuple[Parameter, ...]:
        """What is known of σ comes first, and a guess at it last."""
        model, summary = self.model_family.parameters, self.model_family.summary
        return (*summary, *model) if S in summary else (*model, *summary)

    @property
    def prior_values(self) -> list[Any]:
        return [self[each.key] for each in self.prior_family.parameters]

    def make_prior(self) -> Distribution:
        for form in self.forms:
            form.standard(self.values | {USUAL_SD: self.usual_sd})  # to say why, if it is unusable
        return self.prior_family.from_parameters(*self.prior_values)

    def make_model(self) -> Model:
        return self.model_family.from_parameters(*(self[each.key] for each in self.model_family.parameters))

    @property
    def has_own_values(self) -> bool:
        if self.data != OWN_DATA or not (own := self.own):
            return False
        seen = own.data.first(self.n)
        return (seen.n, seen.mean) == (self.n, self.ybar) and self[S.key] in (None, seen.sd_or_zero)

    @property
    def is_simulated(self) -> bool:
        if self.own and self.data == OWN_DATA:
            return self.own.file == SIMULATED_CLASS
        return bool(self.drawn) or (self.data in DATASETS and DATASETS[self.data].is_simulated)

    @property
    def all_values(self) -> Data | None:
        """Those at hand, seen or not."""
        if self.drawn:
            return self.drawn.data
        if self.data in DATASETS:
            return DATASETS[self.data].data
        return self.own.data if self.own and self.has_own_values else None

    @property
    def sample(self) -> Data:
        """The raw values where they are at hand, and otherwise the summary."""
        return self.all_values.first(self.n) if self.all_values else self.model_family.summarised(self.values)

    @cached_property
    def fit(self) -> Fit:
        return Fit(self.make_prior(), self.sample, self.make_model())


_FIELDS = frozenset(each.name for each in fields(Scenario))


def _settled(form: Form, values: dict[str, Any], given: Collection[str]) -> dict[str, Any]:
    """Make the statement and the standard values agree. Whichever was given leads, and otherwise the statement."""
    values = {each.key: each.default for each in form.parameters if each.default} | values
    shown, is_restated = form.shown(values), any(key in given for key in form.replaces)
    for parameter in form.parameters:
        key = parameter.key
        if key in shown and (key not in values or (is_restated and key not in given)):
            values[key] = parameter.check(shown[key])
    is_typed = not is_restated and any(each.key in given for each in form.parameters)
    if is_typed or any(values[key] != value for key, value in shown.items()):
        with suppress(InputError):  # half-way through typing it, a statement may be unusable
            values |= form.standard(values)
    return values
