import numpy as np
import pytest
from scipy import integrate, stats

import bayesapp as ba
from bayesapp.compute.hypotheses import difference_sampling


def test_dukes_heights():
    women, men = (
        ba.update(ba.Normal(165, 15), ba.Data(695, 168.0), 8),
        ba.update(ba.Normal(178, 15), ba.Data(562, 181.4), 8),
    )
    gap = ba.difference(men.posterior, women.posterior)
    assert (gap.mean, gap.sd) == pytest.approx((13.3995, 0.4537), abs=5e-5)
    assert gap.sf(16) == pytest.approx(4.98e-9, abs=5e-12)


@pytest.mark.parametrize(
    ("first", "second"),
    [((2, 10, 3), (5, 4, 0.1)), ((151, 190, 6.5), (68, 195.8, 7.1)), ((200_000, 1e6, 1), (3, 0, 50))],
)
def test_two_ts_by_quadrature_and_welch_by_scipy(first, second):
    a, b = (ba.update(ba.Flat(), ba.Data(*each)) for each in (first, second))
    wide, narrow = sorted(
        (stats.t(n - 1, 0, s / n**0.5) for n, _, s in (first, second)), key=lambda each: -each.ppf(0.75)
    )
    for sign, gap in (
        (1, ba.difference(a.posterior, b.posterior)),
        (-1, ba.difference(b.posterior, a.posterior)),
    ):
        centre = sign * (first[1] - second[1])
        below = [
            integrate.quad(lambda p, end=end, centre=centre: wide.cdf(end - centre - narrow.ppf(p)), 0, 1)[0]
            for end in gap.interval()
        ]
        assert below == pytest.approx([0.025, 0.975], abs=1e-6)
        assert gap.modes == pytest.approx((centre,), abs=1e-3 * gap.spread)
    welch = stats.ttest_ind_from_stats(
        first[1], first[2], first[0], second[1], second[2], second[0], equal_var=False
    )
    sampling = difference_sampling(a, b)
    assert 2 * min(sampling.cdf(0), sampling.sf(0)) == pytest.approx(welch.pvalue)


def test_grids_and_tables_on_either_side():
    grid, table = ba.update(ba.Uniform(0, 100), ba.Data(1, -1), 1).posterior, ba.Discrete([0.1, 0.3], [1, 3])
    twin = stats.truncnorm(1, 101, -1)
    expected = 0.25 * twin.cdf(0.6) + 0.75 * twin.cdf(0.8)
    assert (ba.difference(grid, table).cdf(0.5), ba.difference(table, grid).sf(-0.5)) == pytest.approx(
        (expected,) * 2, abs=1e-5
    )
    assert ba.difference(ba.Normal(0, 1), grid).cdf(-1) == pytest.approx(
        twin.expect(lambda b: stats.norm.cdf(b - 1), ub=10), abs=1e-5
    )
    assert ba.difference(table, ba.Discrete([0.2, 0.4], [1, 1])).pdf(np.array([-0.1])) == pytest.approx(0.5)
    with pytest.raises(ba.InputError, match="flat prior"):
        ba.difference(grid, ba.Flat())
