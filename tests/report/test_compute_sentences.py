"""The Compute page. Where it gives advice, the condition follows it."""

import re
from functools import cache

import numpy as np
from arviz_stats.base import array_stats

from bayesapp.compute.bayes_table import bayes_table, covering_grid
from bayesapp.compute.direct import direct_draws
from bayesapp.compute.errors import InputError
from bayesapp.compute.gibbs import gibbs
from bayesapp.compute.mcmc import Run, mcmc, run_that_mixes
from bayesapp.figures.grids import usual_ends
from bayesapp.report import grids, sigma, simulation
from tests.report.cases import FITTED, NEEDLES, one_of_each
from tests.report.claims import always, check, is_interval, or_refusal

CONTINUOUS = [case for case in FITTED if case.prior != "discrete"]
MOMENTS = r"(?:a mean of #|no mean) and (?:an SD of #|no SD)"
MOST_POINTS = 5000


def on_grid(c, points, low, high):
    theta = np.linspace(low, high, points)
    weights = np.exp((logs := c.true.log_joint(theta)) - logs.max())
    return theta, weights / weights.sum()


def grid_error(c, *grid):
    theta, weights = on_grid(c, *grid)
    true = c.true.posterior.cdf(theta)
    return max(np.abs(weights.cumsum() - true).max(), np.abs(weights.cumsum() - weights - true).max())


def grid_has(c, mean, sd):
    theta, weights = on_grid(c, *c.grid)
    return (mean, sd) == (weights @ theta, np.sqrt(weights @ (theta - weights @ theta) ** 2))


def outside(c):
    return 1 - c.true.posterior.between(*c.grid[1:])


def peak(c):
    return np.exp(c.true.posterior.logpdf(c.true.posterior.x).max())


def better_grid(c, points, low, high):
    grid = int(points.value), low.value, high.value
    has_fault = grids.grid_fault(bayes_table(c.fit, *grid), c.fit.posterior)
    return not has_fault and grid[0] <= MOST_POINTS and grid_error(c, *grid) < 0.25


def draws_work(c):
    return distance(c, direct_draws(c.fit, 1000, c.given["seed"]).values) < 0.08


def distance(c, draws):
    """Kolmogorov's, from the true posterior."""
    return np.abs(c.true.posterior.cdf(np.sort(draws)) - np.linspace(0, 1, draws.size)).max()


def likeliest(c):
    return c.true.posterior.x[np.isclose(c.true.posterior.mass, c.true.posterior.mass.max(), rtol=1e-9)]


GRID = {
    rf"The grid gives a posterior with {MOMENTS}\.": grid_has,
    rf"The exact one has {MOMENTS}\.": lambda c, mean, sd: (
        (mean, sd) == (c.true.posterior.mean, c.true.posterior.sd)
    ),
    r"On this grid of # points, the probability that θ is below a value is off by # at most\.": lambda c, *shown: (
        shown == (c.grid[0], grid_error(c, *c.grid))
    ),
    r"The posterior is outside this grid: # of it lies beyond the ends\.": lambda c, share: (
        share == outside(c) > 0.5
    ),
    r"This grid cuts the posterior short: # of it lies beyond the ends\.": lambda c, share: (
        share == outside(c) > 0.01
    ),
    r"The points are too far apart for so narrow a posterior\.": lambda c: (
        outside(c) < 0.0101 and peak(c) * (c.grid[2] - c.grid[1]) / (c.grid[0] - 1) > 0.99
    ),
    r"Try # points from # to #\.": better_grid,
    r"To show both its peak and its tails would take more than 5,000 points\.": lambda c: (
        np.ptp(c.true.posterior.quantile(np.array([0.001, 0.999]))) * peak(c) > MOST_POINTS / 4
    ),
    r"“Random draws” has no such trouble\.": draws_work,
    r"The prior is discrete, so this table is exact\.": lambda c: np.allclose(
        c.fit.posterior.posterior, c.true.posterior.mass
    ),
    r"The posterior mean is #, and": lambda c, mean: mean == c.true.posterior.mean,
    r"the likeliest θ is #\.": lambda c, theta: [theta] == likeliest(c).tolist(),
    r"# values of θ tie as likeliest\.": lambda c, count: count == likeliest(c).size > 1,
    r"The prior gives no weight to any of these values of θ\.": lambda c: np.isneginf(
        c.true.log_prior(np.linspace(*c.grid[1:], c.grid[0]))
    ).all(),
}


