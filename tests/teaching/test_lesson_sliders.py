"""The bundled explanations stay true wherever their sliders stand."""

import re
from itertools import product

import numpy as np
import pytest
from scipy import stats

from bayesapp.teaching.lessons.charts import CHARTS
from bayesapp.teaching.lessons.checking import check_lesson
from bayesapp.teaching.lessons.files import lesson_files, read_lesson
from bayesapp.teaching.lessons.sliders import step_ranges

STEPS = {
    f"{name}-{number}": step
    for name, path in lesson_files().items()
    for number, step in enumerate(read_lesson(path, CHARTS).steps, 1)
    if step.sliders
}
Z = stats.norm.ppf(0.975)


class ByHand:
    def __init__(self, mu0, tau0, sigma, n, ybar):
        self.mu0, self.tau0, self.sigma, self.n, self.ybar = mu0, tau0, sigma, n, ybar
        self.sd = (tau0**-2 + n / sigma**2) ** -0.5
        self.weight = n / sigma**2 * self.sd**2
        self.mean = mu0 + self.weight * (ybar - mu0)
        self.se = sigma / n**0.5 if n else None
        self.next_sd = np.hypot(self.sd, sigma)
        self.percent = 100 * self.weight


def around(centre, sd):
    return [centre - Z * sd, centre + Z * sd]


def midges(at):
    """Integrating out σ leaves a t likelihood, which is multiplied by the prior on a grid."""
    se = 0.13 / at.n**0.5
    theta = at.ybar + se * np.sinh(np.linspace(-7, 7, 40_001))
    height = stats.t.pdf(theta, at.n - 1, at.ybar, se) * stats.norm.pdf(theta, at.mu0, at.tau0)
    area = np.cumsum(np.append(0, np.diff(theta) * (height[1:] + height[:-1])))
    shortcut = ByHand(at.mu0, at.tau0, 0.13, at.n, at.ybar)
    return [at.n, *np.interp([0.025, 0.975], area / area[-1], theta), *around(shortcut.mean, shortcut.sd)]


# Every number in the explanation, in order.
SAYS = {
    "three-curves-1": lambda at: [0.7, 95, *around(98.6, 0.7), at.tau0, *around(98.6, at.tau0)],
    "three-curves-2": lambda at: [2, 0.5**0.5, at.n, at.se] if at.n else [],
    "three-curves-3": lambda at: (
        [at.n, at.tau0, at.se, at.sd] * bool(at.n) + [95, 95, *around(at.mean, at.sd)]
    ),
    "compromise-1": lambda at: [1 / 0.49, at.n, at.n, at.percent],
    "compromise-2": lambda at: [at.tau0, (15 / at.tau0) ** 2, at.n, at.percent],
    "compromise-3": lambda at: [at.sd, 97.7, (1 / 0.49 + 2) ** -0.5, at.ybar],
    "compromise-4": lambda at: [0.1, 97.6, 10, at.tau0, at.percent, at.mean],
    "prediction-2": lambda at: [208, 1, 0.27047, 3.92925, at.n, at.sigma, 2 * Z * at.sd, 2 * Z * at.next_sd],
    "prediction-3": lambda at: [at.n, at.sd, 600, at.next_sd],
    "choosing-a-prior-1": lambda at: [at.tau0, 95, *around(100, at.tau0), 10, at.percent],
    "choosing-a-prior-3": lambda at: [at.mean] + [at.n, at.sd, at.se] * bool(at.n),
    "unknown-sigma-2": midges,
}


def positions(step):
    """Every position of one slider. Of two, a lattice that takes in the ends and the smallest n."""
    ranges = step_ranges(step)
    every = 1 if len(ranges) == 1 and step.then.model == "normal" else 9
    steps = [sorted({*span.steps[:3], *span.steps[::every], span.steps[-1]}) for span in ranges.values()]
    for values in product(*steps):
        yield {
            key: int(value) if key == "n" else float(value) for key, value in zip(ranges, values, strict=True)
        }


@pytest.mark.parametrize("name", STEPS)
def test_every_number_is_right_wherever_the_sliders_stand(name):
    step = STEPS[name].filled()
    for moved in positions(step):
        at = ByHand(**{key: step.then[key] for key in ("mu0", "tau0", "sigma", "n", "ybar")} | moved)
        text = step.explanation_at(step.then.changed(**moved))
        shown = re.findall(r"(under |over )?(-?[0-9][0-9,]*)(\.[0-9]+)?", text)
        for (bound, whole, fraction), true in zip(shown, SAYS[name](at), strict=True):
            number = float(whole.replace(",", "") + fraction)
            if bound:
                assert true < number if bound == "under " else true > number, text
            else:
                assert abs(number - true) <= 0.51 * 10.0 ** -len(fraction[1:]), text


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_it_starts_as_the_filled_explanation_whether_or_not_the_step_is_filled(step):
    filled = step.filled()
    assert step.explanation_at(step.then) == filled.explanation_at(step.then) == filled.explanation


def test_n_starts_where_there_is_a_posterior():
    assert step_ranges(STEPS["compromise-1"])["n"].counts[:3] == (0, 1, 2)
    assert step_ranges(STEPS["unknown-sigma-2"])["n"].counts[:3] == (2, 3, 4)


@pytest.mark.parametrize("name", lesson_files())
def test_a_bundled_lesson_passes_the_check(name):
    assert check_lesson(lesson_files()[name]) == []
