import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesapp import InputError
from bayesapp.scenario.typed import parse_number


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("97.7", 97.7), (" 97,7 ", 97.7), ("2e-5", 2e-5), ("−3", -3), ("1 000", 1000),
        ("1\u202f000,5", 1000.5), ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("0,125", 0.125),
        ("1.234", 1.234), ("1,234,567", 1234567),
        ("1.234.567", 1234567), ("1'234.5", 1234.5), ("1234,567", 1234.567), ("-.18", -0.18),
        ("３．５", 3.5),
    ],
)  # fmt: skip
def test_a_number_is_read_as_it_was_meant(text, expected):
    assert parse_number(text) == expected


@pytest.mark.parametrize(
    "text", ["", ".", "nan", "inf", "1e999", "ten", "1_0", "1,2,3", "1 2", "1.2.3", "--1", "2²"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(InputError):
        parse_number(text)


def test_two_readings_are_both_named_unless_a_count_is_expected():
    with pytest.raises(InputError, match=r"3400 or 3\.4\."):
        parse_number("3,400")
    assert parse_number("3,400", whole=True) == parse_number("3.400", whole=True) == 3400
    assert parse_number("12,000", whole=True) == 12000
    with pytest.raises(InputError, match="12 or 12000"):
        parse_number("12.000", whole=True)


@settings(derandomize=True)
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_whatever_python_prints_reads_back(number):
    assert parse_number(repr(number)) == number
