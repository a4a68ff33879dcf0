"""Explore draws a sound picture, or says why not, for any prior, model and view."""

import os
import random
from urllib.parse import urlencode

import numpy as np
import pytest

PRIORS = ["normal"] * 3 + ["flat", "uniform", "cauchy", "mixture", "discrete"]
MODELS = [{}, {}, {"se": 1}, {"s": 1}, {"s": 1, "sigma0": 1}, {"s": 1, "sigma0": 1, "conjugate": "yes"}]


def any_link(rng):
    scale = 10 ** rng.choice([-9, -3, 0, 0, 0, 4, 8])
    centre = rng.choice([0, 1, -3, 500]) * scale

    def spread():
        return f"{scale * 10 ** rng.uniform(-2.5, 2):.2g}"

    def place():
        return f"{centre + scale * rng.choice([0, 1, 30]) * rng.uniform(-1, 1):.6g}"

    link = {"prior": rng.choice(PRIORS), "mu0": place(), "tau0": spread(), "ybar": place()}
    model = {key: value if key == "conjugate" else spread() for key, value in rng.choice(MODELS).items()}
    link |= {
        "sigma": "unknown" if "s" in model else spread(),
        "n": rng.choice([0, 1, 2, 3, 30, 10**4, 10**8]),
    }
    options = {
        "show": rng.choice(["zoom", "before", "hide", "hide,before"]),
        "cut": rng.choice([place(), f"{place()} {place()}"]),
        "present": rng.choice(["prior", "data", "likelihood", "posterior"]),
        "m": 20,
        "level": rng.choice([0.5, 0.999]),
        "prior_by": rng.choice(["variance", "worth", "interval"]),
    }
    return urlencode(link | model | {key: value for key, value in options.items() if rng.random() < 0.25})


def assert_is_sound(page):
    assert "evaluated at a number" not in page.text
    assert "nan" not in page.text.split()
    if "curves" not in page.charts:
        assert page.alerts
        return
    figure = page.charts["curves"]["figure"]
    for axis in (each for name, each in figure["layout"].items() if "axis" in name):
        assert -np.inf < axis["range"][0] < axis["range"][1] < np.inf
    (left, right), top = figure["layout"]["xaxis"]["range"], figure["layout"]["yaxis"]["range"][1]
    if (posterior := page.traces("curves").get("Posterior")) and posterior["visible"]:
        low, high = page.scenario.fit.posterior.interval(page.scenario.level)
        assert left <= low <= high <= right
        assert top / 8 < np.nanmax(posterior["y"]) < top


@pytest.mark.parametrize("seed", range(int(os.environ.get("BAYESAPP_PICTURES", "40"))))
def test_any_scenario(screen, seed):
    rng = random.Random(seed)
    page = screen(query=any_link(rng))
    print(page.query)
    assert_is_sound(page)
    assert_is_sound(page.enter(rng.choice(["draw_sample", "add_pin", "threshold"]), "on"))
