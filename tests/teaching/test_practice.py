"""Every expected answer is worked here from the numbers in the problem's own text."""

import math
import re
from dataclasses import dataclass
from statistics import NormalDist
from xml.etree import ElementTree

import pytest

from bayesapp.compute.errors import InputError
from bayesapp.teaching.practice.marking import mark
from bayesapp.teaching.practice.problems import MIXED, MIXTURES, make_problem
from bayesapp.teaching.practice.worksheet import (
    answer_key,
    random_seed,
    sheet_code,
    worksheet,
    worksheet_problems,
)

NUMBERS = range(1, 121)
KINDS = MIXTURES[MIXED].kinds
IN_BOTH = ("unsquared", "one_value", "no_root", "no_prior")
IN_THE_MEAN = ("equal_weights", "swapped_weights")
OF_THETA = (*IN_BOTH, *IN_THE_MEAN, "variance", "precision", "predictive")
SLIPS_OF = {
    "posterior": OF_THETA,
    "credible": (*OF_THETA, "one_sd"),
    "prediction": (*IN_BOTH, *IN_THE_MEAN, "variance", "credible", "sigma_alone", "added_sds", "one_sd"),
    "tail": (*OF_THETA, "other_tail"),
    "size": ("rounded_down", "no_prior", "half_width", "unsquared", "variance"),
}


@dataclass
class Student:
    """Reads a problem and works it with variances, making the named slip."""

    problem: object
    kind: str
    slip: str = ""
    table_z: bool = False
    rough_weights: bool = False
    in_mean: str = ""  # a second slip
    own_z: float = 0

    def read(self, before):
        found = re.search(before + r"(\d+(?:\.\d+)?)", f"{self.problem.given} {self.problem.question}")
        return float(found[1])

    @property
    def z(self):
        level = self.read(r"the (?:central )?(?=\d+%)")
        if self.own_z or self.slip == "one_sd":
            return self.own_z or 1
        return {90: 1.65, 95: 2, 99: 2.6}[level] if self.table_z else NormalDist().inv_cdf(0.5 + level / 200)

    def curve(self, n=None):
        power = 1 if self.slip == "unsquared" else 2
        sigma, mu0 = self.read("σ = "), self.read("μ₀ = ")
        n, ybar = (n, mu0) if n else (self.read("n = "), self.read("ȳ = "))
        prior = self.read("τ₀ = ") ** power
        data = sigma**power / {"one_value": 1, "no_root": n * n}.get(self.slip, n)
        weight = prior / (prior + data)
        variance = data if self.slip == "no_prior" else weight * data
        weight = {"equal_weights": 0.5, "swapped_weights": 1 - weight, "no_prior": 1}.get(
            self.in_mean or self.slip, weight
        )
        weight = round(weight, 2) if self.rough_weights else weight
        adds_sigma = self.slip == "predictive" or (self.kind == "prediction" and self.slip != "credible")
        total = variance + adds_sigma * sigma**2
        sd = {
            "variance": total,
            "precision": 1 / total,
            "sigma_alone": sigma,
            "added_sds": variance**0.5 + sigma,
        }.get(self.slip, total**0.5)
        return NormalDist(mu0 + weight * (ybar - mu0), sd)

    def answer(self):
        if self.kind == "size":
            width = self.read("at most ") * (2 if self.slip == "half_width" else 1)
            n = next(n for n in range(1, 10**5) if 2 * self.z * self.curve(n).stdev <= width + 1e-12)
            return [n - (self.slip == "rounded_down")]
        curve = self.curve()
        if self.kind == "posterior":
            return [curve.mean, curve.stdev]
        if self.kind == "tail":
            below = curve.cdf(self.read("is (?:below|above) "))
            return [below if ("below" in self.problem.question) != (self.slip == "other_tail") else 1 - below]
        return [curve.mean - self.z * curve.stdev, curve.mean + self.z * curve.stdev]

    def typed(self, more_places=0):
        asked = re.search(r"to (\d) decimal", self.problem.question)
        places = (int(asked[1]) if asked else 0) + more_places
        return [f"{value:.{places}f}" for value in self.answer()]


@pytest.mark.parametrize("kind", KINDS)
def test_right_answers_are_marked_right_however_they_are_written(kind):
    for number in NUMBERS:
        problem = make_problem(number, kind)
        assert problem.exact == pytest.approx(Student(problem, kind).answer(), rel=1e-9)
        assert mark(problem, Student(problem, kind, rough_weights=True).typed()).is_right, number
        for table_z in (False, True):
            for more_places in (0, 1, 2):
                typed = Student(problem, kind, table_z=table_z).typed(more_places)
                assert mark(problem, typed).is_right, (number, typed)
                assert mark(problem, [each.replace(".", ",") for each in typed]).is_right, (number, typed)


