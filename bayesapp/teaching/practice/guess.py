"""Rounds of guessing the posterior, and what to say about a guess."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape

import numpy as np

from bayesapp.compute.distributions.families import Normal
from bayesapp.compute.fit import Fit
from bayesapp.compute.models.conjugate import Compromise, compromise, standard_error
from bayesapp.report.digits import chance, decimals, fixed
from bayesapp.report.html import reply, table
from bayesapp.scenario.ranges import Range, even_range, sd_range
from bayesapp.scenario.scenario import Scenario
from bayesapp.scenario.wording import WORDS, Wording
from bayesapp.teaching.practice.studies import SUBJECTS, Study, Subject, draw_study

NEAR_IN_SDS = 0.25
NEAR_RATIO = 1.12
_ABOUT_HALF = 0.15
RIGHT = "right"
# What is said to one student, and of so many in a class.
CENTRES = {
    RIGHT: ("Well placed: {}.", "placed it well"),
    "outside": (
        "Your centre is outside the two peaks, and the posterior's is always between them: {}.",
        "put it outside the two peaks",
    ),
    "halfway": ("You went about halfway, but the narrower curve pulls harder: {}.", "put it about halfway"),
    "likelihood": ("Too near the likelihood: {}.", "put it too near the likelihood"),
    "prior": ("Too near the prior: {}.", "put it too near the prior"),
}
WIDTHS = {
    RIGHT: ("About right: the posterior is {}, the narrower of the two curves.", "had the width about right"),
    "as wide": (
        "Too wide: the posterior is narrower than both curves, however far apart they are. Here it is {}.",
        "made it too wide",
    ),
    "wide": (
        "Narrower than both curves, as it should be, but still too wide: the posterior is {}.",
        "made it too wide",
    ),
    "narrow": (
        "Too narrow, which claims more than prior and data know together: the posterior is {}.",
        "made it too narrow",
    ),
}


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


def slips_in(guess: Normal, scenario: Scenario) -> tuple[str, str]:
    """The keys in CENTRES and WIDTHS that describe a guess."""
    truth = compromise(scenario.mu0, scenario.tau0, scenario.sigma, scenario.n, scenario.ybar)
    return _centre(guess.mean, scenario, truth), _width(guess.sd, _narrower(scenario)[0], truth)


def _centre(mean: float, scenario: Scenario, truth: Compromise[float]) -> str:
    mu0, ybar = scenario.mu0, scenario.ybar
    if abs(mean - truth.mean) <= NEAR_IN_SDS * truth.sd:
        return RIGHT
    if not min(mu0, ybar) <= mean <= max(mu0, ybar):
        return "outside"
    pull = (mean - mu0) / (ybar - mu0)  # the weight that the guess gives to the data
    if abs(pull - 0.5) < min(_ABOUT_HALF, abs(truth.data_weight - 0.5) / 2):
        return "halfway"
    return "likelihood" if pull > truth.data_weight else "prior"


def _width(sd: float, narrower: float, truth: Compromise[float]) -> str:
    if sd >= narrower:
        return "as wide"
    if 1 / NEAR_RATIO <= sd / truth.sd <= NEAR_RATIO:
        return RIGHT
    return "wide" if sd > truth.sd else "narrow"


def _narrower(scenario: Scenario) -> tuple[float, str]:
    return min((scenario.tau0, "prior"), (float(standard_error(scenario.sigma, scenario.n)), "likelihood"))


def _truths(scenario: Scenario) -> tuple[str, str]:
    """What is so of the posterior's centre, and of its width."""
    truth = compromise(scenario.mu0, scenario.tau0, scenario.sigma, scenario.n, scenario.ybar)
    narrower, name = _narrower(scenario)
    share = truth.sd / narrower
    return (
        f"the data have {chance(truth.data_weight)} of the weight and the prior {chance(truth.prior_weight)}",
        f"{f'{share:.0%} as wide as' if share < 0.99 else 'only just narrower than'} the {name}",
    )


def judge(guess: Normal, scenario: Scenario) -> Verdict:
    (centre, width), (weights, share) = slips_in(guess, scenario), _truths(scenario)
    return Verdict(CENTRES[centre][0].format(weights), WIDTHS[width][0].format(share))


def judge_class(guesses: Sequence[Normal], scenario: Scenario) -> Verdict:
    """The commonest slip in each part."""

    def commonest(slips: Sequence[str], words: Mapping[str, tuple[str, str]]) -> str:
        wrong = Counter(words[each][1] for each in slips if each != RIGHT)
        did, count = wrong.most_common()[0] if wrong else (words[RIGHT][1], len(slips))
        return f"{count:,} of {len(slips):,} {did}"

    centres, widths = zip(*(slips_in(each, scenario) for each in guesses), strict=True)
    weights, share = _truths(scenario)
    return Verdict(
        f"{commonest(centres, CENTRES)}: {weights}.", f"{commonest(widths, WIDTHS)}: it is {share}."
    )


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
