"""Turning what someone believes into a prior. None if a slip could pass for the right answer."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from bayesapp.compute.distributions.families import z_multiplier
from bayesapp.compute.parameters import spell
from bayesapp.report.digits import decimals_for, fixed, percent
from bayesapp.report.worked import Step, latex_number
from bayesapp.teaching.practice import parts
from bayesapp.teaching.practice.parts import LEEWAY, RIGHT, Ways
from bayesapp.teaching.practice.problem import Calculation, places_for, stand_apart, to_places
from bayesapp.teaching.practice.slips import allowed_z, mistaken_z
from bayesapp.teaching.practice.studies import Study, pick, rounded


@dataclass(frozen=True)
class _Belief:
    """Its centre is the study's μ₀. The two steps stop short of their results."""

    words: str
    to_mean: Step
    to_sd: Step
    sds: Ways
    wrong_means: Ways = field(default_factory=dict)


def _reaching(distance: float, zs: Ways) -> dict[str, list[float]]:
    """The SDs, where a stated value is this far from the centre."""
    return {slip: [distance / z for z in each] for slip, each in zs.items()} | {
        "undivided": [distance],
        "multiplied": [distance * z for z in zs[RIGHT]],
    }


def _by_range(study: Study, _: np.random.Generator) -> _Belief:
    mu0, level = study.scenario.mu0, study.scenario.level
    zs = allowed_z(level)
    reach = rounded(zs[0] * study.scenario.tau0, study.scenario.tau0)
    low, high = (round(end, 9) for end in (mu0 - reach, mu0 + reach))
    return _Belief(
        f"is {percent(level)} sure that θ is between {study.amount(low)} and {study.amount(high)}, and thinks it as "
        "likely to be below that range as above it",
        Step(
            "mean",
            "The prior mean is the middle of the range.",
            rf"\mu_0 = \frac{{{spell(low)} + {spell(high)}}}{{2}}",
        ),
        Step(
            "sd",
            f"The central {percent(level)} of a Normal is 2z SDs wide.",
            rf"\tau_0 = \frac{{{spell(high)} - {spell(low)}}}{{2 \times {latex_number(zs[0], 4)}}}",
        ),
        _reaching(reach, {RIGHT: zs} | mistaken_z(level)) | {"whole_width": [2 * reach / z for z in zs]},
    )


def _by_percentile(study: Study, rng: np.random.Generator) -> _Belief:
    mu0, share = study.scenario.mu0, pick((0.9, 0.95), rng)
    z = z_multiplier(2 * share - 1)
    reach = rounded(z * study.scenario.tau0, study.scenario.tau0)
    high = round(mu0 + reach, 9)
    return _Belief(
        f"thinks that θ is as likely to be above {study.amount(mu0)} as below it, and is {percent(share)} sure that "
        f"it is below {study.amount(high)}",
        Step("mean", "A Normal has half of its probability on each side of its mean.", r"\mu_0"),
        Step(
            "sd",
            f"{percent(share)} of a Normal is below the point {latex_number(z, 4)} SDs above its mean.",
            rf"\tau_0 = \frac{{{spell(high)} - {spell(mu0)}}}{{{latex_number(z, 4)}}}",
        ),
        _reaching(reach, {RIGHT: (z, round(z, 2)), "two_tail_z": allowed_z(share)}),
        {"midpoint": [mu0 + reach / 2]},
    )


def _by_worth(study: Study, rng: np.random.Generator) -> _Belief:
    sigma, worth = study.scenario.sigma, pick((3, 4, 5, 8, 10, 12, 20), rng)
    return _Belief(
        f"guesses that θ is {study.amount(study.scenario.mu0)}, and trusts that guess as much as the mean of "
        f"m = {worth} {study.subject.plural}",
        Step("mean", "The prior is centred on the guess.", r"\mu_0"),
        Step(
            "sd",
            f"It is as wide as the standard error of a mean of {worth}.",
            rf"\tau_0 = \frac{{\sigma}}{{\sqrt{{m}}}} = \frac{{{spell(sigma)}}}{{\sqrt{{{worth}}}}}",
        ),
        {
            RIGHT: [sigma / math.sqrt(worth)],
            "worth_no_root": [sigma / worth],
            "worth_inverted": [sigma * math.sqrt(worth)],
        },
    )


def prior(study: Study, rng: np.random.Generator) -> Calculation | None:
    belief, mu0 = pick((_by_range, _by_percentile, _by_worth), rng)(study, rng), study.scenario.mu0
    tau0 = belief.sds[RIGHT][0]
    sds = {**belief.sds, "individuals_sd": [study.scenario.sigma], "prior_variance": [tau0**2]}
    wrong = [(sd,) for slip, each in sds.items() if slip != RIGHT for sd in each]
    # Half the usual leeway, or no 99% range would be set: its one-tail z is only a tenth smaller.
    if not stand_apart([*zip(sds[RIGHT])], wrong, max(LEEWAY / 2 * tau0, 0.6 * 10 ** -places_for(tau0))):
        return None
    results = spell(mu0), fixed(tau0, int(decimals_for(tau0)))
    return Calculation(
        replace(study, scenario=replace(study.scenario, tau0=float(results[1]), n=0, ybar=mu0)),
        f"{study.subject.opening} Individual values are Normal about θ, {study.subject.wording.mean}, with known SD "
        f"σ = {study.amount(study.scenario.sigma)}. Before there are any data, an expert {belief.words}.",
        f"Find the mean μ₀ and the SD τ₀ of the Normal prior that says this, {to_places(places_for(tau0))}.",
        [
            replace(step, latex=f"{step.latex} = {result}")
            for step, result in zip((belief.to_mean, belief.to_sd), results, strict=True)
        ],
        *parts.mean_and_sd("prior", {RIGHT: [mu0], **belief.wrong_means}, sds),
    )
