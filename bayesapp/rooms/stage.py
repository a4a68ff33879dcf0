"""What the instructor has set in a room. Its fields are a stored format: see `database.VERSION`."""

import hashlib
import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property, lru_cache
from urllib.parse import parse_qsl, urlencode

import numpy as np

from bayesapp.compute.data import Data
from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.distributions.families import Flat, Normal
from bayesapp.compute.errors import InputError
from bayesapp.compute.models.known_sigma import KnownSigma
from bayesapp.scenario.examples import example_of, wording_of
from bayesapp.scenario.leftovers import has_leftover_prior, without_leftovers
from bayesapp.scenario.link import read_link, write_link
from bayesapp.scenario.scenario import OWN_DATA, PRIOR_SET, SIGMA_SET, WORDS_SET, OwnData, Scenario
from bayesapp.scenario.wording import Wording
from bayesapp.teaching.practice.guess import guess_round
from bayesapp.teaching.practice.studies import rounded

PRIORS, DATA, GUESS, QUESTION = "priors", "data", "guess", "question"
ACTIVITIES = {PRIORS: "Our priors", DATA: "Our data", GUESS: "Guess the posterior", QUESTION: "A question"}
_STEPS = 40  # in which the data are brought in
_LARGE_N = 100


@dataclass(frozen=True)
class Poll:
    """A lesson's step as it was when it was asked. The texts are Markdown."""

    lesson: str
    step: int
    title: str
    question: str
    choices: tuple[str, ...]
    replies: tuple[str, ...]
    right: int


@dataclass(frozen=True)
class Stage:
    link: str  # of the scenario, and so without any values of the instructor's own
    by_visitor: tuple[str, ...]
    arrivals: tuple[tuple[int, float], ...]  # n and ȳ, as the data are brought in
    is_simulated: bool  # its data
    subject: str  # what the priors and the measurements are about
    activity: str = PRIORS
    seen: int = 0
    round: int = 0  # of guessing. Round 0 is on the scenario itself.
    poll: Poll | None = None
    revealed: tuple[str, ...] = ()  # topics

    @classmethod
    def on(cls, scenario: Scenario) -> "Stage":
        scenario = without_leftovers(scenario)
        values, sample = scenario.all_values, scenario.sample
        most = values.n if values else sample.n and max(sample.n, _LARGE_N)
        counts = np.unique([0, sample.n, *(np.geomspace(1, most, _STEPS).round() if most else [])])
        means = values.running(counts)[0] if values else np.full(counts.size, sample.mean)
        arrivals = tuple(zip(map(int, counts), means.tolist(), strict=True))
        return cls(
            link_of(scenario),
            tuple(sorted(scenario.by_visitor)),
            arrivals,
            scenario.is_simulated,
            _subject(scenario),
            DATA if has_leftover_prior(scenario) else PRIORS,
        )

    def is_about(self, scenario: Scenario) -> bool:
        return _subject(scenario) == _subject(self.scenario)

    def moved_to(self, scenario: Scenario, *, is_reworded: bool = False) -> "Stage":
        """The priors and the measurements stay if the subject does, unless its prior may now rest on them."""
        new = replace(Stage.on(scenario), activity=self.activity, poll=self.poll, revealed=self.revealed)
        if self.scenario.data == OWN_DATA and not scenario.sample.n:
            return replace(new, subject=_digest(new.link))
        return replace(new, subject=self.subject) if is_reworded or self.is_about(scenario) else new

    def written(self) -> str:
        return json.dumps(asdict(self))

    @property
    def scenario(self) -> Scenario:
        return _scenario(self.link, self.by_visitor)

    @property
    def wording(self) -> Wording:
        return wording_of(self.scenario)

    @cached_property
    def topic(self) -> str:
        """What the answers are to. They are kept by it, so no move of hers loses any or mixes them with others."""
        if self.activity == GUESS:
            return f"{GUESS} {_digest(link_of(self.puzzle.scenario))}"
        if self.activity == QUESTION:
            return f"{QUESTION} {_digest(self.poll and (self.poll.question, self.poll.choices))}"
        return f"{self.activity} {self.subject}"

    @property
    def is_revealed(self) -> bool:
        return self.topic in self.revealed

    def check_answer(self, value: float, width: float | None) -> None:
        is_curve = self.activity in (PRIORS, GUESS)
        is_no_choice = self.activity == QUESTION and value not in range(
            len(self.poll.choices) if self.poll else 0
        )
        if is_curve != (width is not None) or is_no_choice:
            raise InputError("That is no answer to what the room is asking.")
        Normal(value, 1 if width is None else width)  # which refuses what is out of range

    @property
    def vague_prior(self) -> Normal:
        """Where a student's own prior starts."""
        scenario = self.scenario
        spread = max(scenario.tau0 * (scenario.prior_family is not Flat), scenario.usual_sd)
        return Normal(scenario.mu0, rounded(spread, spread))

    @property
    def span(self) -> tuple[float, float]:
        return self.vague_prior.interval(0.997)

    @property
    def has_values(self) -> bool:
        return len({mean for _, mean in self.arrivals}) > 1

    def means_at(self, counts: Floats) -> Floats:
        return np.array([dict(self.arrivals)[int(n)] for n in counts])

    @cached_property
    def puzzle(self) -> "Puzzle":
        """The scenario, if its posterior is the textbook's compromise, and otherwise made-up numbers."""
        scenario = self.scenario
        can_guess = scenario.prior_family is Normal and scenario.model_family is KnownSigma and scenario.n
        if can_guess and not self.round:
            bare = Scenario(scenario.mu0, scenario.tau0, scenario.sigma, scenario.n, scenario.ybar)
            return Puzzle(bare, self.wording, is_made_up=False)
        study = guess_round(self.round, _named(scenario))
        return Puzzle(study.scenario, study.subject.wording, is_made_up=True)

    def with_sample(self, values: list[float], source: str) -> Scenario:
        """The room's scenario on the class's values."""
        return _named(self.scenario).using(OwnData("", Data.from_values(values), source))