def test_the_bayes_table():
    def about(case, grid):
        table, exact = bayes_table(case.fit, *grid), case.fit.posterior
        fault = grids.grid_fault(table, exact)
        advice = fault and grids.grid_advice(covering_grid(exact, grid[0]), MOST_POINTS)
        return [grids.grid_summary(table, exact), grids.grid_error(table, exact), fault, advice]

    def said(case):
        if case.prior == "discrete":
            yield case, [grids.discrete_summary(case.fit.posterior)]
            return
        (low, high), rng = usual_ends(case.fit), case.rng()
        start = low + (high - low) * rng.choice([-8, 0.4, 1.2])
        for grid in ((11, low, high), (int(rng.choice([5, 11, 41])), start, start + (high - low) * 20)):
            yield case.noting(grid=grid), or_refusal(about, case, grid)

    check(GRID, (each for case in FITTED + NEEDLES for each in said(case)))


DRAWS = {
    r"The middle # of the draws runs from # to #\.": lambda c, level, low, high: (
        (level, low, high) == (c.level, *np.quantile(c.draws, [(1 - c.level) / 2, (1 + c.level) / 2]))
    ),
    r"The exact interval is # to #\.": lambda c, low, high: is_interval(
        low, high, c.true.posterior.cdf, c.level
    ),
}


def test_random_draws():
    def said(case):
        draws = direct_draws(case.fit, 100, case.given["seed"])
        return case.noting(draws=draws.values), [
            simulation.draws_sentence(draws, case.fit.posterior, case.level)
        ]

    check(DRAWS, map(said, FITTED))


def rise(c):
    return np.diff(c.true.log_joint(np.array([c.here, c.proposed])))[0]


STEP_UNIT = {
    r"This posterior has no SD, so a step of 1 is half the distance between its quartiles\.": lambda c: (
        c.true.posterior.sd is None
        and np.isclose(c.chains.step, c.run.step * c.true.posterior.spread, rtol=0.02)
    )
}
WALK = STEP_UNIT | {
    r"Step #: from #, propose #\.": lambda c, *shown: shown == (c.step + 1, c.here, c.proposed),
    r"That is uphill, so it is always taken\.": lambda c: rise(c) > 0 and c.moved,
    r"That is level, so it is always taken\.": lambda c: rise(c) == 0 and c.moved,
    r"That is ruled out by the prior, so it is never taken\.": lambda c: rise(c) == -np.inf and not c.moved,
    r"That is downhill, so its chance is the ratio of the heights, #\.": lambda c, chance: (
        -np.inf < rise(c) < 0 and chance == np.exp(rise(c))
    ),
    r"Accepted\.": lambda c: c.moved,
    r"Rejected: the chain stays\.": lambda c: not c.moved,
    r"The first # proposals of one chain, of which # (?:is|are) accepted\.": lambda c, count, taken: (
        taken == np.count_nonzero(np.diff(c.chains.positions[0, : int(count.value) + 1]))
    ),
    r"The chain proposes a random jump with SD #(?: °F)?\.": lambda c, sd: np.isclose(
        sd.value, c.chains.jumps.std(), rtol=0.2
    ),
    r"It needs only prior × likelihood at two points, and in the long run visits each θ as often as the posterior "
    r"says\. A point off the chart sits at its edge\.": always,
}


def test_a_random_walk():
    def said(case):
        run = Run(float(case.rng().choice([0.5, 2.4, 30])), 100, 0)
        chains = mcmc(case.fit, seed=case.given["seed"], **run._asdict())
        note = simulation.jump_note(chains, case.wording)
        yield case.noting(chains=chains, run=run), [note, simulation.steps_summary(chains.accepted[0, :60])]
        for step in range(4):
            here, then = chains.positions[0, step : step + 2]
            noted = case.noting(
                step=step, here=here, proposed=here + chains.jumps[0, step], moved=here != then
            )
            yield noted, [simulation.step_caption(chains, case.fit, step)]

    check(WALK, (each for case in CONTINUOUS for each in said(case)))


