import pytest

import bayesapp as ba
from bayesapp.scenario.link import SCENARIO_SETTINGS
from bayesapp.scenario.typed import parse_formula


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1/5", 0.2),
        ("sqrt(0.25)", 0.5),
        ("2^-2", 0.25),
        (" 15 / SQRT(9) ", 5),
        ("0.1 + 0.2", 0.3),
        ("−log(1) × 2", 0),
        ("1e-3", 0.001),
        ("97,7", 97.7),
        ("-3", -3),
        ("1e+3", 1000),
    ],
)
def test_a_sum_is_worked_out(text, value):
    assert parse_formula(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1/0", "does not work out"),
        ("sqrt(-1)", "does not work out"),
        ("9^9^9^9", "does not work out"),
        ("1,5/2", "decimal point"),
        ("1/", "or a sum"),
        ("2(3)", "or a sum"),
        ("sqrt", "not a number"),
        ("sqrt/2", "or a sum"),
        ("1//2", "or a sum"),
        ("print(1)", "or a sum"),
        ("1+" * 99 + "1", "or a sum"),
    ],
)
def test_anything_else_is_named(text, cause):
    with pytest.raises(ba.InputError, match=cause):
        parse_formula(text)


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("1,2,3,2,1", (1, 2, 3, 2, 1)),
        ("1,2", (1, 2)),
        ("0.1,0.9", (0.1, 0.9)),
        ("1/5, 4/5", (0.2, 0.8)),
        ("1 / 5; 4 / 5", (0.2, 0.8)),
        ("10%,90%", (0.1, 0.9)),
        ("10 % 12,5 %", (0.1, 0.125)),
        ("0,2 0,8", (0.2, 0.8)),
        ("1,2,3, 4", (1, 2, 3, 4)),
    ],
)
def test_weights_as_people_write_them(text, weights):
    assert SCENARIO_SETTINGS["weights"].read(text) == weights
