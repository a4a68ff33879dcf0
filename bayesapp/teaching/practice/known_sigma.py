"""Calculations with σ known. Each gives None for a study in which a slip could pass for the right answer."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product

import numpy as np

from bayesapp.compute.distributions.families import Normal, central_interval
from bayesapp.compute.parameters import spell
from bayesapp.compute.planning import n_for_sd
from bayesapp.report.digits import decimals_for, fixed, percent, significant
from bayesapp.report.worked import Step, latex_number
from bayesapp.teaching.practice import parts
from bayesapp.teaching.practice.parts import LEEWAY, RIGHT, Ways
from bayesapp.teaching.practice.problem import (
    Answer,
    Blank,
    Calculation,
    Part,
    Slips,
    places_for,
    stand_apart,
    steps,
    to_places,
)
from bayesapp.teaching.practice.slips import WITH_ANY_OTHER, Working, allowed_z, mistaken_z, workings
from bayesapp.teaching.practice.spans import near
from bayesapp.teaching.practice.studies import Study, pick, rounded

TO_THE_POSTERIOR = ("precision", "sd", "weights", "mean")
_PROBABILITY_LEEWAY = 0.01


def _as_carried(working: Working) -> list[Working]:
    """A student may carry a mean and an SD forward whole or rounded."""
    places = places_for(working.sd)
    return [working, Working(round(working.mean, places), round(working.sd, places))]


def _means_and_sds(right: Sequence[Working], slips: Mapping[str, Working]) -> tuple[Ways, Ways]:
    """Each under the slips that change it."""
    return (
        {RIGHT: [each.mean for each in right]}
        | {name: [each.mean] for name, each in slips.items() if each.mean != right[0].mean},
        {RIGHT: [right[0].sd]} | {name: [each.sd] for name, each in slips.items() if each.sd != right[0].sd},
    )


def _by_z(level: float, answers: Callable[[float], list[Answer]]) -> dict[str, list[Answer]]:
    found: dict[str, list[Answer]] = {}
    for z in allowed_z(level):
        found.setdefault(f"z = {significant(z, 4)}", []).extend(answers(z))
    return found


def posterior(study: Study, _: np.random.Generator) -> Calculation | None:
    right, slips = workings(study.scenario)
    pairs = ([(each.mean, each.sd) for each in ways] for ways in (right, slips.values()))
    if not stand_apart(next(pairs), next(pairs), LEEWAY * right[0].sd):
        return None
    return Calculation(
        study,
        f"{study.model} {study.sample}",
        f"Find the posterior mean and the posterior SD of θ, {to_places(places_for(right[0].sd))}.",
        steps(study, *TO_THE_POSTERIOR),
        *parts.mean_and_sd("posterior", *_means_and_sds(right, slips)),
    )


def interval(study: Study, _: np.random.Generator, *, predicting: bool) -> Calculation | None:
    level, wording = study.scenario.level, study.subject.wording
    right, slips = workings(study.scenario, predicting=predicting)
    mean, sd = right[0].mean, right[0].sd

    def ends(ways: Iterable[Working], zs: Sequence[float] = allowed_z(level)) -> list[Answer]:
        return [
            central_interval(each.mean, each.sd, z) for way in ways for each in _as_carried(way) for z in zs
        ]

    if not stand_apart(ends(right), [*ends(slips.values()), central_interval(mean, sd, 1)], LEEWAY * sd):
        return None
    wanted = f"prediction interval for {wording.individual}" if predicting else "credible interval for θ"
    multipliers = {RIGHT: allowed_z(level), "one_sd": (1,)} | mistaken_z(level)
    return Calculation(
        study,
        f"{study.model} {study.sample}",
        f"Find the central {percent(level)} {wanted}, {to_places(places_for(sd))}.",
        steps(study, *TO_THE_POSTERIOR, *(("predictive_sd", "prediction") if predicting else ("credible",))),
        *parts.interval(*_means_and_sds(right, slips), multipliers),
        _by_z(level, lambda z: ends(right, [z])),
    )


def tail(study: Study, rng: np.random.Generator) -> Calculation | None:
    (right, rough), slips = workings(study.scenario)
    cut = rounded(right.mean + pick((-1, 1), rng) * rng.uniform(0.4, 1.5) * right.sd, right.sd)
    side, sign = pick((("below", "<"), ("above", ">")), rng)

    def areas(working: Working) -> list[float]:
        curves = [Normal(each.mean, each.sd) for each in _as_carried(working)]
        return [curve.cdf(cut) if side == "below" else curve.sf(cut) for curve in curves]

    allowed = areas(right) + areas(rough)
    wrong: dict[Slips, list[float]] = {(name,): areas(each) for name, each in slips.items()}
    others = {(*names, "other_tail"): [1 - area for area in each] for names, each in wrong.items()}
    wrong["other_tail",] = [1 - area for area in areas(right)]
    if not stand_apart([*zip(allowed)], zip(chain(*wrong.values())), _PROBABILITY_LEEWAY):
        return None
    places, z = int(decimals_for(right.sd)), fixed((cut - right.mean) / right.sd, 2)
    last = Step(
        "tail",
        f"Count the posterior SDs from the mean to {spell(cut)}, and look up the standard Normal area {side} that.",
        rf"z = \frac{{{spell(cut)} - {fixed(right.mean, places)}}}{{{fixed(right.sd, places)}}} = {z}, \quad"
        rf" P(\theta {sign} {spell(cut)}) = {fixed(allowed[0], 3)}",
    )
    accepted = near(allowed, 2, _PROBABILITY_LEEWAY)
    mistaken = {names: near(each, 2, _PROBABILITY_LEEWAY) for names, each in wrong.items()}
    mistaken |= {names: near(each, 2, _PROBABILITY_LEEWAY / 4) for names, each in others.items()}
    return Calculation(
        study,
        f"{study.model} {study.sample}",
        f"Find the posterior probability that θ is {side} {study.amount(cut)}, {to_places(2)}.",
        [*steps(study, *TO_THE_POSTERIOR), last],
        (Blank("Probability", 2, allowed[0], accepted, is_probability=True),),
        (Part("probability", (1,), accepted, mistaken),),
    )


def _round_up(n: float) -> int:
    """With z = 2 the n needed can be exactly whole, and a float's error must not add one to it."""
    return math.ceil(round(n, 9))


