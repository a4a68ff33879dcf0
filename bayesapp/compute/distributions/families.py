"""The distributions that have a formula."""

import math
from collections.abc import Iterable
from dataclasses import InitVar, dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, Self

import numpy as np
from scipy import special

from bayesapp.compute.distributions.base import Distribution, Floats, Jags, Numbers, Prior, T
from bayesapp.compute.errors import InputError, ParameterError
from bayesapp.compute.parameters import LARGEST, LEVEL, MU0, SMALLEST_SD, TAU0, Parameter, in_message

if TYPE_CHECKING:
    from bayesapp.compute.distributions.likelihood import Likelihood

LOW = Parameter("low", "Lowest θ", "The prior rules out anything lower", kind="end", default=1.0)
HIGH = Parameter("high", "Highest θ", "The prior rules out anything higher", kind="end", default=200.0)
QUANTILES_IN_ORDER = "The two probabilities must differ, and the larger one needs the larger quantile."
CENTRE = replace(MU0, label="Prior centre μ₀")
SCALE = replace(TAU0, label="Prior scale τ₀", help="Half the prior is this near the centre")


@dataclass(frozen=True)
class Normal(Prior):
    """Normal(mean, sd). The second number is the SD, never the variance or the precision."""

    mean: float
    sd: float
    # A result may lie past the limits on inputs: σ/√n can be under the smallest SD.
    derived: InitVar[bool] = field(default=False, kw_only=True)
    label = "Normal"
    parameters = (MU0, TAU0)

    def __post_init__(self, derived: bool) -> None:
        if not derived:
            object.__setattr__(self, "mean", MU0.check(self.mean))
            object.__setattr__(self, "sd", TAU0.check(self.sd))

    @classmethod
    def from_interval(cls, low: float, high: float, level: float = 0.95) -> Self:
        """The prior of someone who is `level` sure that θ is between low and high."""
        low, high = _ordered_ends(low, high)
        return cls((low + high) / 2, (high - low) / (2 * z_multiplier(level)))

    @classmethod
    def from_quantiles(cls, first: tuple[float, float], second: tuple[float, float]) -> Self:
        """Each is a probability, and the value that θ is below with that probability."""
        try:
            (p1, q1), (p2, q2) = first, second
        except (TypeError, ValueError):
            raise InputError("Each quantile must be a probability and a value, such as (0.9, 20).") from None
        mean, sd = through(
            MU0.check(q1), MU0.check(q2), special.ndtri(LEVEL.check(p1)), special.ndtri(LEVEL.check(p2))
        )
        if not 0 < sd < math.inf:
            raise InputError(QUANTILES_IN_ORDER)
        return cls(mean, sd)

    @classmethod
    def parameters_of(cls, distribution: Distribution) -> tuple[float, float] | None:
        return (distribution.mean, distribution.sd) if isinstance(distribution, Normal) else None

    def _modes(self) -> Iterable[float]:
        return [self.mean]

    def plus(self, noise: Distribution) -> "Normal | None":
        if not isinstance(noise, Normal):
            return None
        return Normal(
            self.mean + noise.mean, math.sqrt(self.sd * self.sd + noise.sd * noise.sd), derived=True
        )

    def updated(self, likelihood: "Likelihood") -> "Normal | None":
        return likelihood.conjugate(self)

    def jags(self) -> Jags:
        return Jags("theta ~ dnorm(mu0, 1 / tau0^2)", {"mu0": self.mean, "tau0": self.sd})

    def _widened(self, factor: float) -> "Normal":
        return Normal(self.mean, self.sd * factor)

    @property
    def precision(self) -> float:
        return 1 / self.sd**2

    def _logpdf(self, x: Floats) -> Floats:
        return -0.5 * ((x - self.mean) / self.sd) ** 2 - math.log(self.sd * math.sqrt(2 * math.pi))

    def _cdf(self, x: Floats) -> Floats:
        return special.ndtr((x - self.mean) / self.sd)

    def _sf(self, x: Floats) -> Floats:
        return special.ndtr((self.mean - x) / self.sd)

    def _quantile(self, p: Floats) -> Floats:
        return self.mean + self.sd * special.ndtri(p)

    def interval(self, level: float = 0.95) -> tuple[float, float]:
        return central_interval(self.mean, self.sd, z_multiplier(level))

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return rng.normal(self.mean, self.sd, size)


