"""Rounds of guessing the posterior, and what to say about a guess."""

from dataclasses import dataclass, replace
from html import escape

import numpy as np

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.conjugate import compromise, standard_error
from bayesapp.report.digits import chance, decimals, fixed
from bayesapp.report.html import reply, table
from bayesapp.scenario.ranges import Range, even_range, sd_range
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import WORDS, Wording
from bayesapp.teaching.practice.studies import SUBJECTS, Study, Subject, draw_study

NEAR_IN_SDS = 0.25
NEAR_RATIO = 1.12


@dataclass(frozen=True)
class Verdict:
    centre: str
    width: str


def guess_round(number: int, about: Scenario | None = None) -> Study:
    """About the visitor's own example, if they have named one, with numbers of its size."""
    rng = np.random.default_rng(number)
    if not (about and about.is_named):
        return draw_study(SUBJECTS[number % len(SUBJECTS)], rng)
    wording = Wording(about.quantity, units=about.unit)
    opening = about.question or f"θ is {wording.mean}."
    study = draw_study(Subject(opening, "values", wording, about.ybar, about.usual_sd), rng)
    return replace(study, scenario=study.scenario.changed(**{key: about[key] for key in WORDS}))


def judge(guess: Normal, scenario: Scenario) -> Verdict:
    return Verdict(_centre(guess.mean, scenario), _width(guess.sd, scenario))


def _centre(mean: float, scenario: Scenario) -> str:
    mu0, ybar = scenario.mu0, scenario.ybar
    truth = compromise(mu0, scenario.tau0, scenario.sigma, scenario.n, ybar)
    weights = (
        f"the data have {chance(truth.data_weight)} of the weight and the prior {chance(truth.prior_weight)}"
    )
    if abs(mean - truth.mean) <= NEAR_IN_SDS * truth.sd:
        return f"Well placed: {weights}."
    pull = (mean - mu0) / (ybar - mu0)  # the weight that the guess gives to the data
    if not 0 <= pull <= 1:
        return f"Your centre is outside the two peaks, and the posterior's is always between them: {weights}."
    if abs(pull - 0.5) < 0.05 < abs(truth.data_weight - 0.5):
        return f"You went about halfway, but the narrower curve pulls harder: {weights}."
    return f"Too near the {'likelihood' if pull > truth.data_weight else 'prior'}: {weights}."


def _width(sd: float, scenario: Scenario) -> str:
    truth = compromise(scenario.mu0, scenario.tau0, scenario.sigma, scenario.n, scenario.ybar)
    narrower, name = min(
        (scenario.tau0, "prior"), (float(standard_error(scenario.sigma, scenario.n)), "likelihood")
    )
    share = f"{truth.sd / narrower:.0%} as wide as the {name}"
    if 1 / NEAR_RATIO <= sd / truth.sd <= NEAR_RATIO and sd < narrower:
        return f"About right: the posterior is {share}, the narrower of the two curves."
    if sd >= narrower:
        return f"Too wide: the posterior is narrower than both curves, however far apart they are. Here it is {share}."
    if sd > truth.sd:
        return f"Narrower than both curves, as it should be, but still too wide: the posterior is {share}."
    return f"Too narrow, which claims more than prior and data know together: the posterior is {share}."


def guess_ranges(fit: Fit, span: tuple[float, float]) -> tuple[Range, Range]:
    """For the centre and the width. They come from the two visible curves, and so give nothing away."""
    return even_range(*span), sd_range(0.6 * max(each.sd for each in fit.ingredients.values()))


def given_numbers(study: Study) -> str:
    scenario = study.scenario
    return (
        f"Made-up numbers: prior mean {study.amount(scenario.mu0)}, prior SD {study.amount(scenario.tau0)}; "
        f"σ = {study.amount(scenario.sigma)}, n = {scenario.n}, ȳ = {study.amount(scenario.ybar)}."
    )


def feedback(guess: Normal, scenario: Scenario) -> str:
    """The verdict, and both curves' numbers, as HTML."""
    posterior, verdict = scenario.fit.posterior, judge(guess, scenario)
    places = decimals(posterior)
    rows = [
        [name, fixed(each.mean, places), fixed(each.sd, places)]
        for name, each in (("Your guess", guess), ("Posterior", posterior))
    ]
    said = f"<p><b>Centre.</b> {escape(verdict.centre)}</p><p><b>Width.</b> {escape(verdict.width)}</p>"
    return reply(said) + table(["", "Mean", "SD"], rows)