@dataclass(frozen=True)
class Puzzle:
    scenario: Scenario
    wording: Wording
    is_made_up: bool


def _digest(about: object) -> str:
    return hashlib.sha256(json.dumps(about).encode()).hexdigest()[:12]


def _subject(scenario: Scenario) -> str:
    wording = wording_of(scenario)
    return _digest([wording.quantity or scenario.question, wording.units])


def link_of(scenario: Scenario) -> str:
    return urlencode(write_link(scenario))


@lru_cache(maxsize=64)
def _scenario(link: str, by_visitor: tuple[str, ...]) -> Scenario:
    return replace(
        read_link(parse_qsl(link, keep_blank_values=True)).scenario, by_visitor=frozenset(by_visitor)
    )


def _named(scenario: Scenario) -> Scenario:
    """An example as the instructor's own. The class measures its quantity, so its prior, σ and words still hold."""
    if not (example := example_of(scenario)):
        return scenario
    words = {
        "question": example.question,
        "quantity": example.wording.quantity,
        "unit": example.wording.units,
    }
    return scenario.changed(**words, by_visitor=frozenset({PRIOR_SET, SIGMA_SET, WORDS_SET}))


@lru_cache(maxsize=64)
def read_stage(text: str) -> Stage:
    """A whole hall reads the same one."""

    def frozen(item: object) -> object:
        return tuple(map(frozen, item)) if isinstance(item, list) else item

    def made(fields: dict[str, object]) -> object:
        return (Stage if "link" in fields else Poll)(**{key: frozen(each) for key, each in fields.items()})  # type: ignore[arg-type]

    stage: Stage = json.loads(text, object_hook=made)
    return stage


def forget_stages() -> None:
    read_stage.cache_clear()
    _scenario.cache_clear()
