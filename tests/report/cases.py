"""Seeded random scenarios, under every prior and every model."""

from copy import copy
from functools import cached_property
from itertools import product
from urllib.parse import urlencode

import numpy as np

from bayesapp.compute.errors import InputError
from bayesapp.scenario.examples import wording_of
from bayesapp.scenario.link import scenario_from_query
from bayesapp.scenario.scenario import MODELS, PRIORS
from tests.report.reference import UNKNOWN, Reference

# Small samples are where sentences go wrong, so each prior and model meets each of these.
_SIZES = ((0,), (1, 2), (2, 3, 4), (10, 30, 60, 100))


class Case:
    """The numbers that were drawn, what the applet makes of their link, and what is `true` of them."""

    def __init__(self, given):
        self.given, self.true, self.scenario = given, Reference(given), scenario_from_query(link_of(given))
        self.__dict__.update(
            {key: given[key] for key in ("prior", "model", "n", "ybar", "s", "sigma", "level")}
        )
        self.values, self.wording = np.array(given.get("values", ())), wording_of(self.scenario)

    def __repr__(self):
        return link_of(self.given)

    @property
    def fit(self):
        return self.scenario.fit

    @cached_property
    def refusal(self):
        try:
            self.fit  # noqa: B018
        except InputError as error:
            return str(error)
        return ""

    def changed(self, **given):
        return Case(self.given | given)

    def with_n(self, n):
        values = _rounded(self.ybar + self.sigma * np.linspace(-1, 1, n))
        return self.changed(**_summary(values), values=values)

    def noting(self, **choices):
        """With what a view adds to the scenario."""
        noted = copy(self)
        noted.__dict__.update(choices)
        return noted

    def rng(self):
        return np.random.default_rng(self.given["seed"])


def link_of(given):
    query = {
        key: " ".join(map(str, value)) if isinstance(value, list) else value
        for key, value in given.items()
        if key != "model" and not (key in ("n", "ybar", "s") and "values" in given)
    }
    if given["model"] in UNKNOWN:
        query |= {"sigma": "unknown", "conjugate": "yes" if given["model"] == "conjugate" else "no"}
    if given["model"] == "se":
        query["se"] = given["sigma"]
    return urlencode(query | ({"earlier": link_of(given["earlier"])} if "earlier" in given else {}))


def _rounded(numbers):
    return np.round(numbers, 5).tolist()


def _summary(values):
    return {"n": len(values), "ybar": np.mean(values), "s": np.std(values, ddof=1) if values[1:] else 0.0}


def _draw(rng, prior, model, sizes, near=None):
    def scale(low, high):
        return float(f"{np.exp(rng.uniform(np.log(low), np.log(high))):.2g}")

    has_story = rng.random() < 0.5
    centre, sigma = near or ((98.0, scale(0.3, 9)) if has_story else (rng.normal(0, 100), scale(0.05, 50)))
    tau0, n = float(f"{sigma * scale(0.03, 5):.2g}"), 1 if model == "se" else int(rng.choice(sizes))
    se = sigma / max(n, 1) ** 0.5
    # Half of the priors are at odds with the data.
    mu0 = _rounded(centre + np.hypot(tau0, se) * rng.choice([-4, -0.7, 0.7, 3]) * rng.uniform(0.7, 1.3))
    given = {"prior": prior, "model": model, "mu0": mu0, "tau0": tau0, "sigma": sigma}
    given |= {"level": float(rng.choice([0.5, 0.9, 0.95, 0.99])), "seed": int(rng.integers(1e6))}
    given |= {"n": n, "ybar": _rounded(centre), "s": sigma} | (
        {"example": "temperature"} if has_story else {}
    )
    if n and (model == "t" or (model != "se" and rng.random() < 0.7)):
        noise = rng.standard_t(rng.choice([2, 100]), n)
        given |= _summary(values := _rounded(centre + sigma * noise)) | {"values": values}
    if model == "t":
        given["df"] = float(rng.choice([2.5, 3, 10]))
    if model in ("guess", "conjugate"):
        given |= {"sigma0": float(f"{sigma * scale(0.5, 2):.2g}"), "nu0": float(rng.choice([1, 2, 8]))}
    if prior == "uniform":
        given |= {"low": _rounded(mu0 - 2 * tau0), "high": _rounded(mu0 + 2 * tau0)}
    if prior == "mixture":
        given |= {"mu1": _rounded(2 * centre - mu0), "tau1": tau0 * int(rng.choice([1, 4])), "weight": 0.7}
    if prior == "discrete":
        given |= {
            "thetas": _rounded(mu0 + tau0 * np.arange(-2, 3)),
            "weights": rng.integers(1, 4, 5).tolist(),
        }
    if prior == "earlier":
        first = rng.choice(["cauchy", "normal"]), rng.choice(["normal", "unknown"])
        given["earlier"] = _draw(rng, *map(str, first), (5, 20), (centre, sigma))
    return given


def draw_cases(seed, rounds):
    rng = np.random.default_rng(seed)
    return [
        Case(_draw(rng, prior, model, sizes))
        for _, sizes, prior, model in product(range(rounds), _SIZES, PRIORS, MODELS)
    ]


CASES = draw_cases(1, 1)
FITTED = [case for case in CASES if not case.refusal]

# Two peaks, one of them ten thousand times as narrow: too hard for a grid, and for a walk.
NEEDLES = [
    case.changed(tau0=case.given["tau0"] / 1e4) for case in FITTED if (case.prior, case.n) == ("mixture", 0)
]


def one_of_each(cases, kind=lambda case: (case.prior, case.model)):
    """For what is slow."""
    shuffled = np.random.default_rng(1).permutation(len(cases))
    return list({kind(cases[place]): cases[place] for place in shuffled}.values())
