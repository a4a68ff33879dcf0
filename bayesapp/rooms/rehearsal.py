"""A simulated class, which makes the usual mistakes."""

import numpy as np

from bayesapp.compute.distributions.base import Floats
from bayesapp.compute.parameters import LARGEST, SMALLEST_SD
from bayesapp.compute.randomness import generator
from bayesapp.rooms.stage import DATA, GUESS, PRIORS, Stage
from bayesapp.teaching.practice.studies import rounded

SIMULATED_STUDENTS = 40
_LONGEST_DELAY_S = 4
_GO_HALFWAY, _CHOOSE_RIGHTLY = 0.5, 0.45


def simulated_answers(stage: Stage) -> list[tuple[float, float, float | None]]:
    """Each student's delay in seconds, value and width."""
    rng, scenario = generator(stage.scenario.seed, stage.topic), stage.scenario
    delays, noise = (
        rng.uniform(0, _LONGEST_DELAY_S, SIMULATED_STUDENTS),
        rng.normal(size=(2, SIMULATED_STUDENTS)),
    )
    widths: Floats | None = None
    if stage.activity == PRIORS:
        spread = stage.vague_prior.sd
        values, widths = scenario.mu0 + 0.8 * spread * noise[0], 0.6 * spread * np.exp(0.35 * noise[1])
    elif stage.activity == DATA:
        values = np.array(
            [rounded(each, scenario.usual_sd) for each in scenario.ybar + scenario.usual_sd * noise[0]]
        )
        values[0] = rounded(scenario.ybar + 9 * scenario.usual_sd, scenario.usual_sd)  # for her to strike out
    elif stage.activity == GUESS:
        fit = stage.puzzle.scenario.fit
        goes_halfway = rng.random(SIMULATED_STUDENTS) < _GO_HALFWAY
        both = fit.ingredients.values()
        centre = np.where(goes_halfway, np.mean([each.mean for each in both]), fit.posterior.mean)
        width = np.where(goes_halfway, np.mean([each.sd for each in both]), fit.posterior.sd)
        values, widths = centre + 0.3 * fit.posterior.sd * noise[0], width * np.exp(0.15 * noise[1])
    elif stage.poll:
        knows = rng.random(SIMULATED_STUDENTS) < _CHOOSE_RIGHTLY
        values = np.where(
            knows, stage.poll.right, rng.integers(len(stage.poll.choices), size=SIMULATED_STUDENTS)
        )
    else:
        return []
    sds = [None] * SIMULATED_STUDENTS if widths is None else np.clip(widths, SMALLEST_SD, LARGEST).tolist()
    return list(zip(delays.tolist(), np.clip(values, -LARGEST, LARGEST).tolist(), sds, strict=True))
