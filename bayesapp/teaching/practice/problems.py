"""Endless practice problems, by kind and number.

A number keeps its problem for good. That rests on the order of the draws, on the kinds in each mixture, and on
which studies a kind turns down. So a newly named slip goes into a problem's parts, never into that test.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from bayesapp.teaching.practice import choices, known_sigma, priors, unknown_sigma
from bayesapp.teaching.practice.problem import Problem
from bayesapp.teaching.practice.studies import SUBJECTS, Study, draw_study, pick


class Kind(NamedTuple):
    label: str
    pose: Callable[[Study, np.random.Generator], Problem | None]


class Mixed(NamedTuple):
    label: str
    kinds: tuple[str, ...]


KINDS = {
    "posterior": Kind("Posterior mean and SD", known_sigma.posterior),
    "credible": Kind("Credible interval", partial(known_sigma.interval, predicting=False)),
    "prediction": Kind("Prediction interval", partial(known_sigma.interval, predicting=True)),
    "tail": Kind("Tail probability", known_sigma.tail),
    "size": Kind("Sample size for a width", known_sigma.size),
    "picture": Kind("Which picture is the posterior?", choices.picture),
    "meaning": Kind("What an interval means", choices.meaning),
    "prior": Kind("Setting a prior", priors.prior),
    "t_credible": Kind(
        "σ unknown: credible interval", partial(unknown_sigma.with_flat_prior, predicting=False)
    ),
    "t_prediction": Kind("σ unknown: prediction", partial(unknown_sigma.with_flat_prior, predicting=True)),
    "t_conjugate": Kind("σ unknown: conjugate prior", unknown_sigma.with_conjugate_prior),
}
MIXED = "mixed"
MIXTURES = {
    MIXED: Mixed("Mixed: calculations", ("posterior", "credible", "prediction", "tail", "size")),
    "ideas": Mixed("Mixed: ideas", ("picture", "meaning", "prior")),
    "unknown": Mixed("Mixed: σ unknown", ("t_credible", "t_prediction", "t_conjugate")),
    "all": Mixed(
        "Mixed: everything",
        (
            *("picture", "posterior", "credible", "meaning", "prior", "prediction", "tail", "size"),
            *("t_credible", "t_prediction", "t_conjugate"),
        ),
    ),
}
_LEVELS = (0.9, 0.95, 0.95, 0.95, 0.99)


def kind_of(number: int, kind: str) -> str:
    """A mixture takes its kinds in turn."""
    kinds = MIXTURES[kind].kinds if kind in MIXTURES else (kind,)
    return kinds[(number - 1) % len(kinds)]


def make_problem(number: int, kind: str = MIXED, sheet: int | None = None) -> Problem:
    """Problems that follow each other differ in subject. A sheet has its own series."""
    kind, series = kind_of(number, kind), [number] if sheet is None else [number, sheet, 1]
    # The first five kinds share their draws. Any other has its own, or one problem would give away another.
    rng = np.random.default_rng(series if kind in MIXTURES[MIXED].kinds else [*series, *kind.encode()])
    # The extra step after each pass pairs every kind with every subject in turn.
    subject = SUBJECTS[(number + (number - 1) // len(SUBJECTS) + 3 * (sheet or 0)) % len(SUBJECTS)]
    level, pose = pick(_LEVELS, rng), KINDS[kind].pose
    while True:
        study = draw_study(subject, rng)
        if problem := pose(replace(study, scenario=replace(study.scenario, level=level)), rng):
            return problem
