"""Problems of understanding, with four answers to choose from. None if a wrong one is too nearly right."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.models.conjugate import compromise, standard_error
from bayesapp.figures.candidates import candidate_pictures
from bayesapp.report.digits import chance, fixed, percent
from bayesapp.report.worked import Step
from bayesapp.teaching.practice.known_sigma import TO_THE_POSTERIOR
from bayesapp.teaching.practice.problem import Candidate, MultipleChoice, places_for, steps
from bayesapp.teaching.practice.studies import Study, pick

_THETA, _NEXT, _NEXT_MEAN, _ALL, _REPEATS = "theta", "next", "next mean", "all", "repeats"
# For each interval: what is true of it, and the slip behind each thing that is not.
_READINGS = {
    "credible": (
        _THETA,
        {_ALL: "about_individuals", _NEXT_MEAN: "about_next_mean", _REPEATS: "as_confidence"},
    ),
    "prediction": (_NEXT, {_THETA: "about_theta", _NEXT_MEAN: "about_next_mean", _REPEATS: "as_confidence"}),
    "confidence": (
        _REPEATS,
        {_THETA: "as_credible", _ALL: "about_individuals", _NEXT_MEAN: "about_next_mean"},
    ),
}


def _lettered(candidates: Sequence[Candidate], rng: np.random.Generator) -> dict[str, Candidate]:
    return dict(zip("ABCD", (candidates[place] for place in rng.permutation(4)), strict=True))


def meaning(study: Study, rng: np.random.Generator) -> MultipleChoice | None:
    scenario, subject, name = study.scenario, study.subject, pick(list(_READINGS), rng)
    (true, slips), level, share = _READINGS[name], scenario.level, percent(scenario.level)
    theta, error = scenario.fit.posterior, float(standard_error(scenario.sigma, scenario.n))
    new_value, new_mean = scenario.fit.predictive, Normal(theta.mean, math.hypot(theta.sd, error))
    source = {"credible": theta, "prediction": new_value, "confidence": Normal(scenario.ybar, error)}[name]
    low, high = source.interval(level)
    held = {_THETA: theta, _NEXT: new_value, _ALL: new_value, _NEXT_MEAN: new_mean}
    inside = {key: each.between(low, high) for key, each in held.items()}
    if any(0.6 < (1 - inside[key]) / (1 - level) < 1.6 for key in slips if key in inside):
        return None
    probably = f"Given the prior and the data, there is a {share} probability that"
    statements = {
        _THETA: f"{probably} {subject.wording.mean} is in this interval",
        _NEXT: f"{probably} {subject.wording.individual} will be in this interval",
        _NEXT_MEAN: f"{probably} the mean of {scenario.n} more {subject.plural} will be in this interval",
        _ALL: f"About {share} of all such {subject.plural}, measured or not, have a value in this interval",
        _REPEATS: f"Whatever {subject.wording.mean} is, {share} of all samples would give an interval that holds it",
    }
    ends = [fixed(end, places_for(source.sd)) for end in (low, high)]

    def probability(key: str, symbol: str, words: str) -> Step:
        value = chance(inside[key]).replace("%", r"\%").replace("over ", r"\text{over }")
        return Step(key, words, rf"P({ends[0]} < {symbol} < {ends[1]}) = {value}")

    return MultipleChoice(
        study,
        f"{study.model} {study.sample} The {share} {name} interval runs from {ends[0]} to {ends[1]}"
        f"\N{NO-BREAK SPACE}{subject.wording.units}.",
        "Which statement says what this interval means?",
        [
            probability(_THETA, r"\theta", "The posterior gives the probability that the mean θ is inside."),
            probability(_NEXT, r"y_\text{new}", "One new value also varies about θ, by σ."),
            probability(_NEXT_MEAN, r"\bar y_\text{new}", "The mean of a new sample varies about θ by σ/√n."),
            Step(
                _REPEATS,
                f"Only the confidence interval, which has no prior, holds θ in {share} of samples whatever θ is.",
                r"\bar y \pm z\,\sigma/\sqrt{n}",
            ),
        ],
        _lettered(
            [
                Candidate(statements[true]),
                *(Candidate(statements[key], (slip,)) for key, slip in slips.items()),
            ],
            rng,
        ),
    )


def picture(study: Study, rng: np.random.Generator) -> MultipleChoice | None:
    """Two centres by two widths, so that the right picture is not the one that the others most resemble."""
    scenario = study.scenario
    mu0, tau0, ybar = scenario.mu0, scenario.tau0, scenario.ybar
    right = compromise(mu0, tau0, scenario.sigma, scenario.n, ybar)
    if 0.25 < right.data_weight < 0.75:
        return None
    error, places = float(standard_error(scenario.sigma, scenario.n)), places_for(right.sd)
    centre = pick(
        [(("equal_weights",), (mu0 + ybar) / 2), (("swapped_weights",), mu0 + ybar - right.mean)], rng
    )
    width = pick([(("widened",), math.hypot(tau0, error)), (("averaged_sds",), (tau0 + error) / 2)], rng)
    curves = {
        (*in_mean, *in_sd): Normal(mean, sd)
        for (in_mean, mean), (in_sd, sd) in product([((), right.mean), centre], [((), right.sd), width])
    }
    svgs = candidate_pictures(Normal(mu0, tau0), Normal(ybar, error), list(curves.values()))
    candidates = [
        Candidate(
            f"A curve with mean {fixed(curve.mean, places)} and SD {fixed(curve.sd, places)}", slips, svg
        )
        for (slips, curve), svg in zip(curves.items(), svgs, strict=True)
    ]
    return MultipleChoice(
        study,
        f"{study.model} {study.sample}",
        "In which picture is the solid curve the posterior? You need no arithmetic.",
        steps(study, *TO_THE_POSTERIOR),
        _lettered(candidates, rng),
    )
