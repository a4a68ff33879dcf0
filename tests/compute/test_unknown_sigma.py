"""σ unknown, against published values and against a plain two-way grid of SciPy's densities."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, stats

import bayesapp as ba
from bayesapp.compute.joint import joint_regions

FOUR = ba.Data.from_values([13.3, 14.9, 14.8, 14.8])
MIDGES = ba.Data.from_values([1.64, 1.70, 1.72, 1.74, 1.82, 1.82, 1.82, 1.90, 2.08])
GUESS, CONJUGATE = ba.UnknownSigma(guess=0.1, worth=1), ba.UnknownSigma(guess=0.1, worth=1, conjugate=True)


def as_printed(*texts):
    return [pytest.approx(float(text), abs=0.51 * 10.0 ** -len(text.partition(".")[2])) for text in texts]


@pytest.mark.parametrize(
    ("prior", "data", "sigma", "printed"),
    [
        (ba.Flat(), FOUR, None, "13.2278 15.6722 0.4351 2.864 11.7170 17.1830"),
        (ba.Flat(), ba.dataset("newcomb"), None, "23.5706 28.8537 9.174 12.97 4.590 47.834"),
        (ba.Normal(1.9, 0.1), MIDGES, CONJUGATE, "1.72678 1.90122 0.08649 0.2172 1.52472 2.10328"),
        # The first end is often given as 1.7093. SciPy's quadrature gives 1.709248.
        (ba.Normal(1.9, 0.95), MIDGES, GUESS, "1.70925 1.9003 0.0873 0.2316 1.5022 2.1073"),
    ],
)
def test_published_intervals(prior, data, sigma, printed):
    for each in (data, ba.Data(data.n, data.mean, sd=data.sd)):
        fit = ba.update(prior, each, sigma)
        ends = [
            end for part in (fit.posterior, fit.sigma_posterior, fit.predictive) for end in part.interval()
        ]
        assert ends == as_printed(*printed.split())


def test_putting_s_in_for_sigma_is_only_a_comparison():
    assert list(ba.update(ba.Flat(), FOUR).plug_in.posterior.interval()) == as_printed("13.70", "15.20")
    known = ba.update(ba.Flat(), FOUR, 1)
    assert (known.plug_in, known.sigma_posterior) == (None, None)


class TwoWay:
    """The joint posterior on a grid of θ and log σ, each stretched to reach far into the tails."""

    def __init__(self, log_prior, n, ybar, s, guess=1.0, worth=0.0, edges=(-np.inf, np.inf)):
        se, reach = s / n**0.5, 12 / min(n, 2000) ** 0.5 + (8 if n < 8 else 0)
        u = np.linspace(*np.clip(np.arcsinh((np.array(edges) - ybar) / se), -16, 16), 2001)
        self.theta = ybar + se * np.sinh(u)[:, None]
        reach = reach if n < 2000 else 12 / n**0.5
        self.sigma = s * np.exp(np.linspace(-min(reach, 4), 1.5 * reach, 401))
        logs = (
            log_prior(self.theta, self.sigma)
            + stats.norm.logpdf(ybar, self.theta, self.sigma / n**0.5)
            + stats.chi2.logpdf((n - 1) * s**2 / self.sigma**2, n - 1)
            - 2 * np.log(self.sigma)
        )
        if worth:
            logs += stats.invgamma.logpdf(self.sigma**2, worth / 2, scale=worth * guess**2 / 2) + 2 * np.log(
                self.sigma
            )
        self.mass = np.exp(logs - logs.max()) * np.cosh(u)[:, None]
        self.axes = (u, lambda at: ybar + se * np.sinh(at)), (np.log(self.sigma), np.exp)

    def interval(self, axis):
        from scipy.interpolate import CubicSpline

        steps, back = self.axes[axis]
        cdf = CubicSpline(steps, np.trapezoid(self.mass, axis=1 - axis)).antiderivative()
        return [
            back(optimize.brentq(lambda at, p=p: cdf(at) - p * cdf(steps[-1]), steps[0], steps[-1]))
            for p in (0.025, 0.975)
        ]

    def average(self, values):
        return np.trapezoid(self.mass * values, axis=0).sum() / np.trapezoid(self.mass, axis=0).sum()


@settings(max_examples=25)
@given(
    st.sampled_from(["normal", "flat", "cauchy", "uniform", "mixture", "conjugate"]),
    st.sampled_from([2, 3, 4, 7, 30, 1000, 200_000]),
    st.floats(-3, 3),
    st.floats(-0.3, 1),
    st.sampled_from([0, 1, 4.5]),
    st.integers(-6, 6),
)
def test_against_a_two_way_grid(family, n, apart, log_width, worth, power):
    s = 10.0**power
    se, worth = s / n**0.5, worth or int(family == "conjugate")
    ybar, mu0, tau0, guess, edges = 5 * s, 5 * s + apart * se, se * 10**log_width, 1.3 * s, (-np.inf, np.inf)
    prior, log_prior = {
        "normal": (ba.Normal(mu0, tau0), lambda theta, _: stats.norm.logpdf(theta, mu0, tau0)),
        "conjugate": (
            ba.Normal(mu0, tau0),
            lambda theta, sigma: stats.norm.logpdf(theta, mu0, tau0 * sigma / guess),
        ),
        "flat": (ba.Flat(), lambda *_: 0),
        "cauchy": (ba.Cauchy(mu0, tau0), lambda theta, _: stats.cauchy.logpdf(theta, mu0, tau0)),
        "uniform": (ba.Uniform(mu0 - tau0, mu0 + tau0), lambda *_: 0),
        "mixture": (
            ba.Mixture([ba.Normal(mu0, tau0), ba.Normal(ybar, 9 * tau0)], [1, 1]),
            lambda theta, _: np.logaddexp(
                stats.norm.logpdf(theta, mu0, tau0), stats.norm.logpdf(theta, ybar, 9 * tau0)
            ),
        ),
    }[family]
    edges = prior.support if family == "uniform" else edges
    fit = ba.update(prior, ba.Data(n, ybar, s), ba.UnknownSigma(guess, worth, family == "conjugate"))
    grid = TwoWay(log_prior, n, ybar, s, guess, worth, edges)
    for axis, ours in enumerate((fit.posterior, fit.sigma_posterior)):
        low, high = grid.interval(axis)
        assert ours.interval() == pytest.approx((low, high), abs=1e-4 * (high - low), rel=0)
    for m in (1, 20):
        ends = fit.predictive_mean(m).interval()
        below = [grid.average(stats.norm.cdf(end, grid.theta, grid.sigma / m**0.5)) for end in ends]
        assert below == pytest.approx([0.025, 0.975], abs=5e-6)
    if n >= 7:
        assert fit.sigma_posterior.mean == pytest.approx(grid.average(grid.sigma), rel=1e-5)
        assert fit.predictive.sd**2 == pytest.approx(
            grid.average((grid.theta - fit.posterior.mean) ** 2 + grid.sigma**2), rel=1e-3
        )


@pytest.mark.parametrize(
    "data", [ba.Data(1, 5, 0), ba.Data.from_values([5]), ba.Data.from_values([0.1] * 3), ba.Data(9, 5, 0)]
)
def test_no_posterior_until_two_values_differ_or_there_is_a_guess(data):
    with pytest.raises(ba.InputError, match="until two values differ"):
        ba.update(ba.Normal(0, 1), data)
    assert ba.update(ba.Flat(), data, GUESS).posterior.quantile(0.5) == pytest.approx(data.mean)


def test_what_exists_at_a_small_n():
    two, three = (ba.update(ba.Flat(), ba.Data(n, 5, 2)).posterior for n in (2, 3))
    assert two.interval() == pytest.approx(stats.t(1, 5, 2**0.5).interval(0.95))
    assert three.mean == 5
    for lacking, cause in ((lambda: two.mean, "no mean"), (lambda: three.sd, "no SD")):
        with pytest.raises(ba.InputError, match=cause):
            lacking()
    with pytest.raises(ba.InputError, match="no prediction"):
        _ = ba.update(ba.Normal(0, 1), ba.Data(0, 0)).predictive


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ba.update(ba.Flat(), ba.Data(4, 1)), "sample SD"),
        (lambda: ba.update(ba.Flat(), FOUR, df=3), "needs a known sigma"),
        (lambda: ba.update(ba.Cauchy(0, 1), FOUR, CONJUGATE), "needs a Normal prior"),
        (lambda: ba.UnknownSigma(worth=2), "need a guess"),
        (lambda: ba.UnknownSigma(guess=-1), r"\(guess\)"),
        (lambda: ba.Data(4, 1, sd=-1), r"\(sd\)"),
        (lambda: ba.z_test(ba.update(ba.Flat(), FOUR), 0), "known σ"),
        (lambda: ba.gibbs(ba.update(ba.Flat(), FOUR, 1)), "σ unknown"),
        (lambda: ba.update(ba.Flat(), FOUR, 1, 3).predictive_mean(2), "no formula"),
    ],
)
def test_what_cannot_be_done_is_named(call, cause):
    with pytest.raises(ba.InputError, match=cause):
        call()


CASES = {
    "flat": (ba.Flat(), None),
    "normal": (ba.Normal(1.9, 0.05), GUESS),
    "conjugate": (ba.Normal(1.9, 0.1), CONJUGATE),
    "cauchy": (ba.Cauchy(1.9, 0.05), None),
    "uniform": (ba.Uniform(1.8, 3), None),
    "mixture": (ba.Mixture([ba.Normal(1.9, 0.05), ba.Normal(2, 1)], [1, 1]), None),
    "discrete": (ba.Discrete([1.7, 1.8, 1.9, 2], [1, 2, 2, 1]), None),
}


@pytest.mark.parametrize("case", CASES)
def test_one_at_a_time_carries_sigma_along(case):
    fit = ba.update(CASES[case][0], MIDGES, CASES[case][1])
    for updates in (ba.one_at_a_time(fit), ba.one_at_a_time(fit, shuffle=True)):
        last = ba.update(updates[-1].before, ba.Data.from_values(updates[-1].new), fit.model)
        assert (last.posterior.mean, last.posterior.sd) == pytest.approx(
            (fit.posterior.mean, fit.posterior.sd), rel=1e-5
        )
        assert last.sigma_posterior.interval() == pytest.approx(fit.sigma_posterior.interval(), rel=1e-5)
    assert ba.one_at_a_time(fit)[0].n == (1 if CASES[case][1] else 2)


@pytest.mark.parametrize("case", CASES)
def test_the_gibbs_sampler_finds_both_posteriors(case):
    fit = ba.update(CASES[case][0], MIDGES, CASES[case][1])
    chain = ba.gibbs(fit, 8000)
    for draws, exact in ((chain.theta, fit.posterior), (chain.sigma, fit.sigma_posterior)):
        assert (draws.mean, draws.sd) == pytest.approx((exact.mean, exact.sd), abs=0.12 * exact.sd)


def test_the_contours_hold_their_share_of_independent_draws():
    rng, fit = np.random.default_rng(0), ba.update(ba.Flat(), MIDGES)
    sigmas = MIDGES.sd * np.sqrt(8 / rng.chisquare(8, 40_000))
    thetas = rng.normal(MIDGES.mean, sigmas / 3)
    across, lows, highs = joint_regions(fit.posterior, fit.posterior.sigma_given_theta, [0.5, 0.95])
    held = [
        np.mean((np.interp(thetas, across, low) < sigmas) & (sigmas < np.interp(thetas, across, high)))
        for low, high in zip(lows, highs, strict=True)
    ]
    assert held == pytest.approx([0.5, 0.95], abs=0.01)


def test_checks_draw_sigma_too():
    """The ratio of a replicate's variance to the sample's is then F, and not χ²."""
    replicated = ba.Checks(ba.update(ba.Flat(), MIDGES)).statistic("sd").replicated
    assert stats.kstest((replicated / MIDGES.sd) ** 2, stats.f(8, 8).cdf).pvalue > 0.001


def test_the_t_interval_and_test_need_only_the_summary():
    fit, twin = ba.update(ba.Normal(0, 1), ba.Data(4, FOUR.mean, FOUR.sd)), stats.ttest_1samp(FOUR.values, 14)
    assert ba.confidence_interval(fit) == pytest.approx(tuple(twin.confidence_interval()))
    assert ba.t_test(fit, 14).p == pytest.approx(twin.pvalue)


def test_coverage_shows_the_plug_in_falling_short():
    result = ba.coverage(ba.Flat(), 4, 1, unknown=ba.UnknownSigma(), theta=0, studies=4000)
    assert result.plug_in.exact == pytest.approx(1 - 2 * stats.t(3).sf(stats.norm.ppf(0.975)))
    drawn = ba.coverage(ba.Normal(1.9, 0.1), 3, 0.1, unknown=CONJUGATE, studies=4000)
    for kind in (result.credible, result.confidence, result.plug_in, drawn.credible):
        assert stats.binomtest(int(kind.covers.sum()), 4000, kind.exact).pvalue > 0.001


@pytest.mark.parametrize("slider", ["mu0", "tau0", "s", "n", "ybar", "sigma0", "nu0"])
@pytest.mark.parametrize("case", ["flat", "normal", "conjugate"])
@pytest.mark.parametrize("n", [2, 40, 200_000])
def test_a_sweep_gives_what_each_step_gives_alone(case, slider, n):
    values = {
        "mu0": 1.9,
        "tau0": 0.3,
        "s": 0.13,
        "n": n,
        "ybar": 1.5,
        "sigma0": 0.1,
        "nu0": float(case == "conjugate"),
    }
    steps = np.array([2.0, 3, 5, 1000, 1e9]) if slider == "n" else np.array([0.1, 0.6, 1.4, 3])
    if case == "flat" and slider in ("mu0", "tau0"):
        return
    prior = lambda at: ba.Flat() if case == "flat" else ba.Normal(at["mu0"], at["tau0"])  # noqa: E731
    model = lambda at: ba.UnknownSigma(at["sigma0"], at["nu0"], case == "conjugate")  # noqa: E731
    given = {
        key: value
        for key, value in (values | {slider: steps}).items()
        if case != "flat" or key not in ("mu0", "tau0")
    }
    swept, z = (
        model(values).sweep(prior(values))(**given, level=0.9, before=False, m=3),
        np.array([-1.5, 0.2]),
    )
    for index, step in enumerate(steps):
        at = values | {slider: float(step)}
        fit = ba.update(prior(at), ba.Data(at["n"], at["ybar"], at["s"]), model(at))
        row = {key: np.broadcast_to(column, steps.shape)[index] for key, column in swept.items()}
        for name, each in (("posterior", fit.posterior), ("predictive", fit.predictive_mean(3))):
            low, high = each.interval(0.9)
            assert (row[f"{name}_low"], row[f"{name}_high"]) == pytest.approx(
                (low, high), abs=1e-4 * (high - low), rel=0
            )
            width = row[f"{name}_width"]
            assert row[f"{name}_shape"](np.array([index]), z)[0] / width == pytest.approx(
                each.pdf(row[f"{name}_at"] + width * z), rel=2e-3
            )
        assert row["posterior_sd"] == pytest.approx(
            fit.posterior.sd if fit.posterior.has_moments else np.inf, rel=1e-4
        )
