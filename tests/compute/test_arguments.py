"""An argument of the wrong type raises InputError, and nothing else."""

import datetime
import warnings

import numpy as np
import pandas as pd
import pytest

import bayesapp as ba

DATA = ba.Data.from_values([1.0, 2.5, 2.0, 4.0])
PRIOR = ba.Normal(0, 2)
FIT = ba.update(ba.Cauchy(0, 2), DATA, 1)
CHECKS = ba.Checks(FIT, replicates=100)
CALLS = [
    (ba.Normal, 0, 1),
    (ba.Normal.from_interval, 0, 1, 0.9),
    (ba.Uniform, 0, 1),
    (ba.Cauchy, 0, 1),
    (ba.Mixture, [PRIOR, PRIOR], [1, 1]),
    (ba.Data, 2, 1),
    (ba.Data.from_values, [1, 2]),
    (ba.update, PRIOR, DATA, 1, 3),
    (ba.Checks, FIT, 1, 100),
    (CHECKS.statistic, "percentile", 5),
    (CHECKS.every_statistic, 5),
    (CHECKS.outside, 0.9),
    (ba.bayes_table, FIT, 5, 0, 1),
    (ba.bayes_table(FIT, 5, 0, 1).error, FIT.posterior),
    (ba.discrete_update, [0, 1], [1, 1], DATA, 1, 3),
    (ba.direct_draws, FIT, 10, 1),
    (
        lambda fit, length, step, most: ba.mcmc(fit, length=length, warmup=0, step=step, most_terms=most),
        FIT,
        100,
        1,
        1e9,
    ),
    (lambda fit, singly: ba.one_at_a_time(fit, singly=singly), FIT, 2),
    (ba.jags_script, FIT, 1),
    (ba.confidence_interval, FIT, 0.9),
    (ba.z_test, FIT, 0, "less"),
    (ba.t_test, FIT, 0, "less"),
    (ba.log10_bayes_factor, FIT, 0),
    (lambda *given: ba.coverage(*given[:3], theta=given[3], level=given[4]), PRIOR, 2, 1, 0, 0.9),
    (ba.Discrete, [0, 1], [1, 1]),
    (ba.UnknownSigma, 1, 1, True),
    (ba.Data, 2, 1, 1),
    (ba.difference, PRIOR, PRIOR),
    (ba.gibbs, ba.update(PRIOR, DATA), 100, 1),
    (FIT.predictive_mean, 2),
    (ba.town, 1),
    (ba.town().sample, 5),
    (ba.dataset, "newcomb"),
    (ba.read_data, b"y\n1\n2\n", "y"),
    (FIT.with_prior, PRIOR),
    (FIT.plot, 0.9),
    (FIT.plot_predictive, 0.9, 1),
    (PRIOR.widened, 2),
    (PRIOR.sample, 3, np.random.default_rng(0)),
    *((each.between, 0, 1) for each in (PRIOR, FIT.posterior)),
    *((getattr(FIT.posterior, name), 0.5) for name in ("pdf", "logpdf", "cdf", "sf", "quantile", "interval")),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__name__)
def test_each_argument_of_each_call(call):
    function, *right = call
    function(*right)
    for place, fitting in enumerate(right):
        for wrong in ("text", ["text"], {"a": 1}, object(), 1j, DATA, FIT, PRIOR):
            if not isinstance(wrong, type(fitting)) and not (wrong is PRIOR and fitting is FIT.posterior):
                with pytest.raises(ba.InputError):
                    function(*right[:place], wrong, *right[place + 1 :])


@pytest.mark.parametrize(
    "values",
    [
        np.array([1, 2, 3], "timedelta64[s]"),
        pd.to_timedelta([1, 2, 3], unit="s"),
        pd.Series(pd.date_range("2020-01-01", periods=3)),
        pd.Series(pd.date_range("2020-01-01", periods=3, tz="UTC")),
        [datetime.timedelta(seconds=1)],
        [datetime.date(2020, 1, 1)],
        [1.5, np.timedelta64(1, "ns")],
    ],
)
def test_dates_and_durations_are_refused(values):
    with pytest.raises(ba.InputError, match="dates or durations"):
        ba.Data.from_values(values)


@pytest.mark.parametrize(
    "values",
    [
        (each for each in (1, 2, 6)),
        map(float, "126"),
        {"a": 1, "b": 2, "c": 6}.values(),
        pd.Series([1, 2, 6], dtype="Int64"),
    ],
)
def test_any_iterable_of_numbers_will_do(values):
    assert ba.Data.from_values(values).values.tolist() == [1, 2, 6]


def test_the_readers_error_and_warning_can_be_caught_by_name():
    with pytest.raises(ba.AmbiguityError):
        ba.read_data(b"id;weight\na;3,400\nb;2,900\n")
    with warnings.catch_warnings(action="error"), pytest.raises(ba.ReadingWarning):
        ba.read_data(b"y\n1\n2\nfever\n3\n")