@pytest.mark.parametrize("kind", KINDS)
def test_no_slip_is_marked_right_and_each_is_named(kind):
    for number in NUMBERS:
        problem = make_problem(number, kind)
        for slip in SLIPS_OF[kind]:
            for table_z in (False, True):
                student = Student(problem, kind, slip, table_z)
                assert not mark(problem, student.typed()).is_right, (number, slip)
                if kind != "size" or student.answer()[0] > 1:  # the search for n starts at 1
                    assert slip in mark(problem, student.typed(4)).slips, (number, slip)


@pytest.mark.parametrize("every_step", [False, True])
def test_a_size_from_three_figure_working_is_right_unless_rounded_down(every_step):
    def three(value):
        return float(f"{value:.3g}")

    step = three if every_step else float
    for number in range(1, 251):
        problem = make_problem(number, "size")
        for table_z in (False, True):
            student = Student(problem, "size", table_z=table_z)
            sd = three(student.read("at most ") / (2 * student.z))
            lacking = step(step(1 / sd**2) - step(1 / student.read("τ₀ = ") ** 2))
            n = math.ceil(student.read("σ = ") ** 2 * lacking - 1e-9)
            assert mark(problem, [str(n)]).is_right, number
            assert "rounded_down" in mark(problem, [str(n - 1)]).slips, number


def test_a_reply_says_which_part_is_right():
    problem = make_problem(1, "posterior")
    mean, sd = Student(problem, "posterior").typed()
    assert mark(problem, ["999", sd]).comment == "The posterior SD is right. Check the posterior mean."
    assert mark(problem, [mean, "999"]).comment == "The posterior mean is right. Check the posterior SD."
    halfway = Student(problem, "posterior", "equal_weights").typed(2)
    assert mark(problem, halfway).comment == "The posterior SD is right."
    assert mark(problem, halfway).findings[0].words.startswith("The posterior mean seems")
    both_wrong = Student(problem, "posterior", "one_value").typed(2)
    assert mark(problem, both_wrong).findings == (
        ("Your answer seems to come from a common slip:", ("one_value",)),
    )


@pytest.mark.parametrize("kind", ["credible", "prediction", "size"])
def test_the_multiplier_for_95_percent_is_named_at_other_levels(kind):
    problems = [each for number in NUMBERS if "95%" not in (each := make_problem(number, kind)).question]
    assert len(problems) > 30
    for problem in problems:
        typed = Student(problem, kind, own_z=1.96).typed()
        assert "usual_z" in mark(problem, typed).slips, problem.given


@pytest.mark.parametrize("kind", ["posterior", "credible", "prediction"])
def test_a_slip_in_the_mean_and_one_in_the_sd_are_both_named(kind):
    for number in NUMBERS:
        problem = make_problem(number, kind)
        result = mark(problem, Student(problem, kind, "variance", in_mean="equal_weights").typed(2))
        # Now and then a single slip gives the very same numbers, and is the likelier cause.
        assert {"variance", "equal_weights"} <= set(result.slips) or set(result.slips) <= set(IN_BOTH), number


def test_two_slips_in_one_number_are_both_named():
    problem = make_problem(2)  # a 99% interval
    typed = Student(problem, "credible", "variance", own_z=1.96).typed()
    assert {"variance", "usual_z"} <= set(mark(problem, typed).slips)


def test_the_standard_error_does_not_pass_for_the_posterior_sd():
    result = mark(make_problem(336), ["305.9", "5.2"])  # 33/√40 = 5.22
    assert (result.is_right, result.comment, result.slips) == (
        False,
        "The posterior mean is right.",
        ("no_prior",),
    )
    for number in range(1, 301):
        problem = make_problem(number, "posterior")
        (mean, sd), (_, error) = (Student(problem, "posterior", slip).typed() for slip in ("", "no_prior"))
        assert mark(problem, [mean, error]).is_right == (error == sd), number


def test_a_right_answer_that_differs_from_the_exact_one_is_told_why():
    problem = make_problem(5)  # 2.8² ((4/1.2)² - 1/0.72²) = 71.99
    assert (
        mark(problem, ["72"]).comment
        == "Yours comes from z = 2, which is allowed. With z = 1.96 you would get 69."
    )
    assert mark(problem, ["69"]).comment == "Sample size n: 69."
    assert (
        "no rounding on the way you would get 305.9 and 4.9"
        in mark(make_problem(336), ["306", "4.9"]).comment
    )