def through(first: Any, second: Any, z_first: float, z_second: float) -> tuple[Any, Any]:
    """The mean and SD of the Normal that has two values at these many SDs from its mean."""
    with np.errstate(all="ignore"):
        sd = np.divide(second - first, z_second - z_first)
        return first - z_first * sd, sd


def central_interval(mean: T, sd: T, z: float) -> tuple[T, T]:
    half_width = z * sd
    return mean - half_width, mean + half_width


def z_multiplier(level: float) -> float:
    """How many SDs either side of a Normal's mean hold this much probability: 1.96 for 0.95."""
    return math.sqrt(2) * float(special.erfinv(LEVEL.check(level)))


@dataclass(frozen=True)
class StudentT(Distribution):
    """A t distribution. Its SD, where it has one, is larger than its scale: scale·√(df/(df - 2))."""

    centre: float
    scale: float
    df: float

    @classmethod
    def with_sd(cls, centre: float, sd: float, df: float) -> Self:
        return cls(centre, sd * math.sqrt((df - 2) / df), df)

    @property
    def has_mean(self) -> bool:
        return self.df > 1

    @property
    def has_moments(self) -> bool:
        return self.df > 2

    @property
    def mean(self) -> float:
        if not self.has_mean:
            raise too_heavy("mean")
        return self.centre

    @property
    def sd(self) -> float:
        if not self.has_moments:
            raise too_heavy("SD")
        return self.scale * math.sqrt(self.df / (self.df - 2))

    def _modes(self) -> Iterable[float]:
        return [self.centre]

    def _logpdf(self, x: Floats) -> Floats:
        return t_logpdf((x - self.centre) / self.scale, self.df) - math.log(self.scale)

    def _cdf(self, x: Floats) -> Floats:
        return np.asarray(special.stdtr(self.df, (x - self.centre) / self.scale), dtype=float)

    def _sf(self, x: Floats) -> Floats:
        return np.asarray(special.stdtr(self.df, (self.centre - x) / self.scale), dtype=float)

    def _quantile(self, p: Floats) -> Floats:
        distance = np.abs(special.stdtrit(self.df, np.minimum(p, 1 - p)))
        return self.centre + self.scale * np.copysign(distance, p - 0.5)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self.centre + self.scale * rng.standard_t(self.df, size)


def t_logpdf(z: Floats, df: Numbers) -> Floats:
    return np.asarray(-(df + 1) / 2 * np.log1p(z * z / df) - np.log(df) / 2 - special.betaln(0.5, df / 2))


def too_heavy(moment: str) -> InputError:
    return InputError(
        f"With so few values this distribution has no {moment}: its tails are too heavy. It has quantiles."
    )


@dataclass(frozen=True)
class Uniform(Prior):
    """Every value from low to high is equally likely, and no other is possible."""

    low: float
    high: float
    label = "Uniform"
    parameters = (LOW, HIGH)

    @classmethod
    def suggested(cls, mu0: float, tau0: float, sigma: float, ybar: float) -> dict[str, float]:
        """Round ends that leave the data room."""
        places = -math.floor(math.log10(sigma))
        return {
            "low": max(round(ybar - 4 * sigma, places), -LARGEST),
            "high": min(round(ybar + 4 * sigma, places), LARGEST),
        }

    def __post_init__(self) -> None:
        low, high = _ordered_ends(self.low, self.high)
        object.__setattr__(self, "low", low)
        object.__setattr__(self, "high", high)

    @property
    def mean(self) -> float:
        return (self.low + self.high) / 2

    @property
    def sd(self) -> float:
        return (self.high - self.low) / math.sqrt(12)

    @property
    def support(self) -> tuple[float, float]:
        return self.low, self.high

    def _logpdf(self, x: Floats) -> Floats:
        return np.where((self.low <= x) & (x <= self.high), -math.log(self.high - self.low), -np.inf)

    def _cdf(self, x: Floats) -> Floats:
        return np.clip((x - self.low) / (self.high - self.low), 0, 1)

    def _quantile(self, p: Floats) -> Floats:
        return (1 - p) * self.low + p * self.high

    def key_points(self) -> Floats:
        return np.linspace(self.low, self.high, 9)

    def _modes(self) -> Iterable[float]:
        return [self.mean]  # the middle stands for the whole plateau

    def jags(self) -> Jags:
        return Jags("theta ~ dunif(low, high)", {"low": self.low, "high": self.high})

    def _widened(self, factor: float) -> "Uniform":
        reach = factor * (self.high - self.low) / 2
        return Uniform(self.mean - reach, self.mean + reach)