@cache
def chains_of(fit, seed, run):
    return mcmc(fit, seed=seed, **run._asdict())


def rerun(c, **changes):
    return chains_of(c.fit, c.given["seed"], c.run._replace(**changes))


def taken(chains):
    """Each chain's share."""
    return (np.diff(chains.positions[:, chains.warmup :]) != 0).mean(axis=1)


def meets_aims(chains):
    return (
        taken(chains).min() > 0.01
        and array_stats.rhat(chains.kept) <= 1.01
        and array_stats.ess(chains.kept) >= 400
    )


def have_mixed(c, chains):
    return meets_aims(chains) and distance(c, chains.kept.ravel()) < 0.15


def travel(c, chains):
    """How far a step moves a chain through the posterior's probability."""
    return np.mean(np.diff(c.true.posterior.cdf(chains.kept)) ** 2)


def step_helps(c, step, factor):
    return step == c.run.step and travel(c, rerun(c, step=c.run.step * factor, length=1000)) > travel(
        c, c.chains
    )


def advice_works(c, advice):
    names = {"step": "step of (N)", "length": "(N) draws", "warmup": "warm-up of (N)", "chains": "(N) chains"}
    found = {key: re.search(words.replace("N", r"\d+(?:[,.]\d+)*"), advice) for key, words in names.items()}
    chains = rerun(c, **{key: float(match[1].replace(",", "")) for key, match in found.items() if match})
    return have_mixed(c, chains)


CHAINS = STEP_UNIT | {
    r"The chains have mixed: they agree with each other, and hold enough effective draws\.": lambda c: (
        have_mixed(c, c.chains)
    ),
    r"A step of # has # of its proposals taken, but the chains are long enough for that\.": lambda c, *shown: (
        shown == (c.run.step, taken(c.chains).mean())
    ),
    r"The chains have not mixed\.": lambda c: not have_mixed(c, c.chains),
    r"They agree with each other, but all miss part of the exact posterior, which the diagnostics cannot see\.": (
        lambda c: meets_aims(c.chains) and distance(c, c.chains.kept.ravel()) >= 0.1
    ),
    r"A step of # is too small: # of proposals are taken, but the chains only crawl\.": lambda c, step, share: (
        share == taken(c.chains).mean() and step_helps(c, step, 10)
    ),
    r"A step of # is too large: only # of proposals are taken, so the chains seldom move\.": lambda c, step, share: (
        share == taken(c.chains).mean() and step_helps(c, step, min(0.2, 10 / c.run.step))
    ),
    r"A step of # is too large: a chain is stuck, and took at most 1% of its proposals\.": lambda c, step: (
        taken(c.chains).min() <= 0.01 and step_helps(c, step, 2.4 / c.run.step)
    ),
    r"This posterior has more than one peak, and a step that suits one may seldom reach another\.": lambda c: (
        c.true.posterior.peaks.size > 1
    ),
    r"This posterior has heavy tails, and a chain that wanders into one is slow to come back\.": lambda c: (
        c.true.posterior.sd is None
    ),
    r"They do not yet agree, or hold too few effective draws\.": lambda c: not meets_aims(c.chains),
    r"They do mix with (.*)\.$": advice_works,
    r"Even long runs do not mix with a step of #, #, # or #\.": lambda c, *steps: (
        not any(have_mixed(c, rerun(c, **Run(step.value, 30_000)._asdict())) for step in steps)
    ),
    r"“Random draws” has no such trouble\.": draws_work,
    r"These are # chains of # draws, after # of warm-up\.": lambda c, *shown: (
        shown == (c.run.chains, c.run.length, c.run.warmup)
    ),
}