def test_problems_repeat_by_number_and_otherwise_differ():
    problems = [make_problem(number) for number in NUMBERS]
    assert problems[6] == make_problem(7)
    assert len({problem.given for problem in problems}) == len(NUMBERS)
    assert len({problem.study.subject for problem in problems[:10]}) == 10


def test_the_solution_ends_on_the_answer():
    for number in NUMBERS:
        problem = make_problem(number, "prediction")
        ends = re.search(r"\[([\d.]+),\\ ([\d.]+)\]", problem.solution[-1].latex).groups()
        assert mark(problem, ends).is_right


def test_a_probability_may_be_a_percentage():
    problem = make_problem(1, "tail")
    (area,) = Student(problem, "tail").answer()
    assert mark(problem, [f"{100 * area:.1f} %"]).is_right
    with pytest.raises(InputError, match="from 0 to 1"):
        mark(problem, [f"{100 * area:.1f}"])


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (["", "1"], "Posterior mean: Type a number"),
        (["1", "nan"], "Posterior SD: “nan” is not"),
        (["1e999", "1"], "large"),
    ],
)
def test_what_is_no_answer_is_named_and_not_marked(typed, cause):
    with pytest.raises(InputError, match=cause):
        mark(make_problem(1, "posterior"), typed)


def test_other_wrong_answers_get_a_hint():
    problem = make_problem(7, "credible")
    low, high = Student(problem, "credible").typed()
    assert "other's box" in mark(problem, [high, low]).comment
    assert "lower end is right" in mark(problem, [low, "999"]).comment
    assert "none of the usual slips" in mark(problem, ["-5", "999"]).comment
    problem = make_problem(1, "posterior")
    assert "rounded too far" in mark(problem, Student(problem, "posterior").typed(-1)).comment
    problem = make_problem(5, "size")
    assert "round up" in mark(problem, [str(Student(problem, "size").answer()[0] - 0.5)]).comment


def test_the_key_has_the_answers_and_the_worksheet_has_none():
    problems = worksheet_problems(4242, 10)
    sheet, key = worksheet(problems), answer_key(problems, 4242)
    assert sheet.count("<li>") == key.count("<li>") == 10
    for problem, kind in zip(problems, [*KINDS] * 2, strict=True):
        for blank, value in zip(problem.blanks, Student(problem, kind).typed(), strict=True):
            assert f"{blank.label}: {value}" in key
            assert f"{blank.label}: {value}" not in sheet
    assert "4242" in key
    assert "4242" not in sheet
    assert sheet == worksheet(worksheet_problems(4242, 10)) != worksheet(worksheet_problems(4243, 10))


def test_the_marker_accepts_the_keys_ranges_and_nothing_beside_them():
    problems = worksheet_problems(2718, 25)
    lines = re.findall(r"Accept\.</i> (.*?)\.</p>", answer_key(problems, 2718))
    for problem, line, kind in zip(problems, lines, KINDS * 5, strict=True):
        for place, ranges in enumerate(line.split("; ")):
            for span in ranges.partition(": ")[2].split(" or "):
                ends = span.split(" to ")
                unit = 10 ** -len(ends[0].partition(".")[2])
                for end, outward in ((ends[0], -unit), (ends[-1], unit)):
                    typed = Student(problem, kind).typed()
                    for number, is_right in ((end, True), (f"{float(end) + outward:.6f}", False)):
                        typed[place] = number
                        assert mark(problem, typed).is_right == is_right, (line, typed)


def test_one_code_ties_a_sheet_to_its_key_and_to_no_other():
    sheets = [worksheet_problems(*each) for each in ((1, 3), (2, 3), (1, 4), (1, 3, "tail"))]
    codes = [sheet_code(problems) for problems in sheets]
    assert len(set(codes)) == 4
    for problems, code in zip(sheets, codes, strict=True):
        assert f"worksheet {code}</h1>" in worksheet(problems)
        assert f"answer key {code}</h1>" in answer_key(problems, 1)
    assert all(10**11 <= random_seed() < 10**12 for _ in range(100))


def test_the_keys_formulas_are_mathml_with_no_latex_left():
    problems = worksheet_problems(1, 33, "all")
    formulas = re.findall('<p class="formula"><math.*?</math></p>', answer_key(problems, 1))
    assert len(formulas) == sum(len(problem.solution) for problem in problems)
    for formula in formulas:
        assert "\\" not in "".join(ElementTree.fromstring(formula).itertext())


def test_an_answer_may_carry_the_problems_unit():
    problem = make_problem(1)
    units = problem.study.subject.wording.units
    assert mark(problem, [f"{each} {units} " for each in problem.exact]).is_right
