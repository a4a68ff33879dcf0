import pytest

from bayesapp.compute.parameters import spell
from bayesapp.report import digits


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (digits.fixed(98.125, 2), "98.13"),
        (digits.fixed(-0.0001, 2), "0.00"),
        (digits.fixed(1e12, 0), "1000000000000"),
        (digits.significant(1 / 225**2), "1.98 × 10⁻⁵"),
        (digits.significant(-2.0408163, 5), "-2.0408"),
        (digits.significant(208.0, 5), "208"),
        (digits.significant(3400.0), "3400"),
        (digits.power_of_ten(1757.30103), "2 × 10¹⁷⁵⁷"),
        (digits.power_of_ten(-1761.0000001), "1 × 10⁻¹⁷⁶¹"),
        (digits.percent(0.999), "99.9%"),
        (digits.percent(0.9), "90%"),
        (digits.chance(0.99996), "over 99.99%"),
        (digits.chance(0.0043), "0.43%"),
        (spell(0.00002), "0.00002"),
        (spell(3400.0), "3400"),
    ],
)
def test_numbers_are_written_for_a_reader(written, expected):
    assert written == expected


@pytest.mark.parametrize(("sd", "places"), [(0.4975, 3), (0.069, 4), (0.1, 3), (18.9, 1), (600, 0), (1e9, 0)])
def test_an_sd_gets_three_figures(sd, places):
    assert digits.decimals_for(sd) == places
