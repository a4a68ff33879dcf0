"""Holds what is said to a table of patterns, each with the condition under which it is true.

In a pattern, # stands for a number as it is shown. A condition gets the case, and then each # and each group.
Every word must belong to some pattern, and every pattern must be met.
"""

import html
import math
import re
from collections import Counter

from bayesapp.compute.errors import InputError

_NUMBER = r"((?:under |over )?-?\d+(?:,\d{3})*(?:\.\d+)?(?: × 10[⁻⁰¹²³⁴-⁹]+)?%?|none|under 10⁻³⁰⁰)"
_PLAIN = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789", ",%")


class Shown:
    """A number on screen. It equals whatever rounds to it, and “none” equals None."""

    __hash__ = None

    def __init__(self, text):
        self.text, (self.bound, _, rest) = text, text.replace(" × 10", "e").rpartition(" ")
        digits, _, power = (
            {"none": "nan", "10⁻³⁰⁰": "1e-300"}.get(rest, rest).translate(_PLAIN).partition("e")
        )
        self._digits, self._power = float(digits), int(power or 0) - 2 * text.endswith("%")
        # A little over half of the last digit, because the reference has its own error.
        self._slack = 0.6 * 10.0 ** -len(digits.partition(".")[2])

    def __repr__(self):
        return self.text

    @property
    def value(self):
        return float(f"{self._digits!r}e{self._power}") if self._power else self._digits

    @property
    def slack(self):
        return self._slack * 10.0**self._power

    def __eq__(self, true):
        if true is None or self.text == "none":
            return true is None and self.text == "none"
        if self.bound:
            return true <= self.value * 1.01 if self.bound == "under" else true >= self.value - 1e-6
        return abs(true - self.value) <= self.slack

    def has_log10(self, log10):
        """For what may not fit in a float."""
        if self.bound:
            return self == 10**log10
        return abs(math.log10(self._digits) + self._power - log10) <= self._slack / self._digits / 2 + 1e-3

    def is_quantile(self, cdf, p):
        return cdf(self.value - self.slack) - 2e-5 <= p <= cdf(self.value + self.slack) + 2e-5


def is_interval(low, high, cdf, level):
    return low.is_quantile(cdf, (1 - level) / 2) and high.is_quantile(cdf, (1 + level) / 2)


def always(*_):
    """For words that are the same in every scenario, or that only join others."""
    return True


def or_refusal(say, *arguments):
    """As a list: what is said, or else why nothing can be."""
    try:
        said = say(*arguments)
    except InputError as error:
        return [str(error)]
    return [said] if isinstance(said, str) else said


def plain(markup):
    spaced = re.sub(r"</(p|h\d|td|th|dt|dd)>", " ", markup)
    return " ".join(html.unescape(re.sub(r"</?[a-z][^>]*>", "", spaced)).split())


def faults(table, said):
    """`said` gives pairs of a case and a list of texts."""
    rows = {pattern: re.compile(pattern.replace("#", _NUMBER)) for pattern in table}
    found, met = [], Counter()
    for case, texts in said:
        for text in map(plain, texts):
            rest = text
            for pattern, regex in rows.items():
                for match in regex.finditer(rest):
                    met[pattern] += 1
                    parts = [
                        Shown(each) if re.fullmatch(_NUMBER, each or "") else each for each in match.groups()
                    ]
                    if not table[pattern](case, *parts):
                        found.append(f"False: {match[0]!r} at {case}")
                rest = regex.sub("", rest)
            if rest.strip(" .,;:"):
                found.append(f"In no row: {rest!r} of {text!r} at {case}")
    return found + [f"Never said: {pattern!r}" for pattern in table if not met[pattern]]


def check(table, said):
    found = faults(table, said)
    assert not found, "\n".join(found)
