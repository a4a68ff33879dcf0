"""Each number that a user can set, declared once for the API, the controls and the link."""

import re
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Literal

from bayesapp.compute.errors import InputError, ParameterError

LARGEST = 1e12
SMALLEST_SD = 1e-12
LARGEST_COUNT = 1e9


def spell(value: float) -> str:
    """The shortest text that reads back as exactly this number, without an exponent where that is short."""
    text = repr(float(value) + 0.0).removesuffix(".0")
    return format(Decimal(text), "f") if 1e-7 <= abs(value) < 1e-4 else text


def in_message(value: float, figures: int = 15) -> str:
    """With an exponent only where the number would be long, and then as a person types it: 1e12, 1e-8."""
    rounded = float(f"{value:.{figures}g}")
    text = spell(rounded) if abs(rounded) < 1e10 else f"{Decimal(repr(rounded)).normalize():e}"
    return re.sub(r"e\+?(-?)0*", r"e\1", text)


@dataclass(frozen=True)
class Parameter:
    """A number with its name in a link, its words on screen and its legal domain.

    `kind` decides its slider's range. `default` is what a link that leaves it out means.
    """

    key: str
    label: str
    help: str
    low: float = -LARGEST
    high: float = LARGEST
    whole: bool = False
    ends_allowed: bool = True
    kind: Literal["mean", "end", "sd", "count", "share", "no slider", "list", "scenario"] = "no slider"
    default: float | None = None

    @property
    def allowed(self) -> str:
        low, high = (f"{end:,.0f}" if self.whole else in_message(end) for end in (self.low, self.high))
        span = f"from {low} to {high}" if self.ends_allowed else f"above {low} and below {high}"
        return f"a {'whole ' if self.whole else ''}number {span}"

    def check(self, value: object) -> float:
        """Return the value as a float, or say what is allowed."""
        if not isinstance(value, (float, int, Real, Decimal)) or isinstance(value, bool):
            raise self.refusal(repr(value))
        try:
            number = float(value)
        except OverflowError:
            raise self.refusal("a number that large") from None
        inside = self.low <= number <= self.high if self.ends_allowed else self.low < number < self.high
        if not inside or (self.whole and not number.is_integer()):
            raise self.refusal(in_message(number, 17))
        return number

    def count(self, value: object) -> int:
        return int(self.check(value))

    def after(self, count: int) -> int:
        """The next whole number, going round from the highest to the lowest."""
        return count + 1 if count < self.high else int(self.low)

    def refusal(self, given: str) -> InputError:
        shown = given if len(given) <= 40 else given[:40] + "…"
        return ParameterError.must_be(self.label, self.key, self.allowed, shown)


MU0 = Parameter("mu0", "Prior mean μ₀", "Your best guess at the mean θ", kind="mean")
TAU0 = Parameter("tau0", "Prior SD τ₀", "How far off that guess could be", low=SMALLEST_SD, kind="sd")
SIGMA = Parameter("sigma", "Population SD σ", "How much individuals vary", low=SMALLEST_SD, kind="sd")
N = Parameter("n", "Sample size n", "How many were measured", 0, LARGEST_COUNT, whole=True, kind="count")
S = Parameter("s", "Sample SD s", "How much the measurements vary", low=0, kind="sd")
YBAR = Parameter("ybar", "Sample mean ȳ", "The average measurement", kind="mean")
LEVEL = Parameter("level", "Interval level", "The probability inside an interval", 0, 1, ends_allowed=False)
SEED = Parameter("seed", "Seed", "The same seed gives the same simulation", low=0, high=1e9, whole=True)


M = Parameter("m", "Observations to average, m", "", 1, LARGEST_COUNT, whole=True)
