"""Endless practice problems, each with the answers that count as right and those that its slips give."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from bayesapp.compute.distributions.families import Normal, central_interval, z_multiplier
from bayesapp.compute.parameters import spell
from bayesapp.compute.planning import n_for_sd
from bayesapp.report.digits import decimals_for, fixed, percent
from bayesapp.report.worked import Step, latex_number, worked_solution
from bayesapp.teaching.practice.slips import Working, workings
from bayesapp.teaching.practice.studies import SUBJECTS, Study, draw_study, pick, rounded

Answer = tuple[float, ...]  # a number for each blank

KINDS = {
    "posterior": "Posterior mean and SD",
    "credible": "Credible interval",
    "prediction": "Prediction interval",
    "tail": "Tail probability",
    "size": "Sample size for a width",
}
MIXED = "mixed"
# The multipliers that tables and rules of thumb give.
_TABLE_Z = {0.9: (1.645, 1.64, 1.65), 0.95: (1.96, 2.0), 0.99: (2.576, 2.58, 2.6)}
_LEVELS = (0.9, 0.95, 0.95, 0.95, 0.99)
# In SDs. Rounding at the SD's second figure moves a number by up to 0.05.
_LEEWAY = 0.06
_TO_THE_POSTERIOR = ("precision", "sd", "weights", "mean")


@dataclass(frozen=True)
class Blank:
    label: str
    places: int
    tolerance: float
    is_probability: bool = False


@dataclass(frozen=True)
class Problem:
    study: Study
    given: str
    question: str
    blanks: tuple[Blank, ...]
    right: list[Answer]  # the exact answer, and then those from rounded working
    slips: Mapping[str, list[Answer]]
    solution: list[Step]

    @property
    def answer(self) -> str:
        parts = zip(self.blanks, self.right[0], strict=True)
        return "; ".join(f"{blank.label}: {fixed(value, blank.places)}" for blank, value in parts)

    def is_near(self, one: Answer, other: Answer, tolerances: float = 1) -> bool:
        parts = zip(one, other, self.blanks, strict=True)
        return all(abs(a - b) <= tolerances * blank.tolerance for a, b, blank in parts)

    @property
    def is_fair(self) -> bool:
        """No answer is within the tolerance both of a right one and of a slip's."""
        wrong = [answer for answers in self.slips.values() for answer in answers]
        return not any(self.is_near(slip, right, tolerances=2) for slip in wrong for right in self.right)


