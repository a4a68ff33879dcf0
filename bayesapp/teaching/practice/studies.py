"""Made-up studies with realistic numbers, for guessing and for practice."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from bayesapp.compute.parameters import spell
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import Wording

V = TypeVar("V")


@dataclass(frozen=True)
class Subject:
    opening: str
    plural: str
    wording: Wording
    usual_mean: float
    usual_sd: float


# fmt: off
SUBJECTS = (
    Subject("A bakery weighs loaves from a new oven.", "loaves",
            Wording("loaf weight", "the next loaf's weight", "g"), 800, 14),
    Subject("A clinic records the resting pulse of runners.", "runners",
            Wording("resting pulse", "the next runner's pulse", "bpm"), 58, 6),
    Subject("A bus company times journeys on a new route.", "journeys",
            Wording("journey time", "the next journey's time", "min"), 42, 5),
    Subject("A laboratory runs down batteries of a new design.", "batteries",
            Wording("battery life", "the next battery's life", "hours"), 19, 1.6),
    Subject("A nursery measures sunflowers grown from a new seed.", "plants",
            Wording("plant height", "the next plant's height", "cm"), 175, 18),
    Subject("A café checks the espressos that its machine pours.", "cups",
            Wording("espresso volume", "the next cup's volume", "ml"), 32, 2.4),
    Subject("A sleep study follows first-year students for a night.", "students",
            Wording("time asleep", "the next student's time asleep", "min"), 420, 45),
    Subject("A builder crushes test cubes from a batch of concrete.", "cubes",
            Wording("strength", "the next cube's strength", "MPa"), 38, 3.5),
    Subject("A farm weighs the eggs of a young flock.", "eggs",
            Wording("egg weight", "the next egg's weight", "g"), 59, 4),
    Subject("A psychology class measures how fast drivers react to a light.", "drivers",
            Wording("reaction time", "the next driver's time", "ms"), 290, 35),
)
# fmt: on
_SAMPLE_SIZES = (2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 20, 25, 30, 36, 40)


@dataclass(frozen=True)
class Study:
    subject: Subject
    scenario: Scenario

    def amount(self, value: float) -> str:
        return f"{spell(value)}\N{NO-BREAK SPACE}{self.subject.wording.units}".rstrip()

    @property
    def model(self) -> str:
        """All that is known before the data."""
        scenario = self.scenario
        return (
            f"{self.subject.opening} Individual values are Normal with known SD σ = {self.amount(scenario.sigma)}. "
            f"The prior for θ, {self.subject.wording.mean}, is Normal with mean μ₀ = {self.amount(scenario.mu0)} "
            f"and SD τ₀ = {self.amount(scenario.tau0)}."
        )

    @property
    def sample(self) -> str:
        scenario = self.scenario
        return f"A random sample of n = {scenario.n} {self.subject.plural} has mean ȳ = {self.amount(scenario.ybar)}."


def pick(options: Sequence[V], rng: np.random.Generator) -> V:
    return options[int(rng.integers(len(options)))]


def rounded(value: float, scale: float) -> float:
    """The value, to the place of the second significant figure of `scale`."""
    return float(round(value, 1 - math.floor(math.log10(scale))))


def draw_study(subject: Subject, rng: np.random.Generator) -> Study:
    """Prior and data both carry weight, and lie far enough apart for the weights to show."""
    sigma = rounded(subject.usual_sd * rng.uniform(0.8, 1.25), subject.usual_sd)
    n = pick(_SAMPLE_SIZES, rng)
    standard_error = sigma / math.sqrt(n)
    tau0 = standard_error * math.exp(rng.uniform(-0.65, 1.1))
    mu0 = rounded(subject.usual_mean + sigma * rng.uniform(-0.5, 0.5), 10 * tau0)
    gap = pick((-1, 1), rng) * rng.uniform(1.3, 2.4) * math.hypot(tau0, standard_error)
    return Study(subject, Scenario(mu0, rounded(tau0, tau0), sigma, n, rounded(mu0 + gap, standard_error)))
