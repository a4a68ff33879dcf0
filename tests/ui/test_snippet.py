"""“The same in Python” is run, and must print what the applet computes."""

import subprocess
import sys
from urllib.parse import parse_qsl

import numpy as np
import plotly.graph_objects as go
import pytest

from bayesapp.report.snippet import python_snippet
from bayesapp.scenario.examples import EXAMPLES, example_scenario
from bayesapp.scenario.link import read_link
from bayesapp.scenario.next_prior import with_posterior_as_prior

WITH_A_FORMULA = [
    "example=temperature",
    "example=births",
    "n=0",
    "prior=flat",
    "se=0.3",
    "prior=flat&sigma=unknown&s=1&n=5",
    "prior=flat&sigma=unknown&s=1&n=2",
    "prior=flat&sigma=unknown&s=1&n=5&sigma0=2&nu0=3",
    "prior=flat&sigma=unknown&s=1&n=1&sigma0=2&nu0=3",
    "example=midges&conjugate=yes",
    "sigma=unknown&s=1&n=0&sigma0=2&nu0=3&conjugate=yes",
    "mu0=-5e11&tau0=1e9&sigma=1e10&n=1000000000&ybar=3e11",
]
WITH_NONE = [
    "example=births&df=3&prior=cauchy",
    "example=births&df=3",
    "prior=mixture",
    "prior=discrete",
    "prior=uniform",
    "sigma=unknown&s=1&n=5",
]


def scenario_of(query):
    """The opening example supplies what the query leaves out."""
    return read_link(parse_qsl(query)).scenario


@pytest.fixture
def run(monkeypatch, capsys):
    """What the code prints, by label, and the figures that it shows."""

    def run_code(code):
        figures = []
        monkeypatch.setattr(go.Figure, "show", lambda figure: figures.append(figure))
        exec(code, {})
        lines = (line.split(": ") for line in capsys.readouterr().out.splitlines())
        return {label: [float(each) for each in numbers.split()] for label, numbers in lines}, figures

    return run_code


def expected(scenario, m, cuts):
    fit, level, (low, high) = scenario.fit, scenario.level, (min(cuts), max(cuts))
    prediction = fit.predictive_mean(m)
    numbers = [fit.posterior.mean, fit.posterior.sd] if fit.posterior.has_moments else []
    for each in (fit.posterior, prediction):
        between = [each.between(low, high)] if low < high else []
        numbers += [*each.interval(level), each.below(low), *between, each.sf(high)]
    return numbers + list(fit.sigma_posterior.interval(level) if fit.sigma_posterior else ())


@pytest.mark.parametrize(("m", "quantiles"), [(1, [0.3]), (20, [0.9, 0.2])])
@pytest.mark.parametrize("query", [*WITH_A_FORMULA, *WITH_NONE, *(f"example={key}" for key in EXAMPLES)])
def test_it_prints_the_numbers_on_screen(run, query, m, quantiles):
    scenario = scenario_of(f"{query}&level=0.9")
    m = 1 if scenario.model_family.needs_values else m
    cuts = [scenario.fit.posterior.quantile(p) for p in quantiles]
    printed, _ = run(python_snippet(scenario, m, cuts))
    assert np.concatenate(list(printed.values())) == pytest.approx(expected(scenario, m, cuts), rel=1e-7)


def test_where_there_is_a_formula_it_runs_without_bayesapp():
    snippets = [python_snippet(scenario_of(query), cuts=[98]) for query in WITH_A_FORMULA]
    assert all("pip install scipy" in each for each in snippets)
    absent = "import sys; sys.modules.update(bayesapp=None, plotly=None)\n"
    subprocess.run([sys.executable, "-"], input=absent + "".join(snippets), text=True, check=True)


@pytest.mark.parametrize("query", WITH_NONE)
def test_elsewhere_it_says_how_to_install_and_draws_both_charts(run, query):
    code = python_snippet(scenario_of(query))
    assert "not on PyPI" in code
    assert "pip install .\n" in code
    assert len(run(code)[1]) == 2


def test_a_probability_is_labelled_with_its_range(run):
    printed, _ = run(python_snippet(example_scenario("temperature"), cuts=[98.6]))
    assert printed["P(theta < 98.6)"] == pytest.approx([0.815], abs=5e-4)
    assert printed["P(new > 98.6)"] == pytest.approx([0.345], abs=5e-4)


def test_a_prior_that_rests_on_earlier_data_is_rebuilt(run):
    scenario = with_posterior_as_prior(scenario_of("prior=cauchy")).changed(n=3, ybar=98)
    printed, _ = run(python_snippet(scenario))
    assert printed["Credible interval"] == pytest.approx(scenario.fit.posterior.interval())


@pytest.mark.parametrize("query", ["example=births", "example=births&df=3", "example=midges"])
@pytest.mark.parametrize("is_drawn", [False, True])
def test_it_uses_only_the_values_that_have_been_seen(run, query, is_drawn):
    scenario = (scenario_of(query).with_sample_drawn() if is_drawn else scenario_of(query)).seeing(5)
    printed, _ = run(python_snippet(scenario))
    assert printed["Credible interval"] == pytest.approx(scenario.fit.posterior.interval())


def test_with_no_posterior_there_is_still_code():
    assert "ba.update(ba.Flat()" in python_snippet(scenario_of("prior=flat&n=0"), cuts=[1])
