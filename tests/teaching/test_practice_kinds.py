"""Pictures, meanings, priors and σ unknown. Each answer is worked with scipy.stats from the problem's own text."""

import re
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import stats

from bayesapp.teaching.practice.marking import mark
from bayesapp.teaching.practice.problem import Calculation
from bayesapp.teaching.practice.problems import KINDS, make_problem
from bayesapp.teaching.practice.slips import SLIPS
from bayesapp.teaching.practice.worksheet import answer_key, worksheet, worksheet_problems

NUMBERS = range(1, 61)


def read(problem, before):
    return float(re.search(before + r"(\d+(?:\.\d+)?)", f"{problem.given} {problem.question}")[1])


def level_of(problem):
    return read(problem, r"\b(?=\d+%)") / 100


def typed(problem, numbers):
    asked = re.search(r"to (\d) decimal", problem.question)
    return [f"{each:.{asked[1] if asked else 0}f}" for each in numbers]


def check(problem, right, slips):
    assert problem.exact == pytest.approx(right)
    assert mark(problem, typed(problem, right)).is_right
    for slip, numbers in slips.items():
        assert slip in mark(problem, typed(problem, numbers)).slips, (slip, problem.given)


def posterior(problem):
    mu0, tau0, sigma, n, ybar = (read(problem, f"{name} = ") for name in ("μ₀", "τ₀", "σ", "n", "ȳ"))
    weight = tau0**2 / (tau0**2 + sigma**2 / n)
    return stats.norm(mu0 + weight * (ybar - mu0), (weight * sigma**2 / n) ** 0.5)


def right_letter(problem):
    (letter,) = (each for each in "ABCD" if mark(problem, [each]).is_right)
    assert all(mark(problem, [each]).slips for each in "ABCD" if each != letter)
    return letter


@pytest.mark.parametrize("kind", ["t_credible", "t_prediction"])
def test_a_flat_prior_gives_the_t_interval(kind):
    for number in NUMBERS:
        problem = make_problem(number, kind)
        level, (n, ybar, s) = level_of(problem), (read(problem, f" {name} = ") for name in "nȳs")
        scale = s * (1 / n + (kind == "t_prediction")) ** 0.5
        other = {"credible": s / n**0.5} if kind == "t_prediction" else {"s_over_n": s / n}
        slips = {
            slip: stats.t.interval(level, n - 1, ybar, each)
            for slip, each in (other | {"s_alone": s}).items()
        }
        slips["z_for_t"] = stats.norm.interval(level, ybar, scale)
        slips["wrong_df"] = stats.t.interval(level, n, ybar, scale)
        check(problem, stats.t.interval(level, n - 1, ybar, scale), slips)
        table = {int(df): float(t) for t, df in re.findall(r"([\d.]+) \((\d+)\sdf", problem.given)}
        assert table == {df: round(stats.t.ppf(0.5 + level / 2, df), 3) for df in table}
        assert mark(problem, typed(problem, ybar + np.array([-1, 1]) * table[n - 1] * scale)).is_right


def test_a_conjugate_prior_gives_hoffs_t():
    for number in NUMBERS:
        problem = make_problem(number, "t_conjugate")
        level = level_of(problem)
        mu0, kappa0, sigma0, nu0, n, ybar, s = (
            read(problem, f" {name} = ") for name in ("μ₀", "κ₀", "σ₀", "ν₀", "n", "ȳ", "s")
        )
        kappa, nu = kappa0 + n, nu0 + n
        centre, within = (kappa0 * mu0 + n * ybar) / kappa, nu0 * sigma0**2 + (n - 1) * s**2
        scale = ((within + kappa0 * n / kappa * (ybar - mu0) ** 2) / nu / kappa) ** 0.5
        slips = {
            "z_for_t": stats.norm.interval(level, centre, scale),
            "wrong_df": stats.t.interval(level, n - 1, centre, scale),
            "no_gap": stats.t.interval(level, nu, centre, (within / nu / kappa) ** 0.5),
            "no_kappa": stats.t.interval(level, nu, centre, scale * kappa**0.5),
            "data_alone": stats.t.interval(level, n - 1, ybar, s / n**0.5),
        }
        check(problem, stats.t.interval(level, nu, centre, scale), slips)
        assert f"{stats.t.ppf(0.5 + level / 2, nu):.3f} ({nu:g}\xa0df)" in problem.given