def _to_figures(values: list[float], figures: int) -> list[float]:
    """The values, both whole and rounded."""
    return sorted({*values, *(float(f"{each:.{figures}g}") for each in values)})


def _precisions(sd: float, figures: int) -> list[float]:
    variances = _to_figures([each**2 for each in _to_figures([sd], figures)], figures)
    return _to_figures([1 / each for each in variances], figures)


def _sizes(tau0: float, sigma: float, sds: list[float]) -> list[int]:
    """Each n that a student gets who rounds any of the steps to three or four figures; the exact one first."""
    sizes = [n_for_sd(tau0, sigma, sd) for sd in sds]
    for sd, figures in product(sds, (3, 4)):
        precisions = product(_precisions(sd, figures), _precisions(tau0, figures))
        lacking = _to_figures([total - prior for total, prior in precisions], figures)
        sizes += _to_figures([a * b for a, b in product(_to_figures([sigma**2], figures), lacking)], figures)
    return list(dict.fromkeys(map(_round_up, sizes)))


def _sizes_by_way(tau0: float, sigma: float, sds: list[float]) -> dict[Slips, list[int]]:
    needed = _sizes(tau0, sigma, sds)
    return {
        (): needed,
        ("rounded_down",): [each - 1 for each in needed],
        ("no_prior",): _sizes(math.inf, sigma, sds),
        ("half_width",): _sizes(tau0, sigma, [2 * sd for sd in sds]),
        ("unsquared",): _sizes(math.sqrt(tau0), math.sqrt(sigma), sds),
        ("variance",): _sizes(tau0, sigma, [math.sqrt(sd) for sd in sds]),
    }


def size(study: Study, _: np.random.Generator) -> Calculation | None:
    tau0, sigma, level = study.scenario.tau0, study.scenario.sigma, study.scenario.level
    z = allowed_z(level)[0]
    width = 1.4 * z * study.scenario.fit.posterior.sd
    width = rounded(width, width)

    def sds(zs: Iterable[float]) -> list[float]:
        return [width / (2 * each) for each in zs]

    wrong = _sizes_by_way(tau0, sigma, sds(allowed_z(level)))
    needed = wrong.pop(())
    if set(needed) & set(chain(*wrong.values())):
        return None
    for in_z, zs in mistaken_z(level).items():
        ways = (
            _sizes_by_way(tau0, sigma, sds(zs))
            if in_z in WITH_ANY_OTHER
            else {(): _sizes(tau0, sigma, sds(zs))}
        )
        wrong |= {(*names, in_z): sizes for names, sizes in ways.items()}
    n, (target,), accepted = needed[0], sds([z]), near(needed, 0)
    # No data have been seen, so the study's scenario stands at the planned n with ȳ at the prior mean.
    planned = replace(study, scenario=replace(study.scenario, n=n, ybar=study.scenario.mu0))
    sd, unrounded = latex_number(target, 5), n_for_sd(tau0, sigma, target)
    solution = [
        Step(
            "target",
            "The interval is 2z posterior SDs wide, which sets the largest SD that will do.",
            rf"\tau_n = \frac{{{spell(width)}}}{{2 \times {latex_number(z, 5)}}} = {sd}",
        ),
        Step(
            "size",
            f"The data must supply the precision that the prior lacks. Round up, to n = {n}.",
            rf"n = \sigma^2 \left(\frac{{1}}{{\tau_n^2}} - \frac{{1}}{{\tau_0^2}}\right) = {spell(sigma)}^2"
            rf" \left(\frac{{1}}{{{sd}^2}} - \frac{{1}}{{{spell(tau0)}^2}}\right) = {fixed(unrounded, 2)}",
        ),
        *(replace(step, words=f"Check with that n. {step.words}") for step in steps(planned, "precision")),
        *steps(planned, "sd"),
    ]
    return Calculation(
        planned,
        study.model,
        f"What is the smallest number of {study.subject.plural} for which the {percent(level)} credible interval "
        f"for θ is at most {study.amount(width)} wide, from end to end?",
        solution,
        (Blank("Sample size n", 0, n, accepted, is_count=True),),
        (Part("sample size", (1,), accepted, {names: near(sizes, 0) for names, sizes in wrong.items()}),),
        _by_z(level, lambda each: [(_round_up(n_for_sd(tau0, sigma, *sds([each]))),)]),
    )