def make_problem(number: int, kind: str = MIXED, sheet: int | None = None) -> Problem:
    """Problems that follow each other differ in subject and, if mixed, in kind. A sheet has its own series."""
    rng = np.random.default_rng([number] if sheet is None else [number, sheet, 1])
    kind = list(KINDS)[(number - 1) % len(KINDS)] if kind == MIXED else kind
    # The extra step after each pass pairs every kind with every subject in turn.
    subject = SUBJECTS[(number + (number - 1) // len(SUBJECTS) + 3 * (sheet or 0)) % len(SUBJECTS)]
    level = pick(_LEVELS, rng)
    while True:
        study = draw_study(subject, rng)
        problem = _BUILDERS[kind](replace(study, scenario=replace(study.scenario, level=level)), rng)
        if problem.is_fair:
            return problem


def _places(sd: float) -> int:
    """Enough to give the SD two significant figures."""
    return max(int(decimals_for(sd)) - 1, 0)


def _to(places: int) -> str:
    return f"to {places} decimal place{'s' * (places > 1)}" if places else "to the nearest whole number"


def _as_carried(working: Working) -> list[Working]:
    """A student may carry a mean and an SD forward whole or rounded."""
    places = _places(working.sd)
    return [working, Working(round(working.mean, places), round(working.sd, places))]


def _steps(study: Study, *keys: str) -> list[Step]:
    return [step for step in worked_solution(study.scenario.fit, study.scenario.level) if step.key in keys]


def _posterior(study: Study, _: np.random.Generator) -> Problem:
    (right, rough), slips = workings(study.scenario)
    places = _places(right.sd)
    return Problem(
        study,
        f"{study.model} {study.sample}",
        f"Find the posterior mean and the posterior SD of θ, {_to(places)}.",
        tuple(Blank(label, places, _LEEWAY * right.sd) for label in ("Posterior mean", "Posterior SD")),
        [(right.mean, right.sd), (rough.mean, rough.sd)],
        {name: [(each.mean, each.sd)] for name, each in slips.items()},
        _steps(study, *_TO_THE_POSTERIOR),
    )


def _interval(study: Study, *, predicting: bool) -> Problem:
    level, wording = study.scenario.level, study.subject.wording
    (right, rough), slips = workings(study.scenario, predicting=predicting)
    places, multipliers = _places(right.sd), (z_multiplier(level), *_TABLE_Z[level])

    def ends(working: Working) -> list[Answer]:
        return [central_interval(each.mean, each.sd, z) for each in _as_carried(working) for z in multipliers]

    wanted = f"prediction interval for {wording.individual}" if predicting else "credible interval for θ"
    return Problem(
        study,
        f"{study.model} {study.sample}",
        f"Find the central {percent(level)} {wanted}, {_to(places)}.",
        tuple(Blank(label, places, _LEEWAY * right.sd) for label in ("Lower end", "Upper end")),
        ends(right) + ends(rough),
        {name: ends(each) for name, each in slips.items()}
        | {"one_sd": [central_interval(right.mean, right.sd, 1)]},
        _steps(
            study, *_TO_THE_POSTERIOR, *(("predictive_sd", "prediction") if predicting else ("credible",))
        ),
    )


def _tail(study: Study, rng: np.random.Generator) -> Problem:
    (right, rough), slips = workings(study.scenario)
    cut = rounded(right.mean + pick((-1, 1), rng) * rng.uniform(0.4, 1.5) * right.sd, right.sd)
    side, sign = pick((("below", "<"), ("above", ">")), rng)

    def areas(working: Working) -> list[Answer]:
        curves = [Normal(each.mean, each.sd) for each in _as_carried(working)]
        return [(curve.cdf(cut) if side == "below" else curve.sf(cut),) for curve in curves]

    places, z = int(decimals_for(right.sd)), fixed((cut - right.mean) / right.sd, 2)
    last = Step(
        "tail",
        f"Count the posterior SDs from the mean to {spell(cut)}, and look up the standard Normal area {side} that.",
        rf"z = \frac{{{spell(cut)} - {fixed(right.mean, places)}}}{{{fixed(right.sd, places)}}} = {z}, \quad"
        rf" P(\theta {sign} {spell(cut)}) = {fixed(areas(right)[0][0], 3)}",
    )
    return Problem(
        study,
        f"{study.model} {study.sample}",
        f"Find the posterior probability that θ is {side} {study.amount(cut)}, {_to(2)}.",
        (Blank("Probability", 2, 0.01, is_probability=True),),
        areas(right) + areas(rough),
        {name: areas(each) for name, each in slips.items()}
        | {"other_tail": [(1 - area,) for (area,) in areas(right)]},
        [*_steps(study, *_TO_THE_POSTERIOR), last],
    )


def _round_up(n: float) -> int:
    """With z = 2 the n needed can be exactly whole, and a float's error must not add one to it."""
    return math.ceil(round(n, 9))


def _carried(values: list[float], figures: int) -> list[float]:
    """The values, both whole and rounded."""
    return sorted({*values, *(float(f"{each:.{figures}g}") for each in values)})


def _precisions(sd: float, figures: int) -> list[float]:
    variances = _carried([each**2 for each in _carried([sd], figures)], figures)
    return _carried([1 / each for each in variances], figures)


def _sizes(tau0: float, sigma: float, sds: list[float]) -> list[int]:
    """Each n that a student gets who rounds any of the steps to three or four figures; the exact one first."""
    sizes = [n_for_sd(tau0, sigma, sd) for sd in sds]
    for sd, figures in product(sds, (3, 4)):
        precisions = product(_precisions(sd, figures), _precisions(tau0, figures))
        lacking = _carried([total - prior for total, prior in precisions], figures)
        sizes += _carried([a * b for a, b in product(_carried([sigma**2], figures), lacking)], figures)
    return list(dict.fromkeys(map(_round_up, sizes)))


def _size(study: Study, _: np.random.Generator) -> Problem:
    tau0, sigma, level = study.scenario.tau0, study.scenario.sigma, study.scenario.level
    z = z_multiplier(level)
    width = 1.4 * z * study.scenario.fit.posterior.sd
    width = rounded(width, width)
    sds = [width / (2 * each) for each in (z, *_TABLE_Z[level])]
    needed = _sizes(tau0, sigma, sds)
    n, unrounded = needed[0], n_for_sd(tau0, sigma, sds[0])
    slips = {
        "rounded_down": [each - 1 for each in needed],
        "no_prior": _sizes(math.inf, sigma, sds),
        "half_width": _sizes(tau0, sigma, [2 * sd for sd in sds]),
        "unsquared": _sizes(math.sqrt(tau0), math.sqrt(sigma), sds),
        "variance": _sizes(tau0, sigma, [math.sqrt(sd) for sd in sds]),
    }
    # No data have been seen, so the study's scenario stands at the planned n with ȳ at the prior mean.
    planned = replace(study, scenario=replace(study.scenario, n=n, ybar=study.scenario.mu0))
    sd = latex_number(sds[0], 5)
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
        *(replace(step, words=f"Check with that n. {step.words}") for step in _steps(planned, "precision")),
        *_steps(planned, "sd"),
    ]
    return Problem(
        planned,
        study.model,
        f"What is the smallest number of {study.subject.plural} for which the {percent(level)} credible interval "
        f"for θ is at most {study.amount(width)} wide, from end to end?",
        (Blank("Sample size n", 0, 0),),
        [(each,) for each in needed],
        {name: [(each,) for each in sizes] for name, sizes in slips.items()},
        solution,
    )


_BUILDERS: dict[str, Callable[[Study, np.random.Generator], Problem]] = {
    "posterior": _posterior,
    "credible": lambda study, _: _interval(study, predicting=False),
    "prediction": lambda study, _: _interval(study, predicting=True),
    "tail": _tail,
    "size": _size,
}