def test_a_prior_says_what_the_expert_believes():
    forms = Counter()
    for number in NUMBERS:
        problem = make_problem(number, "prior")
        sigma, form = read(problem, "σ = "), re.search("between|guesses|thinks", problem.given)[0]
        forms[form] += 1
        if form == "between":
            low, high, level = (
                read(problem, "between "),
                read(problem, r"between \S+\s\w+ and "),
                level_of(problem),
            )
            mean, z = (low + high) / 2, stats.norm.ppf(0.5 + level / 2)
            sd = (high - mean) / z
            sds = {"whole_width": 2 * sd, "undivided": high - mean}
            sds |= {"usual_z": (high - mean) / 1.96} if level != 0.95 else {}
        elif form == "thinks":
            mean, high, level = read(problem, "be above "), read(problem, "is below "), level_of(problem)
            sd = (high - mean) / stats.norm.ppf(level)
            sds = {"two_tail_z": (high - mean) / stats.norm.ppf(0.5 + level / 2)}
        else:
            mean, m = read(problem, "θ is "), read(problem, "m = ")
            sd, sds = sigma / m**0.5, {"worth_no_root": sigma / m, "worth_inverted": sigma * m**0.5}
        sds |= {"individuals_sd": sigma, "prior_variance": sd**2}
        check(problem, (mean, sd), {slip: (mean, each) for slip, each in sds.items()})
    assert len(forms) == 3


def test_only_the_right_statement_of_probability_is_true():
    names = set()
    for number in NUMBERS:
        problem = make_problem(number, "meaning")
        theta, sigma, n, level = (
            posterior(problem),
            read(problem, "σ = "),
            read(problem, "n = "),
            level_of(problem),
        )
        new_value, new_mean = (stats.norm(theta.mean(), (theta.var() + sigma**2 / m) ** 0.5) for m in (1, n))
        name = re.search(r"% (\w+) interval runs", problem.given)[1]
        names.add(name)
        source = {"credible": theta, "prediction": new_value}.get(
            name, stats.norm(read(problem, "ȳ = "), sigma / n**0.5)
        )
        low, high = source.interval(level)
        assert (read(problem, "runs from "), read(problem, r"runs from \S+ to ")) == pytest.approx(
            (low, high), abs=0.051 * source.std()
        )
        right = right_letter(problem)
        for letter, (words, _, _) in ((key, vars(each).values()) for key, each in problem.candidates.items()):
            if words.startswith("Whatever"):
                assert (letter == right) == (name == "confidence")
                continue
            about = (
                new_mean if " more " in words else new_value if re.search("next|all such", words) else theta
            )
            assert (letter == right) == (about.cdf(high) - about.cdf(low) == pytest.approx(level, abs=0.003))
    assert len(names) == 3


def test_the_right_picture_draws_the_posterior():
    letters = Counter()
    for number in NUMBERS:
        problem = make_problem(number, "picture")
        theta, right = posterior(problem), right_letter(problem)
        letters[right] += 1
        for letter, candidate in problem.candidates.items():
            svg = ElementTree.fromstring(candidate.svg)
            ticks = [
                (float(each.get("x")), float(each.text)) for each in svg if re.match(r"\d", each.text or "")
            ]
            x, y = np.array(re.findall(r"[\d.]+", svg[0].get("d"))[2:-1], float).reshape(-1, 2).T
            values, heights = np.polyval(np.polyfit(*zip(*ticks, strict=True), 1), x), 128 - y
            mean = np.average(values, weights=heights)
            sd = np.average((values - mean) ** 2, weights=heights) ** 0.5
            error = max(abs(mean - theta.mean()), abs(sd - theta.std())) / theta.std()
            assert error < 0.08 if letter == right else error > 0.4
    assert len(letters) == 4


def test_every_slip_has_advice_and_all_advice_can_be_met():
    met = set()
    for problem in (make_problem(number, kind) for kind in KINDS for number in range(1, 21)):
        if isinstance(problem, Calculation):
            met |= {slip for part in problem.parts for slips in part.slips for slip in slips}
        else:
            met |= {slip for each in problem.candidates.values() for slip in each.slips}
    assert met == SLIPS.keys()


def test_a_sheet_of_every_kind_has_its_pictures_and_its_key_the_letters():
    problems = worksheet_problems(7, len(KINDS), "all")
    sheet, key = worksheet(problems), answer_key(problems, 7)
    assert sheet.count("<svg") == key.count("<svg") == 4
    assert "A curve with mean" not in sheet
    assert f"<b>{right_letter(problems[0])}: A curve with mean" in key
    assert key.count("Accept.") == len(KINDS) - 2