def test_long_walks(monkeypatch):
    # The search for a remedy and the conditions ask for the same runs.
    monkeypatch.setattr(
        "bayesapp.compute.mcmc.mcmc", lambda fit, seed, most_terms, **run: chains_of(fit, seed, Run(**run))
    )

    def said(case):
        fit, seed, rng = case.fit, case.given["seed"], case.rng()
        remedy = run_that_mixes(fit, seed)
        odd = [Run(step, 1000, 100, 2) for step in (0.01, 2.4, 50, 1000)]
        for run in (*odd, *([Run(float(rng.choice([0.4, 20])))] if case.model == "normal" else []), Run()):
            chains = chains_of(fit, seed, run)
            texts = simulation.chains_verdict(chains, run, remedy)
            yield case.noting(chains=chains, run=run), [*texts, simulation.run_note(chains)]

    def shape(case):
        return len(case.fit.posterior.modes) > 1, case.fit.posterior.has_moments

    kinds = (lambda case: case.prior, lambda case: case.model, shape)
    cases = {case for kind in kinds for case in one_of_each(CONTINUOUS, kind)}
    heavy = next(case for case in FITTED if (case.prior, case.n) == ("cauchy", 0))
    cases = [*sorted(cases, key=repr), *NEEDLES, *(heavy.changed(seed=seed) for seed in range(6))]
    check(CHAINS, (each for case in cases for each in said(case)))
    chains_of.cache_clear()


def is_normal_given_sigma(c):
    """The log of a Normal prior, or of a flat one, has no third difference."""
    if c.model == "conjugate" or c.prior == "discrete":
        return True
    with np.errstate(invalid="ignore"):
        logs = c.true.log_prior(c.given["mu0"] + c.given["tau0"] * np.linspace(-50, 50, 201))
        return np.allclose(np.diff(logs, 3), 0, atol=1e-6)


def all_at_once(c):
    first = c.given["earlier"]
    n = first["n"] + c.n
    ybar = (first["n"] * first["ybar"] + c.n * c.ybar) / n
    squares = c.true.sigma_after(np.array(ybar))[1]
    given = {key: value for key, value in first.items() if key != "values"}
    return type(c)(given | {"n": n, "ybar": ybar, "s": float(squares / (n - 1)) ** 0.5})


GIBBS = {
    r"Sweep #: hold θ at #, and draw σ from the data's distances to it: #\.": lambda c, sweep, *shown: (
        shown == (c.chain.thetas[int(sweep.value)], c.chain.sigmas[int(sweep.value)])
    ),
    r"Sweep #: hold σ at # as if it were known, and (?:draw|step) θ: #\.": lambda c, sweep, *shown: (
        shown == (c.chain.sigmas[int(sweep.value) - 1], c.chain.thetas[int(sweep.value)])
    ),
    r"Each move is along one axis, and in the long run the chain fills the contours\.": always,
    r"With this prior, θ given σ is not a Normal curve, so it takes a Metropolis step, and may stay\.": lambda c: (
        not is_normal_given_sigma(c) and (np.diff(c.chain.thetas) == 0).any()
    ),
    r"A Gibbs sampler takes turns between two unknowns, so it needs data with σ unknown\.": lambda c: (
        c.n == 0 and (c.prior == "earlier" or gibbs(c.with_n(3).fit, 100))
    ),
    r"With no data and no guess at σ, or one that is worth so little, there is no posterior for σ\.": lambda c: (
        (c.n, c.model) == (0, "unknown")
    ),
    r"The Gibbs sampler cannot start from this earlier posterior\. Give all the data at once\.": lambda c: (
        c.true.earlier.is_unknown and gibbs(all_at_once(c).fit, 100)
    ),
}


def test_the_gibbs_sampler():
    def said(case):
        try:
            chain = gibbs(case.fit, 100, case.given["seed"])
        except InputError as error:
            return case, [str(error)]
        captions = [sigma.gibbs_caption(chain, half, case.fit) for half in range(4)]
        return case.noting(chain=chain), [*captions, sigma.gibbs_note(chain)]

    check(GIBBS, (said(case) for case in FITTED if case.true.is_unknown))
