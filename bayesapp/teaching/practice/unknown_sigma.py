"""Intervals with σ unknown. Each gives None for a study in which a slip could pass for the right answer."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import cast

import numpy as np

from bayesapp.compute.distributions.families import StudentT
from bayesapp.report.digits import fixed, percent
from bayesapp.report.worked import Step
from bayesapp.teaching.practice import parts
from bayesapp.teaching.practice.parts import LEEWAY, RIGHT, carried, intervals
from bayesapp.teaching.practice.problem import Calculation, places_for, stand_apart, steps, to_places
from bayesapp.teaching.practice.slips import allowed_z
from bayesapp.teaching.practice.studies import Study, pick, rounded

_FEW = (3, 4, 5, 6)  # with more, t is too near z to tell which was used
_TO_THE_SCALE = ("worth", "mean", "squares", "df", "scale")


def with_flat_prior(study: Study, rng: np.random.Generator, *, predicting: bool) -> Calculation | None:
    n, s = pick(_FEW, rng), study.scenario.sigma
    study = replace(study, scenario=study.scenario.changed(prior="flat", model="unknown", n=n, s=s))
    fit = study.scenario.fit
    theta = cast(StudentT, fit.posterior)
    scale = theta.scale * math.sqrt(n + 1) if predicting else theta.scale
    wrong = {"credible": theta.scale} if predicting else {"s_over_n": s / n}
    return _interval(
        study,
        "Nothing else is known, so the prior is flat (for θ and for log σ).",
        f"prediction interval for {study.subject.wording.individual}"
        if predicting
        else "credible interval for θ",
        steps(study, *_TO_THE_SCALE, "prediction" if predicting else "credible"),
        {RIGHT: theta.centre},
        {RIGHT: scale, "s_alone": s} | wrong,
        {"wrong_df": n},
    )


def with_conjugate_prior(study: Study, rng: np.random.Generator) -> Calculation | None:
    before, n, kappa0, nu0 = study.scenario, pick(_FEW, rng), pick((1, 2, 4), rng), pick((1, 2, 3), rng)
    mu0, sigma0 = before.mu0, before.sigma
    s = rounded(sigma0 * rng.uniform(0.7, 1.3), sigma0)
    ybar = rounded(mu0 + pick((-1, 1), rng) * rng.uniform(1.2, 2.2) * sigma0, sigma0)
    scenario = before.changed(
        model="conjugate", tau0=sigma0 / math.sqrt(kappa0), sigma0=sigma0, nu0=nu0, n=n, ybar=ybar, s=s
    )
    study, theta = replace(study, scenario=scenario), cast(StudentT, scenario.fit.posterior)
    return _interval(
        study,
        f"The prior is conjugate. Its guess at θ is μ₀ = {study.amount(mu0)}, and its guess at σ is "
        f"σ₀ = {study.amount(sigma0)}. Counted in observations, they are worth κ₀ = {kappa0} and ν₀ = {nu0}.",
        "credible interval for θ",
        steps(study, *_TO_THE_SCALE, "credible"),
        {RIGHT: theta.centre, "data_alone": ybar, "equal_weights": (mu0 + ybar) / 2},
        {
            RIGHT: theta.scale,
            "data_alone": s / math.sqrt(n),
            "no_kappa": theta.scale * math.sqrt(kappa0 + n),
            "no_gap": math.sqrt((nu0 * sigma0**2 + (n - 1) * s**2) / (theta.df * (kappa0 + n))),
        },
        {"wrong_df": n - 1, "data_alone": n - 1},
    )


def _t(df: float, level: float) -> tuple[float, ...]:
    """Exact, and as tables give it."""
    t = StudentT(0, 1, df).interval(level)[1]
    return t, round(t, 3), round(t, 2)


def _table(dfs: Iterable[float], level: float) -> str:
    entries = ", ".join(f"{fixed(_t(df, level)[0], 3)} ({df:g}\N{NO-BREAK SPACE}df)" for df in sorted(dfs))
    return (
        f"For a {percent(level)} interval, a t table has these multipliers, by degrees of freedom: {entries}."
    )


def _interval(
    study: Study,
    prior: str,
    wanted: str,
    solution: list[Step],
    centres: dict[str, float],
    scales: dict[str, float],
    wrong_dfs: dict[str, int],
) -> Calculation | None:
    scenario, centre, scale = study.scenario, centres[RIGHT], scales[RIGHT]
    level, df, places = scenario.level, cast(StudentT, scenario.fit.posterior).df, places_for(scale)
    ts = {RIGHT: _t(df, level), "z_for_t": allowed_z(level)} | {
        slip: _t(each, level) for slip, each in wrong_dfs.items()
    }

    def ends(slip: str) -> list[tuple[float, ...]]:
        return intervals(
            carried([centres.get(slip, centre)], places),
            carried([scales.get(slip, scale)], places),
            ts.get(slip, ts[RIGHT]),
        )

    if not all(
        stand_apart(ends(RIGHT), ends(slip), LEEWAY * scale) for slip in {*centres, *scales, *ts} - {RIGHT}
    ):
        return None
    return Calculation(
        study,
        f"{study.subject.opening} Individual values are Normal about θ, {study.subject.wording.mean}, and their SD "
        f"σ is unknown. {prior} {study.sample} Its SD is s = {study.amount(scenario['s'])}. "
        + _table({df - 1, df, df + 1, *wrong_dfs.values()}, level),
        f"Find the central {percent(level)} {wanted}, {to_places(places)}.",
        solution,
        *parts.interval(
            {slip: [each] for slip, each in centres.items()},
            {slip: [each] for slip, each in scales.items()},
            ts,
        ),
    )