class _WithoutMoments(Prior):
    why_no_moments: ClassVar[str]

    @property
    def has_moments(self) -> bool:
        return False

    @property
    def mean(self) -> NoReturn:
        raise InputError(self.why_no_moments)

    @property
    def sd(self) -> NoReturn:
        raise InputError(self.why_no_moments)


@dataclass(frozen=True)
class Cauchy(_WithoutMoments):
    """A peak with very heavy tails. Half of the probability is within `scale` of `centre`."""

    centre: float
    scale: float
    label = "Cauchy"
    parameters = (CENTRE, SCALE)
    why_no_moments = "A Cauchy distribution has no mean and no SD: its tails are too heavy."

    def __post_init__(self) -> None:
        object.__setattr__(self, "centre", CENTRE.check(self.centre))
        object.__setattr__(self, "scale", SCALE.check(self.scale))

    def _widened(self, factor: float) -> "Cauchy":
        return Cauchy(self.centre, self.scale * factor)

    def _modes(self) -> Iterable[float]:
        return [self.centre]

    def jags(self) -> Jags:
        lines = "theta ~ dt(mu0, 1 / tau0^2, 1)  # a Cauchy is a t with 1 df"
        return Jags(lines, {"mu0": self.centre, "tau0": self.scale})

    def _logpdf(self, x: Floats) -> Floats:
        return -np.log1p(((x - self.centre) / self.scale) ** 2) - math.log(math.pi * self.scale)

    def _cdf(self, x: Floats) -> Floats:
        return np.arctan2(self.scale, self.centre - x) / np.pi

    def _sf(self, x: Floats) -> Floats:
        return np.arctan2(self.scale, x - self.centre) / np.pi

    def _quantile(self, p: Floats) -> Floats:
        distance = special.cotdg(180 * np.minimum(p, 1 - p))
        return np.asarray(self.centre + self.scale * np.copysign(distance, p - 0.5))


@dataclass(frozen=True)
class Flat(_WithoutMoments):
    """The same height at every θ. Its area is infinite, so it gives no probabilities of its own."""

    label = "Flat"
    is_proper = False
    why_no_moments = "A flat prior has no mean and no SD: its area is infinite."

    def _logpdf(self, x: Floats) -> Floats:
        return np.zeros_like(x)

    def _cdf(self, x: Floats) -> NoReturn:
        raise InputError(
            "A flat prior gives no probabilities and cannot be drawn from: its area is infinite."
        )

    def _quantile(self, p: Floats) -> NoReturn:
        self._cdf(p)

    def key_points(self) -> Floats:
        return np.empty(0)

    def _modes(self) -> NoReturn:
        raise InputError("A flat prior has no mode: every θ is as high as any other.")

    def updated(self, likelihood: "Likelihood") -> Distribution:
        return likelihood.scaled


def _ordered_ends(low: float, high: float) -> tuple[float, float]:
    low, high = LOW.check(low), HIGH.check(high)
    if high - low < SMALLEST_SD:
        allowed = f"above “{LOW.label}”, {in_message(low)}, by at least {in_message(SMALLEST_SD)}"
        raise ParameterError.must_be(HIGH.label, HIGH.key, allowed, in_message(high))
    return low, high
